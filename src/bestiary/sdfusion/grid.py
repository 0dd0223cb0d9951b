"""SDFusion's grid: a cube around the shape, with distances that reach far from the surface."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from bestiary.mesh.vectors import bounds
from bestiary.sdf.grid import Cells, Grid

if TYPE_CHECKING:
    from trimesh import Trimesh

EXPANSION = 1.3  # the cube's side, in lengths of the shape
TRUNCATION = 0.2  # in radii of the shape


@dataclass(frozen=True)
class SDFusionGrid(Grid):
    """Its methods import `distance` when they are called, so that listing the presets never waits for Numba."""

    cells: Cells = (64, 64, 64)
    truncation: float = 7.0
    """Only typical: each shape has its own."""
    thickness: float = 0.0
    published: bool = True
    """Marks this kind of grid in stored files."""

    def __str__(self) -> str:
        return f"{'x'.join(map(str, self.cells))} cells for SDFusion, as --preset report makes"

    def suits(self, other: Grid) -> bool:
        """SDFusion's networks run at any resolution."""
        return isinstance(other, SDFusionGrid)

    def fit(self, points: np.ndarray, body: np.ndarray) -> tuple[np.ndarray, float]:
        low, high = bounds(points)
        spacing = float(EXPANSION * (high - low).max() / self.cells[0])
        return (low + high - np.array(self.cells) * spacing) / 2, spacing

    def truncated_for(self, mesh: "Trimesh", spacing: float) -> Grid:
        from bestiary.sdfusion.distance import centre_and_radius

        return replace(self, truncation=TRUNCATION * centre_and_radius(mesh)[1] / spacing)

    def beyond_band(self, band: np.ndarray, mesh: "Trimesh", origin: np.ndarray, spacing: float) -> np.ndarray:
        from bestiary.sdfusion.distance import untruncated

        return untruncated(band, mesh, origin, spacing).astype(np.float32)


def read_grid(record: Mapping[str, Any]) -> Grid:
    """The grid that a dataset or a model stored, of either kind."""
    values = dict(record)
    return SDFusionGrid(**values) if values.pop("published", False) else Grid(**values)
