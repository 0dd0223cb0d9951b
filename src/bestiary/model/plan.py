"""All that is decided about one animal before any noise is drawn."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from bestiary.body.individual import Individual
from bestiary.mesh.vectors import longest_side
from bestiary.model.checks import Checks
from bestiary.model.coats import coats_of_bodies, pick_coats
from bestiary.model.config import Config
from bestiary.model.frame import Frame
from bestiary.model.individuals import makes_individuals, pick_sources
from bestiary.model.kinds import metres_of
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
    individual: Callable[[Draw], Individual] | None = None
    """Makes an animal with a skeleton, in place of an outline."""
    sized_standing: bool = False
    """Whether the frame's size is that of a typical standing adult, rather than of this animal in its pose."""

    def frame_of(self, sample: Sample) -> Frame:
        if self.sized_standing and sample.individual:
            return replace(self.frame, size=self.frame.size * longest_side(sample.individual.anchors))
        return self.frame


def plan_new_animal(pipeline: Pipeline, request: Request, seed: int, number: int) -> Plan:
    config = pipeline.config
    request = request.filled_in(config, np.random.default_rng([seed, number]))
    checks = Checks.for_animal(config, request)
    coat_random = np.random.default_rng([number, seed, 0, 1])
    if not makes_individuals(pipeline, request):
        return Plan(request, pick_coats(pipeline, request.species, coat_random), checks, Frame.typical(config, request))

    sources = pick_sources(pipeline, request, np.random.default_rng([seed, number, 0, 3]))
    return Plan(
        request,
        coats_of_bodies(pipeline, sources, coat_random),
        checks,
        Frame(math.prod(metres_of(config, name) ** share for name, share in sources.items())),
        individual=lambda draw: draw.individual(sources, np.random.default_rng([seed, number, 0, 4])),
        sized_standing=True,
    )


def plan_standing(config: Config, plan: Plan) -> Plan:
    """A model that knows no standing keeps the plan's own action."""
    if "stand" not in config.actions:
        return plan
    request = replace(plan.request, action="stand")
    return replace(plan, request=request, checks=Checks.for_animal(config, request))
