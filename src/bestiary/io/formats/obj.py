"""Wavefront OBJ. Lines are sorted by their keyword, and each kind is parsed in bulk."""

import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.io.companions import Companions
from bestiary.io.formats.mtl import read_libraries
from bestiary.io.formats.polygons import TRUNCATED, Triangulation, split_by, with_material
from bestiary.io.formats.text import NEWLINE, SPACE, Rows, decoded, numbers, plain_text, word_starts, words_per_line
from bestiary.io.materials import Material
from bestiary.io.surfaces import Surface, from_bottom_left, linear_colours
from bestiary.io.visibility import COLLIDER_NAME
from bestiary.limits import require_counts

MISSING = -1  # the index of a UV or normal that a corner does not have


class Group(NamedTuple):
    """What the faces of one surface share."""

    name: str
    material: str


class _Lines:
    """A file's statements, one to a line and with no indents."""

    def __init__(self, text: bytes) -> None:
        # Comments go before continued lines are joined, since one may end in a backslash.
        text = re.sub(rb"\n *#.*", b"", b"\n" + text).replace(b"\\\n", b" ")
        self._text = re.sub(rb"\n +", b"\n", text) + b"\n"
        self._bytes = np.frombuffer(self._text, np.uint8)
        self._starts = np.concatenate([[0], np.flatnonzero(self._bytes == NEWLINE) + 1])

    def numbers_of(self, keyword: bytes) -> np.ndarray:
        """The numbers, from 0, of the lines that begin with a keyword."""
        lines = np.arange(len(self._starts) - 1)
        for place, letter in enumerate(keyword):
            lines = lines[self._bytes[self._starts[lines] + place] == letter]
        return lines[self._bytes[self._starts[lines] + len(keyword)] <= SPACE]

    def joined(self, keyword: bytes, lines: np.ndarray) -> bytes:
        """Those lines, without their keyword or any comment."""
        chosen = np.zeros(len(self._starts) - 1, bool)
        chosen[lines] = True
        lengths = np.diff(self._starts)
        text = self._bytes[chosen.repeat(lengths)]
        for place in range(len(keyword)):
            text[lengths[lines].cumsum() - lengths[lines] + place] = SPACE
        return re.sub(rb"#.*", b"", text.tobytes())

    def rows(self, keyword: bytes) -> Rows:
        return Rows.parse(self.joined(keyword, self.numbers_of(keyword)))

    def names(self, keyword: bytes) -> dict[int, str]:
        """What follows the keyword, by line."""
        return {
            line: decoded(self._text[self._starts[line] + len(keyword) : self._starts[line + 1]])
            for line in self.numbers_of(keyword).tolist()
        }


def read_obj(content: bytes, companions: Companions) -> list[Surface]:
    lines = _Lines(text := plain_text(content))
    face_lines = lines.numbers_of(b"f")
    require_counts(vertices=len(lines.numbers_of(b"v")), faces=len(face_lines))
    _require_whole_last_line(text)
    vertex_rows = lines.rows(b"v")
    vertices, colours = vertex_rows.columns(0, 3), _colours(vertex_rows, text)
    if not len(face_lines):
        return [Surface(vertices, colours=colours)]
    if skipped := len(lines.numbers_of(b"l")) + len(lines.numbers_of(b"p")):
        companions.note(f"skipped {skipped} of its parts, which are points or lines")

    sizes, indices = _corners(lines, face_lines)
    triangles = Triangulation.of(vertices, sizes, indices[b"v"])
    uv = _at_corners(_uv(lines.rows(b"vt")), triangles.per_corner(indices[b"vt"])) if b"vt" in indices else None
    normals = None
    if b"vn" in indices:
        normals = _at_corners(lines.rows(b"vn").columns(0, 3), triangles.per_corner(indices[b"vn"]))
    whole = Surface(
        vertices, triangles.per_corner(indices[b"v"]), uvs=() if uv is None else (uv,), normals=normals, colours=colours
    )

    groups, labels = _groups(lines, face_lines)
    used = {group.material for group in groups}
    materials = read_libraries(list(lines.names(b"mtllib").values()), used, companions)
    surfaces = []
    for label, surface in split_by(whole, triangles.per_face(labels)):
        name, material = groups[label]
        if surface.normals is not None and not surface.normals.any(axis=-1).all():
            surface = replace(surface, normals=None)
        surface = with_material(surface, materials.setdefault(material, Material(material)))
        surfaces.append(replace(surface, node_name=name, mesh_name=name))
    return surfaces


def _require_whole_last_line(text: bytes) -> None:
    """OBJ declares no counts, so only a cut inside a line shows."""
    keyword, *words = text[-65536:].rstrip().rpartition(b"\n")[2].partition(b"#")[0].split() or [b""]
    if keyword == b"f" and (len(words) < 3 or words[-1].count(b"/") != words[0].count(b"/")):
        raise BestiaryError(TRUNCATED)
    if keyword in (b"v", b"vn") and len(words) < 3:
        raise BestiaryError(TRUNCATED)


def _colours(vertex_rows: Rows, text: bytes) -> np.ndarray | None:
    """After each vertex's position, or in the comments in which ZBrush keeps its polypaint."""
    coloured = vertex_rows.sizes >= 6
    if coloured.any():
        srgb = vertex_rows.values[vertex_rows.starts[coloured, None] + np.arange(3, 6)]
        colours = np.ones((len(coloured), 3), np.float32)
        colours[coloured] = linear_colours(srgb, 255 if srgb.max() >= 2 else 1)
        return colours
    polypaint = b"".join(re.findall(rb"#MRGB +([0-9a-fA-F]+)", text))
    if polypaint and len(polypaint) == 8 * len(coloured):
        return linear_colours(np.frombuffer(bytes.fromhex(polypaint.decode()), np.uint8).reshape(-1, 4)[:, 1:], 255)
    return None


def _uv(rows: Rows) -> np.ndarray:
    """V may be left out."""
    v = np.where(rows.sizes > 1, np.append(rows.values, 0)[np.minimum(rows.starts + 1, len(rows.values))], 0)
    return from_bottom_left(np.column_stack([rows.columns(0, 1), v]))


def _corners(lines: _Lines, face_lines: np.ndarray) -> tuple[np.ndarray, dict[bytes, np.ndarray]]:
    """Each face's size and, for each kind of line that corners refer to, every corner's index from 0."""
    text = lines.joined(b"f", face_lines)
    sizes = words_per_line(text)
    if b"/" in text:
        text = text.replace(b"//", b"/0/").replace(b"/ ", b" ").replace(b"/\n", b"\n")
        slashes = np.flatnonzero(np.frombuffer(text, np.uint8) == ord("/"))
        fields = 1 + np.diff(slashes.searchsorted(word_starts(text)), append=len(slashes))
        corners = Rows(fields, numbers(text.replace(b"/", b" "), int))
    else:
        corners = Rows(np.broadcast_to(1, sizes.sum()), numbers(text, int))

    indices = {}
    for place, keyword in enumerate((b"v", b"vt", b"vn")[: corners.sizes.max(initial=1)]):
        if corners.sizes.min(initial=3) > place:
            written = corners.columns(place, 1)[:, 0].astype(int, copy=False)
        else:
            written = np.where(corners.sizes > place, corners.values.take(corners.starts + place, mode="clip"), 0)
        indices[keyword] = written - 1
        if (backwards := written < 0).any():
            # A negative index counts back from its own line.
            declared = lines.numbers_of(keyword).searchsorted(face_lines).repeat(sizes)
            indices[keyword] = np.where(backwards, declared + written, written - 1)
    return sizes, indices


def _at_corners(values: np.ndarray, indices: np.ndarray) -> np.ndarray | None:
    """Zero at a corner that names none. None if none does."""
    known = (indices > MISSING) & (indices < len(values))
    if not known.any():
        return None
    return np.vstack([values, np.zeros_like(values[0])], dtype=np.float32)[np.where(known, indices, MISSING)]


def _groups(lines: _Lines, face_lines: np.ndarray) -> tuple[list[Group], np.ndarray]:
    """The combinations of object and material, and which of them each face has."""
    objects, materials = lines.names(b"o"), lines.names(b"usemtl")
    # Groups mostly mark regions of one surface, which should stay welded.
    colliders = {line: name if COLLIDER_NAME.search(name) else "" for line, name in lines.names(b"g").items()}
    name = collider = material = ""
    changes = sorted([*objects, *materials, *colliders])
    numbered = {Group(name, material): 0}
    labels = [0]
    for line in changes:
        name = objects.get(line, name)
        collider = "" if line in objects else colliders.get(line, collider)
        material = materials.get(line, material)
        labels.append(numbered.setdefault(Group(collider or name, material), len(numbered)))
    return list(numbered), np.array(labels)[np.searchsorted(changes, face_lines)]
