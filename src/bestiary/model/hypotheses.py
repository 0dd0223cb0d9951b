"""Which species and actions a part may belong to: the survey's guesses, tried against the part itself."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from bestiary.body.part_fit import PartFit
from bestiary.model.config import Config
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request
from bestiary.model.sampling import typical_outlines
from bestiary.networks.condition_encoders import Prediction

# Most meshes that people have are standing, and a body says little of what its legs are doing.
LIKELY_ACTIONS = {"stand": 100.0, "walk": 3.0}
# How many guesses are tried, with that in mind and without.
TRIED, TRIED_AS_READ, STEPS = 5, 2, 6
# The powers of the survey's chance of an action, of which it is too sure, and of how well a guess fits.
OF_ACTION, OF_FIT = 0.5, 16


@torch.no_grad()
def cast(
    pipeline: Pipeline, request: Request, reading: Prediction, fresh_fit: Callable[[], PartFit]
) -> list[tuple[Request, float]]:
    """Some ways to fill in what the request leaves open, each with a weight."""
    guesses, chances = zip(*_guesses(pipeline.config, request, reading), strict=True)
    likely = np.multiply(chances, [LIKELY_ACTIONS.get(guess.action, 1) for guess in guesses])
    rows = np.union1d(likely.argsort()[-TRIED:], np.argsort(chances)[-TRIED_AS_READ:])
    return [(guesses[row], likely[row] / _misfit(pipeline, guesses[row], fresh_fit()) ** OF_FIT) for row in rows]


def _guesses(config: Config, request: Request, reading: Prediction) -> Iterator[tuple[Request, float]]:
    species, actions = _chances(reading.species, config.species), _chances(OF_ACTION * reading.action, config.actions)
    unlabelled = min(actions.values(), default=1)
    for kind in [request.species] if request.species else [{name: 1.0} for name in config.species]:
        able = dict.fromkeys(action for name in kind for action in config.counts[name])
        for action in [request.action] if request.action else able:
            chance = sum(species[name] for name in kind) * actions.get(action, unlabelled)
            yield replace(request, species=kind, action=action), chance


def _misfit(pipeline: Pipeline, request: Request, fit: PartFit) -> float:
    conditions = request.conditions(pipeline.config, apart=False)
    return fit.misfit(typical_outlines(pipeline, conditions, STEPS, fit.constrain))


def _chances(logits: Tensor, names: list[str]) -> dict[str, float]:
    return dict(zip(names, logits[0, 1:].double().softmax(dim=0).tolist(), strict=True))
