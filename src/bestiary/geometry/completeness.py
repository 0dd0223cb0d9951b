"""Catch a file that was cut short or is too large, before a lenient parser returns half of an animal."""

import io
import re
from zipfile import ZipFile

from bestiary.errors import BestiaryError
from bestiary.geometry.limits import require_face_count, require_size


def require_complete(content: bytes, suffix: str) -> None:
    check = {".stl": _stl, ".ply": _ply, ".off": _off, ".obj": _obj, ".3mf": _archive}.get(suffix)
    if check and not check(content):
        raise BestiaryError("truncated: it ends before its last face")


def _stl(content: bytes) -> bool:
    if b"\0" not in content[:1024] and content[:1024].lstrip().lower().startswith(b"solid"):
        return b"endsolid" in content[-1024:].lower()
    count = int.from_bytes(content[80:84], "little")
    if len(content) < 84 + 50 * count:
        return False
    require_face_count(count)
    return True


def _ply(content: bytes) -> bool:
    end = content.find(b"end_header")
    counts = {name: int(count) for name, count in re.findall(rb"element\s+(\w+)\s+(\d+)", content[: max(end, 0)])}
    require_face_count(counts.get(b"face", 0))
    if b"format ascii" not in content[: max(end, 0)]:
        return end >= 0 and len(content) - end >= 3 * counts.get(b"vertex", 0) + 4 * counts.get(b"face", 0)
    return _has_rows(content, end, sum(counts.values()), ends_in_face=list(counts)[-1:] == [b"face"])


def _off(content: bytes) -> bool:
    header = re.search(rb"OFF(?:\s|#.*)*(\d+)\s+(\d+)", content[:65536])
    if header:
        require_face_count(int(header[2]))
    return not header or _has_rows(content, header.end(), int(header[1]) + int(header[2]), ends_in_face=True)


def _obj(content: bytes) -> bool:
    """OBJ declares no counts, so only a cut inside a line shows."""
    words = _last_line(content)
    corners = words[1:] if words[:1] == [b"f"] else None
    if corners is None:
        return words[:1] not in ([b"v"], [b"vn"]) or len(words) > 3
    return len(corners) > 2 and corners[-1].count(b"/") == corners[0].count(b"/")


def _archive(content: bytes) -> bool:
    with ZipFile(io.BytesIO(content)) as archive:
        require_size(sum(entry.file_size for entry in archive.infolist()))
    return True


def _has_rows(content: bytes, start: int, rows: int, ends_in_face: bool) -> bool:
    words = _last_line(content)
    whole_face = not (ends_in_face and words and words[0].isdigit()) or len(words) > int(words[0])
    return content.rstrip().count(b"\n", start) >= rows and whole_face


def _last_line(content: bytes) -> list[bytes]:
    return content[-65536:].rstrip().rpartition(b"\n")[2].partition(b"#")[0].split()
