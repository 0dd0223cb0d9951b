"""Distances between point clouds, in the clouds' own frame and units."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from joblib import cpu_count
from scipy.spatial import KDTree

from bestiary.errors import BestiaryError
from bestiary.jit import njit

Clouds = Sequence[np.ndarray] | np.ndarray

# Up to this many points, trying every pair in vector registers beats a tree.
BRUTE_FORCE = 8192


def chamfer(first: np.ndarray, second: np.ndarray) -> float:
    """The mean squared distance to the nearest point, each way, added."""
    return float(np.mean(_gaps(first, second) ** 2) + np.mean(_gaps(second, first) ** 2))


def f_score(found: np.ndarray, truth: np.ndarray, threshold: float = 0.01) -> float:
    """The harmonic mean of the shares of each cloud that lie within `threshold` of the other."""
    precision, recall = np.mean(_gaps(found, truth) <= threshold), np.mean(_gaps(truth, found) <= threshold)
    return float(2 * precision * recall / (precision + recall)) if precision + recall else 0.0


def uhd(partial: np.ndarray, completions: Clouds) -> float:
    """Unidirectional Hausdorff distance: the partial cloud's worst gap to a completion, averaged over them."""
    _require_clouds(completions, 1)
    return float(np.mean([_gaps(partial, completion).max() for completion in completions]))


def tmd(completions: Clouds) -> float:
    """Total Mutual Difference: each completion's mean chamfer distance to the others, added up."""
    _require_clouds(completions, 2)
    return float(chamfer_matrix(completions).sum() / (len(completions) - 1))


def trimmed_mean_distance(found: np.ndarray, truth: np.ndarray, trim: float = 0.1) -> float:
    """The mean distance to the nearest point, both ways pooled, without the largest `trim` of them."""
    if not 0 <= trim < 1:
        raise BestiaryError(f"trim must be from 0 to below 1, not {trim}.")
    gaps = np.sort(np.concatenate([_gaps(found, truth), _gaps(truth, found)]))
    return float(gaps[: len(gaps) - int(trim * len(gaps))].mean())


def chamfer_matrix(rows: Clouds, columns: Clouds | None = None) -> np.ndarray:
    """The chamfer distance of every pair; without `columns`, of every pair of `rows`."""
    _require_clouds(rows, 1)
    # Centred and scaled first, so that single precision is enough in any place and units. A power of two is exact.
    centre = _cloud(rows[0]).mean(axis=0)
    scale = 2.0 ** np.frexp(np.abs(_cloud(rows[0]) - centre).max())[1]

    def standard(clouds: Clouds) -> list[np.ndarray]:
        return [np.ascontiguousarray((_cloud(cloud) - centre).T / scale, np.float32) for cloud in clouds]

    firsts = standard(rows)
    seconds = firsts if columns is None else standard(columns)
    matrix = np.zeros((len(firsts), len(seconds)))

    def fill(row: int) -> None:
        for column in range(row if columns is None else len(seconds)):
            a, b = firsts[row], seconds[column]
            matrix[row, column] = _every_pair(a, b) if a.size * b.size <= (3 * BRUTE_FORCE) ** 2 else chamfer(a.T, b.T)

    with ThreadPoolExecutor(cpu_count()) as pool:
        list(pool.map(fill, range(len(firsts))))
    return (matrix + matrix.T if columns is None else matrix) * scale**2


@njit(cache=True, nogil=True, fastmath=True)
def _every_pair(first: np.ndarray, second: np.ndarray) -> float:
    """The chamfer distance between two clouds, each as three rows."""
    # Squares are compared as the integers of their bits, which keeps their order and lets the minimum vectorise.
    backward = np.full(second.shape[1], np.inf, np.float32).view(np.int32)
    forward = 0.0
    xs, ys, zs = second[0], second[1], second[2]
    for i in range(first.shape[1]):
        x, y, z = first[0, i], first[1, i], first[2, i]
        least = np.int32(2**31 - 1)
        for j in range(len(xs)):
            dx, dy, dz = xs[j] - x, ys[j] - y, zs[j] - z
            bits = np.float32(dx * dx + dy * dy + dz * dz).view(np.int32)
            least = min(least, bits)
            backward[j] = min(backward[j], bits)
        forward += float(np.int32(least).view(np.float32))
    return forward / first.shape[1] + backward.view(np.float32).astype(np.float64).mean()


def _gaps(points: np.ndarray, target: np.ndarray) -> np.ndarray:
    return KDTree(_cloud(target)).query(_cloud(points))[0]


def _cloud(points: np.ndarray) -> np.ndarray:
    cloud = np.asarray(points, float)
    if cloud.ndim != 2 or cloud.shape[1] != 3 or not len(cloud) or not np.isfinite(cloud).all():
        raise BestiaryError(f"A point cloud must be one or more rows of three finite numbers, not {cloud.shape}.")
    return cloud


def _require_clouds(clouds: Clouds, fewest: int) -> None:
    if len(clouds) < fewest:
        raise BestiaryError(f"This measure needs at least {fewest} point clouds, not {len(clouds)}.")
