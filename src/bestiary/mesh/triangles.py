"""Triangles that are safe to measure."""

import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.jit import njit
from bestiary.limits import require_face_count

# A face is degenerate if twice its area is below this share of its sides' squared lengths.
DEGENERATE = 1e-7


def require_triangles(vertices: np.ndarray, faces: np.ndarray) -> None:
    """Compiled code does not check its indices, so this comes before any that looks up a face's corners."""
    if vertices.shape[1:] != (3,) or faces.shape[1:] != (3,):
        raise BestiaryError(f"vertices and faces must be rows of three, not {vertices.shape} and {faces.shape}")
    # Read without a sign, a negative index is a huge one, so one pass finds both.
    if faces.size and faces.astype(np.int64, copy=False).view(np.uint64).max() >= len(vertices):
        raise BestiaryError("a face names a vertex that does not exist")


def require_finite(vertices: np.ndarray, faces: np.ndarray) -> None:
    """Of the vertices that the faces use."""
    require_triangles(vertices, faces)
    if not np.isfinite(vertices).all() and not np.isfinite(vertices).all(axis=1)[faces].all():
        raise BestiaryError("it has NaN or infinite coordinates")


def checked(vertices: np.ndarray, faces: np.ndarray) -> Trimesh:
    """A mesh that any code here may be given, or an error that says what is wrong with it."""
    vertices, faces = np.ascontiguousarray(vertices, float), np.ascontiguousarray(faces, np.int64)
    require_face_count(len(faces))
    if not faces.size:
        raise BestiaryError("it has no triangles")
    require_finite(vertices, faces)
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


def face_areas(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """Zero for a face whose corners are in line to within rounding."""
    require_triangles(vertices, faces)
    return _face_areas(vertices, faces)


@njit(cache=True, nogil=True)
def _face_areas(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    areas = np.empty(len(faces))
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        ux, uy, uz = vertices[b, 0] - vertices[a, 0], vertices[b, 1] - vertices[a, 1], vertices[b, 2] - vertices[a, 2]
        vx, vy, vz = vertices[c, 0] - vertices[a, 0], vertices[c, 1] - vertices[a, 1], vertices[c, 2] - vertices[a, 2]
        twice = np.sqrt((uy * vz - uz * vy) ** 2 + (uz * vx - ux * vz) ** 2 + (ux * vy - uy * vx) ** 2)
        areas[face] = twice / 2 if twice > DEGENERATE * (ux**2 + uy**2 + uz**2 + vx**2 + vy**2 + vz**2) else 0.0
    return areas
