"""What all the stages of a model share."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch

from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike, read_json, write_json
from bestiary.networks.conditions import HINTS, Conditions
from bestiary.sdf.grid import Grid

FORMAT = 1
CONFIG = "config.json"
BUNDLED = Path(__file__).parents[1] / "bundled"


def model_folder(path: PathLike | None) -> Path:
    """`bundled` names the bundled model. As a `Path` it may have been typed `./bundled`, so a real folder wins."""
    if path is None or path == "bundled" or (Path(path) == Path("bundled") and not Path(path).exists()):
        return BUNDLED
    return Path(path)


@dataclass(frozen=True)
class Config:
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

    @property
    def species(self) -> list[str]:
        return list(self.counts)

    def conditions(self, species: Sequence[str], actions: Sequence[str]) -> Conditions:
        """One row for each pair of names. An empty name asks for nothing."""

        def rows(names: Sequence[str], known: list[str]) -> torch.Tensor:
            return torch.tensor([[name == other for other in known] for name in names], dtype=torch.float32)

        return Conditions(rows(species, self.species), rows(actions, self.actions), torch.zeros(len(species), HINTS))

    def write(self, folder: Path) -> None:
        write_json(folder / CONFIG, {"format": FORMAT} | asdict(self))

    @classmethod
    def read(cls, folder: Path) -> "Config":
        if not (folder / CONFIG).is_file():
            problem = f"has no {CONFIG}" if folder.exists() else "does not exist"
            raise BestiaryError(f"{folder} is not a model: it {problem}.")
        content = read_json(folder / CONFIG, FORMAT)
        with reading(folder / CONFIG):
            return cls(
                Grid(**content["grid"]), *(content[key] for key in ("actions", "counts", "checks", "metres", "coats"))
            )
