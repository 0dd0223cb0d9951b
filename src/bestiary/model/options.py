"""The numeric options of making animals, each checked once. The command line reads this without PyTorch."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, get_args

from bestiary.errors import BestiaryError, require_known
from bestiary.ranges import real_number, whole_number
from bestiary.settings import TIMESTEPS, Sampler

GUIDANCE = 1.0  # As trained.
REDRAWS = 4
RIGGED_FACES = 6000
VARIATION = 0.4  # The share of the way from an animal to a fresh one.

BUILD_PARTS = ("legs", "neck", "head", "trunk", "girth", "tail")
BUILD_FACTORS = (0.5, 2.0)

MAX_COUNT = 1_000_000
MAX_NUMBER = 10**12  # Of an animal in its seed's series.
MAX_SEED = 1e80  # Above any 256-bit hash, and short enough for a file's name.
NEW_SEEDS = 1_000_000  # A seed that is not given is below this, to be easy to type.
MAX_GUIDANCE = 100
MAX_TEMPERATURE = 2
MAX_REDRAWS = 100
MIN_FACES = 100
MAX_FACES = 10**12
MIN_TEXTURE = 64  # pixels
MAX_TEXTURE = 4096
RIGGED_TEXTURE = 1024
MIN_SIZE = 1e-4
MAX_SIZE = 1_000_000


@dataclass
class Sampling:
    """How noise becomes a field. What is None is left to the model."""

    guidance: float = GUIDANCE
    temperature: float | None = None
    sampler: Sampler | None = None
    steps: int | None = None
    redraws: int = REDRAWS

    def __post_init__(self) -> None:
        self.guidance = real_number("guidance", self.guidance, 0, MAX_GUIDANCE)
        self.redraws = whole_number("number of redraws", self.redraws, 0, MAX_REDRAWS)
        if self.temperature is not None:
            self.temperature = real_number("temperature", self.temperature, 0, MAX_TEMPERATURE)
        if self.sampler is not None:
            require_known("sampler", self.sampler, get_args(Sampler))
        if self.steps is not None:
            self.steps = whole_number("number of steps", self.steps, 1, TIMESTEPS)


@dataclass
class Finish:
    """How a field becomes a mesh."""

    faces: int | None = None
    size: float | None = None
    """The longest side, in place of the animal's own."""
    colour: bool = True
    texture: int | None = None
    """Pixels along the side of a UV texture, in place of vertex colours."""

    def __post_init__(self) -> None:
        if self.texture is not None:
            self.texture = whole_number("texture's size", self.texture, MIN_TEXTURE, MAX_TEXTURE)
            if not self.colour:
                raise BestiaryError("A texture holds colour. Ask for either a texture or no colour.")
        if self.faces is not None:
            self.faces = whole_number("number of faces", self.faces, MIN_FACES, MAX_FACES)
        if self.size is not None:
            self.size = real_number("size", self.size, MIN_SIZE, MAX_SIZE)


def seed_or_new(seed: int | None) -> int:
    return secrets.randbelow(NEW_SEEDS) if seed is None else whole_number("seed", seed, 0, MAX_SEED)


def animal_numbers(count: int, first: int = 0) -> range:
    count = whole_number("count", count, 1, MAX_COUNT)
    first = whole_number("first number", first, 0, MAX_NUMBER - MAX_COUNT)
    return range(first, first + count)


def interpolation_shares(count: int, shares: Iterable[Any] | None) -> list[float]:
    """The shares that are given, or else `count` even steps from 0 to 1."""
    try:
        given = [] if shares is None else list(shares)
    except TypeError:
        raise BestiaryError("The shares must be a list of numbers, such as [0.25, 0.5].") from None
    if given:
        return [real_number("share", share, 0, 1) for share in given]
    steps = animal_numbers(count)
    return [step / steps[-1] for step in steps] if len(steps) > 1 else [0.5]
