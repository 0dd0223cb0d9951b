"""What is commonly known of species and actions, from lexicon.toml. A species that it lacks has only its name."""

import re
import tomllib
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

LONGEST_PHRASE = 12  # words, as a manifest may give a species a long name


@dataclass(frozen=True)
class Entry:
    """One species. The head of lexicon.toml says what each field holds."""

    metres: float | None = None
    kin: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    looks: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    imagenet: list[int | list[int]] = field(default_factory=list)
    young: list[str] = field(default_factory=list)
    horns: bool = False
    kinds: dict[str, list[str]] = field(default_factory=dict)
    sizes: dict[str, float] = field(default_factory=dict)
    on_request: list[str] = field(default_factory=list)
    hornless: list[str] = field(default_factory=list)
    whiskered: list[str] = field(default_factory=list)
    misfits: list[str] = field(default_factory=list)

    @property
    def classes(self) -> list[int]:
        """Its ImageNet classes."""
        return _written_out(self.imagenet)


@cache
def lexicon() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def entry(species: str) -> Entry:
    return Entry(**lexicon()["species"].get(species, {}))


def stand_in(species: str, known: Container[str]) -> str:
    """The species itself if a model knows it, or else its closest kin that the model knows, if any."""
    return next((name for name in (species, *entry(species).kin) if name in known), "")


def imagenet_classes(species: str, known: Container[str]) -> list[int]:
    """Its own, and those of the species that it stands in for."""
    return [
        number for name in lexicon()["species"] if stand_in(name, known) == species for number in entry(name).classes
    ]


def other_creatures() -> dict[str, list[int]]:
    """The ImageNet classes of each kind of animal that does not go on four legs."""
    return {name: _written_out(classes) for name, classes in lexicon()["other_creatures"].items()}


def _written_out(classes: list[int | list[int]]) -> list[int]:
    ranges = (part if isinstance(part, list) else [part, part] for part in classes)
    return [number for first, last in ranges for number in range(first, last + 1)]


def mentions(text: str, phrases: Iterable[str]) -> list[str]:
    """The phrases that a text holds as whole words, in any letter case, singular or plural."""
    spellings = {" ".join(words_of(phrase)): phrase for phrase in phrases}
    return [spellings[found] for found in find_phrases(text, spellings)]


def find_phrases(text: str, phrases: Container[str]) -> Iterator[str]:
    """For phrases in lower case with single spaces. Of two that overlap, the earlier, and then the longer."""
    words = words_of(text)
    while words:
        runs = (" ".join(words[:length]) for length in range(LONGEST_PHRASE, 0, -1))
        forms = (run.removesuffix(plural) for run in runs for plural in ("", "s", "es"))
        found = next((form for form in forms if form and form in phrases), None)
        if found:
            yield found
        words = words[len(found.split()) if found else 1 :]


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
