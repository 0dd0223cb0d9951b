"""From the names that a user gives to the conditions that the denoisers take."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch

from bestiary.errors import BestiaryError, require_known
from bestiary.labels import label
from bestiary.model.config import Config
from bestiary.networks.conditions import Conditions

Species = str | Sequence[str] | Mapping[str, float] | None


@dataclass(frozen=True)
class Request:
    species: dict[str, float]
    action: str

    @classmethod
    def of(cls, config: Config, species: Species, action: str | None) -> "Request":
        if action:
            require_known("action", label(action), config.actions)
        return cls(blend(species, config.species), label(action or ""))

    def completed(self, config: Config, random: np.random.Generator) -> "Request":
        """With what was left open drawn from the training labels, as the denoisers do best when told both."""
        able = [name for name in config.species if not self.action or self.action in config.counts[name]]
        species = self.species or {able[random.integers(len(able))]: 1.0}
        shares: dict[str, float] = defaultdict(float)
        for name, weight in species.items():
            for action, count in config.counts[name].items():
                shares[action] += weight * count / sum(config.counts[name].values())
        return Request(species, self.action or list(shares)[random.choice(len(shares), p=list(shares.values()))])

    def conditions(self, config: Config) -> Conditions:
        row = torch.tensor([[self.species.get(name, 0.0) for name in config.species]])
        return config.conditions([""], [self.action])._replace(species=row)


def blend(species: Species, known: Sequence[str]) -> dict[str, float]:
    """Weights that add up to 1, from `"horse"`, `["horse:3", "giraffe"]` or `{"horse": 3, "giraffe": 1}`."""
    if isinstance(species, Mapping):
        asked = list(species.items())
    else:
        asked = [_weighted(text, known) for text in ([species] if isinstance(species, str) else species or [])]
    weights: dict[str, float] = {}
    for name, weight in asked:
        require_known("species", label(name), known)
        if not 0 <= weight < math.inf:
            raise BestiaryError(f"The weight of {name} must be 0 or more, not {weight}.")
        weights[label(name)] = weights.get(label(name), 0) + weight
    if weights and not any(weights.values()):
        raise BestiaryError("At least one species needs a weight above 0.")
    return {name: weight / sum(weights.values()) for name, weight in weights.items() if weight}


def _weighted(text: str, known: Sequence[str]) -> tuple[str, float]:
    if ":" not in text or label(text) in known:
        return text, 1.0
    name, _, weight = text.rpartition(":")
    try:
        return name, float(weight.replace(",", "."))
    except ValueError:
        raise BestiaryError(f"The weight in '{text}' is not a number. Write NAME:WEIGHT, as in horse:0.7.") from None
