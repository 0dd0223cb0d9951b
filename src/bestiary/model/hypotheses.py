"""Which species and action a part may belong to: the encoder's best guesses, each tried against the part itself."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from bestiary.body.part_fit import PartFit
from bestiary.model.config import Config
from bestiary.model.outlines import typical_outlines
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request
from bestiary.networks.condition_encoders import Prediction

# Most meshes that people have are standing, and a body says little of what its legs are doing.
ACTION_PRIOR = {"stand": 100.0, "walk": 3.0}
TRIED_WITH_PRIOR = 5  # Guesses that are fitted to the part.
TRIED_WITHOUT_PRIOR = 2
FIT_STEPS = 6  # Sampling steps of each trial.
ACTION_SOFTENING = 0.5  # Scales the encoder's logits of the actions, of which it is too sure.
MISFIT_POWER = 16  # A guess that fits 4% worse is half as likely.
WORTH_NAMING = 0.08  # Of the completions.


class Hypothesis(NamedTuple):
    request: Request
    prior: float
    misfit: float
    """The mean distance between the part and this animal's typical outline, in the part's own lengths."""
    anchors: Tensor
    """Of that outline, in the part's coordinates."""

    @property
    def weight(self) -> float:
        return self.prior / self.misfit**MISFIT_POWER


@torch.no_grad()
def hypotheses_for(
    pipeline: Pipeline, request: Request, prediction: Prediction, new_fit: Callable[[], PartFit]
) -> list[Hypothesis]:
    """A few ways to fill in what the request leaves open."""
    guesses, chances = zip(*_guesses(pipeline.config, request, prediction), strict=True)
    priors = np.multiply(chances, [ACTION_PRIOR.get(guess.action, 1) for guess in guesses])
    tried = np.union1d(priors.argsort()[-TRIED_WITH_PRIOR:], np.argsort(chances)[-TRIED_WITHOUT_PRIOR:])
    return [_tried(pipeline, guesses[row], priors[row], new_fit()) for row in tried]


def pick_hypothesis(hypotheses: list[Hypothesis], random: np.random.Generator) -> Hypothesis:
    weights = [hypothesis.weight for hypothesis in hypotheses]
    return hypotheses[random.choice(len(weights), p=np.divide(weights, sum(weights)))]


def likeliest_kinds(hypotheses: list[Hypothesis]) -> str:
    """In words, with the share of the completions that each gets."""
    total = sum(hypothesis.weight for hypothesis in hypotheses)
    shares: dict[str, float] = defaultdict(float)
    for hypothesis in hypotheses:
        request = hypothesis.request
        shares[", ".join(filter(None, [" + ".join(request.species), request.action]))] += hypothesis.weight / total
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)
    return " or ".join(f"{kind} ({shares[kind]:.0%})" for kind in ranked if kind and shares[kind] > WORTH_NAMING)


def _guesses(config: Config, request: Request, prediction: Prediction) -> Iterator[tuple[Request, float]]:
    """Each species and action that agrees with the request, and the encoder's chance of it."""
    species_chances = _chances(prediction.species, config.species)
    action_chances = _chances(ACTION_SOFTENING * prediction.action, config.actions)
    chance_if_unlabelled = min(action_chances.values(), default=1)
    for species in [request.species] if request.species else [{name: 1.0} for name in config.species]:
        seen_actions = dict.fromkeys(action for name in species for action in config.counts[name])
        for action in [request.action] if request.action else seen_actions:
            chance = sum(species_chances[name] for name in species) * action_chances.get(action, chance_if_unlabelled)
            yield replace(request, species=species, action=action), chance


def _tried(pipeline: Pipeline, request: Request, prior: float, fit: PartFit) -> Hypothesis:
    outline = typical_outlines(pipeline, request.blended_row(pipeline.config), FIT_STEPS, fit.constrain)
    return Hypothesis(request, prior, fit.misfit(outline), fit.anchors_around_part(outline))


def _chances(logits: Tensor, names: list[str]) -> dict[str, float]:
    return dict(zip(names, logits[0, 1:].double().softmax(dim=0).tolist(), strict=True))
