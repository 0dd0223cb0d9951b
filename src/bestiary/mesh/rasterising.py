"""Which triangle each pixel shows. It is in NumPy, so that drawing a sheet never waits for Numba."""

import numpy as np

ON_EDGE = 1e-5  # how far outside a triangle a pixel may be, as a weight, so that no crack shows between two


def rasterise(triangles: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each covered pixel, the nearest face there, and the weights of that face's corners."""
    a, b, c = np.ascontiguousarray(triangles.transpose(1, 2, 0))
    ab, ac = b - a, c - a
    area = ab[0] * ac[1] - ab[1] * ac[0]
    first = np.ceil(np.minimum(np.minimum(a, b), c)[:2]).clip(0, size).astype(np.int32)
    last = np.floor(np.maximum(np.maximum(a, b), c)[:2]).clip(-1, size - 1).astype(np.int32)

    # Every pixel in the box around each triangle is tried.
    width, height = last - first + 1
    counts = width * height * (area != 0)
    tried = np.repeat(np.arange(len(counts)), counts)
    number = np.arange(len(tried)) - np.repeat(counts.cumsum() - counts, counts)
    down, across = np.divmod(number.astype(np.int32), np.repeat(width, counts))
    dx, dy = np.repeat((first - a[:2]).astype(a.dtype), counts, axis=1) + np.array([across, down], a.dtype)
    ab_x, ab_y, ac_x, ac_y = np.repeat(np.vstack([ab[:2], ac[:2]]) / np.where(area, area, 1), counts, axis=1)
    s, t = dx * ac_y - dy * ac_x, dy * ab_x - dx * ab_y
    hit = np.flatnonzero(np.minimum(np.minimum(s, t), 1 - s - t) >= -ON_EDGE)

    face, s, t = tried[hit], s[hit], t[hit]
    pixel = (first[1] * size + first[0])[face] + down[hit] * size + across[hit]
    depth = a[2][face] + s * ab[2][face] + t * ac[2][face]
    nearest = np.full(size * size, -np.inf, depth.dtype)
    np.maximum.at(nearest, pixel, depth)
    front = np.flatnonzero(depth == nearest[pixel])
    s, t = s[front], t[front]
    return pixel[front], face[front], np.stack([1 - s - t, s, t], axis=1)
