"""Give one animal the proportions of a blend, and keep its own head, ears and horns."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu
from scipy.spatial import KDTree

from bestiary.body.anatomy import ramp

NEIGHBOURS = 8  # springs from each anchor
ROUNDS = 2  # of reweighting
STIFFNESS = 2.5  # of a flank; anchors crowd on thin parts, and stiffen those
HEAD_STIFFNESS = 20.0  # how many times stiffer the head is
HEADWARDS = np.array([0, 0.6, 1])  # a direction of the template
HEAD = (1.2, 1.9)  # where the neck turns into the head, along it
# In cells. An anchor whose target is much further off than this was matched with another part of the body.
MISMATCH = 5.0


def morphed(anchors: np.ndarray, targets: np.ndarray, template: np.ndarray) -> np.ndarray:
    """Move anchors as near their targets as a smooth warp takes them.

    The targets themselves would tear the surface wherever matching has paired different parts of the body.
    """
    gaps, near = (found[:, 1:] for found in KDTree(anchors).query(anchors, NEIGHBOURS + 1))
    spacing = gaps.mean(axis=1)[near].mean(axis=1).clip(1e-3)
    head = ramp((template * HEADWARDS).sum(axis=1), *HEAD)
    stiffness = STIFFNESS * (np.percentile(spacing, 85) / spacing) ** 2 * (1 + HEAD_STIFFNESS * head)
    springs = sparse.csr_array(
        (stiffness.repeat(NEIGHBOURS), near.ravel(), np.arange(0, near.size + 1, NEIGHBOURS)), (len(near),) * 2
    )
    springs = (springs + springs.T) / (2 * NEIGHBOURS)
    # Half of each axis's stretch is taken at once. The springs leave the rest to the trunk, the neck and the legs.
    stretch = targets.std(axis=0) / anchors.std(axis=0)
    start = (anchors - anchors.mean(axis=0)) * np.sqrt(stretch * np.cbrt(stretch.prod())) + targets.mean(axis=0)
    wanted = targets - start
    trust = np.ones(len(anchors))
    for _ in range(ROUNDS):
        system = (sparse.diags_array(springs.sum(axis=1) + trust) - springs).tocsc()
        shifts = splu(system, "MMD_AT_PLUS_A", 0).solve(wanted * trust[:, None])
        trust = (1 + np.square((wanted - shifts) / MISMATCH).sum(axis=1)) ** -2
    return start + shifts
