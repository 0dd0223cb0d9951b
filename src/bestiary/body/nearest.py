"""Closest points between two small clouds, by trying every pair.

For the thousand or so points of an outline, that is several times faster than building and searching a k-d tree.
"""

import numpy as np
import torch
from torch import Tensor

from bestiary.errors import BestiaryError
from bestiary.jit import njit


def closest(points: Tensor, among: Tensor, penalties: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """For each point, the row of the nearest of `among` and the squared distance, to which `penalties` are added."""
    penalties = among.new_zeros(len(among)) if penalties is None else penalties
    _require_shapes((points, (len(points), 3)), (among, (len(among), 3)), (penalties, (len(among),)))
    rows, gaps = _closest(_columns(points), _columns(among), _columns(penalties))
    return torch.from_numpy(rows).to(points.device, torch.long), torch.from_numpy(gaps).to(points.device)


def closest_in_each(points: Tensor, among: Tensor, penalties: Tensor) -> Tensor:
    """The rows that `closest` finds, for each of a batch of pairs of clouds. The penalties are the same for all."""
    _require_shapes((points, (len(among), points.shape[1], 3)), (among, (len(points), len(penalties), 3)))
    penalised = _columns(penalties)
    pairs = zip(*(np.ascontiguousarray(clouds.cpu().mT, np.float32) for clouds in (points, among)), strict=True)
    return torch.from_numpy(np.array([_closest(*pair, penalised)[0] for pair in pairs])).to(points.device, torch.long)


def sums_near(points: Tensor, among: Tensor, values: Tensor, beyond: Tensor, spreads: Tensor) -> Tensor:
    """For each point, four `values` summed with weights near exp((beyond - squared distance) / spread)."""
    _require_shapes((points, (len(points), 3)), (among, (len(among), 3)), (values, (len(among), 4)))
    _require_shapes((beyond, (len(points),)), (spreads, (len(points),)))
    sums = _sums_near(*map(_columns, (points, among, values, beyond, spreads)))
    return torch.from_numpy(sums).to(points.device)


def _require_shapes(*pairs: tuple[Tensor, tuple[int, ...]]) -> None:
    """The kernels do not check their indices."""
    for tensor, shape in pairs:
        if tensor.shape != shape:
            raise BestiaryError(f"Expected an array of shape {shape}, not {tuple(tensor.shape)}.")


def _columns(rows: Tensor) -> np.ndarray:
    return np.ascontiguousarray(rows.cpu().numpy().T, np.float32)


@njit(cache=True, nogil=True, fastmath=True)
def _closest(points: np.ndarray, among: np.ndarray, penalties: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y, z = points[0], points[1], points[2]
    rows = np.zeros(len(x), np.int32)
    gaps = np.full(len(x), 1e30, np.float32)
    for j in range(len(penalties)):
        a, b, c = among[0, j], among[1, j], among[2, j]
        penalty = penalties[j]
        for i in range(len(x)):
            gap = (x[i] - a) ** 2 + (y[i] - b) ** 2 + (z[i] - c) ** 2 + penalty
            rows[i] = np.int32(j) if gap < gaps[i] else rows[i]
            gaps[i] = min(gap, gaps[i])
    return rows, gaps


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _sums_near(
    points: np.ndarray, among: np.ndarray, values: np.ndarray, beyond: np.ndarray, spreads: np.ndarray
) -> np.ndarray:
    sums = np.empty((points.shape[1], 4), np.float32)
    zero, one = np.float32(0), np.float32(1)
    for i in range(len(sums)):
        x, y, z = points[0, i], points[1, i], points[2, i]
        least = beyond[i]
        rate = one / np.float32(8) / spreads[i]
        a = b = c = d = zero
        for j in range(among.shape[1]):
            gap = (among[0, j] - x) ** 2 + (among[1, j] - y) ** 2 + (among[2, j] - z) ** 2
            # Close to an exponential, which would not be vectorised.
            weight = max(one - (gap - least) * rate, zero) ** 8
            a += weight * values[0, j]
            b += weight * values[1, j]
            c += weight * values[2, j]
            d += weight * values[3, j]
        sums[i] = a, b, c, d
    return sums
