"""All that is decided about one animal before any noise is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from bestiary.model.checks import Checks
from bestiary.model.coats import pick_coats
from bestiary.model.config import Config
from bestiary.model.frame import Frame
from bestiary.model.outlines import Outline
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request
from bestiary.model.sampling import Draw, Sample


@dataclass(frozen=True)
class Plan:
    request: Request
    """With its species and action filled in."""
    coats: dict[str, float]
    checks: Checks
    frame: Frame
    outline: Outline | None = None
    """One that comes from earlier animals, in place of a fresh one."""
    variation: float | None = None
    """How far that outline is moved towards a fresh one."""
    complete_part: Callable[[Draw], Sample] | None = None
    """Samples a field around a given part, in the part's own frame."""


def plan_new_animal(pipeline: Pipeline, request: Request, seed: int, number: int) -> Plan:
    config = pipeline.config
    request = request.filled_in(config, np.random.default_rng([seed, number]))
    coats = pick_coats(pipeline, request.species, np.random.default_rng([number, seed, 0, 1]))
    return Plan(request, coats, Checks.for_animal(config, request), Frame.typical(config, request))


def plan_standing(config: Config, plan: Plan) -> Plan:
    """A model that knows no standing keeps the plan's own action."""
    if "stand" not in config.actions:
        return plan
    request = replace(plan.request, action="stand")
    return replace(plan, request=request, checks=Checks.for_animal(config, request))
