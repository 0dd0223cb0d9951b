"""Kinds within a species, such as the polar bear, and the training bodies that each takes after."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import PurePosixPath

from bestiary.data.text.lexicon import entry
from bestiary.model.config import Config


def kinds_of(config: Config) -> dict[str, str]:
    """The species of each kind that the model has a body for."""
    present = {(species, _stem(name)) for name, species in config.bodies.items()}
    return {
        kind: species
        for species in config.species
        for kind, stems in entry(species).kinds.items()
        if kind not in config.counts and any((species, stem) in present for stem in stems)
    }


def bodies_for(bodies: Mapping[str, str], species: str, kind: str, hornless: bool) -> list[str]:
    """Of some bodies, given with their species, those that suit best. For the bare species, `kind` is its name."""
    known = entry(species)
    names = [name for name, own in bodies.items() if own == species]
    names = _without(names, known.misfits) or names
    if kind != species:
        return _among(names, known.kinds[kind]) or names
    return (hornless and _among(names, known.hornless)) or _without(names, known.on_request) or names


def has_horns(config: Config, body: str) -> bool:
    known = entry(config.bodies[body])
    return known.horns and _stem(body) not in known.hornless


def whiskers_of(config: Config, body: str) -> float:
    """How much of them to keep."""
    return float(_stem(body) not in entry(config.bodies[body]).whiskered)


def metres_of(config: Config, body: str) -> float:
    """The longest side of a typical standing adult. It is 1 where that is not known."""
    species = config.bodies[body]
    return entry(species).sizes.get(_stem(body)) or config.metres.get(species, 1.0)


def _among(names: Iterable[str], stems: list[str]) -> list[str]:
    return [name for name in names if _stem(name) in stems]


def _without(names: Iterable[str], stems: list[str]) -> list[str]:
    return [name for name in names if _stem(name) not in stems]


@cache
def _stem(source: str) -> str:
    return PurePosixPath(source).stem
