"""What the page asks for, as a call to the model and as the command that does the same."""

import hashlib
import shlex
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, get_args, get_origin

from bestiary.errors import BestiaryError, require_known

KINDS = ("generate", "complete", "vary", "interpolate")
MOST_NUMBER = 9999


@dataclass(frozen=True)
class Order:
    """One animal. `image` and `partial` are the keys of uploads, and `parents` those of other orders."""

    kind: str = "generate"
    seed: int = 0
    number: int = 0
    species: dict[str, float] = field(default_factory=dict)
    action: str = ""
    text: str = ""
    image: str = ""
    weights: dict[str, float] = field(default_factory=dict)
    partial: str = ""
    keep: list[float] = field(default_factory=list)
    up: str = ""
    forward: str = ""
    parents: list[str] = field(default_factory=list)
    share: float = 0.5

    @classmethod
    def of(cls, content: Any) -> "Order":
        if not isinstance(content, dict):
            raise BestiaryError("An order is a JSON object.")
        kinds = {setting.name: setting.type for setting in fields(cls)}
        for name, value in content.items():
            require_known("field", name, kinds)
            if not _fits(value, kinds[name]):
                raise BestiaryError(f"The order's {name} is of the wrong type.")
        order = cls(**content)
        require_known("kind", order.kind, KINDS)
        if not 0 <= order.number <= MOST_NUMBER:
            raise BestiaryError(f"The number must be from 0 to {MOST_NUMBER}.")
        if len(order.parents) != {"vary": 1, "interpolate": 2}.get(order.kind, 0):
            raise BestiaryError("To vary takes one animal, and to interpolate two.")
        return order

    @property
    def key(self) -> str:
        return hashlib.sha256(ascii(self).encode()).hexdigest()[:12]

    def command(self, names: dict[str, str], model: Path | None, *extra: str) -> str:
        """For a POSIX shell. `names` gives each upload's file name. Its parents' commands must be run first."""
        words = [f"./{names[self.partial]}"] if self.partial else []
        options = [
            *(
                ("species", name if len(self.species) == 1 else f"{name}:{share}")
                for name, share in self.species.items()
            ),
            *((name, getattr(self, name)) for name in ("action", "text", "up", "forward")),
            ("image", names.get(self.image)),
            ("keep", ",".join(map(str, self.keep))),
            *(("weight", f"{name}:{weight}") for name, weight in self.weights.items() if weight != 1),
            ("model", model and model.absolute()),
        ]
        words += [f"--{name}={value}" for name, value in options if value]
        words += (
            [f"--share={self.share}"]
            if self.kind == "interpolate"
            else ["-n", "1", f"--seed={self.seed}", f"--first={self.number}"]
        )
        parents = [f"animal-{key}/*.glb" for key in self.parents]
        return " ".join(["bestiary", self.kind, *parents, *map(shlex.quote, [*words, *extra])])


def _fits(value: Any, kind: Any) -> bool:
    if container := get_origin(kind):
        members = value.values() if isinstance(value, dict) else value
        return isinstance(value, container) and all(_fits(member, get_args(kind)[-1]) for member in members)
    return type(value) in ((int, float) if kind is float else (kind,))
