"""The shapes that a stage learns from, as labels in memory and rows of numbers on disk."""

from dataclasses import dataclass

import torch
from torch import Tensor

from bestiary.data.dataset import Shape
from bestiary.model.config import Config
from bestiary.networks.basis import Basis
from bestiary.networks.conditions import HINTS, Conditions
from bestiary.training.objective import chances

AT_ONCE = 1024
UNBLENDED, MOST_BLENDED = 0.35, 0.45


@dataclass(frozen=True)
class Examples:
    shapes: list[Shape]
    conditions: Conditions
    chances: Tensor
    parts: list[dict[str, Tensor]]
    """The columns, anchors or latents, of one run of the shapes after another."""

    @classmethod
    def of(cls, shapes: list[Shape], columns: dict[str, Tensor], config: Config) -> "Examples":
        """The shapes that every column reaches, which are the first ones."""
        shapes = shapes[: min(map(len, columns.values()))]
        conditions = config.conditions([s.species for s in shapes], [s.action for s in shapes])
        part = {name: column[: len(shapes)] for name, column in columns.items()}
        return cls(shapes, conditions, torch.from_numpy(chances(shapes)), [part])

    def mixed(self, other: "Examples", share: float) -> "Examples":
        chances = torch.cat([self.chances * (1 - share), other.chances * share])
        return Examples(
            self.shapes + other.shapes, self.conditions.join(other.conditions), chances, self.parts + other.parts
        )

    def draw(self, count: int) -> Tensor:
        return torch.multinomial(self.chances, count, replacement=True)

    def take(self, column: str, rows: Tensor) -> Tensor:
        taken, start = torch.empty(len(rows), *self.parts[0][column].shape[1:]), 0
        for part in self.parts:
            here = (rows >= start) & (rows < start + len(part[column]))
            taken[here] = part[column][rows[here] - start].float()
            start += len(part[column])
        return taken

    def blended(self, rows: Tensor) -> Tensor:
        """Their anchors, most of them mixed with a little of another row's: the nearest thing to strangers."""
        anchors, shares = self.take("anchors", rows), (torch.rand(len(rows), 1, 1) - UNBLENDED) / (1 - UNBLENDED)
        return anchors.lerp(anchors.roll(1, 0), MOST_BLENDED * shares.clamp(min=0))

    def outlines(self, basis: Basis) -> Tensor:
        rows = torch.arange(len(self.shapes)).split(AT_ONCE)
        return torch.cat([basis.outline(self.take("anchors", part).to(basis.mean.device)).cpu() for part in rows])

    def hints(self, outlines: Tensor) -> Tensor:
        """What a perfect reader would hint: each outline's first numbers, less their mean over the species."""
        first, species = torch.nn.functional.pad(outlines, (0, HINTS))[:, :HINTS], self.conditions.species
        return first - species @ (species.T @ first / species.sum(dim=0).clamp(min=1)[:, None])
