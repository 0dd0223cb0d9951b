"""Train stage by stage, within one budget."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout

from bestiary.console import say
from bestiary.data.dataset import Dataset
from bestiary.errors import BestiaryError
from bestiary.files import PathLike
from bestiary.model.model import Model, load, read_model
from bestiary.model.stage import BUILT_ON, stage_path, write_stage
from bestiary.networks.hardware import Hardware, reuse_freed_memory
from bestiary.presets import StageName
from bestiary.training.loop import Budget
from bestiary.training.planning import config_for, recipe_for, settings_of, stages_for
from bestiary.training.run import Run
from bestiary.training.stages import Trainer

USUAL_MINUTES = 20
TIME_SHARES = {"autoencoder": 0.2, "basis": 0.0, "outline": 0.3, "unet": 0.5}
ENCODING_SHARE = 0.15


def train(
    dataset: PathLike | Dataset,
    output: PathLike,
    *,
    preset: str | None = None,
    base: PathLike | None = None,
    minutes: float | None = None,
    steps: int | None = None,
    stage: StageName | Sequence[StageName] = (),
    device: str | None = None,
    precision: str | None = None,
    **settings: Any,
) -> Model:
    """Train a model, or fine-tune `base`, in the folder `output`. The same call resumes it.

    `minutes` is for all the stages together and `steps` is for each. `settings` are fields of `Recipe`.
    """
    if minutes is not None and steps is not None:
        raise BestiaryError("Give a budget of minutes or of steps, not both.")
    if not all(0 < amount < math.inf for amount in (minutes, steps) if amount is not None):
        raise BestiaryError("The budget must be above 0.")
    minutes = None if steps else minutes or USUAL_MINUTES
    dataset = dataset if isinstance(dataset, Dataset) else Dataset(dataset)
    old = load(base, device, precision) if base else None
    if old:
        dataset.require_grid(old.config.grid, "the model to fine-tune")
    hardware, config = Hardware.choose(device, precision), config_for(dataset, old)
    recipe = recipe_for(dataset, preset, old, settings)
    start = " ".join(stage.fingerprint for stage in old.stages.values()) if old else "scratch"
    run = Run(folder := Path(output), dataset.fingerprint, start)
    names = stages_for([stage] if isinstance(stage, str) else list(stage), recipe, old, run.begun)
    reuse_freed_memory()
    try:
        with FileLock(folder / ".lock", blocking=False), torch.random.fork_rng([]), torch.enable_grad():
            run.enrol({name: settings_of(name, recipe, minutes, steps) for name in names})
            config.write(folder)
            seconds = 60 * (minutes or math.inf)
            trainer = Trainer(run, dataset, config, recipe, hardware, old, ENCODING_SHARE * seconds)
            if old:
                _inherit(trainer, old)
            _train_stages(trainer, names, steps, seconds)
    except Timeout:
        raise BestiaryError(f"Another process is training in {folder}.") from None
    return read_model(folder, hardware)


def _train_stages(trainer: Trainer, names: list[StageName], steps: int | None, seconds: float) -> None:
    run = trainer.run
    if not trainer.dataset.split("val"):
        say("The dataset has no val split, so validation uses training shapes.")
    for position, name in enumerate(names):
        if run.done(name):
            say(f"The {name} in {run.folder} is already trained, and is kept as it is.")
        else:
            share = TIME_SHARES[name] / (sum(TIME_SHARES[later] for later in names[position:]) or 1)
            trainer.train(name, Budget(steps, share * seconds))
        seconds -= run.seconds(name)


def _inherit(trainer: Trainer, old: Model) -> None:
    """Start the run as a whole copy of the old model, less the stages whose foundation is about to change."""
    folder, changing = trainer.run.folder, trainer.run.begun
    for name, stage in old.stages.items():
        if BUILT_ON.get(name) in changing:
            changing.add(name)
        elif not stage_path(folder, name).exists():
            network = trainer.starting_network(name, stage.design)
            write_stage(folder, name, replace(stage, network=network))
