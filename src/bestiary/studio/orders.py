"""What the page asks for: all that decides one animal."""

import hashlib
import re
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, get_args, get_origin

from bestiary.errors import BestiaryError, require_known
from bestiary.ranges import whole_number
from bestiary.studio.store import KEY_LENGTH

# Each kind of order is the command of that name.
PARENTS_BY_KIND = {"generate": 0, "complete": 0, "rig": 0, "fit": 0, "vary": 1, "interpolate": 2}
MAX_NUMBER = 9999
ADULT = 1.0  # As an age, it leaves the choice to the text.


@dataclass(frozen=True)
class Order:
    """`image`, `coat_image` and `shape` are the keys of uploads, and `parents` those of animals in the history."""

    kind: str = "generate"
    seed: int = 0
    number: int = 0
    species: dict[str, float] = field(default_factory=dict)
    action: str = ""
    age: float = ADULT
    build: dict[str, float] = field(default_factory=dict)
    text: str = ""
    image: str = ""
    box: list[float] = field(default_factory=list)
    """Around the animal to fit, in the image's pixels."""
    coat: str = ""
    coat_image: str = ""
    weights: dict[str, float] = field(default_factory=dict)
    shape: str = ""
    redo: str = ""
    keep: list[float] = field(default_factory=list)
    up: str = ""
    forward: str = ""
    as_is: bool = False
    remesh: bool = False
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
        # The model would open a coat with a dot or a slash in it as a file.
        return replace(order, coat=re.sub(r"[./\\]", " ", order.coat).strip())

    def as_json(self) -> dict[str, Any]:
        """Only what differs from the defaults."""
        defaults = asdict(Order())
        return {name: value for name, value in asdict(self).items() if value != defaults[name]}

    def key(self, maker: str) -> str:
        """`maker` names the model, since another makes a different animal of the same order."""
        return hashlib.sha256(ascii((maker, self.as_json())).encode()).hexdigest()[:KEY_LENGTH]

    @property
    def is_seeded(self) -> bool:
        """Whether it is one of a numbered series."""
        return self.kind in ("generate", "complete", "vary")

    @property
    def uploads(self) -> list[str]:
        return [key for key in (self.image, self.coat_image, self.shape) if key]


def _is_of_type(value: Any, kind: Any) -> bool:
    if container := get_origin(kind):
        members = value.values() if isinstance(value, dict) else value
        return isinstance(value, container) and all(_is_of_type(member, get_args(kind)[-1]) for member in members)
    return type(value) in ((int, float) if kind is float else (kind,))
