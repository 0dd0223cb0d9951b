"""Train stage by stage, within one budget."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout

from bestiary.console import say
from bestiary.data.dataset import Dataset
from bestiary.errors import BestiaryError
from bestiary.files import PathLike
from bestiary.model.body_codes import learned_bodies
from bestiary.model.config import model_folder
from bestiary.model.model import Model
from bestiary.model.pipeline import Pipeline
from bestiary.networks.hardware import reuse_freed_memory
from bestiary.presets import PRESETS
from bestiary.ranges import real_number, whole_number
from bestiary.training import memory
from bestiary.training.distributed import hardware_for_process, process_group
from bestiary.training.planning import config_for, preset_for, recipe_for, settings_of, stages_for
from bestiary.training.run import Run
from bestiary.training.species_check import unlearned_species
from bestiary.training.stages.declaration import Declaration
from bestiary.training.stages.registry import STAGES
from bestiary.training.trainer import Trainer, require_divisible

USUAL_MINUTES = 20
MAX_MINUTES = 1e7  # about 19 years
MAX_STEPS = 10**12


def train(
    dataset: PathLike | Dataset,
    output: PathLike,
    *,
    preset: str | None = None,
    base: PathLike | None = None,
    minutes: float | None = None,
    steps: int | None = None,
    stage: str | Sequence[str] = (),
    device: str | None = None,
    precision: str | None = None,
    **settings: Any,
) -> Model:
    """Train a model, or fine-tune `base`, in the folder `output`. The same call resumes it.

    `minutes` is for all the stages together and `steps` is for each. `settings` are fields of `Recipe`.
    The result's `config.unlearned` names any species that a fine-tune was too short to learn.
    """
    minutes, steps = _checked_budget(minutes, steps)
    folder = Path(output)
    dataset = dataset if isinstance(dataset, Dataset) else Dataset(dataset)
    chosen = preset_for(dataset, preset)
    hardware = hardware_for_process(device, precision)
    reuse_freed_memory()
    with _explained_failures(folder), process_group(hardware.device) as group, torch.random.fork_rng([]):
        old = Pipeline.read(model_folder(base), hardware, STAGES) if base else None
        if old:
            dataset.require_grid(old.config.grid, "the model to fine-tune")
        recipe = recipe_for(chosen, old, settings, own_noise=bool(preset))
        if group.leads and not (old or recipe.outline) and chosen is PRESETS["animals"]:
            say("With no outline, this preset learns slowly. For a CPU, prepare and train with --preset plain.")
        config = config_for(dataset, recipe, old)
        start = " ".join(stage.fingerprint for stage in old.stages.values()) if old else "scratch"
        run = Run(folder, dataset.fingerprint, start, writes=group.leads)

        stages = stages_for([stage] if isinstance(stage, str) else list(stage), recipe, dataset, old, run.begun)
        for each in stages:
            require_divisible(each, recipe, group)
            memory.require_room_for_weights(each, recipe, config, group)
        steps_of = {each.name: None if minutes else steps or chosen.steps.get(each.name) for each in stages}
        minutes = None if any(steps_of.values()) else minutes or USUAL_MINUTES

        trainer = Trainer(run, dataset, config, recipe, old, hardware, group, 60 * (minutes or math.inf))
        _run_stages(trainer, stages, minutes, steps_of)
    return Model.read(folder, hardware, STAGES).for_inference()


def _checked_budget(minutes: float | None, steps: int | None) -> tuple[float | None, int | None]:
    if minutes is not None and steps is not None:
        raise BestiaryError("Give a budget of minutes or of steps, not both.")
    if minutes == 0 or steps == 0:
        raise BestiaryError("The budget must be above 0.")
    return (
        None if minutes is None else real_number("minutes", minutes, 0, MAX_MINUTES),
        None if steps is None else whole_number("steps", steps, 1, MAX_STEPS),
    )


@torch.enable_grad()
def _run_stages(
    trainer: Trainer, stages: list[Declaration], minutes: float | None, steps: dict[str, int | None]
) -> None:
    run, group = trainer.run, trainer.group
    for stage in STAGES.values():
        run.reopen_if_lost(stage)
    group.barrier()  # every process has read the folder before the leader changes it
    with FileLock(run.folder / ".lock", blocking=False) if group.leads else nullcontext():
        run.enrol({stage.name: settings_of(stage, trainer.recipe, minutes, steps[stage.name]) for stage in stages})
        if group.leads:
            trainer.config.write(run.folder)
            trainer.inherit()
        group.barrier()
        trainer.train_all(stages, steps)
        if group.leads and trainer.base:
            _check_new_species(trainer, trainer.base)
    group.barrier()


def _check_new_species(trainer: Trainer, base: Pipeline) -> None:
    folder = trainer.run.folder
    model = trainer.pipeline()
    unlearned = unlearned_species(model, base, trainer.dataset)
    replace(trainer.config, unlearned=unlearned).write(folder)
    if unlearned:
        stage = "body" if set(unlearned) <= set(learned_bodies(model).values()) else "outline"
        say(
            f"The model has not learned the {' or the '.join(unlearned)}: its samples are not yet like its shapes. "
            f"The {stage} stage needs some hundreds of steps on a dataset that has it. Train on with\n"
            f"  bestiary train {trainer.dataset.folder} --from {folder} --stage {stage} --steps 1000 -o NEW_FOLDER"
        )


@contextmanager
def _explained_failures(folder: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise BestiaryError(f"Another process is training in {folder}.") from None
    except OSError as error:
        raise BestiaryError(
            f"{error.filename or folder} could not be written: {error.strerror}. "
            "Once it can be, the same command resumes from the last checkpoint."
        ) from error
    except (MemoryError, RuntimeError) as error:
        if not memory.is_out_of_memory(error):
            raise
        raise BestiaryError(f"Training ran out of memory. {memory.ADVICE}") from error
