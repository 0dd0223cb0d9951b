"""What all the stages of a model share."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self, TypeVar

import torch

from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike, read_json, write_json
from bestiary.model import migration
from bestiary.networks.conditions import HINTS, Conditions
from bestiary.sdf.grid import Grid
from bestiary.sdfusion.grid import read_grid

Value = TypeVar("Value")

FORMAT = 2
CONFIG = "config.json"
BUNDLED = Path(__file__).parents[1] / "bundled"


def model_folder(path: PathLike | None) -> Path:
    """`bundled` names the bundled model. As a `Path` it may have been typed `./bundled`, so a real folder wins."""
    if path is None or path == "bundled" or (Path(path) == Path("bundled") and not Path(path).exists()):
        return BUNDLED
    return Path(path)


@dataclass(frozen=True)
class Config:
    """The weights have a row for each species, action, coat and body, in the order that they have here."""

    grid: Grid
    actions: list[str] = field(default_factory=list)
    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    """How many training shapes each species had of each action. An empty action is an unlabelled shape."""
    checks: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """For each species and action, the checks of soundness that its training shapes pass."""
    metres: dict[str, float] = field(default_factory=dict)
    """The longest side of a typical animal, for the species where that is known."""
    coats: dict[str, str] = field(default_factory=dict)
    """The species of each source whose colours were learned."""
    unlearned: list[str] = field(default_factory=list)
    """The species that a fine-tune was too short to learn. Asked for one, the model makes some other animal."""
    bodies: dict[str, str] = field(default_factory=dict)
    """The species of each source that a skeleton was fitted to."""

    @property
    def species(self) -> list[str]:
        return list(self.counts)

    def conditions(self, species: Sequence[str], actions: Sequence[str]) -> Conditions:
        """One row for each pair of names. An empty name asks for nothing."""
        return Conditions(
            _one_hot(species, self.species), _one_hot(actions, self.actions), torch.zeros(len(species), HINTS)
        )

    def write(self, folder: Path) -> None:
        # Tools that rewrite JSON may sort its keys, so their order is also written as lists.
        order = migration.order_of(self.counts, self.coats) | {"bodies": list(self.bodies)}
        write_json(folder / CONFIG, {"format": FORMAT} | asdict(self) | {"order": order})

    @classmethod
    def read(cls, folder: Path) -> Self:
        if not (folder / CONFIG).is_file():
            problem = f"has no {CONFIG}" if folder.exists() else "does not exist"
            raise BestiaryError(f"{folder} is not a model: it {problem}.")
        content = read_json(folder / CONFIG, FORMAT)
        with reading(folder / CONFIG):
            content = migration.config_content(content, folder)
            order = content["order"]
            counts = _in_order(content["counts"], order["species"])
            return cls(
                grid=read_grid(content["grid"]),
                actions=content["actions"],
                counts={name: _in_order(actions, order["actions"][name]) for name, actions in counts.items()},
                checks=content["checks"],
                metres=content["metres"],
                coats=_in_order(content["coats"], order["coats"]),
                unlearned=content.get("unlearned", []),
                bodies=_in_order(content.get("bodies", {}), order.get("bodies", [])),
            )


def _one_hot(names: Sequence[str], known: list[str]) -> torch.Tensor:
    return torch.tensor([[name == other for other in known] for name in names], dtype=torch.float32)


def _in_order(table: Mapping[str, Value], order: list[str]) -> dict[str, Value]:
    if odd := table.keys() ^ set(order):
        raise BestiaryError(f"its `order` and its tables disagree about '{min(odd)}'")
    return {name: table[name] for name in order}
