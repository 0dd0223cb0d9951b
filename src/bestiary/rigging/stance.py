"""The neutral stance that clips start from: square on four feet, and looking ahead."""

import numpy as np

from bestiary.mesh.vectors import unit
from bestiary.rigging.planting import Footing, planted, with_girdles_raised
from bestiary.rigging.puppet import Puppet
from bestiary.rigging.rotations import MIRROR, swing, turned
from bestiary.rigging.skeleton import LEGS, NECK, SPINE, TAIL, Pose, Skeleton

# Less than this is the roughness of the fit, not the animal's pose: a sine, and a share of the leg's length.
ASKEW = 0.07
STRIDING = 0.06
# How far a standing foot may be before or behind its hip or shoulder, as a share of the leg's length.
FOOTHOLD = 0.3


def neutral_stance(puppet: Puppet) -> Pose:
    skeleton = puppet.skeleton
    pose = _straightened(skeleton)
    soles = puppet.soles(pose)
    for pair in ((0, 1), (2, 3)):
        firm, other = sorted(pair, key=lambda leg: soles[leg])
        if soles[other] - soles[firm] > STRIDING / 2 * puppet.leg_length:
            _copy_leg(skeleton, pose, LEGS[firm], LEGS[other])
    targets = _footholds(puppet, pose)
    pose = with_girdles_raised(skeleton, pose, *_slack(skeleton, pose, targets))
    return planted(puppet, pose[np.newaxis], Footing(targets[None], np.zeros((1, 4)), np.ones((1, 4))), loops=False)[0]


def _straightened(skeleton: Skeleton) -> Pose:
    """Turn each bone of the back and the neck, and then the tail as a whole, into the plane of symmetry."""
    pose = skeleton.at_rest()
    spans = {name: skeleton.ends[skeleton[name]] - skeleton.joints[skeleton[name]] for name in (*SPINE[:-1], *NECK)}
    spans[TAIL[0]] = skeleton.line(TAIL).mean(axis=0) - skeleton.joints[skeleton[TAIL[0]]]
    for name, span in spans.items():
        direction = unit(turned(pose.rotations[skeleton[name]], span))
        length = float(np.linalg.norm(span))
        if abs(direction[0]) * length > ASKEW * max(length, skeleton.length(SPINE) / 4):
            pose = pose.turning(skeleton.with_descendants(name), swing(direction, direction * (0, 1, 1)))
    return pose


def _copy_leg(skeleton: Skeleton, pose: Pose, firm: tuple[str, ...], lifted: tuple[str, ...]) -> None:
    bones = turned(pose.rotations, skeleton.ends - skeleton.joints)
    rows = skeleton.rows(lifted)
    pose.rotations[rows] = swing(bones[rows], bones[skeleton.rows(firm)] * MIRROR) @ pose.rotations[rows]


def _slack(skeleton: Skeleton, pose: Pose, targets: np.ndarray) -> np.ndarray:
    """How much taller each pair of legs stands, once it is gathered from a stride."""
    joints = skeleton.joints_in(pose)
    sockets, paws = (joints[[skeleton[leg[bone]] for leg in LEGS]] for bone in (1, -1))
    lengths = np.linalg.norm(paws - sockets, axis=1).reshape(2, 2).max(axis=1)
    return (lengths - np.linalg.norm(targets - sockets, axis=1).reshape(2, 2).max(axis=1)).clip(0)


def _footholds(puppet: Puppet, pose: Pose) -> np.ndarray:
    """`[leg, 3]`: each pair side by side, on the ground, under its girdle."""
    skeleton, length = puppet.skeleton, puppet.leg_length
    joints = skeleton.joints_in(pose)
    sockets, paws = (joints[[skeleton[leg[bone]] for leg in LEGS]] for bone in (1, -1))
    offsets = (paws - sockets).reshape(2, 2, 3)
    mirrored = offsets[:, ::-1] * MIRROR
    is_striding = np.linalg.norm(offsets - mirrored, axis=2, keepdims=True) > STRIDING * length
    square = (offsets + mirrored) / 2
    # Feet that tread the midline in a stride would overlap when they are put side by side.
    square[..., 0] = np.maximum(square[..., 0] * (1, -1), 0) * (1, -1)
    square[..., 2] = square[..., 2].clip(-FOOTHOLD * length / 2, FOOTHOLD * length / 2)
    offsets = np.where(is_striding, square, offsets)
    offsets[..., 2] = offsets[..., 2].clip(-FOOTHOLD * length, FOOTHOLD * length)
    targets = sockets + offsets.reshape(4, 3)
    targets[:, 1] = paws[:, 1] - puppet.soles(pose)
    return targets
