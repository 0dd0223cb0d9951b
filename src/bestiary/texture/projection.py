"""Find, for points on a decimated mesh, the places of the full mesh that they stand for."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from bestiary.mesh.normals import vertex_normals
from bestiary.texture.charts import face_neighbours, kernel
from bestiary.texture.texels import Texels, interpolate

MOST_STEPS = 48  # from face to face, in search of one point
FACING = 1.0  # edges' lengths that a unit's difference of normals counts as, which keeps the two sides of an ear apart


@dataclass(frozen=True)
class Places:
    """Points on the full mesh."""

    corners: np.ndarray
    faces: np.ndarray
    weights: np.ndarray

    def __call__(self, values: np.ndarray) -> np.ndarray:
        """`[value, point]` from `[value, vertex]`."""
        return interpolate(np.ascontiguousarray(values.T, np.float32), self.corners, self.faces, self.weights)


class Projection:
    """Along the normals of the decimated mesh."""

    def __init__(self, vertices: np.ndarray, faces: np.ndarray, full_vertices: np.ndarray, full_faces: np.ndarray):
        self.faces = faces
        self.frames = np.hstack([vertices, vertex_normals(vertices, faces)]).astype(np.float32)
        self.full_vertices = full_vertices.astype(np.float32)
        self.full_faces = full_faces
        self.full_normals = vertex_normals(full_vertices, full_faces)
        self.neighbours = face_neighbours(full_faces)
        edge = np.linalg.norm(full_vertices[full_faces[:, 0]] - full_vertices[full_faces[:, 1]], axis=1).mean()
        tree = KDTree(full_vertices + FACING * edge * self.full_normals, balanced_tree=False, compact_nodes=False)
        middles = self.frames[faces].mean(axis=1)
        a_face_of = np.zeros(len(full_vertices), np.int64)
        a_face_of[full_faces] = np.arange(len(full_faces))[:, None]
        self.starts = a_face_of[tree.query(middles[:, :3] + FACING * edge * middles[:, 3:])[1]]

    def __call__(self, texels: Texels) -> Places:
        rays = interpolate(self.frames, self.faces, texels.faces, texels.weights)
        found = _walk(rays, texels.faces, self.starts, self.full_vertices[self.full_faces], self.neighbours)
        return Places(self.full_faces, *found)


@kernel
def _walk(
    rays: np.ndarray, sources: np.ndarray, starts: np.ndarray, triangles: np.ndarray, neighbours: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Step from face to face towards each ray, from where the ray before it ended. It stops short at a fold."""
    faces = np.empty(len(sources), np.int32)
    weights = np.empty((len(sources), 3), np.float32)
    face = 0
    for ray, source in enumerate(sources):
        if ray == 0 or source != sources[ray - 1]:
            face = starts[source]
        a, b, c = _areas(rays, ray, triangles, face)
        for _ in range(MOST_STEPS):
            if min(a, b, c) >= 0:
                break
            onward = neighbours[face, 0 if a <= min(b, c) else 1 if b <= c else 2]
            d, e, f = _areas(rays, ray, triangles, onward)
            if d + e + f <= 0:
                break
            face, a, b, c = onward, d, e, f
        a, b, c = max(a, 1e-12), max(b, 1e-12), max(c, 1e-12)
        share = 1 / (a + b + c)
        faces[ray] = face
        weights[ray, 0], weights[ray, 1], weights[ray, 2] = a * share, b * share, c * share
    return faces, weights


@kernel
def _areas(rays: np.ndarray, ray: int, triangles: np.ndarray, face: int) -> tuple[float, float, float]:
    """Seen along a ray, the signed area between it and the edge opposite each corner."""
    x, y, z, i, j, k = rays[0, ray], rays[1, ray], rays[2, ray], rays[3, ray], rays[4, ray], rays[5, ray]
    ax, ay, az = triangles[face, 0, 0] - x, triangles[face, 0, 1] - y, triangles[face, 0, 2] - z
    bx, by, bz = triangles[face, 1, 0] - x, triangles[face, 1, 1] - y, triangles[face, 1, 2] - z
    cx, cy, cz = triangles[face, 2, 0] - x, triangles[face, 2, 1] - y, triangles[face, 2, 2] - z
    return (
        i * (by * cz - bz * cy) + j * (bz * cx - bx * cz) + k * (bx * cy - by * cx),
        i * (cy * az - cz * ay) + j * (cz * ax - cx * az) + k * (cx * ay - cy * ax),
        i * (ay * bz - az * by) + j * (az * bx - ax * bz) + k * (ax * by - ay * bx),
    )
