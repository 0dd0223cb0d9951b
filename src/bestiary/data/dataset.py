"""A prepared dataset: an index in JSON, and shapes that stay on disk until they are asked for."""

import hashlib
from collections import Counter
from dataclasses import dataclass, fields
from pathlib import Path
from statistics import fmean, pstdev
from typing import Any

import h5py
import numpy as np

from bestiary.body.body import Body
from bestiary.data.checks import failed_checks
from bestiary.data.index import INDEX, SHARDS, read_index
from bestiary.data.sources.source import SPLITS
from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike
from bestiary.sdf.cleanup import without_specks
from bestiary.sdf.grid import Field, Grid
from bestiary.sdf.soundness import CHECKS
from bestiary.sdfusion.grid import read_grid

# A field is stored in int8, where this is the truncation distance.
LEVELS = 127
# The group, in the shard of a source with a fitted skeleton, that holds its body.
BODY = "body"


@dataclass(frozen=True, slots=True)
class Shape:
    """One row of a shard, which is the HDF5 file of one source."""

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
        index = read_index(self.folder)
        with reading(self.folder / INDEX):
            if "sources" not in index:
                raise BestiaryError("the dataset is unfinished; run the same `bestiary prepare` again")
            self.format: int = index["format"]
            self.grid = read_grid(index["grid"])
            self.sources: list[dict[str, Any]] = index["sources"]
            self.failures: list[str] = index["failures"]
            self.shapes = [
                Shape(
                    source["shard"], row, source["name"], source["species"], action, source["split"], source["caption"]
                )
                for source in self.sources
                for row, action in enumerate(source["actions"])
            ]
        # A shard's name is a digest of all that it was made from, so this changes whenever any shape does.
        shards = " ".join(source["shard"] for source in self.sources)
        self.fingerprint = hashlib.sha256(shards.encode()).hexdigest()[:16]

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
                "Prepare it again with the matching --preset."
            )

    def read(self, shape: Shape, *names: str, every_row: bool = False) -> list[np.ndarray]:
        """The named arrays of the shape's shard: the shape's row of each, or with `every_row` the whole of each."""
        path = self.folder / SHARDS / shape.shard
        with reading(path), h5py.File(path, locking=False) as file:
            return [file[name][slice(None) if every_row else shape.row] for name in names]

    def bodies(self, split: str) -> dict[Shape, Body]:
        """Of the sources that have a skeleton, by their first shapes."""
        firsts = (shape for shape in self.shapes if shape.row == 0)
        arrays = [f"{BODY}/{array.name}" for array in fields(Body)]
        return {
            first: Body(*self.read(first, *arrays, every_row=True))
            for source, first in zip(self.sources, firsts, strict=True)
            if source["skeleton"] and first.split == split
        }

    def values(self, shape: Shape) -> np.ndarray:
        """The field as a network sees it, from -1 to 1."""
        return self.read(shape, "field")[0] / np.float32(LEVELS)

    def field(self, shape: Shape) -> Field:
        """The field in the frame of the shape's points."""
        levels, origin, spacing = self.read(shape, "field", "origin", "spacing")
        return self.grid.field(levels / np.float32(LEVELS), origin, float(spacing))

    def unsound_sources(self) -> dict[str, list[str]]:
        """The names of the sources whose shapes are not whole animals, with the checks that they fail."""
        if not self.grid.animals:
            return {}
        unsound = {}
        firsts = (shape for shape in self.shapes if shape.row == 0)
        for source, first in zip(self.sources, firsts, strict=True):
            failed = failed_checks(source)
            # The stored check fails on a single loose cell, which many a sound mesh leaves on the grid.
            if "one_piece" in failed and CHECKS["one_piece"](without_specks(self.values(first))):
                failed.remove("one_piece")
            if failed:
                unsound[source["name"]] = failed
        return unsound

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
            "splits": {
                split: {"shapes": sum(column), "mean": fmean(column), "deviation": pstdev(column)}
                for split, column in columns.items()
            },
            "actions": dict(Counter(shape.action for shape in self.shapes if shape.action).most_common()),
            "failures": self.failures,
            "unsound": self.unsound_sources(),
        }
