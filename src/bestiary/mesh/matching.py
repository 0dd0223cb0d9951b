"""Put the anchors of different animals in one order, so that an anchor's number names a place on the body."""

import numpy as np
from numba import njit

SWEEPS = 12
TEMPLATE_ROUNDS = 3
# Left and right are close together, and must not be confused.
EMPHASIS = np.array([1.0, 1.0, 1.5], np.float32)


def template_of(clouds: list[np.ndarray]) -> np.ndarray:
    """The mean of some clouds, once they are matched."""
    clouds = [standard(cloud) for cloud in clouds]
    template = clouds[len(clouds) // 2]
    for _ in range(TEMPLATE_ROUNDS):
        template = np.mean([cloud[matched(cloud, template)] for cloud in clouds], axis=0)
    return standard(template)


def matched(cloud: np.ndarray, template: np.ndarray) -> np.ndarray:
    """The order of a cloud's points that puts each nearest to the template's point of the same number."""
    cloud, order = standard(cloud), np.empty(len(cloud), np.int64)
    order[template[:, 2].argsort()] = cloud[:, 2].argsort()
    _exchange(np.ascontiguousarray(template.T, np.float32), np.ascontiguousarray(cloud[order].T), order)
    return order


def standard(cloud: np.ndarray) -> np.ndarray:
    cloud = cloud.astype(np.float32)
    return (cloud - cloud.mean(axis=0)) / cloud.std(axis=0).clip(1e-3) * EMPHASIS


@njit(cache=True, nogil=True, fastmath=True)
def _exchange(template: np.ndarray, cloud: np.ndarray, order: np.ndarray) -> None:
    """Swap pairs while that shortens the squared distances. It comes close to optimal transport, much sooner."""
    a, b, c, x, y, z = template[0], template[1], template[2], cloud[0], cloud[1], cloud[2]
    gains = np.empty(len(order), np.float32)
    bits = gains.view(np.int32)
    for _ in range(SWEEPS):
        for i in range(len(order)):
            ai, bi, ci, xi, yi, zi = a[i], b[i], c[i], x[i], y[i], z[i]
            for j in range(len(order)):
                gains[j] = (ai - a[j]) * (x[j] - xi) + (bi - b[j]) * (y[j] - yi) + (ci - c[j]) * (z[j] - zi)
            most = np.int32(0)
            for j in range(len(order)):
                most = max(most, bits[j])
            if most > 0:
                j = 0
                while bits[j] != most:
                    j += 1
                x[i], y[i], z[i], x[j], y[j], z[j] = x[j], y[j], z[j], xi, yi, zi
                order[i], order[j] = order[j], order[i]
