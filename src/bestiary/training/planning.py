"""What a call to train must do: its names, its recipe and its stages."""

from collections import Counter
from dataclasses import asdict, fields, replace
from typing import Any

from bestiary.data.dataset import Dataset
from bestiary.errors import BestiaryError, require_known
from bestiary.model.config import Config
from bestiary.model.model import Model
from bestiary.model.stage import SHAPED_BY
from bestiary.presets import PRESETS, STAGES, Recipe, StageName, preset_named


def config_for(dataset: Dataset, old: Model | None) -> Config:
    """Old names keep their places, and so their weights. Actions go commonest first."""
    shapes = dataset.require_split("train")
    species = sorted({shape.species for shape in shapes})
    actions = [action for action, _ in Counter(shape.action for shape in shapes).most_common() if action]
    counts = {name: dict(Counter(shape.action for shape in shapes if shape.species == name)) for name in species}
    if old:
        species, actions = list(dict.fromkeys(old.species + species)), list(dict.fromkeys(old.actions + actions))
        counts = {name: old.config.counts.get(name, {}) | counts.get(name, {}) for name in species}
    return Config(dataset.grid, species, actions, counts)


def recipe_for(dataset: Dataset, preset: str | None, old: Model | None, settings: dict[str, Any]) -> Recipe:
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


def stages_for(named: list[StageName], recipe: Recipe, old: Model | None, begun: set[StageName]) -> list[StageName]:
    """The stages to run, in order, given those that the run has `begun`. The basis joins when it is needed."""
    for name in named:
        require_known("stage", name, STAGES)
    wanted: set[str] = set(named) or ({"outline", "unet"} if recipe.outline else {"unet"})
    if not (old and old.has("autoencoder")):
        if not named:
            wanted.add("autoencoder")
        elif "autoencoder" not in wanted | begun:
            raise BestiaryError(f"The {named[0]} needs an autoencoder. Run --stage autoencoder first, or use --from.")
    fits = old and old.has("basis") and old.stages["basis"].design.components == recipe.components
    if wanted & {"outline", "unet"} and ("autoencoder" in wanted | begun or not fits):
        wanted.add("basis")
    for name in ("autoencoder", "basis"):
        if name in wanted - begun and begun & {"outline", "unet"}:
            raise BestiaryError(f"A new {name} would void this run's denoisers. Use a new folder, with --from.")
    return [name for name in STAGES if name in wanted]


def settings_of(name: StageName, recipe: Recipe, minutes: float | None, steps: int | None) -> dict[str, Any]:
    """What must stay the same for a stage to resume."""
    if name == "basis":
        return {"components": recipe.components}
    return asdict(recipe) | {"minutes": minutes, "steps": steps}
