"""What a stage leaves to look at: a log in JSON lines, the same for TensorBoard, and sheets of samples."""

import json
import time
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from PIL import Image
from torch import nn

from bestiary.console import say
from bestiary.files import write_atomically
from bestiary.mesh.rendering import sheet

LOW_CODE_USAGE = 0.1
DENSE_BITS = 6  # every step up to 2**6 is logged, then every second one up to 2**7, and so on


def log_path(run: Path, stage: str) -> Path:
    return run / "logs" / f"{stage}.jsonl"


def read_log(path: Path) -> list[dict[str, Any]]:
    """Every whole line; a kill can cut the last one short."""
    return [json.loads(line) for line in path.read_text().split("\n")[:-1]] if path.exists() else []


class Logger:
    def __init__(self, run: Path, stage: str) -> None:
        self.run = run
        self.stage = stage
        self.path = log_path(run, stage)
        self._recent: list[dict[str, float]] = []
        self._board: TensorBoardFile | None = None

    def open(self, step: int) -> None:
        """Forget what came after `step`, since it is about to be done again."""
        kept = [json.dumps(entry) + "\n" for entry in read_log(self.path) if entry["step"] < step]
        write_atomically(self.path, "".join(kept).encode())
        if find_spec("tensorboard"):
            self._board = TensorBoardFile(self.run / "tensorboard" / self.stage, step)

    def record_step(self, step: int, seconds: float, losses: dict[str, float], network: nn.Module) -> None:
        """The mean losses and each layer's gradient, at steps that thin out as the run grows."""
        self._recent.append(losses)
        if step % 2 ** max(step.bit_length() - DENSE_BITS, 0) == 0:
            means = {name: fmean(earlier[name] for earlier in self._recent) for name in losses}
            self._append({"step": step, "seconds": round(seconds, 2), "loss": means, "gradients": _gradients(network)})
            self._recent.clear()

    def record_validation(
        self, step: int, figures: dict[str, float], pictures: list[Image.Image], seconds_left: float | None
    ) -> None:
        """`seconds_left` is None once the stage is done."""
        self._append({"step": step, "validation": figures})
        if pictures:
            write_atomically(self.run / "samples" / f"{self.stage}-{step:07}.png", sheet(pictures))
        summary = ", ".join(f"{name.replace('_', ' ')} {value:.4g}" for name, value in figures.items())
        progress = "done" if seconds_left is None else f"{seconds_left:.0f} s left"
        say(f"{self.stage}, step {step}: validation {summary} ({progress})")
        if seconds_left is None and figures.get("code_usage", 1) < LOW_CODE_USAGE:
            say("Few of the codes are in use. The autoencoder needs more training, or more varied shapes.")

    def _append(self, entry: dict[str, Any]) -> None:
        with self.path.open("a") as log:
            log.write(json.dumps(entry) + "\n")
        if self._board:
            kind = "loss" if "loss" in entry else "validation"
            self._board.add(entry["step"], {f"{kind}/{name}": value for name, value in entry[kind].items()})


class TensorBoardFile:
    """Written at once. The usual writer has its own thread, in which a full disk ends in a traceback."""

    def __init__(self, folder: Path, first_step: int) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / f"events.out.tfevents.{time.time():.6f}"
        self._write(file_version="brain.Event:2")
        # TensorBoard drops whatever an earlier file holds from this step on.
        self._write(step=first_step, session_log={"status": "START"})

    def add(self, step: int, scalars: dict[str, float]) -> None:
        values = [{"tag": name, "simple_value": value} for name, value in scalars.items()]
        self._write(step=step, summary={"value": values})

    def _write(self, **content: object) -> None:
        from tensorboard.compat.proto.event_pb2 import Event
        from tensorboard.summary.writer.record_writer import RecordWriter

        with self.path.open("ab") as file:
            RecordWriter(file).write(Event(wall_time=time.time(), **content).SerializeToString())


def _gradients(network: nn.Module) -> list[float]:
    """The root mean square gradient of each layer's weights, from input to output."""
    layers = [w.grad for name, w in network.named_parameters() if name.endswith(".weight") and w.grad is not None]
    return [float(f"{torch.linalg.vector_norm(grad).item() / grad.numel() ** 0.5:.3g}") for grad in layers]
