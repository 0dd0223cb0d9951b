"""New individuals: the body stage samples a standing body, which is then given its age, build and posture."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from torch import Tensor

from bestiary.body.growth import HORN_AGES, horn_length, youthful_proportions
from bestiary.body.individual import Individual
from bestiary.body.postures import ACTIONS, Repertoire
from bestiary.body.proportions import as_proportions
from bestiary.errors import BestiaryError
from bestiary.model.body_codes import body_at, learned_bodies, sample_codes
from bestiary.model.hinted_build import hinted_proportions
from bestiary.model.kinds import bodies_for, has_horns, kinds_of, whiskers_of
from bestiary.model.options import Sampling
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request, mixed
from bestiary.rigging.skeleton import JOINTS

SEEDS = 2**63


def makes_individuals(pipeline: Pipeline, request: Request) -> bool:
    """Whether the model has a body for every species, and a skeleton can do the action. Otherwise an outline serves."""
    return bool(request.species) and _with_bodies(pipeline) >= set(request.species) and request.action in ACTIONS


def _with_bodies(pipeline: Pipeline) -> set[str]:
    """A UNet that was fine-tuned to work alone has no use for the bodies that it inherited."""
    return set(learned_bodies(pipeline).values()) if pipeline.outlines else set()


def require_bodies(pipeline: Pipeline, request: Request) -> None:
    """An age or a build that is given outright must not be passed over."""
    if "body" not in request.conditions:
        return
    with_bodies = _with_bodies(pipeline)
    lacking = [name for name in request.species or pipeline.species if name not in with_bodies]
    if lacking or not with_bodies:
        which = f"the {lacking[0]}" if with_bodies else "any species"
        raise BestiaryError(f"An age or a build needs a skeleton, and this model has learned none for {which}.")
    if request.action and request.action not in ACTIONS:
        raise BestiaryError(f"An age or a build goes only with these actions: {', '.join(ACTIONS)}.")


def pick_sources(pipeline: Pipeline, request: Request, random: np.random.Generator) -> dict[str, float]:
    """A training body to take after for each species or kind of a blend, with its share."""
    bodies, kinds, place = learned_bodies(pipeline), kinds_of(pipeline.config), random.random()
    hornless = request.hornless or request.age <= HORN_AGES[0]
    picked = []
    for name, share in (request.kinds or request.species).items():
        choice = bodies_for(bodies, kinds.get(name, name), name, hornless)
        picked.append(({choice[int(place * len(choice))]: 1.0}, share))
    return mixed(picked)


def sample_bodies(
    pipeline: Pipeline, sources: Mapping[str, float], sampling: Sampling, random: np.random.Generator
) -> list[Individual]:
    """A standing adult for each source, all from the same noise."""
    temperature = 1.0 if sampling.temperature is None else sampling.temperature
    prior = pipeline.body_prior

    def gaussian() -> Tensor:
        return temperature * pipeline.tensor(random.standard_normal(prior.code_length)).expand(len(sources), -1)

    codes = sample_codes(pipeline, list(sources), gaussian, sampling.guidance)
    standing = np.zeros((len(JOINTS), 3))
    return [
        Individual(
            body_at(prior, places),
            places,
            {name: 1.0},
            proportions,
            as_proportions({}),
            1.0,
            standing,
            whiskers_of(pipeline.config, name),
        )
        for name, places, proportions in zip(sources, *codes, strict=True)
    ]


def new_individual(
    pipeline: Pipeline,
    request: Request,
    sources: Mapping[str, float],
    sampling: Sampling,
    body_random: np.random.Generator,
    random: np.random.Generator,
) -> Individual:
    """Its body depends on `body_random` alone, so it is the same at any action and at every attempt."""
    build = as_proportions(request.build) + hinted_proportions(pipeline, request)
    horns = 0.0 if request.hornless else horn_length(request.age)
    grown = [
        replace(
            adult,
            build=build + youthful_proportions(adult.base, request.age) if request.age < 1 else build,
            horns=horns if has_horns(pipeline.config, name) else 1.0,
        )
        for name, adult in zip(sources, sample_bodies(pipeline, sources, sampling, body_random), strict=True)
    ]
    moment = random.integers(SEEDS)
    posed = [
        one.in_posture(repertoire_of(pipeline, one, request.action).draw(np.random.default_rng(moment)))
        for one in grown
    ]
    return Individual.mean(posed, list(sources.values()))


def relative_of(
    pipeline: Pipeline, parent: Individual, action: str, amount: float, sampling: Sampling, random: np.random.Generator
) -> Individual:
    """`amount` of the way to a fresh one of the parent's kind and build. At an unknown action it keeps its posture."""
    adults = sample_bodies(pipeline, parent.sources, sampling, random)
    fresh = replace(
        Individual.mean(adults, list(parent.sources.values())),
        build=parent.build,
        horns=parent.horns,
        posture=parent.posture,
    )
    if action in ACTIONS:
        # Halfway between opposite strides, an animal would only stand.
        fresh = fresh.in_posture(repertoire_of(pipeline, fresh, action).near(parent.posture, amount).draw(random))
    return Individual.mean([parent, fresh], [1 - amount, amount])


def repertoire_of(pipeline: Pipeline, individual: Individual, action: str) -> Repertoire:
    source = max(individual.sources, key=individual.sources.__getitem__)
    return Repertoire.of(individual.body, action, pipeline.config.bodies[source])
