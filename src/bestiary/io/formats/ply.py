"""PLY: meshes, point clouds and Gaussian splats. trimesh misreads faces that differ in size, as Blender's do."""

import codecs
import re
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from bestiary.errors import BestiaryError
from bestiary.io.companions import Companions
from bestiary.io.formats.polygons import TRUNCATED, Triangulation, split_by, with_material
from bestiary.io.formats.text import Rows, decoded, numbers, ranges, with_decimal_points
from bestiary.io.materials import Material
from bestiary.io.surfaces import Surface, from_bottom_left, linear_colours
from bestiary.jit import njit
from bestiary.limits import require_face_count, require_vertex_count

TYPES = {
    name: kind
    for kind, names in {
        "i1": "char int8",
        "u1": "uchar uint8",
        "i2": "short int16",
        "u2": "ushort uint16",
        "i4": "int int32",
        "u4": "uint uint32",
        "i8": "int64",
        "u8": "uint64",
        "f2": "half float16",
        "f4": "float float32",
        "f8": "double float64",
    }.items()
    for name in names.split()
}
COLOUR_NAMES = ("red green blue", "r g b", "diffuse_red diffuse_green diffuse_blue")
UV_NAMES = ("s t", "u v", "texture_u texture_v", "texture_s texture_t")
SPLAT_COLOUR = "f_dc_0 f_dc_1 f_dc_2"
HARMONIC = 0.28209479  # the constant spherical harmonic, whose coefficients are a splat's colour
WANTED = {
    *" ".join([*COLOUR_NAMES, *UV_NAMES, SPLAT_COLOUR]).split(),
    *("x", "y", "z", "nx", "ny", "nz", "opacity", "vertex_indices", "vertex_index", "texcoord", "texnumber"),
}

Table = dict[str, Rows]


class Property(NamedTuple):
    name: str
    kind: str
    count_kind: str | None
    """Of a list."""


@dataclass
class Element:
    count: int
    properties: list[Property] = field(default_factory=list)


def read_ply(content: bytes, companions: Companions) -> list[Surface]:
    end = re.search(rb"end_header[ \t]*(\r?\n|\r)", content)
    if not end or not content[:64].removeprefix(codecs.BOM_UTF8).lstrip().lower().startswith(b"ply"):
        raise BestiaryError("it is truncated, or not a PLY file: it has no header")
    header = decoded(content[: end.start()])
    elements = _elements(header)
    body = _Body.of(content, end.end(), header)
    tables = {name: body.table(element) for name, element in elements.items()}
    vertex, face = tables.get("vertex", {}), tables.get("face", {})
    if (positions := _stacked(vertex, "x y z", kind=float)) is None:
        raise BestiaryError("its vertices have no x, y and z; if it is a compressed splat, export it as plain PLY")
    polygons = face.get("vertex_indices") or face.get("vertex_index")
    if polygons is None or not len(polygons.sizes):
        return [_cloud(positions, vertex)]
    textures = re.findall(r"(?im)^comment\s+TextureFile\s+(.*\S)", header)
    materials = [Material.of(texture=companions.texture(name.strip('"'))) for name in textures]
    return _surfaces(positions, polygons, vertex, face, materials or [Material()])


def _elements(header: str) -> dict[str, Element]:
    elements: dict[str, Element] = {}
    for keyword, *words in filter(None, map(str.split, header.lower().splitlines())):
        if keyword == "element":
            (require_face_count if words[0] == "face" else require_vertex_count)(int(words[1]))
            elements[words[0]] = element = Element(int(words[1]))
        elif keyword == "property":
            count_kind = TYPES[words[1]] if words[0] == "list" else None
            element.properties.append(Property(words[-1], TYPES[words[-2]], count_kind))
    return elements


def _cloud(positions: np.ndarray, vertex: Table) -> Surface:
    harmonics = _stacked(vertex, SPLAT_COLOUR)
    if harmonics is None or "opacity" not in vertex:
        return Surface(positions, colours=_colours(vertex))
    rgba = np.column_stack([0.5 + HARMONIC * harmonics, expit(vertex["opacity"].values)])
    return Surface(positions, material=Material(settings={"alphaMode": "BLEND"}), colours=linear_colours(rgba, 1))


def _surfaces(
    positions: np.ndarray, polygons: Rows, vertex: Table, face: Table, materials: list[Material]
) -> list[Surface]:
    indices = polygons.values.astype(np.int64)
    triangles = Triangulation.of(positions, polygons.sizes, indices)
    colours = _colours(vertex)
    if colours is None and (face_colours := _colours(face)) is not None:
        colours = triangles.per_face(face_colours)[:, None].repeat(3, axis=1)
    uv = _stacked(vertex, *UV_NAMES)
    if "texcoord" in face and np.array_equal(face["texcoord"].sizes, 2 * polygons.sizes.astype(int)):
        uv = triangles.per_corner(face["texcoord"].values.reshape(-1, 2))
    normals = _stacked(vertex, "nx ny nz")
    surface = Surface(
        positions,
        triangles.per_corner(indices),
        uvs=() if uv is None else (from_bottom_left(uv),),
        normals=normals if normals is not None and normals.any() else None,
        colours=colours,
    )
    if "texnumber" not in face or len(materials) == 1:
        return [with_material(surface, materials[0]) if materials[0].texture else surface]
    parts = split_by(surface, triangles.per_face(face["texnumber"].values))
    return [with_material(part, materials[n] if 0 <= n < len(materials) else Material()) for n, part in parts]


def _stacked(table: Table, *spellings: str, kind: type | None = None) -> np.ndarray | None:
    """Some properties side by side, under the first of their spellings that the table has."""
    for names in map(str.split, spellings):
        if all(name in table for name in names):
            return np.stack([table[name].values for name in names], axis=1, dtype=kind)
    return None


def _colours(table: Table) -> np.ndarray | None:
    if (srgb := _stacked(table, *COLOUR_NAMES)) is None:
        return None
    brightest = srgb.max(initial=0)
    return linear_colours(srgb, 1 if srgb.dtype.kind == "f" and brightest < 2 else 255 if brightest < 256 else 65535)


@dataclass
class _Body:
    """A PLY's data as a row of units: its bytes, or its numbers if it is text."""

    units: np.ndarray
    byte_order: str
    """Empty for text."""
    position: int = 0

    @classmethod
    def of(cls, content: bytes, start: int, header: str) -> "_Body":
        if encoding := re.search(r"(?im)^\s*format\s+binary_(big|little)", header):
            return cls(np.frombuffer(content, np.uint8)[start:], ">" if encoding[1].lower() == "big" else "<")
        return cls(numbers(with_decimal_points(content[start:].rstrip(b"\0\x1a"))), "")

    def table(self, element: Element) -> Table:
        """The wanted properties of the next element."""
        if not 0 <= element.count * len(element.properties) <= len(self.units) - self.position:
            raise BestiaryError(TRUNCATED)
        columns = self._even_columns(element) or self._ragged_columns(element)
        if self.byte_order:
            return {one.name: rows for one, rows in columns.items()}
        # Text was parsed as floats, which would hide the scale of colours in bytes.
        return {
            one.name: rows._replace(values=rows.values.astype(int)) if one.kind[0] in "iu" else rows
            for one, rows in columns.items()
        }

    def _even_columns(self, element: Element) -> dict[Property, Rows] | None:
        """Quickly, if every row is laid out as the first is."""
        if not element.count:
            return None
        starts, sizes, end = self._walk(1, element.properties, element.properties)
        stride = end - self.position
        if self.position + stride * element.count > len(self.units):
            return None

        def column(kind: str, start: int, size: int) -> np.ndarray:
            return self._view(kind, start, (element.count, size), (stride, self._width(kind)))

        columns = {}
        for one, start, size in zip(element.properties, starts[:, 0], sizes[:, 0], strict=True):
            if one.count_kind and (column(one.count_kind, start - self._width(one.count_kind), 1) != size).any():
                return None
            if one.name in WANTED:
                columns[one] = Rows(np.broadcast_to(size, element.count), column(one.kind, start, size).reshape(-1))
        self.position += stride * element.count if columns else 0
        return columns

    def _ragged_columns(self, element: Element) -> dict[Property, Rows]:
        wanted = [one for one in element.properties if one.name in WANTED]
        starts, sizes, self.position = self._walk(element.count, element.properties, wanted)
        columns = {}
        for one, start, size in zip(wanted, starts, sizes, strict=True):
            width = self._width(one.kind)
            everywhere = self._view(one.kind, 0, (max(len(self.units) - width + 1, 0),), (1,))
            columns[one] = Rows(size, everywhere[ranges(start, size, width)])
        return columns

    def _walk(
        self, rows: int, properties: list[Property], wanted: list[Property]
    ) -> tuple[np.ndarray, np.ndarray, int]:
        layout = np.array(
            [(self._width(one.count_kind), self._width(one.kind), one in wanted) for one in properties], np.int64
        ).reshape(-1, 3)
        starts, sizes, end = _walk(self.units, self.position, rows, layout, self.byte_order == ">")
        if end > len(self.units):
            raise BestiaryError(TRUNCATED)
        return starts, sizes, end

    def _view(self, kind: str, start: int, shape: tuple[int, ...], strides: tuple[int, ...]) -> np.ndarray:
        unit = self.units.itemsize
        stored = self.byte_order + kind if self.byte_order else self.units.dtype
        return np.ndarray(shape, stored, self.units, start * unit, [stride * unit for stride in strides])

    def _width(self, kind: str | None) -> int:
        return 0 if kind is None else int(kind[1]) if self.byte_order else 1


@njit(cache=True, nogil=True)
def _walk(
    units: np.ndarray, position: int, rows: int, layout: np.ndarray, big_endian: bool
) -> tuple[np.ndarray, np.ndarray, int]:
    """Where each row's wanted properties start, how many values each has, and where the rows end.

    `layout` has, for each property, the widths of its count and of one value, and whether it is wanted.
    """
    starts = np.zeros((layout[:, 2].sum(), rows), np.int64)
    sizes = np.zeros_like(starts)
    past_end = len(units) + 1
    for row in range(rows):
        slot = 0
        for column in range(len(layout)):
            count_width, value_width = layout[column, 0], layout[column, 1]
            if position + count_width > len(units):
                return starts, sizes, past_end
            size = 0.0 if count_width else 1.0
            for digit in range(count_width):
                size = size * 256 + units[position + (digit if big_endian else count_width - 1 - digit)]
            if not 0 <= size <= len(units):
                return starts, sizes, past_end
            if layout[column, 2]:
                starts[slot, row] = position + count_width
                sizes[slot, row] = int(size)
                slot += 1
            position += count_width + int(size) * value_width
    return starts, sizes, position
