"""Distances as SDFusion has them: untruncated, and measured by the shape's radius."""

from contextlib import suppress

import numpy as np
from scipy import ndimage
from trimesh import Trimesh

from bestiary.mesh.sampling import surface_points
from bestiary.sdf.grid import Field
from bestiary.sdf.meshing import NoSurface, to_mesh
from bestiary.sdf.narrow_band import BAND

POINTS = 16384  # on the surface, as many as SDFusion normalises by


def centre_and_radius(mesh: Trimesh) -> tuple[np.ndarray, float]:
    points = surface_points(mesh, POINTS, np.random.default_rng(0))
    centre = points.mean(axis=0)
    return centre, float(np.linalg.norm(points - centre, axis=1).max())


def untruncated(band: np.ndarray, mesh: Trimesh, origin: np.ndarray, spacing: float) -> np.ndarray:
    """In cells. Beyond the exact band, the distance to a nearby point of the surface (inside, of the outer skin)."""
    points = (surface_points(mesh, POINTS, np.random.default_rng(0)) - origin) / spacing
    far = _distance_to_nearby(points, band.shape)
    with suppress(NoSurface):
        skin = to_mesh(Field(band, np.zeros(3), 1.0))
        far = np.where(band < 0, _distance_to_nearby(skin.vertices, band.shape), far)
    return np.where(np.abs(band) < BAND, band, np.copysign(far.clip(BAND), band))


def _distance_to_nearby(points: np.ndarray, cells: tuple[int, ...]) -> np.ndarray:
    """From each node to a point in the nearest cell that holds one."""
    owners = np.full(cells, -1)
    owners[tuple(np.rint(points).astype(int).clip(0, np.array(cells) - 1).T)] = np.arange(len(points))
    nearest = ndimage.distance_transform_edt(owners < 0, return_distances=False, return_indices=True)
    nodes = np.moveaxis(np.indices(cells), 0, -1)
    return np.linalg.norm(points[owners[tuple(nearest)]] - nodes, axis=-1)
