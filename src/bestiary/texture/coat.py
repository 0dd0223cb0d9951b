"""What a coat looks like, on any body."""

from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from bestiary.errors import require_known
from bestiary.ranges import real_number, whole_number

Colour = tuple[float, ...]
"""sRGB, from 0 to 255."""

PATTERNS = ("plain", "stripes", "streaks", "brindle", "spots", "rosettes", "dapples", "network", "patches", "speckles")
# In the order in which they are painted. The first lies under the pattern, and the last five are not fur.
MARKINGS = (
    *("belly", "back", "shoulders", "chest", "legs", "stockings", "socks", "mane", "tail", "rings", "head", "muzzle"),
    *("ears", "spectacles", "mask", "eye patches", "tear marks", "blaze", "star"),
    *("eyes", "nose", "hooves", "claws", "horns"),
)
SIZES = (0.25, 4.0)
SEEDS = 2**32
LUMA = (0.3, 0.59, 0.11)


@dataclass(frozen=True)
class Coat:
    colour: Colour | None = None
    """None leaves the ground colour to the coat that the model learned."""
    pattern: str = ""
    """Empty where nothing is said of it."""
    pattern_colours: tuple[Colour, ...] = ()
    """With none, the pattern is dark on a light coat and light on a dark one."""
    size: float = 1.0
    """Of the pattern, relative to its usual one."""
    markings: dict[str, Colour] = field(default_factory=dict)
    seed: int = 0
    """Places every stripe and spot, and shifts the colours a little."""

    def over(self, other: "Coat") -> "Coat":
        """This coat, with what it leaves open taken from another."""
        patterned = self if self.pattern else other
        return Coat(
            self.colour or other.colour,
            patterned.pattern,
            self.pattern_colours or patterned.pattern_colours,
            patterned.size,
            other.markings | self.markings,
            self.seed,
        )

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Coat":
        require_known("pattern", stored["pattern"] or "plain", PATTERNS)
        for name in stored["markings"]:
            require_known("marking", name, MARKINGS)
        return cls(
            stored["colour"] and _checked(stored["colour"]),
            stored["pattern"],
            tuple(map(_checked, stored["pattern_colours"][:2])),
            real_number("size of the pattern", stored["size"], *SIZES),
            {name: _checked(colour) for name, colour in stored["markings"].items()},
            whole_number("seed of the coat", stored["seed"], 0, SEEDS),
        )


def lightness(colour: Colour | np.ndarray) -> Any:
    """From 0 to 255, of one colour or of `[RGB, point]`."""
    return sum(weight * channel for weight, channel in zip(LUMA, colour, strict=True))


def between(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(round(a + share * (b - a), 1) for a, b in zip(first, second, strict=True))


def _checked(colour: list[float]) -> Colour:
    red, green, blue = (real_number("colour", channel, 0, 255) for channel in colour)
    return red, green, blue
