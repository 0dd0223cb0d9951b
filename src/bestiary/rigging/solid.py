"""An animal's inside as voxels, and the shortest ways through it. Coordinates are in cells."""

import heapq
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from bestiary.jit import njit
from bestiary.mesh.vectors import bounds, longest_side
from bestiary.rigging.rotations import ABOUT
from bestiary.sdf.narrow_band import BAND, signed

# About how many voxels an animal gets. A horse is then 120 cells long, and its cannon bone 3 thick.
VOXELS = 36_000
# Cells along the longest side: of the trial grid that measures the volume, and of any grid at most.
TRIAL = 40
LONGEST = 220
# Nodes this near the surface count as inside, so that ears and tails of no thickness hold together.
SKIN = 0.55
STEPS = np.array([step for step in product((-1, 0, 1), repeat=3) if any(step)])
STEP_LENGTHS = np.linalg.norm(STEPS, axis=1)


@dataclass(frozen=True)
class Solid:
    """One connected set of voxels. Arrays with a row for each voxel are in the order of `cells`."""

    origin: np.ndarray
    spacing: float
    cells: np.ndarray
    depth: np.ndarray
    """How far each voxel lies under the surface: the radius of the largest ball that fits there."""
    rows: np.ndarray
    """`[x, y, z]`: the row of the voxel there, or -1."""

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray) -> "Solid":
        length = longest_side(vertices)
        trial = _signed_distances(vertices, faces, length / TRIAL)[0]
        spacing = max(length / TRIAL * np.cbrt((trial < 0.2).sum() / VOXELS), length / LONGEST)
        distances, origin = _signed_distances(vertices, faces, spacing)
        inside = _in_one_piece(distances < SKIN)
        rows = np.full(inside.shape, -1, np.int32)
        rows[inside] = np.arange(inside.sum())
        # The field is exact near the surface, and cut off below it.
        deep = ndimage.distance_transform_edt(distances < 0)[inside] - 0.5
        near = -distances[inside]
        depth = np.where(near < BAND - 1, near, np.maximum(near, deep)).clip(-SKIN)
        return cls(origin, spacing, np.argwhere(inside), depth, rows)

    @cached_property
    def neighbours(self) -> np.ndarray:
        """`[voxel, step]`: the row one of `STEPS` away, or -1."""
        flat = np.ravel_multi_index(tuple(self.cells.T), self.rows.shape)
        offsets = STEPS @ (np.array(self.rows.strides) // self.rows.itemsize)
        return self.rows.ravel()[flat[:, None] + offsets]

    @cached_property
    def _tree(self) -> KDTree:
        return KDTree(self.cells, balanced_tree=False, compact_nodes=False)

    def turned_about(self) -> "Solid":
        """Of the same mesh after a half turn about Y. Every voxel keeps its row."""
        last = np.array(self.rows.shape) - 1
        origin = np.where(ABOUT < 0, -self.from_cells(last), self.origin)
        cells = np.where(ABOUT < 0, last - self.cells, self.cells)
        return Solid(origin, self.spacing, cells, self.depth, np.ascontiguousarray(self.rows[::-1, :, ::-1]))

    def nearest(self, points: np.ndarray) -> np.ndarray:
        """The row of the voxel nearest to each point."""
        nodes = np.rint(points).astype(int).clip(0, np.array(self.rows.shape) - 1)
        rows = self.rows[tuple(nodes.T)]
        rows[rows < 0] = self._tree.query(points[rows < 0])[1]
        return rows

    def deeper(self, steps: int) -> np.ndarray:
        """For each voxel, the row that it comes to by so many steps to its deepest neighbour."""
        rows = np.arange(len(self.cells))
        around = np.column_stack([rows, self.neighbours[:, STEP_LENGTHS == 1]])
        deepest = around[rows, np.where(around < 0, -np.inf, self.depth[around]).argmax(axis=1)]
        for _ in range(steps):
            rows = deepest[rows]
        return rows

    def to_cells(self, points: np.ndarray) -> np.ndarray:
        return (points - self.origin) / self.spacing

    def from_cells(self, points: np.ndarray) -> np.ndarray:
        return self.origin + points * self.spacing

    def geodesics(
        self,
        sources: np.ndarray,
        head_starts: np.ndarray | float = 0.0,
        medial: float = 0.0,
        within: np.ndarray | bool = True,
    ) -> "Geodesics":
        """The shortest ways from some voxels to all. The higher `medial`, the more they keep to a limb's middle."""
        start = np.zeros(len(sources)) - head_starts
        cost = np.where(within, (self.depth + SKIN + 0.3) ** -medial, np.inf)
        return Geodesics(*_dijkstra(self.neighbours, STEP_LENGTHS, cost, np.asarray(sources, np.int64), start))


@dataclass(frozen=True)
class Geodesics:
    """For each voxel: how long its way is, the voxel before it on that way, and which source it starts from."""

    distance: np.ndarray
    previous: np.ndarray
    source: np.ndarray

    def path(self, voxel: int) -> np.ndarray:
        """The rows from a voxel back to its source."""
        rows = [voxel]
        while self.previous[rows[-1]] >= 0:
            rows.append(self.previous[rows[-1]])
        return np.array(rows)

    def beyond(self, marked: np.ndarray) -> np.ndarray:
        """Which voxels are marked, or are reached through one that is."""
        ancestor = np.where(self.previous < 0, np.arange(len(marked)), self.previous)
        # Each round looks twice as far back.
        for _ in range(int(self.distance.max() - self.distance.min() + 1).bit_length()):
            marked = marked | marked[ancestor]
            ancestor = ancestor[ancestor]
        return marked


def _signed_distances(vertices: np.ndarray, faces: np.ndarray, spacing: float) -> tuple[np.ndarray, np.ndarray]:
    """In cells, with the grid's origin."""
    low, high = bounds(vertices)
    shape = np.ceil((high - low) / spacing).astype(int) + 2 * BAND + 2
    origin = (low + high - (shape - 1) * spacing) / 2
    return signed((vertices - origin) / spacing, faces, tuple(shape.tolist())), origin


def _in_one_piece(inside: np.ndarray) -> np.ndarray:
    """Tie each loose piece, such as a floating eye or hoof, to the largest by a thread of voxels."""
    pieces, count = ndimage.label(inside, np.ones((3, 3, 3)))
    if count == 1:
        return inside
    cells, piece = np.argwhere(inside), pieces[inside]
    is_body = piece == np.bincount(piece).argmax()
    body, loose, piece = cells[is_body], cells[~is_body], piece[~is_body]
    gaps, partners = KDTree(body, balanced_tree=False).query(loose)
    by_gap = gaps.argsort()
    for row in by_gap[np.unique(piece[by_gap], return_index=True)[1]]:
        thread = np.linspace(loose[row], body[partners[row]], int(gaps[row]) + 2)
        inside[tuple(np.rint(thread).astype(int).T)] = True
    return inside


@njit(cache=True, nogil=True)
def _dijkstra(
    neighbours: np.ndarray, step_lengths: np.ndarray, cost: np.ndarray, sources: np.ndarray, start: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    total = np.full(len(cost), np.inf)
    distance = np.full(len(cost), np.inf)
    previous = np.full(len(cost), -1)
    source = np.zeros(len(cost), np.int64)
    for number, voxel in enumerate(sources):
        if start[number] < total[voxel]:
            total[voxel] = distance[voxel] = start[number]
            source[voxel] = number
    queue = [(total[voxel], voxel) for voxel in sources]
    heapq.heapify(queue)
    while queue:
        so_far, voxel = heapq.heappop(queue)
        if so_far > total[voxel]:
            continue
        for step, other in enumerate(neighbours[voxel]):
            through = so_far + step_lengths[step] * cost[other]
            if other >= 0 and through < total[other]:
                total[other] = through
                distance[other] = distance[voxel] + step_lengths[step]
                previous[other] = voxel
                source[other] = source[voxel]
                heapq.heappush(queue, (through, np.int64(other)))
    return distance, previous, source
