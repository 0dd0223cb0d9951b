"""What a stage leaves to look at: a log in JSON lines, the same for TensorBoard, and sheets of samples."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from torch import nn

from bestiary.console import say
from bestiary.files import write_atomically
from bestiary.mesh.rendering import sheet

LOW_CODE_USAGE = 0.1


def log_path(run: Path, stage: str) -> Path:
    return run / "logs" / f"{stage}.jsonl"


def read_log(path: Path) -> list[dict[str, Any]]:
    """Every whole line; a kill can cut the last one short."""
    return [json.loads(line) for line in path.read_text().split("\n")[:-1]] if path.exists() else []


class Logger:
    def __init__(self, run: Path, stage: str) -> None:
        self.run, self.stage, self.path = run, stage, log_path(run, stage)
        self._recent: list[dict[str, float]] = []
        self._board: Any = None

    def open(self, step: int) -> None:
        """Forget what came after `step`, since it is about to be done again."""
        kept = [json.dumps(entry) + "\n" for entry in read_log(self.path) if entry["step"] < step]
        write_atomically(self.path, "".join(kept).encode())
        if find_spec("tensorboard"):
            from torch.utils.tensorboard import SummaryWriter

            self._board = SummaryWriter(self.run / "tensorboard" / self.stage, purge_step=step)

    def close(self) -> None:
        if self._board:
            self._board.close()

    def record_step(self, step: int, seconds: float, terms: dict[str, float], network: nn.Module) -> None:
        """The mean losses and each layer's gradient, at steps that thin out as the run grows."""
        self._recent.append(terms)
        if step % 2 ** max(step.bit_length() - 6, 0) == 0:
            losses = {name: sum(terms[name] for terms in self._recent) / len(self._recent) for name in terms}
            self._append({"step": step, "seconds": round(seconds, 2), "loss": losses, "gradients": _gradients(network)})
            self._recent.clear()

    def record_review(self, step: int, figures: dict[str, float], pictures: list[Image.Image], remark: str) -> None:
        self._append({"step": step, "validation": figures})
        if pictures:
            write_atomically(self.run / "samples" / f"{self.stage}-{step:07}.png", sheet(pictures))
        summary = ", ".join(f"{name.replace('_', ' ')} {value:.4g}" for name, value in figures.items())
        say(f"{self.stage}, step {step}: validation {summary} ({remark})")
        if figures.get("code_usage", 1) < LOW_CODE_USAGE and remark == "done":
            say("Few of the codes are in use. The autoencoder needs more training, or more varied shapes.")

    def _append(self, entry: dict[str, Any]) -> None:
        with self.path.open("a") as log:
            log.write(json.dumps(entry) + "\n")
        for kind in ("loss", "validation") if self._board else ():
            for name, value in entry.get(kind, {}).items():
                self._board.add_scalar(f"{kind}/{name}", value, entry["step"])


def _gradients(network: nn.Module) -> list[float]:
    """The root mean square gradient of each layer's weights, from input to output."""
    layers = [w.grad for name, w in network.named_parameters() if name.endswith(".weight") and w.grad is not None]
    return [float(f"{torch.linalg.vector_norm(grad).item() / grad.numel() ** 0.5:.3g}") for grad in layers]
