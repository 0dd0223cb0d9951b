"""Point clouds from meshes."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.jit import njit
from bestiary.mesh.triangles import face_areas
from bestiary.mesh.vectors import longest_side

NEIGHBOURS = 32  # points in a patch of the surface
FLAT = 0.6  # a patch is flat if its width, less its thickness, has this share of its length's variance
MOST_DETAIL = 2.0  # how much more closely a curved or thin patch is covered
OUTWARDS = 0.7  # and how much more closely for each length away from the centre


class SurfaceSamples(NamedTuple):
    """Places on a mesh, which follow it as it moves."""

    corners: np.ndarray
    weights: np.ndarray

    @classmethod
    def spread(
        cls, vertices: np.ndarray, faces: np.ndarray, count: int, random: np.random.Generator
    ) -> "SurfaceSamples":
        """Evenly by area, in random order."""
        cumulative = face_areas(vertices, faces).cumsum()
        if not len(cumulative):
            raise BestiaryError("it has no triangles")
        chosen = cumulative.searchsorted((random.permutation(count) + random.random()) / count * cumulative[-1])
        return cls(faces[chosen], random.dirichlet(np.ones(3), count))

    def on(self, values: np.ndarray) -> np.ndarray:
        """Interpolate values that are given for each vertex."""
        return np.einsum("pc,pcx->px", self.weights, values[self.corners])

    def take(self, rows: np.ndarray) -> "SurfaceSamples":
        return SurfaceSamples(self.corners[rows], self.weights[rows])


def surface_points(mesh: Trimesh, count: int, random: np.random.Generator) -> np.ndarray:
    vertices = np.asarray(mesh.vertices)
    return SurfaceSamples.spread(vertices, np.asarray(mesh.faces), count, random).on(vertices)


def surface_centre(mesh: Trimesh) -> np.ndarray:
    vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
    weights = np.bincount(faces.ravel(), face_areas(vertices, faces).repeat(3), len(vertices))
    return (vertices * weights[:, None]).sum(axis=0) / weights.sum()


def farthest_points(points: np.ndarray, count: int, closeness: np.ndarray | float = 1.0) -> np.ndarray:
    """The rows chosen by farthest point sampling, in which each point's distances are multiplied by `closeness`."""
    if points.shape[1:] != (3,) or not len(points) or not (np.isfinite(points).all() and np.isfinite(closeness).all()):
        raise BestiaryError("Points to choose from must be one or more rows of three finite numbers.")
    offsets = points - points.mean(axis=0)
    x, y, z = np.ascontiguousarray(offsets.T / (np.abs(offsets).max() or 1), np.float32)
    return _farthest_first(x, y, z, np.full(len(x), np.square(closeness), np.float32), count)


def detail(points: np.ndarray) -> np.ndarray:
    """How closely to cover each of some points in random order: 1 on a flank, and more on a horn, an ear or a tail."""
    points = (points - points.mean(axis=0)) / longest_side(points)
    rows = KDTree(points, balanced_tree=False).query(points[::4], NEIGHBOURS)[1]
    patches = points[rows] - points[rows].mean(axis=1, keepdims=True)
    least, middle, most = np.linalg.eigvalsh(patches.mT @ patches).T
    uneven = (1 - (middle - least) / (FLAT * most + 1e-30)).clip(0)
    # Each point takes the mean of the patches in whose inner half it lies.
    inner = rows[:, : NEIGHBOURS // 2].ravel()
    totals = np.bincount(inner, uneven.repeat(NEIGHBOURS // 2), len(points))
    shared = totals / np.bincount(inner, minlength=len(points)).clip(1)
    return (1 + MOST_DETAIL * shared) * (1 + OUTWARDS * np.linalg.norm(points, axis=1))


@njit(cache=True, nogil=True, fastmath=True)
def _farthest_first(x: np.ndarray, y: np.ndarray, z: np.ndarray, weights: np.ndarray, count: int) -> np.ndarray:
    chosen = np.zeros(count, np.int64)
    gaps = 16 * weights  # more than any squared distance within the cube
    # Floats that are not negative sort as their bits do, and a maximum of integers is vectorised.
    bits = gaps.view(np.int32)
    for number in range(1, count):
        last = chosen[number - 1]
        a, b, c = x[last], y[last], z[last]
        for row in range(len(gaps)):
            gaps[row] = min(gaps[row], weights[row] * ((x[row] - a) ** 2 + (y[row] - b) ** 2 + (z[row] - c) ** 2))
        widest = np.int32(0)
        for row in range(len(bits)):
            widest = max(widest, bits[row])
        while chosen[number] < len(bits) - 1 and bits[chosen[number]] != widest:
            chosen[number] += 1
    return chosen
