"""The commands that measure and plot."""

from pathlib import Path
from typing import Literal

import bestiary
from bestiary.cli.options import Device, Forward, ModelFolder, Output, Overwrite, Precision, Up
from bestiary.files import fresh_folder


def evaluate(
    dataset: Path,
    /,
    *,
    model: ModelFolder = None,
    meshes: Path | None = None,
    split: Literal["train", "val", "test"] = "test",
    samples: int = 8,
    seed: int = 0,
    up: Up = None,
    forward: Forward = None,
    output: Output = None,
    overwrite: Overwrite = False,
    device: Device = None,
    precision: Precision = None,
) -> None:
    """Score a model, or another generator's meshes, in metrics.json and report.html.

    Args:
        dataset: A folder made by `bestiary prepare`.
        meshes: A folder of meshes to score in place of a model.
        split: The held-out shapes to compare with.
        samples: How many to generate of each species.
        seed: Seed of the samples and of the choice of shapes.
    """
    folder = output or fresh_folder("evaluation")
    loaded = bestiary.load(model, device, precision) if model or not meshes else None
    bestiary.evaluate(
        dataset,
        folder,
        model=loaded,
        meshes=meshes,
        split=split,
        samples=samples,
        seed=seed,
        up=up,
        forward=forward,
        overwrite=overwrite,
    )
    print(f"Wrote {folder / 'metrics.json'} and {folder / 'report.html'}")


def plot(runs: list[Path], /, *, output: Output = None, overwrite: Overwrite = False) -> None:
    """Overlay the losses, validation, gradients and samples of runs.

    Args:
        runs: Folders made by `bestiary train`.
    """
    folder = output or fresh_folder("plots")
    print(f"Wrote {', '.join(path.name for path in bestiary.plot(runs, folder, overwrite=overwrite))} to {folder}")
