"""More points where anchors are few. A part has so many anchors whatever its size, and a squirrel's tail is large."""

import numpy as np
from scipy.spatial import KDTree

WIDEST_GAP = 2.8  # cells between neighbours, beyond which the UNet may not join them
NEIGHBOURS = 4
ROUNDS = 2
# A midpoint with another point nearer than this share of the gap is not needed.
CROWDED = 0.42


def densified(points: np.ndarray) -> np.ndarray:
    """The points, in cells, and then the midpoints of the wide gaps between neighbours."""
    sparse = np.arange(len(points))
    for _ in range(ROUNDS if len(points) > NEIGHBOURS else 0):
        tree = KDTree(points, balanced_tree=False, compact_nodes=False)
        gaps, near = tree.query(points[sparse], NEIGHBOURS + 1)
        rows, slots = np.nonzero(gaps > WIDEST_GAP)
        starts, ends = sparse[rows], near[rows, slots]
        pairs = np.unique(np.minimum(starts, ends) * len(points) + np.maximum(starts, ends))
        first, second = points[np.array(np.divmod(pairs, len(points)))]
        middles = (first + second) / 2
        is_clear = tree.query(middles)[0] > CROWDED * np.linalg.norm(first - second, axis=1)
        # A point whose neighbours are near already need not be looked at again.
        sparse = np.concatenate([np.unique(starts), len(points) + np.arange(is_clear.sum())])
        points = np.vstack([points, middles[is_clear]])
    return points
