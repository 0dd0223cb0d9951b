"""Closest points between two small clouds, by trying every pair. The inner loops are vectorised."""

import numpy as np
import torch
from numba import njit
from torch import Tensor


def closest(points: Tensor, among: Tensor, penalties: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """For each point, the row of the nearest of `among` and the squared distance, to which `penalties` are added."""
    extra = np.zeros(len(among), np.float32) if penalties is None else penalties.cpu().numpy()
    rows, gaps = _closest(_columns(points), _columns(among), extra)
    return torch.from_numpy(rows).to(points.device, torch.long), torch.from_numpy(gaps).to(points.device)


def sums_near(points: Tensor, among: Tensor, values: Tensor, beyond: Tensor, spreads: Tensor) -> Tensor:
    """For each point, four `values` summed with weights near exp((beyond - squared distance) / spread)."""
    sums = _sums_near(*map(_columns, (points, among, values, beyond[:, None], spreads[:, None])))
    return torch.from_numpy(sums).to(points.device)


def _columns(rows: Tensor) -> np.ndarray:
    return np.ascontiguousarray(rows.cpu().numpy().T, np.float32)


@njit(cache=True, nogil=True, fastmath=True)
def _closest(points: np.ndarray, among: np.ndarray, penalties: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y, z = points[0], points[1], points[2]
    rows, gaps = np.zeros(len(x), np.int32), np.full(len(x), 1e30, np.float32)
    for j in range(len(penalties)):
        a, b, c, penalty = among[0, j], among[1, j], among[2, j], penalties[j]
        for i in range(len(x)):
            gap = (x[i] - a) ** 2 + (y[i] - b) ** 2 + (z[i] - c) ** 2 + penalty
            rows[i] = np.int32(j) if gap < gaps[i] else rows[i]
            gaps[i] = min(gap, gaps[i])
    return rows, gaps


@njit(cache=True, nogil=True, fastmath=True)
def _sums_near(
    points: np.ndarray, among: np.ndarray, values: np.ndarray, beyond: np.ndarray, spreads: np.ndarray
) -> np.ndarray:
    sums, zero, one = np.empty((points.shape[1], 4), np.float32), np.float32(0), np.float32(1)
    for i in range(len(sums)):
        x, y, z, least, rate = (
            points[0, i],
            points[1, i],
            points[2, i],
            beyond[0, i],
            one / np.float32(8) / spreads[0, i],
        )
        a = b = c = d = zero
        for j in range(among.shape[1]):
            gap = (among[0, j] - x) ** 2 + (among[1, j] - y) ** 2 + (among[2, j] - z) ** 2
            # Close to an exponential, which would not be vectorised.
            weight = max(one - (gap - least) * rate, zero) ** 8
            a, b, c, d = (
                a + weight * values[0, j],
                b + weight * values[1, j],
                c + weight * values[2, j],
                d + weight * values[3, j],
            )
        sums[i] = a, b, c, d
    return sums
