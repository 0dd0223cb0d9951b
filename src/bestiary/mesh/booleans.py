"""Join a closed shape to a mesh, and remember which triangle each new one is a piece of."""

from typing import NamedTuple

import numpy as np
from manifold3d import Manifold, ManifoldError, Mesh64
from scipy.sparse import csr_array
from trimesh import Trimesh

from bestiary.mesh.topology import compacted, groups, sides

ADDED = -1


class Union(NamedTuple):
    vertices: np.ndarray
    faces: np.ndarray
    sources: np.ndarray
    """For each face, the row of the mesh's face that it lies in, or `ADDED`."""


def union(vertices: np.ndarray, faces: np.ndarray, addition: Trimesh) -> Union:
    """The mesh is wound outwards. The result is closed wherever the mesh is."""
    first_added = len(faces)
    try:
        solid = _manifold(vertices, faces, 0)
    except ManifoldError:
        vertices, patches = _patches(vertices, faces)
        first_added += len(patches)
        solid = _manifold(vertices, np.concatenate([faces, patches]), 0)
    joined = (solid + _manifold(np.asarray(addition.vertices), np.asarray(addition.faces), first_added)).to_mesh64()
    sources = np.array(joined.face_id, np.int64)
    kept = (sources < len(faces)) | (sources >= first_added)
    sources[sources >= first_added] = ADDED
    return Union(
        *compacted(np.array(joined.vert_properties), np.array(joined.tri_verts, np.int64)[kept]), sources[kept]
    )


def _patches(vertices: np.ndarray, faces: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """More vertices, and fans around them, after which as many sides run along each edge one way as the other."""
    starts, ends = sides(faces)
    counts = csr_array((np.ones(len(starts), int), (starts, ends)), (len(vertices),) * 2)
    excess = (counts - counts.T).tocoo()
    starts, ends = (np.repeat(vertex, excess.data.clip(0)) for vertex in excess.coords)
    _, fan = np.unique(groups(len(vertices), starts, ends)[starts], return_inverse=True)
    hubs = np.column_stack([np.bincount(fan, axis) / np.bincount(fan) for axis in vertices[starts].T])
    return np.concatenate([vertices, hubs]), np.column_stack([ends, starts, len(vertices) + fan])


def as_arrays(solid: Manifold) -> tuple[np.ndarray, np.ndarray]:
    """Its vertices and faces."""
    mesh = solid.to_mesh64()
    return np.array(mesh.vert_properties), np.array(mesh.tri_verts, np.int64)


def _manifold(vertices: np.ndarray, faces: np.ndarray, first_id: int) -> Manifold:
    """With a number of its own on each face, so that none is merged with a neighbour in the same plane."""
    ids = np.arange(first_id, first_id + len(faces), dtype=np.uint64)
    return Manifold(Mesh64(np.ascontiguousarray(vertices, float), np.ascontiguousarray(faces, np.uint64), face_id=ids))
