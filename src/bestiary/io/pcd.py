"""The Point Cloud Library's PCD files: text, binary and compressed."""

import re
import struct
from dataclasses import dataclass

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.io.tables import WHITESPACE, read_rows
from bestiary.limits import require_size

TRUNCATED = "truncated: it holds fewer points than its header says"


@dataclass(frozen=True)
class PointField:
    """One name in the header's FIELDS."""

    name: str
    type: np.dtype
    count: int
    """How many values it has for each point."""

    @property
    def size(self) -> int:
        return self.type.itemsize * self.count


def parse_pcd(content: bytes) -> np.ndarray:
    """`[point, 3]`, from the fields named x, y and z."""
    if not (data_line := re.search(rb"(?im)^ *DATA[ \t]+(\w+)[ \t]*\r?\n", content)):
        raise BestiaryError("it has no DATA line, so it is not a PCD file")
    header_lines = content[: data_line.end()].decode("utf-8-sig", "replace").lower().splitlines()
    header = {words[0]: words[1:] for words in map(str.split, header_lines) if words}
    fields = _fields(header)
    names = [field.name for field in fields]
    if not {*"xyz"} <= {*names}:
        raise BestiaryError(f"its FIELDS ({' '.join(names)}) do not include x, y and z")
    axes = [names.index(axis) for axis in "xyz"]
    count = int(header["points"][0]) if "points" in header else int(header["width"][0]) * int(header["height"][0])
    body = content[data_line.end() :]
    match header["data"][0]:
        case "ascii":
            points = _from_text(header_lines + body.decode(errors="replace").splitlines(), len(header_lines), fields)
        case "binary":
            points = _from_bytes(body, fields, axes, count, by_field=False)
        case "binary_compressed":
            points = _from_bytes(_unpacked(body), fields, axes, count, by_field=True)
        case other:
            raise BestiaryError(f"its DATA is {other}, and not ascii, binary or binary_compressed")
    if len(points) < count:
        raise BestiaryError(TRUNCATED)
    return points


def _fields(header: dict[str, list[str]]) -> list[PointField]:
    names = header.get("fields", [])
    sizes = header.get("size", ["4"] * len(names))
    kinds = header.get("type", ["f"] * len(names))
    counts = header.get("count", ["1"] * len(names))
    if not len(names) == len(sizes) == len(kinds) == len(counts):
        raise BestiaryError("its FIELDS, SIZE, TYPE and COUNT lines differ in length")
    described = zip(names, kinds, sizes, counts, strict=True)
    return [PointField(name, np.dtype(f"<{kind}{size}"), int(count)) for name, kind, size, count in described]


def _from_text(lines: list[str], start: int, fields: list[PointField]) -> np.ndarray:
    columns, width = {}, 0
    for field in fields:
        columns[field.name] = width
        width += field.count
    points = []
    for line, cells in read_rows(lines, WHITESPACE, start):
        if not cells:
            continue
        if len(cells) != width:
            raise BestiaryError(f"line {line} has {len(cells)} values, but its FIELDS call for {width}")
        point = [cells[columns[axis]].replace(",", ".") for axis in "xyz"]
        try:
            points.append([*map(float, point)])
        except ValueError:
            raise BestiaryError(f"line {line}: '{' '.join(point)}' is not three numbers") from None
    return np.array(points).reshape(-1, 3)


def _from_bytes(body: bytes, fields: list[PointField], axes: list[int], count: int, by_field: bool) -> np.ndarray:
    """The values lie point after point, or with `by_field` all of one field before any of the next."""
    point_size = sum(field.size for field in fields)
    if len(body) < count * point_size:
        raise BestiaryError(TRUNCATED)
    columns = []
    for axis in axes:
        before = sum(field.size for field in fields[:axis])
        offset, stride = (before * count, fields[axis].size) if by_field else (before, point_size)
        columns.append(np.ndarray(count, fields[axis].type, body, offset, (stride,)))
    return np.stack(columns, axis=1).astype(float)


def _unpacked(body: bytes) -> bytes:
    """LZF: each control byte starts a run of literal bytes, or a copy of bytes that were already written."""
    packed_size, size = struct.unpack_from("<II", body)
    require_size(size)
    if len(body) < 8 + packed_size:
        raise BestiaryError(TRUNCATED)
    output, place = bytearray(), 8
    while place < 8 + packed_size and len(output) < size:
        control = body[place]
        place += 1
        if control < 32:
            output += body[place : place + control + 1]
            place += control + 1
            continue
        length = (control >> 5) + 2
        if control >> 5 == 7:
            length += body[place]
            place += 1
        distance = ((control & 31) << 8) + body[place] + 1
        place += 1
        if distance > len(output):
            raise BestiaryError("its compressed points are damaged")
        start = len(output) - distance
        # A copy longer than its distance repeats itself.
        output += (output[start : start + length] * (length // distance + 1))[:length]
    return bytes(output)
