"""The normals of faces and vertices. They are worked out on rows of one coordinate, where NumPy is fastest."""

import numpy as np

from bestiary.mesh.vectors import unit


def area_vectors(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """Each face's normal, times its area."""
    a, b, c = vertices.take(faces.T, axis=0)
    (x, y, z), (u, v, w) = (b - a).T, (c - a).T
    return np.array([y * w - z * v, z * u - x * w, x * v - y * u]).T / 2


def vertex_normals(vertices: np.ndarray, faces: np.ndarray, areas: np.ndarray | None = None) -> np.ndarray:
    """Larger faces count for more. `areas` are the faces' `area_vectors`, if known."""
    areas = area_vectors(vertices, faces) if areas is None else areas
    corners = np.ascontiguousarray(faces.T)
    sums = [sum(np.bincount(corner, axis, len(vertices)) for corner in corners) for axis in areas.T.astype(float)]
    return unit(np.stack(sums, axis=1))
