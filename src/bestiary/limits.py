"""How large a mesh may be."""

from bestiary.errors import BestiaryError

MAX_FACES = 20_000_000
MAX_BYTES = 2 * 1024**3
MAX_RESOLUTION = 512


def require_face_count(count: int) -> None:
    if count > MAX_FACES:
        raise BestiaryError(f"{count:,} faces is over the limit of {MAX_FACES:,}; decimate it first")


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BestiaryError(f"{size / 1024**3:.1f} GiB is over the limit of {MAX_BYTES // 1024**3} GiB")
