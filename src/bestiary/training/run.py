"""A run's folder: a model, and the record of how far each of its stages has come."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from bestiary.errors import BestiaryError, reading
from bestiary.files import read_json, require_vacant, write_atomically, write_json
from bestiary.presets import StageName

FORMAT = 1
RECORD = "run.json"


class Run:
    def __init__(self, folder: Path, dataset: str, start: str) -> None:
        """A vacant folder, or one that began from the same dataset and model, given by their fingerprints."""
        self.folder = folder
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
        if done:
            self.checkpoint(name).unlink(missing_ok=True)

    def checkpoint(self, name: str) -> Path:
        return self.folder / "checkpoints" / f"{name}.pt"

    def cached(self, name: str, make: Callable[[], Tensor]) -> Tensor:
        path = self.checkpoint(name)
        if not path.exists():
            torch.save(make(), content := io.BytesIO())
            write_atomically(path, content.getvalue())
        with reading(path):
            return torch.load(path, weights_only=True, mmap=True)

    def _refuse(self, what: str) -> None:
        raise BestiaryError(
            f"{self.folder} already holds {what}. Repeat the first command to resume it, "
            f"or train on in a new folder with --from {self.folder}."
        )

    def _write(self) -> None:
        write_json(self.folder / RECORD, self.record)
