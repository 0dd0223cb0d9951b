"""Inverse kinematics: put the feet where they belong, and keep the rest out of the ground. Poses come in rows."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from bestiary.rigging.puppet import Puppet
from bestiary.rigging.rotations import FORWARD, from_vectors, pitch, swing, turned, unit
from bestiary.rigging.skeleton import LEGS, SPINE, Pose, Skeleton

# As a leg folds by one radian, how far each of its three long bones swings. Elbows go back, and knees forward.
FRONT_FOLD = np.array([1.0, -0.6, -0.6])
HIND_FOLD = np.array([1.0, -1.0, 0.6])
FOLDS = np.linspace(-0.9, 1.3, 23)
# No leg is bent the wrong way by more than this fold.
HYPEREXTENDED = 0.35
# A leg that is quite straight would snap in and out of it.
STRAIGHTEST = 0.995


@dataclass(frozen=True)
class Footing:
    """Where the four feet should be, in each frame."""

    targets: np.ndarray
    """`[frame, leg, 3]`, for the paw's joint. The height is only a first guess."""
    soles: np.ndarray
    """`[frame, leg]`: how far above the ground."""
    loads: np.ndarray
    """`[frame, leg]`: 1 where the foot bears weight, and must get there. Elsewhere it only keeps clear."""


def planted(puppet: Puppet, pose: Pose, footing: Footing, loops: bool) -> Pose:
    """The body comes down until its legs reach. The paws keep their rotations."""
    targets = footing.targets.copy()
    pose = _lowered(puppet, pose, footing, loops)
    reached = _reaching(puppet.skeleton, pose, targets)
    for _ in range(2):
        too_low = footing.soles - puppet.soles(reached)
        targets[..., 1] += np.where(too_low > 0, too_low, footing.loads * too_low)
        reached = _reaching(puppet.skeleton, pose, targets)
    return reached


def off_the_ground(puppet: Puppet, pose: Pose, joint: str, loops: bool) -> Pose:
    """Raise a tail or a neck at its joint, by as much as it would sink."""
    bones = puppet.skeleton.with_descendants(joint)
    points = puppet.posed(pose, bones[1:])
    depths = puppet.ground - points[..., 1]
    if depths.max(initial=0) <= 0:
        return pose
    levers = points[..., 2] - puppet.skeleton.joints_in(pose)[:, bones[0], 2, None]
    side = np.sign(levers[depths > 0].mean())
    angles = np.arctan2(depths.clip(0), (side * levers).clip(0.1 * puppet.leg_length)).max(axis=1)
    return pose.turning(bones, pitch(-side * envelope(1.1 * angles, loops)))


def envelope(values: np.ndarray, loops: bool) -> np.ndarray:
    """A smooth line along the first axis that is hardly ever below the values."""
    mode = "wrap" if loops else "nearest"
    return gaussian_filter1d(maximum_filter1d(values, 5, axis=0, mode=mode), 1.2, axis=0, mode=mode)


def _lowered(puppet: Puppet, pose: Pose, footing: Footing, loops: bool) -> Pose:
    skeleton = puppet.skeleton
    joints = skeleton.joints_in(pose)
    lacks = []
    for number, leg in enumerate(LEGS):
        x, y, z = (joints[:, skeleton[leg[1]]] - footing.targets[:, number]).T
        longest = STRAIGHTEST * _Leg.of(skeleton, pose, leg).spans.max(axis=1)
        lacks.append((y - np.sqrt((longest**2 - x**2 - z**2).clip(0))).clip(0) * footing.loads[:, number])
    room = puppet.clearance(pose, skeleton.rows(SPINE)).clip(0, 0.3 * puppet.leg_length)
    front, hind = (np.minimum(envelope(np.maximum(*pair), loops), room) for pair in (lacks[:2], lacks[2:]))
    return with_girdles_raised(skeleton, pose, -front, -hind)


def with_girdles_raised(skeleton: Skeleton, pose: Pose, front: np.ndarray, hind: np.ndarray) -> Pose:
    """By raising and tilting all of the animal but its paws."""
    paws = [skeleton[leg[-1]] for leg in LEGS]
    tilt = pitch((hind - front) / skeleton.length(SPINE[:-1]))
    return pose.turning([row for row in range(1, len(skeleton.names)) if row not in paws], tilt).raised(hind)


def _reaching(skeleton: Skeleton, pose: Pose, targets: np.ndarray) -> Pose:
    """Fold each leg until it is as long as the way to its target, then aim it."""
    joints, rotations = skeleton.joints_in(pose), pose.rotations.copy()
    for number, names in enumerate(LEGS):
        leg = _Leg.of(skeleton, pose, names)
        way = targets[:, number] - joints[:, leg.rows[0]]
        folds = leg.folding(np.linalg.norm(way, axis=1))
        aim = swing(turned(folds, leg.bones).sum(axis=1), way)
        rotations[:, leg.rows] = aim[:, None] @ folds @ rotations[:, leg.rows]
    return Pose(rotations, pose.shift)


@dataclass(frozen=True)
class _Leg:
    """The three long bones of a leg, in each frame. It has one way to fold, so a knee never flips."""

    rows: list[int]
    bones: np.ndarray
    """`[frame, bone, 3]`."""
    hinge: np.ndarray
    """`[frame, 3]`."""
    shares: np.ndarray

    @classmethod
    def of(cls, skeleton: Skeleton, pose: Pose, names: tuple[str, ...]) -> "_Leg":
        rows, is_front = skeleton.rows(names[1:-1]), names in LEGS[:2]
        rest = skeleton.ends[rows] - skeleton.joints[rows]
        chord = unit(rest.sum(axis=0))
        # A lizard's elbows and knees point sideways.
        sprawl = unit(rest[0]) - (unit(rest[0]) @ chord) * chord
        bulge = (sprawl[0] * abs(sprawl[0]), 0, 0) + 0.3 * FORWARD * (-1 if is_front else 1)
        hinge = turned(pose.rotations[:, rows[0]], unit(np.cross(chord, bulge)))
        return cls(rows, turned(pose.rotations[:, rows], rest), hinge, FRONT_FOLD if is_front else HIND_FOLD)

    @property
    def spans(self) -> np.ndarray:
        """`[frame, fold]`: from end to end, at each of `FOLDS`."""
        hinge, angles = self.hinge[:, None], np.outer(FOLDS, self.shares)
        along = (self.bones * hinge).sum(axis=2, keepdims=True) * hinge
        swung = np.cos(angles) @ (self.bones - along) + np.sin(angles) @ np.cross(hinge, self.bones)
        return np.linalg.norm(along.sum(axis=1, keepdims=True) + swung, axis=2)

    def folding(self, wanted: np.ndarray) -> np.ndarray:
        """`[frame, bone, 3, 3]`: what makes it as long as is wanted, or as nearly as it can be."""
        spans = self.spans
        # A leg that is folded flat would grow longer again, by folding through itself.
        straightest = spans[:, FOLDS < HYPEREXTENDED].argmax(axis=1)
        past_straight = np.arange(len(FOLDS)) >= straightest[:, None]
        spans = np.minimum.accumulate(np.where(past_straight, spans, np.inf), axis=1)
        wanted = np.minimum(wanted, STRAIGHTEST * spans[np.arange(len(spans)), straightest])
        folds = [
            np.interp(-length, -row[own], FOLDS[own])
            for length, row, own in zip(wanted, spans, past_straight, strict=True)
        ]
        return from_vectors(np.outer(folds, self.shares)[..., None] * self.hinge[:, None])
