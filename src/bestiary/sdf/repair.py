"""Small changes to a field, in cells: make its surface pass through given points, and join its loose pieces."""

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from bestiary.jit import njit

# How far inside or outside the surface a point may lie. Inside is the looser, since thin parts are grown.
DEEPEST = -0.45
FURTHEST = 0.15
BURIED = -1.9  # a deeper point is taken to be on a face that is buried in the body
PULL_REACH = 2.5  # how far around a point the field moves with it
STRUT = 1.0  # the radius of the balls that are added
BALL_BAND = 1.5  # how far outside a ball its distances are written


def through(values: np.ndarray, points: np.ndarray, extra: np.ndarray) -> np.ndarray:
    """Pull the surface to `points`. Each that is still outside, of those or of `extra`, is added as a ball."""
    values = values.astype(np.float32)
    points, extra = _near_grid(points, values.shape), _near_grid(extra, values.shape)
    for _ in range(2):
        found = _values_at(values, points)
        excess = found - found.clip(DEEPEST, FURTHEST)
        astray = (found > BURIED) & (excess != 0)
        _pull(values, points[astray], excess[astray])
    every = np.concatenate([points, extra], dtype=np.float32)
    add_balls(values, every[_values_at(values, every) > 0.8 * STRUT], STRUT)
    return values


def joined(values: np.ndarray) -> np.ndarray:
    """Tie each loose piece to the rest by the shortest strut, the nearest piece first."""
    values = values.astype(np.float32)
    pieces, count = ndimage.label(values < 0)
    cells = sorted((np.argwhere(pieces == piece) for piece in range(1, count + 1)), key=len)
    while len(cells) > 1:
        tree = KDTree(cells[-1])
        found = [tree.query(piece) for piece in cells[:-1]]
        nearest = int(np.argmin([gaps.min() for gaps, _ in found]))
        piece = cells.pop(nearest)
        gaps, partners = found[nearest]
        ends = piece[gaps.argmin()], cells[-1][partners[gaps.argmin()]]
        add_balls(values, np.linspace(*ends, int(3 * gaps.min()) + 2, dtype=np.float32), STRUT)
        cells[-1] = np.concatenate([cells[-1], piece])
    return values


def _near_grid(points: np.ndarray, cells: tuple[int, ...]) -> np.ndarray:
    """The points that can reach a node. Others, and NaN, must not be made into indices."""
    reach = max(PULL_REACH, STRUT + BALL_BAND)
    return np.ascontiguousarray(points[((points > -reach) & (points < np.add(cells, reach))).all(axis=1)], np.float32)


def _values_at(values: np.ndarray, points: np.ndarray) -> np.ndarray:
    return ndimage.map_coordinates(values, points.T, order=1, mode="nearest")


@njit(cache=True, nogil=True, fastmath=True)
def _pull(values: np.ndarray, points: np.ndarray, excess: np.ndarray) -> None:
    """Lower the field around each point by a weighted mean of the excess there."""
    sums, weights = np.zeros_like(values), np.zeros_like(values)
    for row in range(len(points)):
        for x, y, z, gap in _around(points[row], PULL_REACH, values.shape):
            weight = (1 - (gap / PULL_REACH) ** 2) ** 2
            sums[x, y, z] += weight * excess[row]
            weights[x, y, z] += weight
    values -= sums / (weights + np.float32(0.5))


@njit(cache=True, nogil=True, fastmath=True)
def add_balls(values: np.ndarray, centres: np.ndarray, radius: float) -> None:
    for centre in centres:
        for x, y, z, gap in _around(centre, radius + BALL_BAND, values.shape):
            values[x, y, z] = min(values[x, y, z], gap - radius)


@njit(cache=True, nogil=True, fastmath=True)
def _around(point: np.ndarray, reach: float, cells: tuple[int, int, int]) -> list[tuple[int, int, int, float]]:
    """Each node within reach, with its distance."""
    a, b, c = point[0], point[1], point[2]
    nodes = []
    for x in range(max(int(a - reach), 0), min(int(a + reach) + 1, cells[0])):
        for y in range(max(int(b - reach), 0), min(int(b + reach) + 1, cells[1])):
            for z in range(max(int(c - reach), 0), min(int(c + reach) + 1, cells[2])):
                square = (x - a) ** 2 + (y - b) ** 2 + (z - c) ** 2
                if square < reach**2:
                    nodes.append((x, y, z, np.sqrt(square)))
    return nodes
