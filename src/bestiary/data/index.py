"""A dataset's index, `dataset.json`, in today's format whichever release wrote it."""

from pathlib import Path
from typing import Any

from bestiary.errors import reading
from bestiary.files import read_json

FORMAT = 2
INDEX = "dataset.json"
SHARDS = "shapes"

Index = dict[str, Any]


def read_index(folder: Path) -> Index:
    """Its `format` stays the one that is on disk."""
    index = read_json(folder / INDEX, FORMAT)
    with reading(folder / INDEX):
        return _from_format_1(index) if index["format"] == 1 else index


def _from_format_1(index: Index) -> Index:
    """Format 1 had one source for each file, no skeletons, and no digests of the settings or of the files."""
    sources = index.get("sources", [])
    for source in sources:
        source.update(digest=None, skeleton=False)
    splits = [{"name": source["name"], "digest": None, "split": source["split"]} for source in sources]
    return index | {"settings": None, "splits": splits}
