"""Which triangles meet, and where a mesh is open. Side `3 * face + corner` runs from that corner to the next."""

from collections import defaultdict

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

OPEN = -1
TANGLED = -2
WELD_STEPS = 1_000_003  # along the longest side. A prime, so that round coordinates do not fall between two steps.


def sides(faces: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The vertex that each side starts at, and the one that it ends at."""
    return faces.ravel(), faces[:, [1, 2, 0]].ravel()


def opposite_sides(faces: np.ndarray) -> np.ndarray:
    """For each side, the other one along the same edge: `OPEN` if there is none, and `TANGLED` if there are several."""
    starts, ends = sides(faces)
    edges = np.minimum(starts, ends) * (int(faces.max()) + 1) + np.maximum(starts, ends)
    order = edges.argsort()
    firsts = np.flatnonzero(np.diff(edges[order], prepend=-1))
    counts = np.diff(firsts, append=len(edges))
    opposite = np.full(len(edges), TANGLED)
    opposite[order[firsts[counts == 1]]] = OPEN
    one, other = order[firsts[counts == 2]], order[firsts[counts == 2] + 1]
    opposite[one], opposite[other] = other, one
    return opposite


def welded(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """The faces, joined along the seams that files split. Vertices that only touch a closed surface stay apart."""
    is_open = opposite_sides(faces) == OPEN
    on_seam = np.zeros(len(vertices), bool)
    for ends in sides(faces):
        on_seam[ends[is_open]] = True
    if not on_seam.any():
        return faces
    rows = np.flatnonzero(on_seam)
    places = vertices[rows] - vertices[rows].min(axis=0)
    steps = np.rint(places * (WELD_STEPS / places.max())).astype(np.int64)
    _, first, inverse = np.unique(steps @ (1, 1 << 20, 1 << 40), return_index=True, return_inverse=True)
    numbers = np.arange(len(vertices))
    numbers[rows] = rows[first[inverse]]
    return numbers[faces]


def compacted(vertices: np.ndarray, faces: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Without the vertices that no face uses."""
    used = np.zeros(len(vertices), bool)
    used[faces] = True
    return vertices[used], (used.cumsum() - 1)[faces]


def groups(count: int, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """For each of `count` things, the number of its group, where each of `first` is linked to one of `second`."""
    links = coo_array((np.ones(len(first), bool), (first, second)), (count, count))
    return connected_components(links, directed=False)[1]


def loops(starts: np.ndarray, ends: np.ndarray) -> list[np.ndarray]:
    """Open sides as simple loops of vertices. Each runs the way that most of its sides do."""
    forwards = set(zip(starts.tolist(), ends.tolist(), strict=True))
    neighbours = defaultdict(list)
    for start, end in sorted(forwards):
        # A side's own direction is tried first.
        neighbours[start].append(end)
        neighbours[end].insert(0, start)
    found = []
    for origin in list(neighbours):
        path = {origin: None}
        here = origin
        while neighbours[here]:
            there = neighbours[here].pop()
            neighbours[there].remove(here)
            if there in path:
                loop = [there]
                while next(reversed(path)) != there:
                    loop.insert(1, path.popitem()[0])
                found.append(loop)
            path[there] = None
            here = there
    return [np.array(loop if _runs_along(loop, forwards) else loop[::-1]) for loop in found if len(loop) > 2]


def _runs_along(loop: list[int], forwards: set[tuple[int, int]]) -> bool:
    return 2 * sum(step in forwards for step in zip(loop, loop[1:] + loop[:1], strict=True)) >= len(loop)


def clustered(vertices: np.ndarray, faces: np.ndarray, cell: float) -> tuple[np.ndarray, np.ndarray]:
    """Fewer faces, quickly: the vertices in each cell of a grid become one. A closed mesh still encloses its volume."""
    steps = ((vertices - vertices.min(axis=0)) / cell).astype(np.int64)
    _, cluster = np.unique(np.ravel_multi_index(tuple(steps.T), steps.max(axis=0) + 1), return_inverse=True)
    means = np.column_stack([np.bincount(cluster, axis) for axis in vertices.T]) / np.bincount(cluster)[:, None]
    return means, cluster[faces][are_proper(cluster[faces])]


def are_proper(faces: np.ndarray) -> np.ndarray:
    """Which faces have three different vertices."""
    a, b, c = faces.T
    return (a != b) & (b != c) & (c != a)
