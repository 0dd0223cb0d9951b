"""Which grid nodes lie inside a mesh, whatever its winding, seams, holes or overlaps.

The outside is flooded from the border along grid edges that no triangle crosses, so overlaps and sealed
cavities end up inside. The flood would pour through a hole, so it also stops at nodes from which several of
the six axis rays cross the surface an odd number of times, as none does outside a closed mesh. After a narrow
crack it goes on only where a ray escapes, so a cracked shell is filled too.

Coordinates are in cells.
"""

import numpy as np

from bestiary.jit import njit
from bestiary.sdf.grid import Cells

# Each grid edge records its crossings as bits, so coincident faces count once.
SLOTS = 16
# Rays pass beside the nodes, so that none runs along the side of an axis-aligned box.
NUDGE = (1.3e-4, 2.9e-4, 4.7e-4)
# A node's two counts of rays share a byte: the odd ones below this, the ones that cross nothing above.
ESCAPING = 8
NARROW = 0.5  # a node with less squared distance to the surface may be in a crack
CRACK_DEPTH = 4  # steps that the flood goes into a crack
UNREACHED = 255


@njit(cache=True, nogil=True)
def edge_crossings(vertices: np.ndarray, faces: np.ndarray, cells: Cells) -> np.ndarray:
    """`[axis, x, y, z]`: a bit for each place where the surface cuts the edge to the next node.

    Whatever lies outside the grid is passed over. Each face must name vertices that exist.
    """
    crossings = np.zeros((3, *cells), np.uint16)
    strides = (cells[1] * cells[2], cells[2], 1)
    for w in range(3):
        u, v = (w + 1) % 3, (w + 2) % 3
        edges = crossings[w].reshape(-1)
        for face in range(len(faces)):
            a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
            au, av, aw = vertices[a, u] - NUDGE[u], vertices[a, v] - NUDGE[v], vertices[a, w] - NUDGE[w]
            bu, bv = vertices[b, u] - vertices[a, u], vertices[b, v] - vertices[a, v]
            cu, cv = vertices[c, u] - vertices[a, u], vertices[c, v] - vertices[a, v]
            bw, cw = vertices[b, w] - vertices[a, w], vertices[c, w] - vertices[a, w]
            area = bu * cv - bv * cu
            if area == 0:
                continue
            first_i, end_i = _nodes_between(au + min(0, bu, cu), au + max(0, bu, cu), cells[u])
            first_j, end_j = _nodes_between(av + min(0, bv, cv), av + max(0, bv, cv), cells[v])
            for i in range(first_i, end_i):
                for j in range(first_j, end_j):
                    s = ((i - au) * cv - (j - av) * cu) / area
                    t = ((j - av) * bu - (i - au) * bv) / area
                    place = aw + s * bw + t * cw
                    if min(s, t, 1 - s - t) >= -1e-9 and 0 <= place < cells[w]:
                        k, slot = divmod(int(place * SLOTS), SLOTS)
                        edges[i * strides[u] + j * strides[v] + k * strides[w]] |= 1 << slot
    return crossings


@njit(inline="always")
def _nodes_between(low: float, high: float, count: int) -> tuple[int, int]:
    """A range of the grid's nodes. It is empty if either end is NaN."""
    if not (low < count and high >= 0):
        return 0, 0
    return int(np.ceil(max(low, 0.0))), int(min(high, count - 1.0)) + 1


@njit(inline="always")
def _parity(bits: int) -> int:
    bits ^= bits >> 8
    bits ^= bits >> 4
    bits ^= bits >> 2
    return (bits ^ bits >> 1) & 1


@njit(cache=True, nogil=True)
def _count_rays(edges: np.ndarray) -> np.ndarray:
    """For each node, how many of the two rays along the middle axis are odd, and how many escape."""
    rays = np.zeros(edges.shape, np.uint8)
    slabs, steps, width = edges.shape
    for slab in range(slabs):
        for backwards in (False, True):
            odd, met = np.zeros(width, np.uint16), np.zeros(width, np.uint16)
            for count in range(1, steps):
                step = steps - 1 - count if backwards else count
                crossed, counts = edges[slab, step if backwards else step - 1], rays[slab, step]
                for ray in range(width):
                    odd[ray] ^= crossed[ray]
                    met[ray] |= crossed[ray]
                    counts[ray] += _parity(odd[ray]) + ESCAPING * (met[ray] == 0)
    return rays


@njit(cache=True, nogil=True)
def _flood(edges: np.ndarray, rays: np.ndarray, squares: np.ndarray, strides: tuple[int, ...]) -> np.ndarray:
    """The nodes that a flood from the corner never reaches. The border is clear, so rows may wrap."""
    size = len(rays)
    depth = np.full(size, UNREACHED, np.uint8)
    # One queue with two ends, so that all open space is flooded before any crack.
    queue, head, tail = np.empty(2 * size + 1, np.int32), size, size + 1
    queue[head], depth[0] = 0, 0
    while head < tail:
        node, head = queue[head], head + 1
        for axis in range(3):
            for other in (node - strides[axis], node + strides[axis]):
                if not 0 <= other < size or depth[other] != UNREACHED or edges[axis, min(node, other)]:
                    continue
                escaping, odd = divmod(rays[other], ESCAPING)
                if odd >= 3 or (odd == 2 and escaping < 2):
                    continue
                if depth[node] == 0 and squares[other] >= NARROW:
                    head -= 1
                    queue[head], depth[other] = other, 0
                elif depth[node] < CRACK_DEPTH or escaping:
                    queue[tail], depth[other] = other, min(depth[node] + 1, CRACK_DEPTH)
                    tail += 1
    return depth == UNREACHED


@njit(cache=True, nogil=True)
def _smooth_across_holes(inside: np.ndarray, edges: np.ndarray, strides: tuple[int, ...]) -> None:
    """Smooth the boundary where inside meets outside with no surface between, as it does across a hole.

    Each node there sides with most of its neighbours, counting one behind a surface, at half weight, as
    the opposite of what it is. That removes the streaks that a ray through a hole leaves.
    """
    first, end = strides[0], len(inside) - strides[0]
    pending = [0][:0]
    for axis in range(3):
        for node in range(first, end):
            if inside[node] != inside[node + strides[axis]] and not edges[axis, node]:
                pending.append(node)
                pending.append(node + strides[axis])
    while pending:
        node, against = pending.pop(), 0
        if not first <= node < end:
            continue
        for axis in range(3):
            for other in (node - strides[axis], node + strides[axis]):
                bits = edges[axis, min(node, other)]
                differs = (inside[other] != inside[node]) != _parity(bits)
                against += (1 if bits else 2) * (1 if differs else -1)
        if against > 0:
            inside[node] = not inside[node]
            for stride in strides:
                pending.append(node - stride)
                pending.append(node + stride)


def interior(crossings: np.ndarray, squared_distances: np.ndarray) -> np.ndarray:
    """A boolean grid, from `edge_crossings` and each node's squared distance to the surface."""
    cells = squared_distances.shape
    rays = np.zeros(cells, np.uint8)
    for edges, order in zip(crossings, [(1, 0, 2), (0, 1, 2), (0, 2, 1)], strict=True):
        rays += _count_rays(np.ascontiguousarray(edges.transpose(order))).transpose(order)
    edges = crossings.reshape(3, -1)
    inside = _flood(edges, rays.ravel(), squared_distances.ravel(), rays.strides)
    _smooth_across_holes(inside, edges, rays.strides)
    return inside.reshape(cells)
