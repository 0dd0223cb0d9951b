"""The train command."""

from dataclasses import asdict, field, fields, make_dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

import bestiary
from bestiary.cli.options import Device, Output, Precision
from bestiary.files import fresh_folder
from bestiary.presets import Recipe, StageName

if TYPE_CHECKING:
    Settings = Any
else:
    # Every field of a recipe as an option, which is None unless it is given.
    Settings = make_dataclass(
        "Settings",
        [
            (
                f.name,
                Annotated[f.type | None, Parameter(help=f.metadata["help"], negative_none=())],
                field(default=None),
            )
            for f in fields(Recipe)
            if "help" in f.metadata
        ],
        kw_only=True,
    )


def train(
    dataset: Path,
    /,
    *,
    preset: str | None = None,
    base: Annotated[str | None, Parameter(name="--from")] = None,
    minutes: float | None = None,
    steps: int | None = None,
    stage: list[StageName] | None = None,
    output: Output = None,
    device: Device = None,
    precision: Precision = None,
    settings: Annotated[Settings | None, Parameter(name="*", accepts_keys=True, group="Settings of the preset")] = None,
) -> None:
    """Train a model, or fine-tune one. The same command resumes it.

    Args:
        dataset: A folder made by `bestiary prepare`.
        preset: animals, objects, large, report or tiny. By default, the one that the dataset was made for.
        base: A model's folder, or `bundled`, to fine-tune.
        minutes: The budget for all the stages together. By default, 20.
        steps: The budget for each stage, in place of minutes.
        stage: Train only this stage; may be repeated. The text and image stages are trained only when named.
    """
    folder = output or fresh_folder("run")
    given = {key: value for key, value in asdict(settings or Settings()).items() if value is not None}
    print(f"Training in {folder}. After an interruption, the same command with -o {folder} resumes.", flush=True)
    budget: dict[str, Any] = {"minutes": minutes, "steps": steps, "stage": stage or ()}
    bestiary.train(dataset, folder, preset=preset, base=base, device=device, precision=precision, **budget, **given)
    print(f"Finished. Use it with --model {folder}")
