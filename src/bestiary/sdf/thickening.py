"""Grow ears, tails and sheets until a grid can hold them, and leave thick parts alone."""

import numpy as np

from bestiary.jit import njit
from bestiary.sdf.narrow_band import BAND

# Straight into a part the slope is 1, and into the corner of a box 0.58. Along a thin part it is near 0.
STEEP = 0.45
# Growth spreads along the surface and then fades, which roots a thin part in the body. In cells:
SPREAD = 1.0
FADE = 1.5
REACH = 4


@njit(cache=True, nogil=True, fastmath=True)
def thicken(values: np.ndarray, radius: float) -> np.ndarray:
    """Lower the distances, in cells, around each part by what it lacks of being `radius` deep."""
    growth = np.zeros_like(values)
    nx, ny, nz = values.shape
    for x in range(1, nx - 1):
        for y in range(1, ny - 1):
            for z in range(1, nz - 1):
                missing = _missing_depth(values, x, y, z, radius) if -radius < values[x, y, z] < 1 else 0.0
                if missing <= 0:
                    continue
                for i in range(max(x - REACH, 0), min(x + REACH + 1, nx)):
                    for j in range(max(y - REACH, 0), min(y + REACH + 1, ny)):
                        for k in range(max(z - REACH, 0), min(z + REACH + 1, nz)):
                            if abs(values[i, j, k]) < BAND:
                                away = np.sqrt((i - x) ** 2 + (j - y) ** 2 + (k - z) ** 2) - max(values[i, j, k], 0)
                                share = min(1 - (away - SPREAD) / FADE, 1.0)
                                growth[i, j, k] = max(growth[i, j, k], missing * share)
    return values - growth


@njit(cache=True, nogil=True, fastmath=True)
def _missing_depth(values: np.ndarray, x: int, y: int, z: int, radius: float) -> float:
    """Zero unless the node is in the middle of a part, where no neighbour lies steeply deeper."""
    lowest = values[x, y, z]
    for i in range(-1, 2):
        for j in range(-1, 2):
            for k in range(-1, 2):
                other = values[x + i, y + j, z + k]
                if values[x, y, z] - other > STEEP * np.sqrt(i * i + j * j + k * k):
                    return 0.0
                lowest = min(lowest, other)
    return min(radius + lowest, radius)
