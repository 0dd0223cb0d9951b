"""What a call to train must do: its names, its recipe and its stages."""

from collections import Counter, defaultdict
from dataclasses import asdict, fields, replace
from typing import Any

import psutil
import torch

from bestiary.data.dataset import Dataset
from bestiary.data.text.lexicon import entry
from bestiary.errors import BestiaryError, require_known
from bestiary.model.config import Config
from bestiary.model.pipeline import Pipeline
from bestiary.model.stage import BUILT_ON, SHAPED_BY, build
from bestiary.networks.hardware import Hardware
from bestiary.presets import HEAVY, PRESETS, STAGES, Preset, Recipe, StageName, preset_named

# A sample is held to a check that this share of its kind's training shapes pass. A stray speck fails many on the first.
USUALLY = {"one_piece": 0.3, "four_legs": 0.7, "legs_apart": 0.7, "planted": 0.7}
# Borrowed grazing often leaves a foot in the air, which is a fault and no pose to keep.
EXCEPTIONS = {("graze", "planted"): 0.3}
COATS_PER_SPECIES = 8
# For each weight: itself, its average, its gradient, Adam's two moments, and a copy while it is saved or cast.
BYTES_PER_WEIGHT = 24
FREE_TO_CHANGE = ("accumulate", "recompute")


def config_for(dataset: Dataset, recipe: Recipe, old: Pipeline | None) -> Config:
    """Old names keep their places, and so their weights. Actions go commonest first."""
    shapes, known = dataset.require_split("train"), old.config if old else Config(dataset.grid)
    if recipe.published:
        return Config(dataset.grid)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    passes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    coats = dict(known.coats)
    for source in sorted((s for s in dataset.sources if s["split"] == "train"), key=lambda source: source["species"]):
        counts[name := source["species"]].update(source["actions"])
        for action, passed in source["passes"].items():
            passes[name, action].update(passed)
        if source["coloured"] and Counter(coats.values())[name] < COATS_PER_SPECIES:
            coats[source["name"]] = name
    checks = {
        name: {
            action: [c for c, n in passes[name, action].items() if n >= EXCEPTIONS.get((action, c), USUALLY[c]) * count]
            for action, count in own.items()
        }
        for name, own in counts.items()
    }
    species = list(dict.fromkeys([*known.species, *counts]))
    actions = [action for action, _ in Counter(shape.action for shape in shapes).most_common() if action]
    return Config(
        dataset.grid,
        list(dict.fromkeys(known.actions + actions)),
        {name: known.counts.get(name, {}) | dict(counts.get(name, {})) for name in species},
        {name: known.checks.get(name, {}) | checks.get(name, {}) for name in species},
        {name: metres for name in species if dataset.grid.animals and (metres := entry(name).metres)} | known.metres,
        coats,
    )


def preset_for(dataset: Dataset, name: str | None) -> Preset:
    """By default, the one that the dataset was made for."""
    if name:
        dataset.require_grid(preset_named(name).grid, f"the preset {name}")
        return preset_named(name)
    return next((preset for preset in PRESETS.values() if preset.grid.suits(dataset.grid)), Preset())


def recipe_for(preset: Preset, old: Pipeline | None, settings: dict[str, Any], own_noise: bool) -> Recipe:
    """The preset, under the old model's design, under the caller's settings.

    With `own_noise`, the preset's schedule and target stand, whatever the old model's were.
    """
    recipe, noise = preset.recipe, () if own_noise else ("schedule", "beta_start", "beta_end", "target")
    for name, stage in old.stages.items() if old else ():
        keys = SHAPED_BY.get(name, ()) + (noise if name == "unet" else ())
        recipe = replace(recipe, **{key: getattr(stage.design, key) for key in keys})
    for key in settings:
        require_known("setting", key, [setting.name for setting in fields(Recipe)])
    return replace(recipe, **settings)


def stages_for(
    named: list[StageName], recipe: Recipe, dataset: Dataset, old: Pipeline | None, begun: set[StageName]
) -> list[StageName]:
    """The stages to run, in order, given those that the run has `begun`. The basis joins when it is needed."""
    for name in named:
        require_known("stage", name, STAGES)
        if not recipe.outline and name not in ("autoencoder", "unet"):
            raise BestiaryError(f"The {name} stage needs a model that draws an outline, and this one does not.")
    wanted = set(named) or _usual_stages(recipe, dataset)
    if "unet" in wanted and not (old and old.has("autoencoder")):
        if not named:
            wanted.add("autoencoder")
        elif "autoencoder" not in wanted | begun:
            raise BestiaryError("The unet needs an autoencoder. Run --stage autoencoder first, or use --from.")
    fits = old and old.has("basis") and old.stages["basis"].design.components == recipe.components
    if recipe.outline and wanted - {"autoencoder"} and not fits:
        wanted.add("basis")
    for name in wanted - begun:
        if voided := [later for later in begun if BUILT_ON.get(later) == name]:
            raise BestiaryError(f"A new {name} would void this run's {voided[0]}. Use a new folder, with --from.")
    return [name for name in STAGES if name in wanted]


def settings_of(name: StageName, recipe: Recipe, minutes: float | None, steps: int | None) -> dict[str, Any]:
    """What must stay the same for a stage to resume."""
    if name == "basis":
        return {"components": recipe.components}
    settings = {key: value for key, value in asdict(recipe).items() if key not in FREE_TO_CHANGE}
    return settings | {"published": recipe.published and repr(recipe.published), "minutes": minutes, "steps": steps}


def require_memory(names: list[StageName], recipe: Recipe, config: Config, hardware: Hardware, neighbours: int) -> None:
    """`neighbours` is how many processes share this machine's memory."""
    on_gpu = hardware.device.type == "cuda"
    free = torch.cuda.mem_get_info(hardware.device)[0] if on_gpu else psutil.virtual_memory().available / neighbours
    for name in (name for name in names if name in HEAVY):
        with torch.device("meta"):
            needed = BYTES_PER_WEIGHT * sum(weight.numel() for weight in build(name, recipe, config).parameters())
        if needed > free:
            raise BestiaryError(
                f"Training this {name} needs at least {needed / 1e9:.1f} GB for each process, "
                f"and {free / 1e9:.1f} GB is free. Use a larger machine, or a smaller preset."
            )


def _usual_stages(recipe: Recipe, dataset: Dataset) -> set[StageName]:
    if not recipe.outline:
        return {"unet"}
    coloured = any(source["coloured"] for source in dataset.sources if source["split"] == "train")
    return {"outline", "unet", "partial", "colour"} if coloured else {"outline", "unet", "partial"}
