"""What an animal is asked to be, from any mix of cues, and the conditions that tell the denoisers so."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import torch
from torch import Tensor

from bestiary.diffusion.guidance import Contrast
from bestiary.errors import BestiaryError, require_known
from bestiary.labels import label
from bestiary.model.config import Config
from bestiary.networks.conditions import Conditions

Species = str | Sequence[str] | Mapping[str, float] | None

CUES = ("species", "action", "text", "image", "partial")
MOST_WEIGHT = 10
# Guidance much above 2 garbles an outline, so a weight above 1 guides as this power of itself.
TEMPERING = 0.35


@dataclass(frozen=True)
class Condition:
    """What one kind of input says. Anything that it leaves open is empty."""

    species: dict[str, float] = field(default_factory=dict)
    action: str = ""
    hint: Tensor | None = None
    weight: float = 1.0
    temperature: float = 1.0
    """Below 1 for a cue that leaves little to chance."""
    remark: str = ""
    """What was understood, for the user."""


@dataclass(frozen=True)
class Request:
    species: dict[str, float]
    action: str
    cues: dict[str, Condition] = field(default_factory=dict)

    @classmethod
    def of(cls, cues: Mapping[str, Condition], weights: Mapping[str, float]) -> "Request":
        """Cues that name different species are blended by their weights. The weightiest action wins."""
        for name, weight in weights.items():
            require_known("condition", name, CUES)
            if not 0 <= weight <= MOST_WEIGHT:
                raise BestiaryError(f"The weight of the {name} must be from 0 to {MOST_WEIGHT}, not {weight}.")
        cues = {name: replace(cue, weight=weights.get(name, 1.0)) for name, cue in cues.items() if weights.get(name, 1)}
        leader = max((cue for cue in cues.values() if cue.action), key=lambda cue: cue.weight, default=Condition())
        return cls(mixed([(cue.species, cue.weight) for cue in cues.values()]), leader.action, cues)

    def completed(self, config: Config, random: np.random.Generator) -> "Request":
        """With what was left open drawn from the training labels, as the denoisers do best when told both."""
        if not config.species:
            return self
        able = [name for name in config.species if not self.action or self.action in config.counts[name]]
        species = self.species or {able[random.integers(len(able))]: 1.0}
        # Squared, so that the rare actions, such as a kick or a leap, seldom come unasked.
        shares = mixed([({a: count**2 for a, count in config.counts[name].items()}, w) for name, w in species.items()])
        return replace(self, species=species, action=self.action or drawn(shares, random))

    def conditions(self, config: Config, apart: bool) -> Conditions:
        """One row, or with `apart` a row for each species of a blend."""
        names = list(self.species) or [""]
        rows = config.conditions(names, [self.action] * len(names))
        rows = rows._replace(
            hint=sum((cue.hint.cpu() for cue in self.cues.values() if cue.hint is not None), rows.hint)
        )
        return rows if apart else rows.take(slice(1))._replace(species=self.shares[None] @ rows.species)

    def contrasts(self, conditions: Conditions, guidance: float) -> list[Contrast]:
        """The conditions without each cue, which its weight pushes away from; and without any."""
        contrasts = [Contrast(conditions.blank(), guidance)]
        for name, cue in self.cues.items():
            weight = min(cue.weight, cue.weight**TEMPERING)
            if cue.hint is not None:
                contrasts.append(Contrast(conditions._replace(hint=conditions.hint - cue.hint.cpu()), weight))
            elif name in Conditions._fields and weight > 1:
                contrasts.append(Contrast(conditions._replace(**{name: 0 * getattr(conditions, name)}), weight))
        return contrasts

    @property
    def shares(self) -> Tensor:
        return torch.tensor(list(self.species.values()) or [1.0], dtype=torch.float32)


def named(config: Config, species: Species, action: str | None) -> dict[str, Condition]:
    if (species or action) and not config.species:
        raise BestiaryError("This model is unconditional: it takes no species or action.")
    if action:
        require_known("action", label(action), config.actions)
    return {
        "species": Condition(species=blend(species, config.species)),
        "action": Condition(action=label(action or "")),
    }


def mixed(parts: Sequence[tuple[Mapping[str, float], float]]) -> dict[str, float]:
    """Shares that add up to 1, from several sets of amounts and a weight for each set."""
    shares: dict[str, float] = defaultdict(float)
    for amounts, weight in parts:
        for name, amount in amounts.items():
            shares[name] += weight * amount / sum(amounts.values())
    return {name: share / sum(shares.values()) for name, share in shares.items() if share}


def drawn(shares: Mapping[str, float], random: np.random.Generator) -> str:
    return list(shares)[random.choice(len(shares), p=list(mixed([(shares, 1)]).values()))]


def blend(species: Species, known: Sequence[str]) -> dict[str, float]:
    """Weights that add up to 1, from `"horse"`, `["horse:3", "giraffe"]` or `{"horse": 3, "giraffe": 1}`."""
    if isinstance(species, Mapping):
        asked = list(species.items())
    else:
        asked = [_weighted(text, known) for text in ([species] if isinstance(species, str) else species or [])]
    for name, weight in asked:
        require_known("species", label(name), known)
        if not 0 <= weight < math.inf:
            raise BestiaryError(f"The weight of {name} must be 0 or more, not {weight}.")
    if asked and not any(weight for _, weight in asked):
        raise BestiaryError("At least one species needs a weight above 0.")
    return mixed([({label(name): 1.0}, weight) for name, weight in asked])


def _weighted(text: str, known: Sequence[str]) -> tuple[str, float]:
    if ":" not in text or label(text) in known:
        return text, 1.0
    name, _, weight = text.rpartition(":")
    try:
        return name, float(weight.replace(",", "."))
    except ValueError:
        raise BestiaryError(f"The weight in '{text}' is not a number. Write NAME:WEIGHT, as in horse:0.7.") from None
