"""The shapes that a stage learns from, as labels in memory and rows of numbers on disk."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from bestiary.model.config import Config
from bestiary.networks.basis import Basis
from bestiary.networks.conditions import HINTS, Conditions

if TYPE_CHECKING:
    from bestiary.data.dataset import Shape

Column = Literal["anchors", "latents"]

AT_ONCE = 1024  # rows read from disk together
UNBLENDED = 0.35  # the share of blended examples that are left as they are
MOST_BLENDED = 0.45  # the largest share that another example has in a blend


@dataclass(frozen=True)
class Examples:
    shapes: list[Shape]
    conditions: Conditions
    chances: Tensor
    """How often each is drawn."""
    tables: list[dict[Column, Tensor]]
    """The columns of one run of the shapes after another: the dataset's own, and then any that are rehearsed."""

    @classmethod
    def of(cls, shapes: list[Shape], columns: dict[Column, Tensor], config: Config) -> Examples:
        """The shapes that every column reaches, which are the first ones."""
        shapes = shapes[: min(map(len, columns.values()))]
        conditions = config.conditions([shape.species for shape in shapes], [shape.action for shape in shapes])
        table = {name: column[: len(shapes)] for name, column in columns.items()}
        return cls(shapes, conditions, balanced_chances(shapes), [table])

    def mixed(self, other: Examples, share: float) -> Examples:
        """With the others drawn this share of the time."""
        chances = torch.cat([self.chances * (1 - share), other.chances * share])
        conditions = self.conditions.join(other.conditions)
        return Examples(self.shapes + other.shapes, conditions, chances, self.tables + other.tables)

    def draw(self, count: int) -> Tensor:
        return torch.multinomial(self.chances, count, replacement=True)

    def take(self, column: Column, rows: Tensor) -> Tensor:
        taken = torch.empty(len(rows), *self.tables[0][column].shape[1:])
        start = 0
        for table in self.tables:
            here = (rows >= start) & (rows < start + len(table[column]))
            taken[here] = table[column][rows[here] - start].float()
            start += len(table[column])
        return taken

    def take_evenly(self, column: Column, most: int) -> Tensor:
        return self.take(column, torch.arange(0, len(self.shapes), math.ceil(len(self.shapes) / most)))

    def blended(self, rows: Tensor) -> Tensor:
        """Their anchors, most of them mixed with a little of another row's, to stand in for unseen animals."""
        anchors = self.take("anchors", rows)
        shares = (torch.rand(len(rows), 1, 1) - UNBLENDED) / (1 - UNBLENDED)
        return anchors.lerp(anchors.roll(1, 0), MOST_BLENDED * shares.clamp(min=0))

    def outlines(self, basis: Basis) -> Tensor:
        groups = torch.arange(len(self.shapes)).split(AT_ONCE)
        return torch.cat([basis.outline(self.take("anchors", rows).to(basis.mean.device)).cpu() for rows in groups])

    def hints(self, outlines: Tensor) -> Tensor:
        """What a perfect condition encoder would hint: each outline's first numbers, less its species' mean."""
        first = F.pad(outlines, (0, HINTS))[:, :HINTS]
        species = self.conditions.species
        return first - species @ (species.T @ first / species.sum(dim=0).clamp(min=1)[:, None])


def balanced_chances(shapes: list[Shape]) -> Tensor:
    """How often to draw each shape: halfway between equal shapes and equal species."""
    _, species, counts = np.unique([shape.species for shape in shapes], return_inverse=True, return_counts=True)
    weights = counts[species] ** -0.5
    return torch.from_numpy(weights / weights.sum())


def evenly_spaced(shapes: list[Shape], most: int) -> list[Shape]:
    return [shapes[index] for index in np.linspace(0, len(shapes) - 1, min(most, len(shapes))).astype(int)]
