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
    def __init__(self, folder: Path, origins: dict[str, str]) -> None:
        """Take a vacant folder, or carry on in one that began from the same dataset and model."""
        self.folder = folder
        self.record: dict[str, Any] = {"format": FORMAT, **origins, "stages": {}}
        if (folder / RECORD).exists():
            self.record = read_json(folder / RECORD, FORMAT)
            self._require_same(self.record, origins, "a run")
        else:
            require_vacant(folder)
            self._write()

    def enrol(self, settings: dict[StageName, dict[str, Any]]) -> None:
        """Record each stage's settings, or check that they are the ones that it began with."""
        for name, wanted in settings.items():
            entry = self.record["stages"].setdefault(name, {"settings": wanted, "done": False, "seconds": 0.0})
            self._require_same(entry["settings"], wanted, f"a run of the {name}")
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

    def _require_same(self, stored: dict[str, Any], wanted: dict[str, Any], what: str) -> None:
        if changes := [f"{key} {stored[key]}, not {new}" for key, new in wanted.items() if stored.get(key, new) != new]:
            raise BestiaryError(
                f"{self.folder} already holds {what} with other settings ({'; '.join(changes)}). Repeat the first "
                f"command to resume it, or train on in a new folder with --from {self.folder}."
            )

    def _write(self) -> None:
        write_json(self.folder / RECORD, self.record)
