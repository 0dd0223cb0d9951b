"""What a call to train must do: its species and actions, its recipe and its stages."""

from collections import Counter, defaultdict
from dataclasses import asdict, fields, replace
from typing import Any

from bestiary.body.parts import is_by_part
from bestiary.body.postures import ACTIONS
from bestiary.data.dataset import Dataset
from bestiary.data.text.lexicon import entry
from bestiary.errors import BestiaryError, require_known
from bestiary.model.config import Config
from bestiary.model.pipeline import Pipeline
from bestiary.model.stage import family_of
from bestiary.presets import PRESETS, Preset, preset_named
from bestiary.settings import Design, Recipe
from bestiary.training.stages.declaration import Declaration, FittedStage
from bestiary.training.stages.registry import STAGES

# A sample is held to a check that this share of its kind's training shapes pass. A stray speck fails many on the first.
PASSING_SHARES = {"one_piece": 0.3, "four_legs": 0.7, "legs_apart": 0.7, "planted": 0.7}
COATS_PER_SPECIES = 8
NOISE_SETTINGS = ("schedule", "beta_start", "beta_end", "target")
# The first two leave the result as it is, and the last follows from the dataset and the base.
UNRECORDED_SETTINGS = ("accumulate", "recompute", "architecture")

Source = dict[str, Any]


def config_for(dataset: Dataset, recipe: Recipe, base: Pipeline | None) -> Config:
    """The base's names keep their places, and so their weights. New actions go commonest first."""
    shapes = dataset.require_split("train")
    if not family_of(recipe).conditional:
        return Config(dataset.grid)
    known = base.config if base else Config(dataset.grid)
    sources: dict[str, list[Source]] = defaultdict(list)
    for source in sorted(dataset.sources, key=lambda source: source["species"]):
        if source["split"] == "train":
            sources[source["species"]].append(source)
    species = list(dict.fromkeys([*known.species, *sources]))
    actions = [action for action, _ in Counter(shape.action for shape in shapes).most_common() if action]
    counts = {name: _known_actions(sources[name]) or known.counts[name] for name in species}
    actions += [action for own in counts.values() for action in own if action]
    metres = {name: entry(name).metres for name in species} if dataset.grid.animals else {}
    return Config(
        grid=dataset.grid,
        actions=list(dict.fromkeys(known.actions + actions)),
        counts=counts,
        checks={name: _usual_checks(sources[name]) or known.checks[name] for name in species},
        metres={name: size for name, size in metres.items() if size} | known.metres,
        coats=_coats(sources, known.coats),
        bodies=known.bodies | {one["name"]: name for name, own in sources.items() for one in own if one["skeleton"]},
        # Until the finished run is checked, so that an interrupted one does not pass for whole.
        unlearned=known.unlearned + species[len(known.species) :] if base else [],
    )


def _action_counts(sources: list[Source]) -> dict[str, int]:
    return dict(Counter(action for source in sources for action in source["actions"]))


def _known_actions(sources: list[Source]) -> dict[str, int]:
    """An animal with a skeleton can do every action of its own, and so never needs to go unlabelled."""
    counts = _action_counts(sources)
    if any(source["skeleton"] for source in sources):
        counts.pop("", None)
        counts |= {action: 1 for action in ACTIONS if action not in counts}
    return counts


def _usual_checks(sources: list[Source]) -> dict[str, list[str]]:
    """For each action, the checks that enough of these sources' shapes pass."""
    checks = {}
    for action, count in _action_counts(sources).items():
        passed: Counter[str] = Counter()
        for source in sources:
            passed.update(source["passes"].get(action, {}))
        checks[action] = [check for check in passed if passed[check] >= PASSING_SHARES[check] * count]
    return checks


def _coats(sources: dict[str, list[Source]], known: dict[str, str]) -> dict[str, str]:
    coats = dict(known)
    for species, own in sources.items():
        for source in own:
            if source["coloured"] and list(coats.values()).count(species) < COATS_PER_SPECIES:
                coats[source["name"]] = species
    return coats


def preset_for(dataset: Dataset, name: str | None) -> Preset:
    """By default, the one that the dataset was made for."""
    if name:
        dataset.require_grid(preset_named(name).grid, f"the preset {name}")
        return preset_named(name)
    return next((preset for preset in PRESETS.values() if preset.grid.suits(dataset.grid)), Preset())


def recipe_for(preset: Preset, base: Pipeline | None, settings: dict[str, Any], own_noise: bool) -> Recipe:
    """The preset, overridden by the base's design, overridden by the caller's settings.

    With `own_noise`, the preset's schedule and target stand, whatever the base's were.
    """
    for key in settings:
        require_known("setting", key, [setting.name for setting in fields(Recipe)])
    inherited: dict[str, Any] = {}
    for name, stage in base.stages.items() if base else ():
        keys = STAGES[name].shaped_by + (NOISE_SETTINGS if name == "unet" and not own_noise else ())
        inherited |= {key: getattr(stage.design, key) for key in keys}
    return replace(preset.recipe, **inherited | settings)


def changed_settings(stage: Declaration, old: Design, new: Design) -> list[str]:
    """Those that keep a stage's old weights from fitting the new design."""
    return [key for key in stage.shaped_by if getattr(old, key) != getattr(new, key)]


def stages_for(
    named: list[str], recipe: Recipe, dataset: Dataset, base: Pipeline | None, begun: set[str]
) -> list[Declaration]:
    """The stages to run, in order, with those that they need, given those that the run has `begun`."""
    possible = {
        name: stage for name, stage in STAGES.items() if recipe.outline or "basis" not in (name, stage.built_on)
    }
    inherits_basis = base and base.has("basis") and "basis" not in {*named, *begun}
    if base and inherits_basis and not is_by_part(base.basis.template.cpu().numpy()):
        if "body" in named:
            raise BestiaryError("The old model's anchors follow no skeleton. To give it bodies, add --stage basis.")
        possible.pop("body", None)
    for name in named:
        require_known("stage", name, STAGES)
        if name not in possible:
            raise BestiaryError(f"The {name} stage needs a model that draws an outline, and this one does not.")
    wanted = set(named) or {name for name, stage in possible.items() if stage.by_default(dataset)}

    for stage in reversed(possible.values()):
        needs = [possible[name] for name in (stage.built_on, *stage.reads) if name in possible]
        for need in needs if stage.name in wanted else ():
            if _is_inherited(need, recipe, base):
                continue
            if isinstance(need, FittedStage) or not named:
                wanted.add(need.name)
            elif need.name not in wanted | begun:
                raise BestiaryError(
                    f"The {stage.name} needs the {need.name}. Run --stage {need.name} first, or use --from."
                )

    for later in possible.values():
        if later.name in begun and later.built_on in wanted - begun:
            raise BestiaryError(
                f"A new {later.built_on} would void this run's {later.name}. Use a new folder, with --from."
            )
    return [stage for name, stage in possible.items() if name in wanted]


def _is_inherited(stage: Declaration, recipe: Recipe, base: Pipeline | None) -> bool:
    """A fitted stage is quick, so it is made again whenever its settings have changed."""
    if not base or not base.has(stage.name):
        return False
    return not (isinstance(stage, FittedStage) and changed_settings(stage, base.stages[stage.name].design, recipe))


def settings_of(stage: Declaration, recipe: Recipe, minutes: float | None, steps: int | None) -> dict[str, Any]:
    """What must stay the same for a stage to resume."""
    if isinstance(stage, FittedStage):
        return {key: getattr(recipe, key) for key in stage.shaped_by}
    settings = {key: value for key, value in asdict(recipe).items() if key not in UNRECORDED_SETTINGS}
    return settings | {"minutes": minutes, "steps": steps}
