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
from bestiary.model.stage import StageKind
from bestiary.model.stage_file import read_record, stage_path

FORMAT = 1
RECORD = "run.json"


class Run:
    def __init__(self, folder: Path, dataset: str, start: str, writes: bool) -> None:
        """A vacant folder, or one that began from the same dataset and model, given by their fingerprints."""
        self.folder = folder
        self.writes = writes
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
    def begun(self) -> set[str]:
        return set(self.record["stages"])

    def enrol(self, settings: dict[str, dict[str, Any]]) -> None:
        """Record each stage's settings. Once a stage has taken a step, they must be the ones that it began with."""
        for name, wanted in settings.items():
            entry = self.record["stages"].setdefault(name, {"settings": wanted, "done": False, "seconds": 0.0})
            if not (entry["done"] or self.checkpoint(name).exists()):
                entry["settings"] = wanted
            stored = wanted | entry["settings"]
            if changes := [f"{key} {stored[key]}, not {new}" for key, new in wanted.items() if stored[key] != new]:
                self._refuse(f"a run of the {name} with other settings ({'; '.join(changes)})")
        self._write()

    def reopen_if_lost(self, stage: StageKind) -> None:
        """A finished stage must be trained again if its file is gone, or was built on a stage since replaced."""
        if self.done(stage.name) and self._is_lost(stage):
            self.record["stages"][stage.name] |= {"done": False, "seconds": 0.0}

    def done(self, name: str) -> bool:
        return self.record["stages"].get(name, {}).get("done", False)

    def seconds(self, name: str) -> float:
        return self.record["stages"][name]["seconds"]

    def charge(self, name: str, seconds: float, done: bool = False) -> None:
        """Count these seconds against the stage's budget."""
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
                    header = {"descr": "<f2", "fortran_order": False, "shape": (count, *rows.shape[1:])}
                    npy.write_array_header_1_0(file, header)
                    file.seek(0, os.SEEK_END)
                    file.write(rows.cpu().half().numpy().tobytes())
        with reading(path):
            return torch.from_numpy(np.load(path, mmap_mode="c"))

    def _is_lost(self, stage: StageKind) -> bool:
        path = stage_path(self.folder, stage.name)
        if not path.exists():
            return True
        if not stage.built_on or not (below := stage_path(self.folder, stage.built_on)).exists():
            return False
        return read_record(path)["built_on"] != read_record(below)["fingerprint"]

    def _refuse(self, what: str) -> None:
        raise BestiaryError(
            f"{self.folder} already holds {what}. Repeat the first command to resume it, "
            f"or train on in a new folder with --from {self.folder}."
        )

    def _write(self) -> None:
        if self.writes:
            write_json(self.folder / RECORD, self.record)
