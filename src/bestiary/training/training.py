"""Train stage by stage, within one budget."""

import math
import os
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout

from bestiary.console import say
from bestiary.data.dataset import Dataset
from bestiary.errors import BestiaryError
from bestiary.files import PathLike
from bestiary.model.model import Model, folder_of, load
from bestiary.model.pipeline import Pipeline
from bestiary.model.stage import BUILT_ON, stage_path, write_stage
from bestiary.networks.hardware import Hardware, reuse_freed_memory
from bestiary.presets import StageName
from bestiary.training.distributed import assembled
from bestiary.training.example_cache import ExampleCache
from bestiary.training.loop import Budget
from bestiary.training.planning import config_for, preset_for, recipe_for, require_memory, settings_of, stages_for
from bestiary.training.run import Run
from bestiary.training.trainer import USUAL, Trainer

USUAL_MINUTES = 20
ENCODING_SHARE = 0.12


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
    dataset = dataset if isinstance(dataset, Dataset) else Dataset(dataset)
    hardware, chosen, folder = Hardware.choose(device, precision), preset_for(dataset, preset), Path(output)
    reuse_freed_memory()
    with assembled(hardware) as team, torch.random.fork_rng([]), torch.enable_grad():
        old = Pipeline.read(folder_of(base), hardware) if base else None
        if old:
            dataset.require_grid(old.config.grid, "the model to fine-tune")
        recipe = recipe_for(chosen, old, settings, own_noise=bool(preset))
        config = config_for(dataset, recipe, old)
        start = " ".join(stage.fingerprint for stage in old.stages.values()) if old else "scratch"
        run = Run(folder, dataset.fingerprint, start, team.leads)
        names = stages_for([stage] if isinstance(stage, str) else list(stage), recipe, dataset, old, run.begun)
        require_memory(names, recipe, config, hardware, int(os.environ.get("LOCAL_WORLD_SIZE", 1)))
        budgets = {name: None if minutes else steps or chosen.steps.get(name) for name in names}
        minutes = None if steps or any(budgets.values()) else minutes or USUAL_MINUTES
        seconds = 60 * (minutes or math.inf)
        trainer = Trainer(
            ExampleCache(run, dataset, config, old, recipe.rehearsal, ENCODING_SHARE * seconds), recipe, hardware, team
        )
        team.meet()
        try:
            with FileLock(folder / ".lock", blocking=False) if team.leads else nullcontext():
                run.enrol({name: settings_of(name, recipe, minutes, budgets[name]) for name in names})
                if team.leads:
                    config.write(folder)
                    _inherit(trainer)
                _train_stages(trainer, budgets, seconds)
        except Timeout:
            raise BestiaryError(f"Another process is training in {folder}.") from None
        team.meet()
    return load(folder, device, precision)


def _train_stages(trainer: Trainer, budgets: dict[StageName, int | None], seconds: float) -> None:
    run, names = trainer.supply.run, list(budgets)
    if not trainer.supply.dataset.split("val") and trainer.team.leads:
        say("The dataset has no val split, so validation uses training shapes.")
    for position, name in enumerate(names):
        if not run.done(name):
            share = USUAL[name].share / (sum(USUAL[later].share for later in names[position:]) or 1)
            trainer.train(name, Budget(budgets[name], share * seconds))
        elif trainer.team.leads:
            say(f"The {name} in {run.folder} is already trained, and is kept as it is.")
        seconds -= run.seconds(name)


def _inherit(trainer: Trainer) -> None:
    """Start the run as a whole copy of the old model, less the stages whose foundation is about to change."""
    run, old = trainer.supply.run, trainer.supply.base
    for name, stage in old.stages.items() if old else ():
        if BUILT_ON.get(name) not in run.begun and not stage_path(run.folder, name).exists():
            write_stage(run.folder, name, replace(stage, network=trainer.starting_network(name, stage.design)))
