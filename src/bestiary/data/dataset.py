"""A prepared dataset: an index in JSON, and shapes that stay on disk until they are asked for."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, pstdev
from typing import Any

import h5py
import numpy as np

from bestiary.data.sources.source import SPLITS
from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike, read_json
from bestiary.sdf.grid import Field, Grid

FORMAT = 1
INDEX = "dataset.json"
SHARDS = "shapes"
LEVELS = 127


@dataclass(frozen=True, slots=True)
class Shape:
    shard: str
    row: int
    source: str
    species: str
    action: str
    split: str
    caption: str = ""


class Dataset:
    def __init__(self, folder: PathLike) -> None:
        self.folder = Path(folder)
        if not (self.folder / INDEX).is_file():
            problem = f"has no {INDEX}" if self.folder.exists() else "does not exist"
            raise BestiaryError(f"{folder} is not a dataset: it {problem}. Make one with `bestiary prepare`.")
        index = read_json(self.folder / INDEX, FORMAT)
        with reading(self.folder / INDEX):
            if "sources" not in index:
                raise BestiaryError("the dataset is unfinished; run the same `bestiary prepare` again")
            self.format: int = index["format"]
            self.grid = Grid(**index["grid"])
            self.sources: list[dict[str, Any]] = index["sources"]
            self.failures: list[str] = index["failures"]
            self.shapes = [
                Shape(
                    source["shard"], row, source["name"], source["species"], action, source["split"], source["caption"]
                )
                for source in self.sources
                for row, action in enumerate(source["actions"])
            ]
        self.fingerprint = hashlib.sha256(" ".join(s["shard"] for s in self.sources).encode()).hexdigest()[:16]

    def split(self, name: str) -> list[Shape]:
        return [shape for shape in self.shapes if shape.split == name]

    def require_split(self, name: str, advice: str = "") -> list[Shape]:
        if not (shapes := self.split(name)):
            raise BestiaryError(f"The {name} split of {self.folder} is empty. {advice}".strip())
        return shapes

    def require_grid(self, grid: Grid, owner: str) -> None:
        if not grid.suits(self.grid):
            raise BestiaryError(
                f"{self.folder} was made for another grid ({self.grid}) than that of {owner} ({grid}). "
                f"Prepare it again with {'--preset report' if grid.published else 'the matching --preset'}."
            )

    def read(self, shape: Shape, *names: str, every_row: bool = False) -> list[np.ndarray]:
        """Of one shape, or of all those that its source gave."""
        path = self.folder / SHARDS / shape.shard
        with reading(path), h5py.File(path, locking=False) as file:
            return [file[name][slice(None) if every_row else shape.row] for name in names]

    def values(self, shape: Shape) -> np.ndarray:
        """The field as a network sees it."""
        return self.read(shape, "field")[0] / np.float32(LEVELS)

    def field(self, shape: Shape) -> Field:
        """The field in the frame of the shape's points."""
        levels, origin, spacing = self.read(shape, "field", "origin", "spacing")
        return self.grid.field(levels / np.float32(LEVELS), origin, float(spacing))

    def describe(self) -> dict[str, Any]:
        counts = Counter((shape.species, shape.split) for shape in self.shapes)
        species = {name: {split: counts[name, split] for split in SPLITS} for name, _ in sorted(counts)}
        columns = {split: [row[split] for row in species.values()] for split in SPLITS}
        return {
            "kind": "dataset",
            "format": self.format,
            "grid": vars(self.grid),
            "sources": len(self.sources),
            "shapes": len(self.shapes),
            "species": species,
            "splits": {k: {"shapes": sum(v), "mean": fmean(v), "deviation": pstdev(v)} for k, v in columns.items()},
            "actions": dict(Counter(shape.action for shape in self.shapes if shape.action).most_common()),
            "failures": self.failures,
        }
