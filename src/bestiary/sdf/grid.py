"""Signed distances on a regular grid, and where a shape sits on the grid that the networks see."""

from dataclasses import dataclass

import numpy as np

Cells = tuple[int, int, int]

MARGIN = 2
# SDFusion's cube is this many times a shape's length, and its distances are truncated at this share of its radius.
EXPANSION, TRUNCATION = 1.3, 0.2


@dataclass(frozen=True)
class Field:
    """Truncated signed distances `values[x, y, z]` in the mesh's units, negative inside."""

    values: np.ndarray
    origin: np.ndarray
    """Where `values[0, 0, 0]` lies."""
    spacing: float


@dataclass(frozen=True)
class Grid:
    """The box that a dataset and a model share. Its fields run from -1 to 1, in units of the truncation."""

    cells: Cells = (48, 112, 128)
    truncation: float = 2.0
    """In cells."""
    thickness: float = 1.6
    """Thinner parts are grown to this many cells."""
    published: bool = False
    """Whether fields are made as SDFusion makes them. `truncation` is then only typical, and nothing is grown."""
    animals: bool = True
    """Animals are stood upright on the grid's floor; other shapes keep their axes and are centred."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(self.cells))

    def __str__(self) -> str:
        purpose = "SDFusion" if self.published else "animals" if self.animals else "objects"
        return f"{'x'.join(map(str, self.cells))} cells for {purpose}"

    def suits(self, other: "Grid") -> bool:
        """Whether networks made for this grid take the other's fields. SDFusion's run at any resolution."""
        return self == other or (self.published and other.published)

    def fit(self, points: np.ndarray, body: np.ndarray) -> tuple[np.ndarray, float]:
        """The origin and spacing that make the points as large as the grid allows, given their body's centre."""
        low, high = points.min(axis=0), points.max(axis=0)
        if self.published:
            spacing = float(EXPANSION * (high - low).max() / self.cells[0])
            return (low + high - np.array(self.cells) * spacing) / 2, spacing
        span = np.array(self.cells) - 1
        spacing = float(np.max((high - low) / (span - 2 * MARGIN)))
        origin = (low + high - span * spacing) / 2
        if self.animals:
            origin[1] = low[1] - MARGIN * spacing
            # Centring the body rather than the box keeps a swinging tail from shifting the whole animal.
            slack = max(low[0] - origin[0] - MARGIN * spacing, 0.0)
            origin[0] += np.clip(body[0] - (low[0] + high[0]) / 2, -slack, slack)
        return origin, spacing

    def field(self, values: np.ndarray, origin: np.ndarray, spacing: float) -> Field:
        return Field(values * np.float32(self.truncation * spacing), origin, spacing)


def occupied(grid: np.ndarray) -> np.ndarray:
    """A boolean grid as it is, or the inside of a field."""
    grid = np.asarray(grid)
    return grid if grid.dtype == bool else grid < 0


def inside_box(grid: np.ndarray) -> tuple[slice, ...] | None:
    """The least box around the inside of a field or a boolean grid."""
    inside = occupied(grid)
    spans = [np.flatnonzero(inside.any(axis=others)) for others in ((1, 2), (0, 2), (0, 1))]
    return tuple(slice(span[0], span[-1] + 1) for span in spans) if len(spans[0]) else None
