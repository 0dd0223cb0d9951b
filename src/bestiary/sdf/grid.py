"""Signed distances on a regular grid, and where a shape sits on the grid that the networks see."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from bestiary.mesh.vectors import bounds

if TYPE_CHECKING:
    from trimesh import Trimesh

Cells = tuple[int, int, int]

MARGIN = 2  # cells left empty around a shape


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
    animals: bool = True
    """Animals are stood upright on the grid's floor; other shapes keep their axes and are centred."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(self.cells))

    def __str__(self) -> str:
        purpose = "animals" if self.animals else "objects"
        return f"{'x'.join(map(str, self.cells))} cells for {purpose}"

    def suits(self, other: "Grid") -> bool:
        """Whether networks made for this grid take the other's fields."""
        return self == other

    def fit(self, points: np.ndarray, body: np.ndarray) -> tuple[np.ndarray, float]:
        """The origin and spacing that make the points as large as the grid allows, given their body's centre."""
        low, high = bounds(points)
        span = np.array(self.cells) - 1
        spacing = float(np.max((high - low) / (span - 2 * MARGIN)))
        origin = (low + high - span * spacing) / 2
        if self.animals:
            origin[1] = low[1] - MARGIN * spacing
            # Centring the body rather than the box keeps a swinging tail from shifting the whole animal.
            slack = max(low[0] - origin[0] - MARGIN * spacing, 0.0)
            origin[0] += np.clip(body[0] - (low[0] + high[0]) / 2, -slack, slack)
        return origin, spacing

    def truncated_for(self, mesh: "Trimesh", spacing: float) -> "Grid":
        """The grid with the truncation that this shape's field has. Here all shapes share one."""
        return self

    def beyond_band(self, band: np.ndarray, mesh: "Trimesh", origin: np.ndarray, spacing: float) -> np.ndarray:
        """Distances out to the truncation, from those in a narrow band. Here the band already reaches it."""
        return band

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
