"""The poses that a fit starts from, and how far each joint may stray from them.

A pose is `[joint, 3]`: the pitch, yaw and roll of each bone from its parent, in radians. A positive pitch lowers the
nose, raises the tail and swings a leg back.
"""

import numpy as np

from bestiary.rigging.rotations import MIRROR
from bestiary.rigging.skeleton import LEGS, NECK, SPINE, TAIL, TRUNK, Skeleton

_HEAD_DOWN = {"chest": 0.15, "neck_1": 0.8, "neck_2": 0.3, "neck_3": 0.1, "head": -0.6}
_HIND_FOLDED = {"shin": 1.5, "hind_cannon": -1.9, "hind_paw": 1.1}
KEY_POSES: dict[str, dict[str, float]] = {
    "stand": {},
    "graze": _HEAD_DOWN,
    "run": {"upper_arm": -0.7, "front_cannon": 0.4, "thigh": 0.6, "tail_1": 0.6},
    "sit": {"pelvis": -0.7, "upper_arm": 0.7, "neck_1": 0.3, "head": 0.4, "thigh": -0.3, "tail_1": 0.9} | _HIND_FOLDED,
    "lie": {"upper_arm": 0.4, "forearm": -1.7, "front_paw": 0.9, "thigh": -0.9, "tail_1": 0.3} | _HIND_FOLDED,
}
"""The pitch of each joint that is bent. A leg's joint without a side stands for both."""
RARITY = {"graze": 2.0, "run": 3.0, "sit": 6.0, "lie": 6.0}
"""The energy of choosing each, beside standing. Folded legs can hide inside many an outline."""
RAISED_TAIL = {"tail_1": 1.0, "tail_2": 0.6}
RAISED_TAIL_RARITY = 2.5  # so that a tail which does not show hangs
STRIDES = (
    {"scapula_L": -0.1, "scapula_R": 0.1, "upper_arm_L": -0.3, "upper_arm_R": 0.3},
    {"thigh_L": 0.35, "thigh_R": -0.35},
)
"""Of the front legs, and of the hind legs."""
LIFTS = (
    {"upper_arm": -0.1, "forearm": -0.3, "front_cannon": 0.6, "front_paw": 0.3},
    {"thigh": -0.2, "shin": 0.3, "hind_cannon": -0.35, "hind_paw": 0.3},
)
"""How a front leg and a hind leg fold."""
HANGING = -2.5  # the pitch of a tail that hangs, from straight up
STUMP = (0.25, 0.6)  # in lengths of the back: the tails that begin to hang, and that do so fully

SPREADS = {
    "pelvis": (0.1, 0.0, 0.02),
    "spine": (0.04, 0.04, 0.02),
    "chest": (0.06, 0.04, 0.02),
    "neck": (0.14, 0.12, 0.04),
    "head": (0.3, 0.3, 0.15),
    "trunk_1": (0.12, 0.1, 0.0),
    "trunk": (0.3, 0.1, 0.0),
    "tail_1": (0.6, 0.2, 0.0),
    "tail_2": (0.35, 0.08, 0.08),
    "tail": (0.22, 0.08, 0.08),
    "scapula": (0.1, 0.0, 0.0),
    "upper_arm": (0.25, 0.04, 0.07),
    "forearm": (0.2, 0.0, 0.02),
    "front_cannon": (0.25, 0.0, 0.0),
    "front_paw": (0.25, 0.0, 0.0),
    "haunch": (0.04, 0.0, 0.0),
    "thigh": (0.25, 0.08, 0.07),
    "shin": (0.2, 0.0, 0.02),
    "hind_cannon": (0.22, 0.0, 0.0),
    "hind_paw": (0.25, 0.0, 0.0),
}
"""Standard deviations of pitch, yaw and roll, by the start of a joint's name."""
CURL = 1.0  # the spread of a bend that all the joints of the back, the neck, the tail or the trunk share, in their own
LIMITS = {
    "forearm": (-2.0, 0.5),
    "front_cannon": (-0.25, 2.2),
    "front_paw": (-0.6, 1.5),
    "shin": (-0.6, 1.9),
    "hind_cannon": (-2.1, 0.6),
    "hind_paw": (-0.6, 1.6),
}
"""The least and most pitch of the joints that bend only one way."""


def pitched(pitches: dict[str, float], skeleton: Skeleton) -> np.ndarray:
    """The pose that has these pitches."""
    angles = np.zeros((len(skeleton.names), 3))
    angles[:, 0] = [pitches.get(joint, pitches.get(joint[:-2], 0)) for joint in skeleton.names]
    return angles


def drooping(skeleton: Skeleton) -> np.ndarray:
    """The pose in which the tail hangs, however the body holds it at rest."""
    line = skeleton.line(TAIL)
    _, up, forward = line.mean(axis=0) - line[0]
    turn = (HANGING - np.arctan2(forward, up) + np.pi) % (2 * np.pi) - np.pi
    share = np.interp(skeleton.length(TAIL) / skeleton.length(SPINE), STUMP, (0, 1))
    return share * turn * pitched({"tail_1": 0.6, "tail_2": 0.6}, skeleton)


def rotations_of(angles: np.ndarray) -> np.ndarray:
    """`[..., 3, 3]`: a roll about Z, then a yaw about Y, and then a pitch about X."""
    cos_x, cos_y, cos_z = np.cos(angles).T
    sin_x, sin_y, sin_z = np.sin(angles).T
    entries = [
        *(cos_y * cos_z, -cos_y * sin_z, sin_y),
        *(cos_x * sin_z + sin_x * sin_y * cos_z, cos_x * cos_z - sin_x * sin_y * sin_z, -sin_x * cos_y),
        *(sin_x * sin_z - cos_x * sin_y * cos_z, sin_x * cos_z + cos_x * sin_y * sin_z, cos_x * cos_y),
    ]
    return np.array(entries).T.reshape(*angles.shape, 3)


def pose_basis(skeleton: Skeleton) -> np.ndarray:
    """`[number, joint, 3]`: the angles that independent standard normal numbers add to a key pose."""
    spreads = np.array([_by_name(SPREADS, joint, (0, 0, 0)) for joint in skeleton.names])
    single = np.diag(spreads.ravel()).reshape(-1, *spreads.shape)
    chains = [np.isin(skeleton.names, chain)[:, None] for chain in (SPINE[1:], NECK[:-1], TAIL[1:], TRUNK)]
    curls = [CURL * spreads * chain * axis for chain in chains for axis in np.eye(3)]
    strides = [pitched(stride, skeleton) for stride in STRIDES]
    lifts = [
        pitched({f"{joint}_{side}": pitch for joint, pitch in lift.items()}, skeleton)
        for lift in LIFTS
        for side in "LR"
    ]
    basis = np.concatenate([single, curls, strides, lifts])
    return basis[basis.any(axis=(1, 2))]


def pitch_limits(skeleton: Skeleton) -> np.ndarray:
    """`[least and most, joint]`."""
    return np.array([_by_name(LIMITS, joint, (-np.pi, np.pi)) for joint in skeleton.names]).T


def legs_swapped(angles: np.ndarray, skeleton: Skeleton, pair: int) -> np.ndarray:
    """With the front legs (0) or the hind legs (1) each in the pose of the other."""
    left, right = (skeleton.rows(leg) for leg in LEGS[2 * pair : 2 * pair + 2])
    swapped = angles.copy()
    swapped[left + right] = -MIRROR * angles[right + left]
    return swapped


def _by_name(table: dict[str, tuple], joint: str, default: tuple) -> tuple:
    return next((row for start, row in table.items() if joint.startswith(start)), default)
