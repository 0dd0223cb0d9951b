"""OFF, with colours on its vertices or faces."""

import re

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.io.companions import Companions
from bestiary.io.formats.polygons import TRUNCATED, Triangulation
from bestiary.io.formats.text import Rows, plain_text, ranges
from bestiary.io.surfaces import Surface, linear_colours
from bestiary.limits import require_counts


def read_off(content: bytes, companions: Companions) -> list[Surface]:
    text = re.sub(rb"#.*", b"", plain_text(content))
    if not (header := re.match(rb"\s*([A-Z]*)OFF\s*(\d+)\s+(\d+).*", text)):
        raise BestiaryError("it is truncated, or not an OFF file: it has no header")
    prefix, vertex_count, face_count = header[1], int(header[2]), int(header[3])
    require_counts(vertices=vertex_count, faces=face_count)
    sizes, values = Rows.parse(text[header.end() :])
    sizes = sizes[sizes > 0]
    if len(sizes) < vertex_count + face_count:
        raise BestiaryError(TRUNCATED)
    vertex_values = sizes[:vertex_count].sum()
    vertex_rows = Rows(sizes[:vertex_count], values[:vertex_values])
    face_rows = Rows(sizes[vertex_count:][:face_count], values[vertex_values:])

    vertices = vertex_rows.columns(0, 3)
    corners = face_rows.values[face_rows.starts].clip(-1, len(values)).astype(int)
    if ((corners < 0) | (corners >= face_rows.sizes)).any():
        raise BestiaryError(TRUNCATED)
    indices = face_rows.values[ranges(face_rows.starts + 1, corners)].astype(int)
    triangles = Triangulation.of(vertices, corners, indices)

    colours = None
    if b"C" in prefix:
        colours = _linear(vertex_rows.columns(6 if b"N" in prefix else 3, 3))
    elif face_count and (face_rows.sizes >= corners + 4).all():
        srgb = face_rows.values[(face_rows.starts + corners + 1)[:, None] + np.arange(3)]
        colours = triangles.per_face(_linear(srgb))[:, None].repeat(3, axis=1)
    return [Surface(vertices, triangles.per_corner(indices), colours=colours)]


def _linear(srgb: np.ndarray) -> np.ndarray:
    return linear_colours(srgb, 255 if srgb.max(initial=0) > 1 else 1)
