"""One mesh file, and what is known about it."""

from dataclasses import dataclass
from pathlib import Path

SPLITS = ("train", "val", "test")
SPLIT_SPELLINGS = {
    **{split: split for split in SPLITS},
    **{"training": "train", "valid": "val", "validation": "val", "dev": "val", "testing": "test"},
}


@dataclass(frozen=True)
class Source:
    path: Path
    name: str
    """Its path from the folder that was given, which stays the same on any machine."""
    species: str
    split: str = ""
    action: str = ""
    up: str | None = None
    forward: str | None = None
    author: str = ""
    licence: str = ""
    origin: str = ""
    caption: str = ""
