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
    for _ in range(ROUNDS if len(points) > NEIGHBOURS else 0):
        tree = KDTree(points, balanced_tree=False, compact_nodes=False)
        gaps, near = tree.query(points, NEIGHBOURS + 1)
        starts, slots = np.nonzero(gaps > WIDEST_GAP)
        pairs = np.unique(np.sort(np.column_stack([starts, near[starts, slots]])), axis=0)
        first, second = points[pairs.T]
        middles = (first + second) / 2
        is_clear = tree.query(middles)[0] > CROWDED * np.linalg.norm(first - second, axis=1)
        points = np.vstack([points, middles[is_clear]])
    return points
