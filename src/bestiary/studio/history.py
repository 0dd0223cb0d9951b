"""The animals that the studio has made. Each has a record, a GLB file and a picture, which outlast the server."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from bestiary.errors import BestiaryError, reading
from bestiary.files import read_json
from bestiary.studio.orders import Order
from bestiary.studio.store import Store

FORMAT = 1
MOST_ANIMALS = 1000
MOST_BYTES = 2 * 10**9

RECORD = ".json"
PICTURE = ".png"
# An animal begins with one of these two, and keeps the other once it has been asked for.
MESH = ".glb"
RIGGED = ".rigged.glb"
NEW_PART = ".new.glb"  # Of a completion: the faces that its input did not have.


@dataclass(frozen=True)
class Record:
    key: str
    order: Order
    maker: str
    """The release and the weights that made it. No others can make it again."""
    label: str
    notes: list[str]
    upright: list[list[float]]
    """The rotation that stands its GLB file up."""
    names: dict[str, str]
    """Of its uploads, by their keys."""
    ancestry: list[str]
    """The commands that make the animals that it is made from."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"order": self.order.as_json()}


class History:
    def __init__(self, folder: Path) -> None:
        self.store = Store(folder, MOST_ANIMALS, MOST_BYTES)

    def add(self, record: Record, files: dict[str, bytes]) -> None:
        """`files` are by suffix. The record is written last, so that an animal is listed only once it is whole."""
        for suffix, content in files.items():
            self.store.write(record.key, suffix, content)
        self.store.write(record.key, RECORD, json.dumps({"format": FORMAT} | record.as_json()).encode())
        self.store.trim()

    def remove(self, key: str) -> None:
        """The record goes first, so that half an animal is never listed."""
        self.path(key, RECORD).unlink(missing_ok=True)
        self.store.remove(key)

    def record(self, key: str) -> Record:
        content = read_json(self.path(key, RECORD), FORMAT)
        del content["format"]
        with reading(f"The record of animal {key}"):
            return Record(order=Order.of(content.pop("order")), **content)

    def newest(self, count: int, before: str = "") -> list[Record]:
        """From after the animal whose key is `before`. A damaged record is passed over."""
        keys = self.store.keys(RECORD)
        if before:
            keys = keys[keys.index(before) + 1 :] if before in keys else []
        records: list[Record] = []
        for key in keys:
            with suppress(BestiaryError):
                records.append(self.record(key))
            if len(records) == count:
                break
        return records

    def path(self, key: str, suffix: str) -> Path:
        if path := self.store.find(key, suffix):
            return path
        raise BestiaryError(f"The studio has no animal {key}. It was deleted, or is not in the last {MOST_ANIMALS:,}.")

    def parent_path(self, key: str) -> Path:
        """Its GLB file. That counts as a use, so it is kept about as long as what is made from it."""
        path = self.path(key, MESH)
        path.touch()
        return path
