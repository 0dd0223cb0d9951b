"""What an animal is asked to be, from any mix of conditions, and the tensors that tell the denoisers so."""

import sys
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
from bestiary.model.kinds import kinds_of
from bestiary.model.options import BUILD_FACTORS, BUILD_PARTS
from bestiary.networks.conditions import Conditions
from bestiary.ranges import real_number

Species = str | Sequence[str] | Mapping[str, float] | None
Build = str | Sequence[str] | Mapping[str, float] | None

CONDITION_NAMES = ("species", "action", "text", "image", "partial")
MAX_WEIGHT = 10
# Guidance much above 2 garbles an outline, so a weight above 1 guides as this power of itself.
WEIGHT_TO_GUIDANCE = 0.35


@dataclass(frozen=True)
class Condition:
    """What one kind of input says. Anything that it leaves open is empty."""

    species: dict[str, float] = field(default_factory=dict)
    """Kinds may stand among them."""
    action: str = ""
    hint: Tensor | None = None
    """An offset to the outline, for what the species and the action do not say."""
    weight: float = 1.0
    temperature: float = 1.0
    """Below 1 for a condition that leaves little to chance."""
    remark: str = ""
    """What was understood, for the user."""
    age: float | None = None
    build: dict[str, float] = field(default_factory=dict)
    """A factor for some parts of the body."""
    hornless: bool = False
    avoided: tuple[str, ...] = ()
    """Actions that it must not be doing."""


@dataclass(frozen=True)
class Request:
    species: dict[str, float]
    """Shares that add up to 1."""
    action: str
    conditions: dict[str, Condition] = field(default_factory=dict)
    kinds: dict[str, float] = field(default_factory=dict)
    """Empty unless a kind is asked for. It is then `species`, with the kinds in the place of theirs."""

    @classmethod
    def of(
        cls, conditions: Mapping[str, Condition], weights: Mapping[str, float], kinds: Mapping[str, str] | None = None
    ) -> "Request":
        """Conditions that name different species are blended by their weights. The weightiest action wins.

        `kinds` gives the species of each kind.
        """
        checked = dict.fromkeys(conditions, 1.0)
        for name, weight in weights.items():
            require_known("condition", name, CONDITION_NAMES)
            checked[name] = real_number(f"weight of the {name}", weight, 0, MAX_WEIGHT)
        weighted = {name: replace(one, weight=checked[name]) for name, one in conditions.items() if checked[name]}
        named = mixed([(one.species, one.weight) for one in weighted.values()])
        species = mixed([({(kinds or {}).get(name, name): 1.0}, share) for name, share in named.items()])
        with_action = [one for one in weighted.values() if one.action]
        action = max(with_action, key=lambda one: one.weight).action if with_action else ""
        return cls(species, action, weighted, named if named.keys() != species.keys() else {})

    @property
    def age(self) -> float:
        """From 0, newborn, to 1, adult. As with the build, the first condition that gives one counts."""
        return next((one.age for one in self.conditions.values() if one.age is not None), 1.0)

    @property
    def build(self) -> dict[str, float]:
        return {
            part: float(np.clip(factor ** _strength(one.weight), *BUILD_FACTORS))
            for one in reversed(self.conditions.values())
            for part, factor in one.build.items()
        }

    @property
    def hornless(self) -> bool:
        return any(one.hornless for one in self.conditions.values())

    @property
    def shares(self) -> Tensor:
        return torch.tensor(list(self.species.values()) or [1.0], dtype=torch.float32)

    @property
    def temperature(self) -> float:
        return min((condition.temperature for condition in self.conditions.values()), default=1.0)

    def remarks(self, config: Config) -> list[str]:
        """How the text and the picture were read, and what is asked that the model has not seen."""
        remarks = [condition.remark for condition in self.conditions.values() if condition.remark]
        for name in self.species:
            if name in config.unlearned:
                remarks.append(
                    f"This model's training was too short to learn the {name}, so it makes other animals in its place. "
                    "Train it further with --from."
                )
            if self.action and self.action not in config.counts[name]:
                remarks.append(f"The model never saw the {name} {self.action}, so it may not do so.")
        return remarks

    def filled_in(self, config: Config, random: np.random.Generator) -> "Request":
        """With what was left open drawn from the training labels, as the denoisers do best when told both."""
        if not config.species:
            return self
        able = [name for name in config.species if not self.action or self.action in config.counts[name]]
        species = self.species or {able[random.integers(len(able))]: 1.0}
        actions = mixed([(_action_odds(config, name), share) for name, share in species.items()])
        avoided = [action for one in self.conditions.values() for action in one.avoided]
        actions = {action: share for action, share in actions.items() if action not in avoided} or actions
        return replace(self, species=species, action=self.action or drawn(actions, random))

    def species_rows(self, config: Config) -> Conditions:
        """The denoisers' input, with a row for each species of a blend."""
        names = list(self.species) or [""]
        rows = config.conditions(names, [self.action] * len(names))
        hints = [condition.hint.cpu() for condition in self.conditions.values() if condition.hint is not None]
        return rows._replace(hint=sum(hints, rows.hint))

    def blended_row(self, config: Config) -> Conditions:
        """The denoisers' input, with all the species in one row."""
        rows = self.species_rows(config)
        return rows.take(slice(1))._replace(species=self.shares[None] @ rows.species)

    def contrasts(self, rows: Conditions, guidance: float) -> list[Contrast]:
        """What guidance pushes away from: the rows with no condition at all, and without each condition in turn."""
        contrasts = [Contrast(rows.blank(), guidance)]
        for name, condition in self.conditions.items():
            weight = _strength(condition.weight)
            if condition.hint is not None:
                contrasts.append(Contrast(rows._replace(hint=rows.hint - condition.hint.cpu()), weight))
            elif name in Conditions._fields and weight > 1:
                contrasts.append(Contrast(rows._replace(**{name: 0 * getattr(rows, name)}), weight))
        return contrasts


def label_conditions(config: Config, species: Species, action: str | None) -> dict[str, Condition]:
    """The conditions of a species and an action that are given by name."""
    known = [*config.species, *kinds_of(config)]
    weights = _species_weights(species, known)
    if (weights or action) and not config.species:
        raise BestiaryError("This model is unconditional: it takes no species or action.")
    if action:
        require_known("action", label(action), config.actions)
    return {
        "species": Condition(species=species_shares(species, known)),
        "action": Condition(action=label(action or "")),
    }


def body_condition(age: float | None, build: Build) -> Condition:
    """From an age, and from `"legs:1.2"`, `["legs:1.2", "neck:0.8"]` or `{"legs": 1.2}`."""
    factors = {}
    for part, factor in build.items() if isinstance(build, Mapping) else map(_part_and_factor, _listed(build)):
        require_known("part", label(part), BUILD_PARTS)
        factors[label(part)] = real_number(f"factor of the {label(part)}", factor, *BUILD_FACTORS)
    return Condition(age=None if age is None else real_number("age", age, 0, 1), build=factors)


def species_shares(species: Species, known: Sequence[str]) -> dict[str, float]:
    """Shares that add up to 1, from `"horse"`, `["horse:3", "giraffe"]` or `{"horse": 3, "giraffe": 1}`."""
    weights = []
    for name, weight in _species_weights(species, known):
        require_known("species", label(name), known)
        weights.append((label(name), real_number(f"weight of {name}", weight, 0, sys.float_info.max)))
    largest = max((weight for _, weight in weights), default=1.0)
    if not largest:
        raise BestiaryError("At least one species needs a weight above 0.")
    # Over the largest, so that their sum cannot overflow.
    return mixed([({name: 1.0}, weight / largest) for name, weight in weights])


def mixed(parts: Sequence[tuple[Mapping[str, float], float]]) -> dict[str, float]:
    """Shares that add up to 1, from several sets of amounts and a weight for each set."""
    shares: dict[str, float] = defaultdict(float)
    for amounts, weight in parts:
        for name, amount in amounts.items():
            shares[name] += weight * amount / sum(amounts.values())
    return {name: share / sum(shares.values()) for name, share in shares.items() if share}


def drawn(shares: Mapping[str, float], random: np.random.Generator) -> str:
    """One name, at random in proportion to its share."""
    return list(shares)[random.choice(len(shares), p=list(mixed([(shares, 1)]).values()))]


def _strength(weight: float) -> float:
    return min(weight, weight**WEIGHT_TO_GUIDANCE)


def _listed(texts: str | Sequence[str] | None) -> Sequence[str]:
    return [texts] if isinstance(texts, str) else texts or []


def _part_and_factor(text: str) -> tuple[str, float]:
    part, _, factor = text.replace("=", ":").partition(":")
    try:
        return part, float(factor.replace(",", "."))
    except ValueError:
        raise BestiaryError(f"Write a build as PART:FACTOR, as in legs:1.2, not '{text}'.") from None


def _action_odds(config: Config, species: str) -> dict[str, int]:
    """Squared, so that the rare actions, such as a kick or a leap, seldom come unasked."""
    return {action: count**2 for action, count in config.counts[species].items()}


def _species_weights(species: Species, known: Sequence[str]) -> list[tuple[str, float]]:
    if species is None or isinstance(species, Mapping):
        return list((species or {}).items())
    return [_name_and_weight(text, known) for text in _listed(species)]


def _name_and_weight(text: str, known: Sequence[str]) -> tuple[str, float]:
    if ":" not in text or label(text) in known:
        return text, 1.0
    name, _, weight = text.rpartition(":")
    try:
        return name, float(weight.replace(",", "."))
    except ValueError:
        raise BestiaryError(f"The weight in '{text}' is not a number. Write NAME:WEIGHT, as in horse:0.7.") from None
