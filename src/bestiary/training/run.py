"""A run's folder: a model, and the record of how far each of its stages has come."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.lib import format as npy
from torch import Tensor

from bestiary.errors import BestiaryError, reading
from bestiary.files import read_json, replacing, require_vacant, write_json
from bestiary.presets import StageName

FORMAT = 1
RECORD = "run.json"


class Run:
    def __init__(self, folder: Path, dataset: str, start: str, writes: bool) -> None:
        """A vacant folder, or one that began from the same dataset and model, given by their fingerprints."""
        self.folder, self.writes = folder, writes
        self.record: dict[str, Any] = {"format": FORMAT, "dataset": dataset, "start": start, "stages": {}}
        if (folder / RECORD).exists():
            self.record = read_json(folder / RECORD, FORMAT)
        else:
            require_vacant(folder)
        if self.record["dataset"] != dataset:
            self._refuse("a run on another dataset")
        if self.record["start"] != start:
            self._refuse("a run with another --from")

    @property
    def begun(self) -> set[StageName]:
        return set(self.record["stages"])

    def enrol(self, settings: dict[StageName, dict[str, Any]]) -> None:
        """Record each stage's settings, or check that they are the ones that it began with."""
        for name, wanted in settings.items():
            entry = self.record["stages"].setdefault(name, {"settings": wanted, "done": False, "seconds": 0.0})
            stored = wanted | entry["settings"]
            if changes := [f"{key} {stored[key]}, not {new}" for key, new in wanted.items() if stored[key] != new]:
                self._refuse(f"a run of the {name} with other settings ({'; '.join(changes)})")
        self._write()

    def done(self, name: StageName) -> bool:
        return self.record["stages"].get(name, {}).get("done", False)

    def seconds(self, name: StageName) -> float:
        return self.record["stages"][name]["seconds"]

    def charge(self, name: StageName, seconds: float, done: bool = False) -> None:
        self.record["stages"][name] |= {"done": done, "seconds": round(self.seconds(name) + seconds, 2)}
        self._write()
        if done and self.writes:
            self.checkpoint(name).unlink(missing_ok=True)

    def checkpoint(self, name: str) -> Path:
        return self.folder / "checkpoints" / f"{name}.pt"

    def cached(self, name: str, make: Callable[[], Iterable[Tensor]]) -> Tensor:
        """Batches of rows, which go to disk as they come and stay there, so they need not fit in memory."""
        path = self.checkpoint(name).with_suffix(".npy")
        if not path.exists():
            with replacing(path) as draft, draft.open("wb") as file:
                count = 0
                for rows in make():
                    # NumPy leaves room in the header for the count to grow.
                    count += len(rows)
                    file.seek(0)
                    npy.write_array_header_1_0(
                        file, {"descr": "<f2", "fortran_order": False, "shape": (count, *rows.shape[1:])}
                    )
                    file.seek(0, os.SEEK_END)
                    file.write(rows.cpu().half().numpy().tobytes())
        with reading(path):
            return torch.from_numpy(np.load(path, mmap_mode="c"))

    def _refuse(self, what: str) -> None:
        raise BestiaryError(
            f"{self.folder} already holds {what}. Repeat the first command to resume it, "
            f"or train on in a new folder with --from {self.folder}."
        )

    def _write(self) -> None:
        if self.writes:
            write_json(self.folder / RECORD, self.record)
