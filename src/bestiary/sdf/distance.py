"""Mesh to truncated signed distance field."""

import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.limits import MAX_RESOLUTION
from bestiary.mesh.sampling import surface_centre
from bestiary.mesh.vectors import bounds
from bestiary.sdf.grid import Field, Grid
from bestiary.sdf.narrow_band import BAND, signed
from bestiary.sdf.thickening import thicken


def distance_field(mesh: Trimesh, resolution: int) -> Field:
    if not 2 <= resolution <= MAX_RESOLUTION:
        raise BestiaryError(f"The resolution must be from 2 to {MAX_RESOLUTION}, not {resolution}.")
    vertices = np.asarray(mesh.vertices)
    low, high = bounds(vertices)
    spacing = float((high - low).max() / resolution)
    cells = np.ceil((high - low) / spacing - 1e-3).astype(int) + 2 * BAND + 2
    origin = (low + high - (cells - 1) * spacing) / 2
    values = signed((vertices - origin) / spacing, np.asarray(mesh.faces), tuple(cells.tolist()))
    return Field(values * np.float32(spacing), origin, spacing)


def on_grid(mesh: Trimesh, grid: Grid) -> tuple[np.ndarray, np.ndarray, float]:
    """The values that a network sees for a mesh, with the grid's origin and spacing in the mesh's frame."""
    origin, spacing = grid.fit(np.asarray(mesh.vertices), surface_centre(mesh))
    return values_at(mesh, grid.truncated_for(mesh, spacing), origin, spacing), origin, spacing


def values_at(mesh: Trimesh, grid: Grid, origin: np.ndarray, spacing: float) -> np.ndarray:
    band = signed((np.asarray(mesh.vertices) - origin) / spacing, np.asarray(mesh.faces), grid.cells)
    values = grid.beyond_band(band, mesh, origin, spacing)
    if grid.thickness:
        values = thicken(values, grid.thickness / 2)
    return (values / np.float32(grid.truncation)).clip(-1, 1)
