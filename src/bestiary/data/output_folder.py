"""The folder that `prepare` writes to: one run at a time, and never over other work."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bestiary.data.index import INDEX, SHARDS, Index, read_index
from bestiary.data.provenance import SHARD_PATTERN
from bestiary.errors import BestiaryError
from bestiary.files import UNFINISHED, require_vacant, write_json

LOCK = ".lock"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system lets go of the lock when its holder ends, however that happens."""
    if not (folder / INDEX).exists() or "request" not in read_index(folder):
        require_vacant(folder)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / LOCK).acquire(blocking=False)
    except Timeout:
        raise BestiaryError(
            f"Another `bestiary prepare` is already writing to {folder}. Wait for it, or choose another folder."
        ) from None
    with held:
        yield


def claim(folder: Path, header: Index, file_digests: Collection[str | None]) -> Index:
    """The index of the dataset to carry on with. A folder with no shapes yet is marked as this one's, unfinished."""
    if not ((folder / INDEX).exists() and any((folder / SHARDS).glob("*.h5"))):
        # Its shards may have been deleted to have them made again, and its splits still stand.
        splits = read_index(folder)["splits"] if (folder / INDEX).exists() else []
        write_json(folder / INDEX, header | {"splits": splits})
    index = read_index(folder)
    # Named by other paths, it is the same dataset if it would lose nothing: the files were moved, or more were added.
    held = {source["digest"] for source in index.get("sources", [])}
    loses_nothing = held and held <= {*file_digests} and index["settings"] == header["settings"]
    if index["request"] != header["request"] and not loses_nothing:
        raise BestiaryError(f"{folder} already holds a dataset of other sources or settings. Choose another folder.")
    return index


def remove_other_shards(folder: Path, kept: Collection[str]) -> None:
    """And any half-written ones that a killed run left."""
    for pattern in (SHARD_PATTERN, f".{SHARD_PATTERN}{UNFINISHED}"):
        for path in (folder / SHARDS).glob(pattern):
            if path.name not in kept:
                path.unlink()
