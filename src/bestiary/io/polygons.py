"""PLY and OFF. trimesh misreads both when faces differ in size, as they do in Blender's exports."""

import re
from dataclasses import dataclass

import numpy as np
from numba import njit

from bestiary.errors import BestiaryError
from bestiary.limits import require_face_count

TRUNCATED = "truncated: it ends before its last face"
PLY_TYPES = {"char": "i1", "uchar": "u1", "short": "i2", "ushort": "u2", "int": "i4", "uint": "u4", "float": "f4"}


def read_off(content: bytes) -> tuple[np.ndarray, np.ndarray]:
    header = re.match(rb"\s*[A-Z]*OFF\s*(\d+)\s+(\d+).*", content := re.sub(rb"#.*", b"", content))
    if not header:
        raise BestiaryError("truncated, or not an OFF file: it has no header")
    vertex_count, face_count = int(header[1]), int(header[2])
    require_face_count(face_count)
    lines = [line for line in content[header.end() :].splitlines() if line.strip()]
    if len(lines) < vertex_count + face_count:
        raise BestiaryError(TRUNCATED)
    sizes: list[int] = []
    corners: list[int] = []
    for line in lines[vertex_count : vertex_count + face_count]:
        size, *words = line.split()
        sizes.append(int(size))
        corners += map(int, words[: sizes[-1]])
    if len(corners) < sum(sizes):
        raise BestiaryError(TRUNCATED)
    vertices = np.loadtxt(lines[:vertex_count], usecols=(0, 1, 2), ndmin=2)
    return vertices, _fans(np.array(sizes, int), np.array(corners, int))


def read_ply(content: bytes) -> tuple[np.ndarray, np.ndarray]:
    end = re.search(rb"end_header[ \t]*\r?\n", content)
    if not end:
        raise BestiaryError("truncated, or not a PLY file: it has no header")
    header = [line.split() for line in content[: end.start()].decode("latin-1").splitlines()]
    elements: dict[str, tuple[int, list[list[str]]]] = {}
    for keyword, *words in filter(None, header):
        if keyword == "element":
            require_face_count(int(words[1]) // (1 if words[0] == "face" else 3))
            elements[words[0]] = int(words[1]), (properties := [])
        elif keyword == "property":
            properties.append(words)
    body = _Body.of(content[end.end() :], next(words[1] for words in header if words[:1] == ["format"]))
    tables = {name: body.table(*element) for name, element in elements.items()}
    vertices = np.column_stack([tables["vertex"][axis][1] for axis in "xyz"])
    lists = [column for name, column in tables.get("face", {}).items() if name.startswith("vertex_ind")]
    return vertices, _fans(*lists[0]) if lists else np.empty((0, 3), int)


@dataclass
class _Body:
    """A PLY's data as a row of units: its bytes, or its numbers if it is text."""

    units: np.ndarray
    byte_order: str
    position: int = 0

    @classmethod
    def of(cls, content: bytes, encoding: str) -> "_Body":
        if encoding == "ascii":
            return cls(np.fromstring(content, sep=" "), "")
        return cls(np.frombuffer(content, np.uint8), ">" if "big" in encoding else "<")

    def table(self, rows: int, properties: list[list[str]]) -> dict[str, tuple[np.ndarray, np.ndarray]]:
        """The next element's coordinates and corners: for each property, its lists' sizes and its values."""
        widths = [(self._width(words[1]) if words[0] == "list" else 0, self._width(words[-2])) for words in properties]
        wanted = [i for i, words in enumerate(properties) if re.fullmatch("[xyz]|vertex_ind.*", words[-1])]
        layout = np.array(widths, int).reshape(-1, 2)
        places, sizes, self.position = _walk(
            self.units, self.position, rows, layout, np.array(wanted, int), self.byte_order == ">"
        )
        if self.position > len(self.units):
            raise BestiaryError(TRUNCATED)
        return {
            properties[i][-1]: (size, self._values(properties[i][-2], place, size))
            for i, place, size in zip(wanted, places, sizes, strict=True)
        }

    def _values(self, kind: str, places: np.ndarray, sizes: np.ndarray) -> np.ndarray:
        width = self._width(kind)
        places = np.repeat(places - (sizes.cumsum() - sizes) * width, sizes) + np.arange(sizes.sum()) * width
        if not self.byte_order:
            return self.units[places]
        return np.ndarray(max(len(self.units) - width + 1, 0), self._type(kind), self.units, strides=(1,))[places]

    def _width(self, kind: str) -> int:
        return self._type(kind).itemsize if self.byte_order else 1

    def _type(self, kind: str) -> np.dtype:
        return np.dtype(PLY_TYPES.get(kind, kind)).newbyteorder("big" if self.byte_order == ">" else "little")


@njit(cache=True, nogil=True)
def _walk(
    units: np.ndarray, position: int, rows: int, layout: np.ndarray, wanted: np.ndarray, big_endian: bool
) -> tuple[np.ndarray, np.ndarray, int]:
    """Where each row's wanted properties start, how many values each has, and where the rows end."""
    places, sizes = np.zeros((len(wanted), rows), np.int64), np.zeros((len(wanted), rows), np.int64)
    for row in range(rows):
        slot = 0
        for column in range(len(layout)):
            count_width, value_width = layout[column, 0], layout[column, 1]
            if not 0 <= position <= len(units) - count_width:
                return places, sizes, len(units) + 1
            size = 0 if count_width else 1
            for digit in range(count_width):
                size = size * 256 + abs(int(units[position + (digit if big_endian else count_width - 1 - digit)]))
            if slot < len(wanted) and wanted[slot] == column:
                places[slot, row], sizes[slot, row] = position + count_width, size
                slot += 1
            position += count_width + size * value_width
    return places, sizes, position


def _fans(sizes: np.ndarray, corners: np.ndarray) -> np.ndarray:
    if (sizes == 3).all():
        return corners.reshape(-1, 3)
    counts = (sizes - 2).clip(0)
    hubs = np.repeat(sizes.cumsum() - sizes, counts)
    spokes = hubs + np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts) + 1
    return corners[np.stack([hubs, spokes, spokes + 1], axis=1)]
