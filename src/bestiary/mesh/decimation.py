"""Fewer faces by quadric edge collapse (Garland and Heckbert, 1997), with the topology kept.

The decimators that install from wheels open holes in these meshes, or cut through thin legs.
"""

import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.jit import njit
from bestiary.mesh.triangles import require_finite

# Tried in turn while no edge collapses: the cheapest share of edges, and the least cosine that a face may turn by.
TOLERANCES = ((0.4, 0.3), (1.0, 0.0), (1.0, -2.0))

kernel = njit(cache=True, nogil=True, error_model="numpy")


def decimate(mesh: Trimesh, budget: int, importance: np.ndarray | None = None) -> Trimesh:
    """A closed mesh with no more than `budget` faces. An error at each vertex counts `importance` times."""
    require_finite(mesh.vertices, mesh.faces)
    if not len(mesh.faces):
        return mesh
    centre = mesh.vertices.mean(axis=0)
    size = np.ptp(mesh.vertices, axis=0).max() or 1.0
    vertices = np.array((mesh.vertices - centre) / size)
    faces = np.array(mesh.faces)
    quadrics = _quadrics(vertices, faces)
    if importance is not None:
        quadrics *= importance[:, None, None]
    while len(faces) > budget:
        edges = np.stack([faces.ravel(), np.roll(faces, -1, axis=1).ravel()], axis=1)
        edges = edges[edges[:, 0] < edges[:, 1]]
        places, costs = _best_places(vertices, quadrics, edges)
        order = costs.argsort()
        # The faces around vertex v are around[starts[v] : starts[v + 1]].
        around = faces.ravel().argsort() // 3
        starts = np.concatenate([[0], np.bincount(faces.ravel(), minlength=len(vertices)).cumsum()])
        for share, cosine in TOLERANCES:
            cheap = order[: int(share * len(order))]
            alive = _collapse(vertices, faces, quadrics, edges[cheap], places[cheap], around, starts, budget, cosine)
            if not alive.all():
                break
        else:
            raise BestiaryError(f"it has too many pieces or holes to stay closed with under {len(faces)} faces")
        faces = faces[alive]
    used, renumbered = np.unique(faces, return_inverse=True)
    return Trimesh(vertices[used] * size + centre, renumbered.reshape(-1, 3), process=False)


def _quadrics(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """For each vertex, the matrix that sums squared distances to the planes of its faces, weighted by area."""
    a, b, c = vertices[faces.T]
    normals = np.cross(b - a, c - a)
    planes = np.column_stack([normals, -(normals * a).sum(axis=1)])
    planes /= np.sqrt(np.linalg.norm(normals, axis=1, keepdims=True) + 1e-30)
    entries = [(planes[:, row] * planes[:, column]).repeat(3) for row, column in np.ndindex(4, 4)]
    return np.stack([np.bincount(faces.ravel(), entry, len(vertices)) for entry in entries], axis=1).reshape(-1, 4, 4)


@kernel
def _best_places(vertices: np.ndarray, quadrics: np.ndarray, edges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A few sweeps of coordinate descent from each edge's middle, damped so that flat places stay put."""
    places = np.ones((len(edges), 4))
    costs = np.zeros(len(edges))
    quadric = np.empty((4, 4))
    for edge in range(len(edges)):
        a, b = edges[edge, 0], edges[edge, 1]
        place = places[edge]
        for i in range(4):
            for j in range(4):
                quadric[i, j] = quadrics[a, i, j] + quadrics[b, i, j]
        damping = 0.1 * (quadric[0, 0] + quadric[1, 1] + quadric[2, 2]) + 1e-30
        for i in range(3):
            place[i] = (vertices[a, i] + vertices[b, i]) / 2
        for step in range(12):
            i = step % 3
            slope = quadric[i, 0] * place[0] + quadric[i, 1] * place[1] + quadric[i, 2] * place[2] + quadric[i, 3]
            place[i] -= slope / (quadric[i, i] + damping)
        for i in range(4):
            for j in range(4):
                costs[edge] += place[i] * quadric[i, j] * place[j]
    return places, costs


@kernel
def _collapse(
    vertices: np.ndarray,
    faces: np.ndarray,
    quadrics: np.ndarray,
    edges: np.ndarray,
    places: np.ndarray,
    around: np.ndarray,
    starts: np.ndarray,
    budget: int,
    cosine: float,
) -> np.ndarray:
    """Collapse, in order, edges that share no end. Returns which faces are left."""
    alive = np.ones(len(faces), np.bool_)
    left = len(faces)
    moved = np.zeros(len(vertices), np.bool_)
    seen = np.full(len(vertices), -1)  # the last edge that each vertex was a neighbour of
    for edge in range(len(edges)):
        a, b = edges[edge, 0], edges[edge, 1]
        if left <= budget or moved[a] or moved[b]:
            continue
        shared = 0  # neighbours of both ends
        others = 0  # faces that would be left
        folds = False
        for end in (a, b):
            for face in around[starts[end] : starts[end + 1]]:
                if not alive[face]:
                    continue
                corner = (faces[face, 1] == end) + 2 * (faces[face, 2] == end)
                after, before = faces[face, (corner + 1) % 3], faces[face, (corner + 2) % 3]
                shared += seen[after] == edge
                seen[after] = edge
                if after not in (a, b) and before not in (a, b):
                    others += 1
                    folds |= _turn(vertices[end], places[edge], vertices[after], vertices[before]) < cosine
        # The link condition: any third shared neighbour would pinch the surface. A tetrahedron is the least solid.
        if shared != 2 or others <= 2 or folds:
            continue
        for face in around[starts[b] : starts[b + 1]]:
            alive[face] &= faces[face, 0] != a and faces[face, 1] != a and faces[face, 2] != a
            for corner in range(3):
                if faces[face, corner] == b:
                    faces[face, corner] = a
        for i in range(4):
            for j in range(4):
                quadrics[a, i, j] += quadrics[b, i, j]
        vertices[a, 0], vertices[a, 1], vertices[a, 2] = places[edge, 0], places[edge, 1], places[edge, 2]
        moved[a] = moved[b] = True
        left -= 2
    return alive


@kernel
def _turn(old: np.ndarray, new: np.ndarray, b: np.ndarray, c: np.ndarray) -> float:
    """The cosine of the angle that a face turns through when its first corner moves."""
    product = 0.0
    old_square = new_square = 1e-60
    for i in range(3):
        j, k = (i + 1) % 3, (i + 2) % 3
        before = (b[j] - old[j]) * (c[k] - old[k]) - (b[k] - old[k]) * (c[j] - old[j])
        after = (b[j] - new[j]) * (c[k] - new[k]) - (b[k] - new[k]) * (c[j] - new[j])
        product += before * after
        old_square += before**2
        new_square += after**2
    return product / np.sqrt(old_square * new_square)
