"""Fewer faces by quadric edge collapse (Garland and Heckbert, 1997), with the topology kept.

The decimators that install from wheels open holes in these meshes, or cut through thin legs.
"""

import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.jit import njit
from bestiary.mesh.triangles import require_finite
from bestiary.mesh.vectors import longest_side

# Tried in turn while no edge collapses: the cheapest share of edges, and the least cosine that a face may turn by.
TOLERANCES = ((0.4, 0.3), (1.0, 0.0), (1.0, -2.0))
SWEEPS = 4  # of coordinate descent, towards the best place for the two ends of an edge

Vector = tuple[float, float, float]

kernel = njit(cache=True, nogil=True, error_model="numpy")


def decimate(mesh: Trimesh, budget: int, importance: np.ndarray | None = None) -> Trimesh:
    """A closed mesh with no more than `budget` faces. An error at each vertex counts `importance` times."""
    require_finite(mesh.vertices, mesh.faces)
    if not len(mesh.faces):
        return mesh
    centre = mesh.vertices.mean(axis=0)
    size = longest_side(mesh.vertices) or 1.0
    vertices = np.array((mesh.vertices - centre) / size)
    faces = np.array(mesh.faces)
    quadrics = _quadrics(vertices, faces)
    if importance is not None:
        quadrics *= importance[:, None]
    while len(faces) > budget:
        edges, around, starts = _adjacency(faces, len(vertices))
        places, costs = _best_places(vertices, quadrics, edges)
        order = costs.argsort()
        for share, cosine in TOLERANCES:
            cheap = order[: int(share * len(order))]
            chosen = edges.take(cheap, axis=0), places.take(cheap, axis=0)
            alive = _collapse(vertices, faces, quadrics, *chosen, around, starts, budget, cosine)
            if not alive.all():
                break
        else:
            raise BestiaryError(f"it has too many pieces or holes to stay closed with under {len(faces)} faces")
        faces = faces.compress(alive, axis=0)
    used = np.bincount(faces.ravel(), minlength=len(vertices)) > 0
    return Trimesh(vertices[used] * size + centre, (used.cumsum() - 1)[faces], process=False)


@kernel
def _quadrics(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """For each vertex, the matrix that sums squared distances to the planes of its faces, weighted by area.

    It is symmetric, so only the ten entries of its upper triangle are kept, row by row.
    """
    quadrics = np.zeros((len(vertices), 10))
    for face in range(len(faces)):
        first = _point(vertices, faces[face, 0])
        normal = _normal(first, _point(vertices, faces[face, 1]), _point(vertices, faces[face, 2]))
        plane = (*normal, -_dot(normal, first))
        weight = 1 / (np.sqrt(_dot(normal, normal)) + 1e-30)
        entry = 0
        for row in range(4):
            for column in range(row, 4):
                for corner in range(3):
                    quadrics[faces[face, corner], entry] += weight * plane[row] * plane[column]
                entry += 1
    return quadrics


@kernel
def _adjacency(faces: np.ndarray, vertex_count: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each edge once, `around` and `starts`. The faces around vertex v are `around[starts[v] : starts[v + 1]]`."""
    starts = np.zeros(vertex_count + 1, np.int64)
    for vertex in faces.flat:
        starts[vertex] += 1
    for vertex in range(vertex_count):
        starts[vertex + 1] += starts[vertex]
    around = np.empty(faces.size, np.int64)
    edges = np.empty((faces.size, 2), np.int64)
    edge_count = 0
    for face in range(len(faces)):
        for corner in range(3):
            vertex, before = faces[face, corner], faces[face, corner - 1]
            starts[vertex] -= 1
            around[starts[vertex]] = face
            edges[edge_count, 0], edges[edge_count, 1] = before, vertex
            edge_count += before < vertex
    return edges[:edge_count], around, starts


@kernel
def _best_places(vertices: np.ndarray, quadrics: np.ndarray, edges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A few sweeps of coordinate descent from each edge's middle, damped so that flat places stay put."""
    places = np.empty((len(edges), 3))
    costs = np.empty(len(edges))
    quadric = np.empty(10)
    for edge in range(len(edges)):
        a, b = edges[edge, 0], edges[edge, 1]
        for entry in range(10):
            quadric[entry] = quadrics[a, entry] + quadrics[b, entry]
        xx, xy, xz, xw, yy, yz, yw, zz, zw, ww = quadric
        damping = 0.1 * (xx + yy + zz) + 1e-30
        x_rate, y_rate, z_rate = 1 / (xx + damping), 1 / (yy + damping), 1 / (zz + damping)
        x = (vertices[a, 0] + vertices[b, 0]) / 2
        y = (vertices[a, 1] + vertices[b, 1]) / 2
        z = (vertices[a, 2] + vertices[b, 2]) / 2
        for _ in range(SWEEPS):
            x -= (xw + xx * x + xy * y + xz * z) * x_rate
            y -= (yw + yy * y + yz * z + xy * x) * y_rate
            z -= (zw + zz * z + xz * x + yz * y) * z_rate
        places[edge, 0], places[edge, 1], places[edge, 2] = x, y, z
        costs[edge] = x * (xx * x + 2 * (xy * y + xz * z + xw)) + y * (yy * y + 2 * (yz * z + yw))
        costs[edge] += z * (zz * z + 2 * zw) + ww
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
            old, new = _point(vertices, end), _point(places, edge)
            for slot in range(starts[end], starts[end + 1]):
                face = around[slot]
                if not alive[face]:
                    continue
                corner = (faces[face, 1] == end) + 2 * (faces[face, 2] == end)
                after, before = faces[face, (corner + 1) % 3], faces[face, (corner + 2) % 3]
                shared += seen[after] == edge
                seen[after] = edge
                if after != a and after != b and before != a and before != b:
                    others += 1
                    folds |= _turn(old, new, _point(vertices, after), _point(vertices, before)) < cosine
        # The link condition: any third shared neighbour would pinch the surface. A tetrahedron is the least solid.
        if shared != 2 or others <= 2 or folds:
            continue
        for face in around[starts[b] : starts[b + 1]]:
            alive[face] &= faces[face, 0] != a and faces[face, 1] != a and faces[face, 2] != a
            for corner in range(3):
                if faces[face, corner] == b:
                    faces[face, corner] = a
        for entry in range(10):
            quadrics[a, entry] += quadrics[b, entry]
        vertices[a, 0], vertices[a, 1], vertices[a, 2] = _point(places, edge)
        moved[a] = moved[b] = True
        left -= 2
    return alive


@kernel
def _turn(old: Vector, new: Vector, b: Vector, c: Vector) -> float:
    """The cosine of the angle that a face turns through when its first corner moves."""
    before, after = _normal(old, b, c), _normal(new, b, c)
    return _dot(before, after) / np.sqrt((_dot(before, before) + 1e-60) * (_dot(after, after) + 1e-60))


@kernel
def _point(points: np.ndarray, row: int) -> Vector:
    """As a tuple, which Numba keeps in registers. A row of an array is several times slower."""
    return points[row, 0], points[row, 1], points[row, 2]


@kernel
def _normal(a: Vector, b: Vector, c: Vector) -> Vector:
    """Twice as long as the triangle's area."""
    bx, by, bz = b[0] - a[0], b[1] - a[1], b[2] - a[2]
    cx, cy, cz = c[0] - a[0], c[1] - a[1], c[2] - a[2]
    return by * cz - bz * cy, bz * cx - bx * cz, bx * cy - by * cx


@kernel
def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
