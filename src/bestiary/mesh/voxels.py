"""Which cells of a coarse grid a mesh or a point cloud passes through."""

from dataclasses import dataclass

import numpy as np

from bestiary.jit import njit
from bestiary.mesh.triangles import require_triangles


@dataclass(frozen=True)
class Voxels:
    occupied: np.ndarray
    """A boolean grid."""
    cells: np.ndarray
    """For each vertex, the index of its cell in the flattened grid."""
    spacing: float

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray | None, resolution: int, finest: float = 0.0) -> "Voxels":
        """With `resolution` cells along the longest axis, unless those would be smaller than `finest`."""
        low, high = _bounds(vertices)
        spacing = max(float((high - low).max()) / resolution, finest) or 1.0
        occupied = np.zeros(np.nan_to_num((high - low) / spacing).clip(0, resolution).astype(int) + 1, bool)
        cells = _mark_vertices(occupied, vertices, low, spacing)
        if faces is not None:
            require_triangles(vertices, faces)
            _mark_faces(occupied, vertices, faces, cells, low, spacing)
        return cls(occupied, cells, spacing)


@njit(cache=True, nogil=True)
def _bounds(vertices: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Of the finite coordinates. NumPy takes ten times as long over rows of three."""
    low = np.full(3, np.inf)
    high = np.full(3, -np.inf)
    for row in range(len(vertices)):
        for axis in range(3):
            if np.isfinite(vertices[row, axis]):
                low[axis] = min(low[axis], vertices[row, axis])
                high[axis] = max(high[axis], vertices[row, axis])
    return low, high


@njit(inline="always")
def _step(coordinate: float, count: int) -> int:
    """The nearest of `count` cells, and the first for NaN."""
    return int(min(coordinate, count - 1)) if coordinate > 0 else 0


@njit(cache=True, nogil=True, error_model="numpy")
def _mark_vertices(occupied: np.ndarray, vertices: np.ndarray, low: np.ndarray, spacing: float) -> np.ndarray:
    cells = np.zeros(len(vertices), np.int32)
    for row in range(len(vertices)):
        cell = 0
        for axis in range(3):
            count = occupied.shape[axis]
            cell = cell * count + _step((vertices[row, axis] - low[axis]) / spacing, count)
        cells[row] = cell
        occupied.flat[cell] = True
    return cells


@njit(cache=True, nogil=True, error_model="numpy")
def _mark_faces(
    occupied: np.ndarray, vertices: np.ndarray, faces: np.ndarray, cells: np.ndarray, low: np.ndarray, spacing: float
) -> None:
    """Mark a lattice of points on each face, less than a cell apart."""
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        if cells[a] == cells[b] == cells[c]:
            continue
        extent = 0.0
        for axis in range(3):
            first, second, third = vertices[a, axis], vertices[b, axis], vertices[c, axis]
            extent = max(extent, max(first, second, third) - min(first, second, third))
        steps = _step(extent / spacing, max(occupied.shape)) + 1
        if steps == 1:
            continue
        for i in range(steps + 1):
            for j in range(steps + 1 - i):
                cell = 0
                for axis in range(3):
                    place = (
                        i * vertices[a, axis] + j * vertices[b, axis] + (steps - i - j) * vertices[c, axis]
                    ) / steps
                    cell = cell * occupied.shape[axis] + _step((place - low[axis]) / spacing, occupied.shape[axis])
                occupied.flat[cell] = True
