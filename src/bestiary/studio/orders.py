"""What the page asks for, as a call to the model and as the command that does the same."""

import hashlib
import shlex
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, get_args, get_origin

from bestiary.errors import BestiaryError, require_known
from bestiary.ranges import whole_number

PARENTS_BY_KIND = {"generate": 0, "complete": 0, "vary": 1, "interpolate": 2}
MAX_NUMBER = 9999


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
    as_is: bool = False
    parents: list[str] = field(default_factory=list)
    share: float = 0.5

    @classmethod
    def of(cls, content: Any) -> "Order":
        if not isinstance(content, dict):
            raise BestiaryError("An order is a JSON object.")
        types = {setting.name: setting.type for setting in fields(cls)}
        for name, value in content.items():
            require_known("field", name, types)
            if not _is_of_type(value, types[name]):
                raise BestiaryError(f"The order's {name} is of the wrong type.")
        order = cls(**content)
        require_known("kind", order.kind, PARENTS_BY_KIND)
        whole_number("number", order.number, 0, MAX_NUMBER)
        if len(order.parents) != PARENTS_BY_KIND[order.kind]:
            raise BestiaryError("To vary takes one animal, and to interpolate two.")
        return order

    @property
    def key(self) -> str:
        return hashlib.sha256(ascii(self).encode()).hexdigest()[:12]

    def command(self, names: dict[str, str], model: Path | None, *extra: str) -> str:
        """For a POSIX shell. `names` gives each upload's file name. Its parents' commands must be run first."""
        words = [f"./{names[self.partial]}"] if self.partial else []
        words += [f"--{name}={value}" for name, value in self._options(names, model) if value]
        if self.as_is:
            words.append("--as-is")
        if self.kind == "interpolate":
            words.append(f"--share={self.share}")
        else:
            words += ["-n", "1", f"--seed={self.seed}", f"--first={self.number}"]
        parents = [f"animal-{key}/*.glb" for key in self.parents]
        return " ".join(["bestiary", self.kind, *parents, *map(shlex.quote, [*words, *extra])])

    def _options(self, names: dict[str, str], model: Path | None) -> list[tuple[str, object]]:
        species = [name if len(self.species) == 1 else f"{name}:{share}" for name, share in self.species.items()]
        weights = [f"{name}:{weight}" for name, weight in self.weights.items() if weight != 1]
        return [
            *(("species", value) for value in species),
            ("action", self.action),
            ("text", self.text),
            ("up", self.up),
            ("forward", self.forward),
            ("image", names.get(self.image)),
            ("keep", ",".join(map(str, self.keep))),
            *(("weight", value) for value in weights),
            ("model", model and model.absolute()),
        ]


def _is_of_type(value: Any, kind: Any) -> bool:
    if container := get_origin(kind):
        members = value.values() if isinstance(value, dict) else value
        return isinstance(value, container) and all(_is_of_type(member, get_args(kind)[-1]) for member in members)
    return type(value) in ((int, float) if kind is float else (kind,))
