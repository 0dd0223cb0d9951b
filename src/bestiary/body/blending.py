"""Give one animal the proportions of a blend, and keep its own head, ears and horns."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu
from scipy.spatial import KDTree

from bestiary.body.anatomy import ramp

NEIGHBOURS, ROUNDS = 8, 2
# Of a flank, and how many times stiffer the head is. Anchors crowd on thin parts, and stiffen those too.
STIFFNESS, HEAD_STIFFNESS = 2.5, 20.0
# Where the head begins and ends, along this direction of the template.
HEADWARDS, HEAD = np.array([0, 0.6, 1]), (1.2, 1.9)
# In cells. An anchor whose aim is much further off than this was matched with another part of the body.
MISMATCH = 5.0


def morphed(anchors: np.ndarray, aims: np.ndarray, template: np.ndarray) -> np.ndarray:
    """As near their aims as a smooth warp takes them. The aims themselves tear wherever matching crossed parts."""
    gaps, near = (found[:, 1:] for found in KDTree(anchors).query(anchors, NEIGHBOURS + 1))
    spacing = gaps.mean(axis=1)[near].mean(axis=1).clip(1e-3)
    head = ramp((template * HEADWARDS).sum(axis=1), *HEAD)
    stiffness = STIFFNESS * (np.percentile(spacing, 85) / spacing) ** 2 * (1 + HEAD_STIFFNESS * head)
    springs = sparse.csr_array(
        (stiffness.repeat(NEIGHBOURS), near.ravel(), np.arange(0, near.size + 1, NEIGHBOURS)), (len(near),) * 2
    )
    springs = (springs + springs.T) / (2 * NEIGHBOURS)
    # Half of each axis's stretch is taken at once. The springs leave the rest to the trunk, the neck and the legs.
    stretch = aims.std(axis=0) / anchors.std(axis=0)
    start = (anchors - anchors.mean(axis=0)) * np.sqrt(stretch * np.cbrt(stretch.prod())) + aims.mean(axis=0)
    trust, wanted = np.ones(len(anchors)), aims - start
    for _ in range(ROUNDS):
        system = (sparse.diags_array(springs.sum(axis=1) + trust) - springs).tocsc()
        shifts = splu(system, "MMD_AT_PLUS_A", 0).solve(wanted * trust[:, None])
        trust = (1 + np.square((wanted - shifts) / MISMATCH).sum(axis=1)) ** -2
    return start + shifts
