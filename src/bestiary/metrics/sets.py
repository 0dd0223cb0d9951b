"""A set of generated clouds against a set of real ones, by chamfer distance."""

import numpy as np

from bestiary.metrics.clouds import Clouds, chamfer_matrix


def mmd(generated: Clouds, real: Clouds) -> float:
    """Minimum matching distance: from each real cloud to its nearest generated one, averaged."""
    return _mmd(chamfer_matrix(generated, real))


def coverage(generated: Clouds, real: Clouds) -> float:
    """The share of real clouds that are the nearest to some generated one."""
    return _coverage(chamfer_matrix(generated, real))


def one_nna(generated: Clouds, real: Clouds) -> float:
    """How often a cloud's nearest neighbour is of its own set: 0.5 at best, 1 when apart, 0 for copies."""
    return set_measures(generated, real)["one_nna"]


def set_measures(generated: Clouds, real: Clouds) -> dict[str, float]:
    """All three, from one pass over the pairs."""
    distances = chamfer_matrix([*generated, *real])
    is_real = np.arange(len(distances)) >= len(generated)
    across = distances[~is_real][:, is_real]
    np.fill_diagonal(distances, np.inf)
    own_kind = is_real[distances.argmin(axis=1)] == is_real
    return {"mmd": _mmd(across), "coverage": _coverage(across), "one_nna": float(own_kind.mean())}


def _mmd(distances: np.ndarray) -> float:
    return float(distances.min(axis=0).mean())


def _coverage(distances: np.ndarray) -> float:
    return len(np.unique(distances.argmin(axis=1))) / distances.shape[1]
