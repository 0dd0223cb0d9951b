"""The poses that a fit starts from, and how far each joint may stray from them. Angles are in radians.

A positive pitch lowers the nose, raises the tail and swings a leg back.
"""

import numpy as np

from bestiary.rigging.rotations import MIRROR
from bestiary.rigging.skeleton import LEGS, NECK, SPINE, TAIL, TRUNK, Skeleton

_HEAD_DOWN = {"chest": 0.15, "neck_1": 0.8, "neck_2": 0.3, "neck_3": 0.1, "head": -0.6}
_HIND_FOLDED = {"shin": 1.5, "hind_cannon": -1.9, "hind_paw": 1.1}
_STRIDE = {"upper_arm_L": -0.35, "upper_arm_R": 0.3, "thigh_L": 0.3, "thigh_R": -0.35}
KEY_POSES: dict[str, dict[str, float]] = {
    "stand": {},
    "walk": _STRIDE,
    "graze": _HEAD_DOWN,
    "run": {"upper_arm": -0.7, "front_cannon": 0.4, "thigh": 0.6, "tail_1": 0.6},
    "sit": {"pelvis": -0.7, "upper_arm": 0.7, "neck_1": 0.3, "head": 0.4, "thigh": -0.3, "tail_1": 0.9} | _HIND_FOLDED,
    "lie": {"upper_arm": 0.4, "forearm": -1.7, "front_paw": 0.9, "thigh": -0.9, "tail_1": 0.3} | _HIND_FOLDED,
}
"""The pitch of each joint that is bent. A leg's joint without a side stands for both."""

SPREADS = {
    "pelvis": (0.12, 0.0, 0.03),
    "spine": (0.06, 0.07, 0.03),
    "chest": (0.08, 0.07, 0.03),
    "neck": (0.18, 0.15, 0.05),
    "head": (0.35, 0.35, 0.2),
    "jaw": (0.02, 0.0, 0.0),
    "trunk": (0.4, 0.15, 0.15),
    "tail_1": (0.8, 0.3, 0.3),
    "tail": (0.3, 0.15, 0.15),
    "scapula": (0.15, 0.02, 0.02),
    "upper_arm": (0.3, 0.08, 0.1),
    "forearm": (0.3, 0.03, 0.04),
    "front_cannon": (0.45, 0.0, 0.02),
    "front_paw": (0.3, 0.05, 0.02),
    "haunch": (0.07, 0.02, 0.02),
    "thigh": (0.3, 0.1, 0.1),
    "shin": (0.3, 0.03, 0.04),
    "hind_cannon": (0.35, 0.0, 0.02),
    "hind_paw": (0.3, 0.05, 0.02),
}
"""Standard deviations of pitch, yaw and roll, by the start of a joint's name."""
CURL = 0.8  # the spread of a bend that all the joints of the back, the neck, the tail or the trunk share, in their own
LIMITS = {
    "forearm": (-2.0, 0.5),
    "front_cannon": (-0.25, 2.2),
    "front_paw": (-0.6, 1.5),
    "shin": (-0.6, 1.9),
    "hind_cannon": (-2.1, 0.6),
    "hind_paw": (-0.6, 1.6),
}
"""The least and most pitch of the joints that bend only one way."""


def key_pose(name: str, skeleton: Skeleton) -> np.ndarray:
    """`[joint, 3]`: a rotation vector from each parent."""
    pitches = KEY_POSES[name]
    bends = np.zeros((len(skeleton.names), 3))
    bends[:, 0] = [pitches.get(joint, pitches.get(joint[:-2], 0)) for joint in skeleton.names]
    return bends


def pose_basis(skeleton: Skeleton) -> np.ndarray:
    """`[number, joint, 3]`: the bends that independent standard normal numbers give."""
    spreads = np.array([by_name(SPREADS, joint, (0, 0, 0)) for joint in skeleton.names])
    single = np.diag(spreads.ravel()).reshape(-1, *spreads.shape)
    chains = [np.isin(skeleton.names, chain)[:, None] for chain in (SPINE[1:], NECK[:-1], TAIL[1:], TRUNK)]
    basis = np.concatenate([single, [CURL * spreads * chain * axis for chain in chains for axis in np.eye(3)]])
    return basis[basis.any(axis=(1, 2))]


def pitch_limits(skeleton: Skeleton) -> np.ndarray:
    """`[2, joint]`."""
    return np.array([by_name(LIMITS, joint, (-np.pi, np.pi)) for joint in skeleton.names]).T


def legs_swapped(bends: np.ndarray, skeleton: Skeleton, pair: int) -> np.ndarray:
    """With the front legs (0) or the hind legs (1) each in the pose of the other."""
    left, right = (skeleton.rows(leg) for leg in LEGS[2 * pair : 2 * pair + 2])
    swapped = bends.copy()
    swapped[..., left + right, :] = -MIRROR * bends[..., right + left, :]
    return swapped


def by_name(table: dict[str, tuple], joint: str, default: tuple) -> tuple:
    return next((row for start, row in table.items() if joint.startswith(start)), default)
