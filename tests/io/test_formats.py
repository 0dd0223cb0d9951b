import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mesh_files import (
    BLUE,
    ORANGE,
    SQUARE_DAE,
    SQUARE_MODEL,
    SQUARE_OBJ,
    SQUARES,
    colour_at,
    encoded,
    halves,
    square,
    written,
    zipped,
)
from PIL import Image
from shapes import box

from bestiary import BestiaryError, as_mesh
from bestiary.io.asset import read_asset
from bestiary.io.formats.polygons import Triangulation

TOP, BOTTOM = (0.5, 0.9, 0), (0.5, 0.1, 0)
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"


@pytest.mark.parametrize("name", SQUARES)
def test_textures_are_upright_in_every_format(tmp_path, name, capsys):
    asset = read_asset(square(tmp_path, name))
    assert asset.mesh.area == 1 and not capsys.readouterr().err
    assert [colour_at(asset, TOP), colour_at(asset, BOTTOM)] == [ORANGE, BLUE]


@pytest.mark.parametrize(
    ("reference", "place"),
    [
        ("textures\\fur.png", "textures/fur.png"),
        ("C:\\Users\\a\\fur.png", "fur.png"),
        ("/home/a/fur.png", "Textures/fur.png"),
        ("Maps/Fur.PNG", "maps/fur.png"),
        ("-s 1 1 1 -bm 0.5 -clamp on my fur.png", "my fur.png"),
        ('"2 fur.png" -o 0 0', "2 fur.png"),
    ],
)
def test_obj_finds_its_texture(tmp_path, reference, place):
    path = written(
        tmp_path, {"a.obj": SQUARE_OBJ, "Square.MTL": f"newmtl Fur\r\n\tmap_Kd {reference}", place: halves()}
    )
    assert colour_at(path, TOP) == ORANGE and tmp_path / place in read_asset(path).files


def test_obj_texture_offset_counts_upwards(tmp_path):
    files = {"a.obj": SQUARE_OBJ, "square.mtl": "newmtl Fur\nmap_Kd -s 1 .4 -o 0 .55 fur.png", "fur.png": halves()}
    assert colour_at(written(tmp_path, files), BOTTOM) == ORANGE


def test_what_is_missing_is_named(tmp_path, capsys):
    path = written(tmp_path, {"a.obj": SQUARE_OBJ})
    assert tmp_path / "square.mtl" in read_asset(path).files and "square.mtl is missing" in capsys.readouterr().err
    written(tmp_path, {"square.mtl": "newmtl Fur\nmap_Kd C:\\art\\gone.png"})
    assert tmp_path / "gone.png" in read_asset(path).files and "gone.png is missing" in capsys.readouterr().err


def test_obj_material_fills_the_slots_of_gltf(tmp_path):
    maps = {
        "grey.png": encoded(Image.new("L", (2, 2), 60)),
        "blue.tga": encoded(Image.new("RGB", (2, 2), (128, 128, 255)), "TGA"),
        "fur.png": halves(),
    }
    library = "newmtl Fur\nmap_Kd fur.png\nmap_d grey.png\nmap_Pr grey.png\nmap_Bump -bm 1 blue.tga\nmap_Ke fur.png"
    material = read_asset(written(tmp_path, {"a.obj": SQUARE_OBJ, "square.mtl": library} | maps)).surfaces[0].material
    assert {slot: texture.texels[0, 0].tolist() for slot, texture in material.slots.items()} == {
        "baseColorTexture": [*ORANGE, 60],
        "metallicRoughnessTexture": [255, 60, 255, 255],
        "normalTexture": [128, 128, 255, 255],
        "emissiveTexture": [*ORANGE, 255],
    }
    assert (material.name, material.alpha_mode) == ("Fur", "MASK")


def test_obj_negative_index_counts_back_from_its_own_line(tmp_path):
    text = f"o a\n{TRIANGLE}f -3 -2 -1\no b\nv 0 0 5\nv 2 0 5\nv 0 2 5\nf -3 -2 -1\nv 9 9 9\n"
    asset = read_asset(written(tmp_path, {"a.obj": text}))
    assert asset.mesh.area_faces.tolist() == [0.5, 2] and [one.node_name for one in asset.surfaces] == ["a", "b"]


@pytest.mark.parametrize(
    "text",
    [
        "v 0,0 0,0 0\nv 1,5 0 0\nv 0 2,0 0\nf 1 2 3",
        "v 0.0, 0, 0\nv 1.5, 0, 0\nv 0, 2, 0\nf 1 2 3",
        "# saved in C:\\art\\\nv 0 0 0 1\nv 1.5 0 0 # x\nv 0 \\\n2 0\nvn 0 0 1\nf 1//1 2//1 3//1 # one",
        "v 0 0 0\rv 1.5 0 0\rv 0 2 0\rvt 0\rf 1/1/ 2 3/1/\rf 1 1 1",
        "v 0 0 0\nv 1.5 0 0\nv 0 2 0\nf 1/7/7 2/7/7 3/7/7".encode("utf-16"),
    ],
)
def test_obj_dialects(tmp_path, text):
    assert as_mesh(written(tmp_path, {"a.obj": text})).area == 1.5


COLOURED_PLY = (
    "ply\nformat {} 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
    "property uchar red\nproperty uchar green\nproperty uchar blue\nproperty uchar alpha\n"
    "element face 2\nproperty list uchar uint vertex_indices\nend_header\n"
)
CORNERS = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)]
ROWS = [" ".join(map(str, [*corner, *ORANGE])) for corner in CORNERS]
COLOURED = {
    "bytes.obj": "mtllib a.mtl\nusemtl grey\n" + "".join(f"v {row}\n" for row in ROWS) + "f 1 2 3 4",
    "zbrush.obj": TRIANGLE + "#MRGB " + "ffc86414" * 3 + "\nf 1 2 3",
    "vertices.off": "COFF\n4 1 0\n" + "\n".join(ROWS) + "\n4 0 1 2 3",
    "faces.off": "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2 200 100 20 255",
    "text.ply": COLOURED_PLY.format("ascii") + " 255\n".join(ROWS) + " 255\n3 0 1 2\n3 0 2 3",
    "quads.ply": COLOURED_PLY.format("binary_big_endian").encode()
    + b"".join(struct.pack(">3f4B", *corner, *ORANGE, 0) for corner in CORNERS)
    + struct.pack(">B3IB4I", 3, 0, 1, 2, 4, 0, 1, 2, 3),
    "a.3mf": zipped(
        {
            "3D/3dmodel.model": SQUARE_MODEL.replace('pid="9"', 'pid="7"').replace(
                "<resources>", '<resources><basematerials id="7"><base displaycolor="#C86414FF"/></basematerials>'
            )
        }
    ),
}


@pytest.mark.parametrize("name", COLOURED)
def test_colours_of_vertices_and_faces(tmp_path, name):
    assert colour_at(written(tmp_path, {name: COLOURED[name], "a.mtl": "newmtl grey\nKd .5 .5 .5"}), TOP) == ORANGE


def test_collada_vertex_colours_show_through_a_plain_material(tmp_path):
    plain = SQUARE_DAE.replace('<texture texture="sampler"/>', "<color>0.8 0.8 0.8 1</color>")
    red, _, blue = colour_at(written(tmp_path, {"a.dae": plain}), (0.5, 1, 0))
    assert blue > 250 and red < 30


def test_skinned_collada_follows_its_joints(tmp_path):
    skinned = SQUARE_DAE.replace("instance_geometry", "instance_controller").replace('url="#square"', 'url="#skin"')
    assert as_mesh(written(tmp_path, {"a.dae": skinned})).bounds.tolist() == [[0, 0, 3], [2, 1, 3]]


def test_stl_with_trailing_bytes_or_no_count(tmp_path):
    content = box((1, 2, 3)).export(file_type="stl")
    assert as_mesh(written(tmp_path, {"a.stl": content + b"\n"})).volume == 6
    assert as_mesh(written(tmp_path, {"a.stl": content[:80] + bytes(4) + content[84:]})).volume == 6


def assemblies(levels):
    """Each holds ten of the one before, in a row. The square is in a file of its own, as slicers save it."""
    objects = ""
    for level in range(levels):
        part = f'objectid="{level + 1}"' + ("" if level else ' p:path="/3D/Objects/a.model"')
        row = "".join(f'<component {part} transform="1 0 0 0 1 0 0 0 1 {n * 10**level} 0 0"/>' for n in range(10))
        objects += f'<object id="{level + 2}"><components>{row}</components></object>'
    model = f'<model><resources>{objects}</resources><build><item objectid="{levels + 1}"/></build></model>'
    return zipped({"3D/3dmodel.model": model, "3D/Objects/a.model": SQUARE_MODEL, "3D/fur.png": halves()})


def test_3mf_nested_assemblies(tmp_path):
    mesh = as_mesh(written(tmp_path, {"a.3mf": assemblies(2)}))
    assert mesh.area == 100 and mesh.extents.tolist() == [100, 1, 0]
    with pytest.raises(BestiaryError, match="2,000,000,000 faces is over the limit"):
        as_mesh(written(tmp_path, {"a.3mf": assemblies(9)}))


def test_archives_are_refused_by_their_unpacked_size(tmp_path, monkeypatch):
    monkeypatch.setattr("bestiary.limits.MAX_XML_BYTES", 5000)
    with pytest.raises(BestiaryError, match="of XML is over the limit"):
        as_mesh(written(tmp_path, {"a.3mf": zipped({"3D/3dmodel.model": "?" * 6000})}))
    monkeypatch.setattr("bestiary.limits.MAX_BYTES", 5000)
    with pytest.raises(BestiaryError, match="over the limit"):
        as_mesh(written(tmp_path, {"a.zip": zipped({"source/b.zip": zipped({"c.obj": "?" * 6000})})}))


def test_zip_chooses_among_formats_but_not_among_models(tmp_path):
    stl = box((1, 2, 3)).export(file_type="stl")
    files = {"source/a.zip": SQUARES["square.zip"], "square.stl": stl, "__MACOSX/._square.obj": "?"}
    assert colour_at(written(tmp_path, {"a.zip": zipped(files)}), TOP) == ORANGE
    with pytest.raises(BestiaryError, match=r"a.zip: it holds 2 models \(cat.stl, dog.stl\)"):
        as_mesh(written(tmp_path, {"a.zip": zipped({"cat.stl": stl, "dog.stl": stl})}))
    with pytest.raises(BestiaryError, match="a.zip: cat.blend: .*Blender"):
        as_mesh(written(tmp_path, {"a.zip": zipped({"cat.blend": "BLENDER"})}))


def test_a_confined_file_reads_nothing_outside_its_folder(tmp_path, capsys):
    files = {"in/a.obj": SQUARE_OBJ, "in/square.mtl": "newmtl Fur\nmap_Kd ../fur.png", "fur.png": halves()}
    assert read_asset(path := written(tmp_path, files)).surfaces[0].material.texture
    assert read_asset(path, label="mine.obj", confined=True).surfaces[0].material.texture is None
    assert capsys.readouterr().err.startswith("mine.obj: its texture fur.png is missing")


def test_zip_reads_nothing_outside_itself(tmp_path, capsys):
    written(tmp_path, {"fur.png": halves()})
    library = f"newmtl Fur\nmap_Kd {'../' * 20}{tmp_path.relative_to(tmp_path.anchor)}/fur.png"
    asset = read_asset(written(tmp_path, {"a.zip": zipped({"a.obj": SQUARE_OBJ, "square.mtl": library})}))
    assert asset.surfaces[0].material.texture is None and "fur.png is missing" in capsys.readouterr().err


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.floats(0.1, 1), min_size=4, max_size=12), st.permutations(range(3)))
def test_triangles_cover_a_concave_polygon_exactly(radii, axes):
    angles = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
    star = np.column_stack([radii * np.cos(angles), radii * np.sin(angles), 0 * angles])[:, axes]
    indices = np.arange(len(star))
    a, b, c = star[Triangulation.of(star, np.array([len(star)]), indices).per_corner(indices).T]
    expected = np.linalg.norm(np.cross(star, np.roll(star, 1, axis=0)).sum(axis=0))
    assert np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() == pytest.approx(expected)


def test_awkward_files_read_as_their_clean_twins(shared):
    folder = shared / "faults/formats"
    assert np.allclose(as_mesh(folder / "relative.obj").triangles, as_mesh(folder / "absolute.obj").triangles)
    assert len(as_mesh(folder / "hundred-boxes.3mf").faces) == 1200
    assert len(as_mesh(folder / "rigged.dae").faces) == len(as_mesh(folder / "quads_col.ply").faces) == 640
    for name in ("pack.glb", "webp.glb"):
        asset = read_asset(folder / name)
        colours = asset.colours(np.random.default_rng(0))(asset.mesh.vertices)
        assert np.allclose(colours.mean(axis=0), (155, 105, 78), atol=5)
