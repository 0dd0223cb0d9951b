"""What all the stages of a model share."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

from bestiary.errors import BestiaryError, reading
from bestiary.files import read_json, write_json
from bestiary.geometry.field import Grid
from bestiary.networks.autoencoder import CHANNELS, STRIDE
from bestiary.networks.conditions import Conditions

FORMAT = 1
CONFIG = "config.json"


@dataclass(frozen=True)
class Config:
    grid: Grid
    species: list[str]
    actions: list[str]
    counts: dict[str, dict[str, int]]
    """How many training shapes each species had of each action. An empty action is an unlabelled shape."""

    @property
    def latent_shape(self) -> tuple[int, ...]:
        return CHANNELS, *(cells // STRIDE for cells in self.grid.cells)

    def conditions(self, species: Sequence[str], actions: Sequence[str]) -> Conditions:
        """One row for each pair of names. An empty name asks for nothing."""

        def rows(names: Sequence[str], known: list[str]) -> torch.Tensor:
            return torch.tensor([[name == other for other in known] for name in names], dtype=torch.float32)

        return Conditions(rows(species, self.species), rows(actions, self.actions))

    def write(self, folder: Path) -> None:
        write_json(folder / CONFIG, {"format": FORMAT} | asdict(self))

    @classmethod
    def read(cls, folder: Path) -> "Config":
        if not (folder / CONFIG).is_file():
            problem = f"has no {CONFIG}" if folder.exists() else "does not exist"
            raise BestiaryError(f"{folder} is not a model: it {problem}.")
        content = read_json(folder / CONFIG, FORMAT)
        with reading(folder / CONFIG):
            return cls(Grid(**content["grid"]), content["species"], content["actions"], content["counts"])
