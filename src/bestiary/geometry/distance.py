"""Mesh to truncated signed distance field."""

import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.geometry.band import BAND, signed
from bestiary.geometry.field import Field, Grid
from bestiary.geometry.limits import MAX_RESOLUTION
from bestiary.geometry.points import surface_centre
from bestiary.geometry.reading import MeshLike, as_mesh
from bestiary.geometry.thickening import thicken


def signed_distance(mesh: MeshLike, resolution: int = 64) -> Field:
    """True signed distances, truncated at three cells, with `resolution` cells along the longest axis."""
    if not 2 <= resolution <= MAX_RESOLUTION:
        raise BestiaryError(f"The resolution must be from 2 to {MAX_RESOLUTION}, not {resolution}.")
    mesh = as_mesh(mesh)
    vertices = np.asarray(mesh.vertices)
    low, high = vertices.min(axis=0), vertices.max(axis=0)
    spacing = float((high - low).max() / resolution)
    cells = np.ceil((high - low) / spacing - 1e-3).astype(int) + 2 * BAND + 2
    origin = (low + high - (cells - 1) * spacing) / 2
    values = signed((vertices - origin) / spacing, np.asarray(mesh.faces), tuple(cells.tolist()))
    return Field(values * np.float32(spacing), origin, spacing)


def on_grid(mesh: Trimesh, grid: Grid) -> tuple[np.ndarray, np.ndarray, float]:
    """The values that a network sees for a mesh, with the grid's origin and spacing in the mesh's frame."""
    vertices = np.asarray(mesh.vertices)
    origin, spacing = grid.fit(vertices, surface_centre(mesh))
    values = signed((vertices - origin) / spacing, np.asarray(mesh.faces), grid.cells)
    values = thicken(values, grid.thickness / 2) / np.float32(grid.truncation)
    return values.clip(-1, 1), origin, spacing
