"""Catch a file that was cut short or is too large, before a lenient parser returns half of an animal."""

import io
from zipfile import ZipFile

from bestiary.errors import BestiaryError
from bestiary.io.polygons import TRUNCATED
from bestiary.limits import require_face_count, require_size


def require_complete(content: bytes, suffix: str) -> None:
    if suffix == ".3mf":
        with ZipFile(io.BytesIO(content)) as archive:
            require_size(sum(entry.file_size for entry in archive.infolist()))
    if (suffix == ".stl" and not _is_whole_stl(content)) or (suffix == ".obj" and not _is_whole_obj(content)):
        raise BestiaryError(TRUNCATED)


def _is_whole_stl(content: bytes) -> bool:
    if b"\0" not in content[:1024] and content[:1024].lstrip().lower().startswith(b"solid"):
        return b"endsolid" in content[-1024:].lower()
    count = int.from_bytes(content[80:84], "little")
    if len(content) < 84 + 50 * count:
        return False
    require_face_count(count)
    return True


def _is_whole_obj(content: bytes) -> bool:
    """OBJ declares no counts, so only a cut inside a line shows."""
    require_face_count(content.count(b"\nf "))
    keyword, *words = content[-65536:].rstrip().rpartition(b"\n")[2].partition(b"#")[0].split() or [b""]
    if keyword == b"f":
        return len(words) > 2 and words[-1].count(b"/") == words[0].count(b"/")
    return keyword not in (b"v", b"vn") or len(words) > 2
