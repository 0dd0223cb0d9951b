"""The train command."""

import os
from dataclasses import asdict, field, fields, make_dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

import bestiary
from bestiary.cli.options import Device, Output, Precision
from bestiary.files import fresh_folder
from bestiary.settings import Recipe

if TYPE_CHECKING:
    Settings = Any
else:
    # Every field of a recipe as an option, which is None unless it is given.
    Settings = make_dataclass(
        "Settings",
        [
            (
                setting.name,
                Annotated[setting.type | None, Parameter(help=setting.metadata["help"], negative_none=())],
                field(default=None),
            )
            for setting in fields(Recipe)
            if "help" in setting.metadata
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
    stage: list[str] | None = None,
    output: Output = None,
    device: Device = None,
    precision: Precision = None,
    settings: Annotated[Settings | None, Parameter(name="*", accepts_keys=True, group="Settings of the preset")] = None,
) -> None:
    """Train a model, or fine-tune one. The same command resumes it.

    Args:
        dataset: A folder made by `bestiary prepare`.
        preset: animals, plain, objects, large, report or tiny. By default, the one that the dataset was made for.
        base: A model's folder, or `bundled`, to fine-tune.
        minutes: The budget for all the stages together. By default, 20.
        steps: The budget for each stage, in place of minutes.
        stage: Train only this stage, such as autoencoder, outline, unet, partial or colour; may be repeated.
            The text and image stages are trained only when named.
    """
    folder = output or fresh_folder("run")
    given = {key: value for key, value in asdict(settings or Settings()).items() if value is not None}
    is_leader = os.environ.get("RANK", "0") == "0"  # of torchrun's processes
    if is_leader:
        print(f"Training in {folder}. After an interruption, the same command with -o {folder} resumes.", flush=True)
    model = bestiary.train(
        dataset,
        folder,
        preset=preset,
        base=base,
        minutes=minutes,
        steps=steps,
        stage=[name.lower() for name in stage or ()],
        device=device,
        precision=precision,
        **given,
    )
    if not is_leader:
        return
    if model.config.unlearned:
        print(f"The model in {folder} needs more training to make: {', '.join(model.config.unlearned)}.")
    else:
        print(f"Finished. Use it with --model {folder}")
