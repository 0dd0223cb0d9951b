"""What coats.toml knows of a species."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Traits:
    """The table of species in coats.toml says what each field holds."""

    always: str = ""
    coats: list[str] = field(default_factory=list)
    sometimes: list[str] = field(default_factory=list)
    eyes: str = "side"
    eye: float = 1.0
    iris: str = "#4a2c18"
    nose: str = "pad"
    inner_ears: bool = True
    hooves: bool = False
    horns: list[str] = field(default_factory=list)


@cache
def table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("coats.toml").read_text(encoding="utf-8"))


def traits_of(species: str) -> Traits:
    return Traits(**table()["species"].get(species, {}))
