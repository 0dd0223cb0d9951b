"""What coats.toml knows of a species."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Traits:
    """The tables of faces and species in coats.toml say what each field holds."""

    always: str = ""
    coats: list[str] = field(default_factory=list)
    sometimes: list[str] = field(default_factory=list)
    eyes: str = "side"
    eyes_ahead: float = 0.12
    eye_size: float = 1.0
    eye_opening: float = 0.85
    iris: str = "#4a2a16"
    pupil: str = "round"
    nose: str = "pad"
    nose_size: float = 1.0
    nose_height: float = 1.0
    nose_colour: str = "#2e2829"
    gape: float = 0.55
    inner_ears: bool = True
    feet: str = "bare"
    horns: list[str] = field(default_factory=list)
    horn_colour: str = "#b09e7e"


@cache
def table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("coats.toml").read_text(encoding="utf-8"))


@cache
def traits_of(species: str) -> Traits:
    own = dict(table()["species"].get(species, {}))
    return Traits(**table()["faces"].get(own.pop("face", ""), {}) | own)
