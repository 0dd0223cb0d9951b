"""Join a closed shape to a mesh, and remember which triangle each new one is a piece of."""

from typing import NamedTuple

import numpy as np
from manifold3d import Manifold, ManifoldError, Mesh64
from trimesh import Trimesh

ADDED = -1


class Union(NamedTuple):
    vertices: np.ndarray
    faces: np.ndarray
    sources: np.ndarray
    """For each face, the row of the mesh's face that it lies in, or `ADDED`."""


def union(vertices: np.ndarray, faces: np.ndarray, addition: Trimesh) -> Union:
    """One closed surface if the mesh is closed and wound outwards. Otherwise the two just overlap."""
    try:
        first = _manifold(vertices, faces, 0)
        second = _manifold(np.asarray(addition.vertices), np.asarray(addition.faces), len(faces))
    except ManifoldError:
        return Union(
            np.concatenate([vertices, addition.vertices]),
            np.concatenate([faces, addition.faces + len(vertices)]),
            np.concatenate([np.arange(len(faces)), np.full(len(addition.faces), ADDED)]),
        )
    joined = (first + second).to_mesh64()
    sources = np.array(joined.face_id, np.int64)
    sources[sources >= len(faces)] = ADDED
    return Union(np.array(joined.vert_properties), np.array(joined.tri_verts, np.int64), sources)


def as_arrays(solid: Manifold) -> tuple[np.ndarray, np.ndarray]:
    """Its vertices and faces."""
    mesh = solid.to_mesh64()
    return np.array(mesh.vert_properties), np.array(mesh.tri_verts, np.int64)


def _manifold(vertices: np.ndarray, faces: np.ndarray, first_id: int) -> Manifold:
    """With a number of its own on each face, so that none is merged with a neighbour in the same plane."""
    ids = np.arange(first_id, first_id + len(faces), dtype=np.uint64)
    return Manifold(Mesh64(np.ascontiguousarray(vertices, float), np.ascontiguousarray(faces, np.uint64), face_id=ids))
