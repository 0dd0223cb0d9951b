"""Decide what a call to train must do, and do it stage by stage."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout

from bestiary.console import say
from bestiary.data.dataset import Dataset
from bestiary.errors import BestiaryError, require_known
from bestiary.files import PathLike
from bestiary.model.config import Config
from bestiary.model.model import Model, load, read_model
from bestiary.model.stage import BUILT_ON, SHAPED_BY, stage_path, write_stage
from bestiary.networks.hardware import Hardware, reuse_freed_memory
from bestiary.presets import PRESETS, STAGES, Recipe, StageName, preset_named
from bestiary.training.loop import Budget
from bestiary.training.run import Run
from bestiary.training.stages import Trainer

USUAL_MINUTES = 20
TIME_SHARES = {"autoencoder": 0.28, "basis": 0.0, "outline": 0.14, "unet": 0.58}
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
    hardware, config, recipe = (
        Hardware.choose(device, precision),
        _config(dataset, old),
        _recipe(dataset, preset, old, settings),
    )
    named = [stage] if isinstance(stage, str) else list(stage)
    for name in named:
        require_known("stage", name, STAGES)
    folder = Path(output)
    names = _plan(named, recipe, old, folder)
    start = "-".join(stage.fingerprint for stage in old.stages.values()) if old else "scratch"
    run = Run(folder, {"dataset": dataset.fingerprint, "start": start})
    reuse_freed_memory()
    try:
        with FileLock(folder / ".lock", blocking=False), torch.random.fork_rng([]), torch.enable_grad():
            run.enrol({name: _settings(name, recipe, minutes, steps) for name in names})
            config.write(folder)
            seconds = 60 * (minutes or math.inf)
            trainer = Trainer(run, dataset, config, recipe, hardware, old, ENCODING_SHARE * seconds)
            if old:
                _inherit(trainer, old, names)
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


def _config(dataset: Dataset, old: Model | None) -> Config:
    """Old names keep their places, and so their weights. Actions go commonest first."""
    shapes = dataset.require_split("train")
    species = sorted({shape.species for shape in shapes})
    actions = [action for action, _ in Counter(shape.action for shape in shapes).most_common() if action]
    if old:
        species, actions = list(dict.fromkeys(old.species + species)), list(dict.fromkeys(old.actions + actions))
    return Config(dataset.grid, species, actions)


def _recipe(dataset: Dataset, preset: str | None, old: Model | None, settings: dict[str, Any]) -> Recipe:
    """The preset that the dataset was made for, under the old model's design, under the caller's settings."""
    if preset:
        dataset.require_grid(preset_named(preset).grid, f"the preset {preset}")
    suited = (entry.recipe for entry in PRESETS.values() if entry.grid == dataset.grid)
    recipe = preset_named(preset).recipe if preset else next(suited, Recipe())
    for name, stage in old.stages.items() if old else ():
        keys = SHAPED_BY[name] + (("schedule", "beta_start", "beta_end", "target") if name == "unet" else ())
        recipe = replace(recipe, **{key: getattr(stage.design, key) for key in keys})
    for key in settings:
        require_known("setting", key, [setting.name for setting in fields(Recipe)])
    return replace(recipe, **settings)


def _plan(named: list[StageName], recipe: Recipe, old: Model | None, folder: Path) -> list[StageName]:
    """The stages to run, in order. The basis joins whenever a denoiser needs one that the old model lacks."""
    wanted: set[str] = set(named) or ({"outline", "unet"} if recipe.outline else {"unet"})
    if not (old and old.has("autoencoder")):
        if not named:
            wanted.add("autoencoder")
        elif "autoencoder" not in wanted and not stage_path(folder, "autoencoder").exists():
            raise BestiaryError(f"The {named[0]} needs an autoencoder. Run --stage autoencoder first, or use --from.")
    fits = old and old.has("basis") and old.stages["basis"].design.components == recipe.components
    if wanted & {"outline", "unet"} and ("autoencoder" in wanted or not fits):
        wanted.add("basis")
    return [name for name in STAGES if name in wanted]


def _settings(name: StageName, recipe: Recipe, minutes: float | None, steps: int | None) -> dict[str, Any]:
    return (
        {"components": recipe.components} if name == "basis" else asdict(recipe) | {"minutes": minutes, "steps": steps}
    )


def _inherit(trainer: Trainer, old: Model, retrained: list[StageName]) -> None:
    """Start the run as a whole copy of the old model, less the stages whose foundation is about to change."""
    folder, changing = trainer.run.folder, set(retrained)
    for name, stage in old.stages.items():
        if BUILT_ON.get(name) in changing:
            changing.add(name)
        elif not stage_path(folder, name).exists():
            network = trainer.starting_network(name, stage.design)
            write_stage(folder, name, replace(stage, network=network))
