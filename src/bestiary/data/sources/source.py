"""One mesh file, and what is known about it."""

from dataclasses import dataclass, replace
from pathlib import Path
from zlib import crc32

SPLITS = ("train", "val", "test")
SPLIT_SPELLINGS = {
    **{split: split for split in SPLITS},
    "training": "train",
    "valid": "val",
    "validation": "val",
    "dev": "val",
    "testing": "test",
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

    @property
    def seed(self) -> int:
        """A number of its own, which does not depend on what the folder that was given is called."""
        return crc32(self.name.partition("/")[2].encode(errors="replace"))

    def for_each_of(self, animals: int) -> list["Source"]:
        """A source for each of the animals in the file. They share its labels and its split."""
        if animals == 1:
            return [self]
        return [replace(self, name=f"{self.name} #{number + 1}") for number in range(animals)]
