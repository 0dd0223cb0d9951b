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
TRIED_WITH_PRIOR = 4  # Guesses that are fitted to the part.
TRIED_WITHOUT_PRIOR = 2
FIT_STEPS = 6  # Sampling steps of each trial.
ACTION_SOFTENING = 0.5  # Scales the encoder's logits of the actions, of which it is too sure.
ACTION_POWER = 32  # An action that fits 2% worse is half as likely,
SPECIES_POWER = 4  # and so is a species that fits 19% worse.
SPECIES_SHARPENING = 2  # The power of each species' chance, so that few completions are of an unlikely one.
WORTH_NAMING = 0.08  # Of the completions.


class Hypothesis(NamedTuple):
    request: Request
    prior: float
    misfit: float
    """The mean distance between the part and this animal's typical outline, in the part's own lengths."""
    anchors: Tensor
    """Of that outline, in the part's coordinates."""


@torch.no_grad()
def hypotheses_for(
    pipeline: Pipeline,
    request: Request,
    prediction: Prediction,
    new_fit: Callable[[], PartFit],
    species_chances: dict[str, float] | None = None,
) -> list[Hypothesis]:
    """A few ways to fill in what the request leaves open. The chances of the species replace the encoder's."""
    guesses, chances = zip(*_guesses(pipeline.config, request, prediction, species_chances), strict=True)
    priors = np.multiply(chances, [ACTION_PRIOR.get(guess.action, 1) for guess in guesses])
    tried = np.union1d(priors.argsort()[-TRIED_WITH_PRIOR:], np.argsort(chances)[-TRIED_WITHOUT_PRIOR:])
    return [_tried(pipeline, guesses[row], priors[row], new_fit()) for row in tried]


def likeliest(hypotheses: list[Hypothesis]) -> Hypothesis:
    return hypotheses[_chances_after_fit(hypotheses).argmax()]


def pick_hypothesis(hypotheses: list[Hypothesis], number: int, random: np.random.Generator) -> Hypothesis:
    """The first completion gets the likeliest."""
    if not number:
        return likeliest(hypotheses)
    return hypotheses[random.choice(len(hypotheses), p=_chances_after_fit(hypotheses))]


def _chances_after_fit(hypotheses: list[Hypothesis]) -> np.ndarray:
    """A fit tells much about the pose, and less about the species, since any outline can be bent to a body."""
    misfits = np.array([hypothesis.misfit for hypothesis in hypotheses])
    same_species = np.array(
        [[one.request.species == other.request.species for one in hypotheses] for other in hypotheses]
    )
    best = np.where(same_species, misfits, np.inf).min(axis=1)
    weights = np.array([hypothesis.prior for hypothesis in hypotheses])
    weights *= (best.min() / best) ** SPECIES_POWER * (best / misfits) ** ACTION_POWER
    weights *= (same_species @ weights / weights.sum()) ** (SPECIES_SHARPENING - 1)
    return weights / weights.sum()


def likeliest_kinds(hypotheses: list[Hypothesis]) -> str:
    """In words, with the chance of each."""
    shares: dict[str, float] = defaultdict(float)
    for (request, *_), chance in zip(hypotheses, _chances_after_fit(hypotheses), strict=True):
        shares[", ".join(filter(None, [" + ".join(request.species), request.action]))] += chance
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)
    return " or ".join(f"{kind} ({shares[kind]:.0%})" for kind in ranked if kind and shares[kind] > WORTH_NAMING)


def _guesses(
    config: Config, request: Request, prediction: Prediction, species_chances: dict[str, float] | None = None
) -> Iterator[tuple[Request, float]]:
    """Each species and action that agrees with the request, and its chance."""
    species_chances = species_chances or _chances(prediction.species, config.species)
    action_chances = _chances(ACTION_SOFTENING * prediction.action, config.actions)
    chance_if_unlabelled = min(action_chances.values(), default=1)
    for species in [request.species] if request.species else [{name: 1.0} for name in species_chances]:
        seen_actions = dict.fromkeys(action for name in species for action in config.counts[name])
        for action in [request.action] if request.action else seen_actions:
            chance = sum(species_chances[name] for name in species) * action_chances.get(action, chance_if_unlabelled)
            yield replace(request, species=species, action=action), chance


def _tried(pipeline: Pipeline, request: Request, prior: float, fit: PartFit) -> Hypothesis:
    outline = typical_outlines(pipeline, request.blended_row(pipeline.config), FIT_STEPS, fit.constrain)
    return Hypothesis(request, prior, fit.misfit(pipeline.basis.anchors(outline)[0]), fit.anchors_around_part(outline))


def _chances(logits: Tensor, names: list[str]) -> dict[str, float]:
    return dict(zip(names, logits[0, 1:].double().softmax(dim=0).tolist(), strict=True))
