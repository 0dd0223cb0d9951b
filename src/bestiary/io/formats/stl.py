"""STL, binary or text."""

import re

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.io.companions import Companions
from bestiary.io.formats.polygons import TRUNCATED
from bestiary.io.formats.text import numbers, plain_text, with_decimal_points
from bestiary.io.surfaces import Surface
from bestiary.limits import require_face_count

HEADER = 84  # bytes, of which the last four count the faces
FACE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attribute", "<u2")])


def read_stl(content: bytes, companions: Companions) -> list[Surface]:
    corners = _text_corners(plain_text(content).lower()) if _is_text(content) else _binary_corners(content)
    return [Surface(corners, np.arange(len(corners)).reshape(-1, 3))]


def _is_text(content: bytes) -> bool:
    """Binary files may begin with "solid" too, but their count of faces has a byte that is not text."""
    start = plain_text(content[:1024])
    return start.lstrip().lower().startswith(b"solid") and not re.search(rb"[\0-\x08]", start)


def _text_corners(text: bytes) -> np.ndarray:
    if b"endsolid" not in text[-1024:] and b"end solid" not in text[-1024:]:
        raise BestiaryError(TRUNCATED)
    require_face_count(text.count(b"endfacet"))
    found = re.findall(rb"\svertex +([-+.\dn]\S*\s+\S+\s+\S+)", text)
    if len(found) % 3:
        raise BestiaryError("it is damaged: a face does not have three corners")
    return numbers(with_decimal_points(b" ".join(found))).reshape(len(found), 3)


def _binary_corners(content: bytes) -> np.ndarray:
    count = int.from_bytes(content[HEADER - 4 : HEADER], "little")
    room, spare = divmod(len(content) - HEADER, FACE.itemsize)
    if count > room:
        raise BestiaryError(TRUNCATED if b"\0" in content[:1024] else "it is truncated, or not an STL file")
    # Some exporters write the faces as a stream, and never go back to count them.
    if not count and not spare:
        count = room
    require_face_count(count)
    return np.frombuffer(content, FACE, count, HEADER)["corners"].astype(float).reshape(-1, 3)
