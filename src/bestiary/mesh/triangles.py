"""Triangles that are safe to measure."""

import numpy as np
from numba import njit
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.limits import require_face_count


def checked(vertices: np.ndarray, faces: np.ndarray) -> Trimesh:
    vertices, faces = np.ascontiguousarray(vertices, float), np.ascontiguousarray(faces, np.int64)
    require_face_count(len(faces))
    if not faces.size:
        raise BestiaryError("it has no triangles")
    if faces.min() < 0 or faces.max() >= len(vertices):
        raise BestiaryError("a face names a vertex that does not exist")
    if not np.isfinite(vertices).all() and not np.isfinite(vertices).all(axis=1)[faces].all():
        raise BestiaryError("it has NaN or infinite coordinates")
    return with_area(vertices, faces)


def with_area(vertices: np.ndarray, faces: np.ndarray) -> Trimesh:
    """Only the faces that have an area, and the vertices that those use."""
    kept = face_areas(vertices, faces) > 0
    if not kept.any():
        raise BestiaryError("none of its triangles has any area")
    faces = faces if kept.all() else faces[kept]
    used = np.zeros(len(vertices), bool)
    used[faces] = True
    if not used.all():
        vertices, faces = vertices[used], (used.cumsum() - 1)[faces]
    return Trimesh(vertices, faces, process=False)


@njit(cache=True, nogil=True)
def face_areas(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """Zero for a face whose corners are in line to within rounding."""
    areas = np.empty(len(faces))
    for face in range(len(faces)):
        a, b, c = vertices[faces[face, 0]], vertices[faces[face, 1]], vertices[faces[face, 2]]
        ux, uy, uz, vx, vy, vz = b[0] - a[0], b[1] - a[1], b[2] - a[2], c[0] - a[0], c[1] - a[1], c[2] - a[2]
        twice = np.sqrt((uy * vz - uz * vy) ** 2 + (uz * vx - ux * vz) ** 2 + (ux * vy - uy * vx) ** 2)
        areas[face] = twice / 2 if twice > 1e-7 * (ux**2 + uy**2 + uz**2 + vx**2 + vy**2 + vz**2) else 0.0
    return areas
