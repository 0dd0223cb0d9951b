import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bestiary import BestiaryError
from bestiary.io.point_clouds import read_points
from bestiary.io.point_tables import parse_point_table

POINTS = np.random.default_rng(0).normal(size=(40, 3)).round(4)


def rows(pattern, points=POINTS):
    return "".join(pattern.format(*point, id=number) + "\n" for number, point in enumerate(points))


def read(tmp_path, content, name="cloud.csv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_points(tmp_path / name)


PLAIN = rows("{},{},{}")
NUMBERED = rows("{id},{},{},{}")
SAVED = {
    "no header": PLAIN,
    "aligned": rows("  {:9}\t {:9}\t\t{:9} "),
    "normals and colours": rows("{} {} {} 0 1 0 255 0 0"),
    "id of two words": "Point ID,x,y,z\n" + NUMBERED,
    "id of two words between spaces": "Point ID x y z\n" + rows("{id} {} {} {}"),
    "id and no header": NUMBERED,
    "id as savetxt writes it": rows("{id:.18e} {:.18e} {:.18e} {:.18e}"),
    "names and no header": rows("P{id} {} {} {}"),
    "empty last column": "id,x,y,z,note\n" + rows("{id},{},{},{},"),
    "last column left off": "id,x,y,z,note\n" + NUMBERED,
    "empty columns": ",id,,x,y,z\n" + rows(",{id},,{},{},{}"),
    "notes with commas": "note,x,y,z\n" + rows('"left, 2, 3",{},{},{}'),
    "units in names": "id,X (m),Y (m),Z (m)\n" + NUMBERED,
    "units between spaces": "Z [mm] X [mm] Y [mm]\n" + rows("{2} {0} {1}"),
    "row of units": "id,x,y,z\n,m,m,m\n" + NUMBERED,
    "normals first": "Normal X,ny,nz,Position X,pos_y,zCoord\n" + rows("0,1,0,{},{},{}"),
    "surveyor": "Point,Northing,Easting,Elevation,Code\n" + rows("{id},{1},{0},{2},TOP"),
    "ParaView": '"Normals:0","Points:0","Points:1","Points:2"\n' + rows("1,{},{},{}"),
    "CloudCompare": "//Z X Y R G B\n40\n" + rows("{2} {0} {1} 9 9 9"),
    "R": '"x" "y" "z"\n' + rows('"{id}" {} {} {}'),
    "pandas": ",0,1,2\n" + NUMBERED,
    "pandas without an index": "0,1,2\n" + PLAIN,
    "only x, y and z are named": "x y z\n" + rows("{} {} {} 0.5 0.5 0.5"),
    "two blocks of PTS": "20\n" + rows("{} {} {} 7", POINTS[:20]) + "20\n" + rows("{} {} {} 7", POINTS[20:]),
    "quoted decimal commas": "x,y,z\n" + rows('"{}","{}","{}"').replace(".", ","),
    "decimal commas and semicolons": "sep=;\n" + rows("{};{};{}").replace(".", ","),
    "decimal commas and spaces": rows("{} {} {}").replace(".", ","),
    "title with numbers": "Scan 2026 05 03\n\n" + rows("{} {} {}"),
    "comments": "# made 1 2 3\n" + PLAIN + "# 40 points, 1, 2\n",
    "total": "id,x,y,z\n" + NUMBERED + "Total,9,9,9\n",
    "empty rows": PLAIN.replace("\n", "\r\n,,\r\n\r\n"),
    "typographic minus": PLAIN.replace("-", "\N{MINUS SIGN}"),
    "UTF-16": ("x\ty\tz\n" + rows("{}\t{}\t{}")).encode("utf-16"),
    "Windows-1252": ("Relevé\rx (µm),y (µm),z (µm)\r" + PLAIN.replace("\n", "\r")).encode("cp1252"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, way):
    assert np.array_equal(read(tmp_path, SAVED[way]), POINTS)


@pytest.mark.parametrize("marks", [",.", ".,", "'.", "\u00a0,"])
def test_thousands_may_be_grouped(tmp_path, marks):
    text = rows("{:,.1f};{:,.1f};{:,.1f}", POINTS * 1000).translate(str.maketrans(",.", marks))
    assert np.allclose(read(tmp_path, text), POINTS * 1000)


def test_points_that_lack_a_coordinate_are_left_out_and_counted(tmp_path, capsys):
    text = "id,x,y,z,w\n40,,1,2,3\n" + rows("{id},{},{},{},5") + "41,1,NaN,2,3\n42,1,2,#N/A,3\n"
    assert np.array_equal(read(tmp_path, text), POINTS)
    assert "3 of its 43 points" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (b"\x00\x01\x02\xff" * 9, "not text"),
        ("x,y,z\n", "no rows of three numbers"),
        ("id,x,y\n" + PLAIN, "line 1 names no column for z"),
        ("x,y,z,x\n" + NUMBERED, "line 1 names more than one column for x"),
        ("x (m),y (m),z (mm)\n" + PLAIN, "line 1: x, y and z are in different units"),
        ("x,y,z\nm,m,cm\n" + PLAIN, "different units"),
        ("x,y,z\n" + PLAIN.replace(".", ","), "line \\d+ seems to use commas both"),
        ("x,y,z\n" + PLAIN + "1,5,2,3\n", "line 42 has 4 cells"),
        (PLAIN + "1.5,2", "line 41 has only 2"),
        (rows("{} {} {} 9") + "1 2 9\n", "line 41 has only 3"),
        ("x,y,z\nabout 1,2,3\n" + PLAIN, "line 2: its x is 'about 1'"),
        (PLAIN + "#DIV/0!,2,3\n", "line 41: its x is '#DIV/0!'"),
        ("x,y,z,note\n" + '1,2,3,"ear\n' + rows("{},{},{},a"), "line 2 opens a quote"),
        ("x;y;z\n987;12;5\n1,234;13;6\n", "line 3: the comma in 1,234 may mark decimals or thousands"),
        (rows("({}, {}, {}, 4.0, 5.0)"), "line 1: its x is"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_an_unclear_table_names_the_line(tmp_path, text, cause):
    with pytest.raises(BestiaryError, match=cause):
        read(tmp_path, text)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.permutations(["x", "y", "z", "id", "nx"]), st.sampled_from(",;\t| "), st.booleans(), st.booleans())
def test_columns_are_taken_by_name_in_any_order_and_dialect(order, separator, decimal_comma, quoted):
    cells = {"x": "{0}", "y": "{1}", "z": "{2}", "id": "{id}", "nx": "0.5"}
    quote = '"' if quoted or (decimal_comma and separator == ",") else ""
    body = rows(separator.join(quote + cells[name] + quote for name in order))
    lines = ["A horse", separator.join(order), *body.replace(".", "," if decimal_comma else ".").splitlines()]
    assert np.array_equal(parse_point_table(lines), POINTS)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(st.lists(st.sampled_from([*'xyz,; \t"#', "1", "2.5", "3,", "1 2 3", "x y z"])).map("".join), max_size=6)
)
def test_any_text_gives_points_or_a_clear_error(lines):
    try:
        assert parse_point_table(lines).shape[1] == 3
    except BestiaryError as error:
        assert "line" in str(error) or "no rows" in str(error)


def pcd(data, body):
    header = "# .PCD v0.7\nFIELDS rgb normal x y z\nSIZE 4 4 8 8 8\nTYPE U F F F F\nCOUNT 1 3 1 1 1\n"
    return f"{header}WIDTH 40\nHEIGHT 1\nVIEWPOINT 0 0 0 1 0 0 0\nPOINTS 40\nDATA {data}\n".encode() + body


def test_pcd_is_read_by_its_fields_as_text_binary_and_compressed(tmp_path):
    # 640 zeros for rgb and the normals: one literal, then copies of 264, 264 and 111 bytes from one byte back.
    packed = bytes([0, 0, 0xE0, 255, 0, 0xE0, 255, 0, 0xE0, 102, 0])
    packed += b"".join(bytes([31]) + run.tobytes() for run in POINTS.T.reshape(-1, 4))
    files = [
        pcd("ascii", rows("4808000 0 1 0 {} {} {}").encode()),
        pcd("binary", b"".join(bytes(16) + point.tobytes() for point in POINTS)),
        pcd("binary_compressed", struct.pack("<II", len(packed), 1600) + packed),
    ]
    for content in files:
        assert np.array_equal(read(tmp_path, content, "a.pcd"), POINTS)
        with pytest.raises(BestiaryError, match="truncated|line"):
            read(tmp_path, content[:-100], "a.pcd")


def test_npy_in_any_usual_arrangement(tmp_path):
    named = np.rec.fromarrays(POINTS.T[::-1], names="z,y,x")
    for values in (POINTS, POINTS.T, POINTS.reshape(5, 8, 3), np.hstack([POINTS, POINTS]), named):
        np.save(tmp_path / "a.npy", values)
        assert np.array_equal(read_points(tmp_path / "a.npy"), POINTS)
    for values in (np.zeros((16, 16, 16)), np.array([{}], object)):
        np.save(tmp_path / "b.npy", values)
        with pytest.raises(BestiaryError, match="array"):
            read_points(tmp_path / "b.npy")
