"""What is commonly known of species and actions, from lexicon.toml. A species that it lacks has only its name."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Entry:
    metres: float | None = None
    kin: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    looks: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    imagenet: list[int | list[int]] = field(default_factory=list)

    @property
    def classes(self) -> list[int]:
        ranges = (part if isinstance(part, list) else [part, part] for part in self.imagenet)
        return [number for first, last in ranges for number in range(first, last + 1)]


@cache
def lexicon() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def entry(species: str) -> Entry:
    return Entry(**lexicon()["species"].get(species, {}))


def build_words() -> list[str]:
    return [word for ends in lexicon()["builds"].values() for words in ends for word in words]


def mentions(text: str, phrases: Iterable[str]) -> list[str]:
    """The phrases that a text holds as whole words, singular or plural. Of two that overlap, the longer."""
    known = {" ".join(_words(phrase)): phrase for phrase in phrases if _words(phrase)}
    pattern = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    return [known[found] for found in re.findall(rf"\b({pattern})(?:e?s)?\b", " ".join(_words(text))) if found]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
