"""Inverse kinematics: put the feet where they belong, and keep the rest out of the ground. Poses come in rows."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from bestiary.mesh.vectors import unit
from bestiary.rigging.puppet import Puppet
from bestiary.rigging.rotations import FORWARD, LEFT, from_vectors, pitch, swing, turned
from bestiary.rigging.skeleton import LEGS, SPINE, Pose, Skeleton

# As a leg folds by one radian, how far each of its three long bones swings. Elbows go back, and knees forward.
SWINGS = np.repeat([(1.0, -0.6, -0.6), (1.0, -1.0, 0.6)], 2, axis=0)
FOLDS = np.linspace(-0.9, 1.3, 23)
# No leg is bent the wrong way by more than this fold.
HYPEREXTENDED = 0.35
# A leg that is quite straight would snap in and out of it.
STRAIGHTEST = 0.995
# In leg lengths.
DEEPEST_CROUCH = 0.3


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
    legs = _Legs.of(puppet.skeleton, pose)
    legs = legs.carried(puppet.skeleton, _lowered(puppet, legs, footing, loops))
    reached = legs.reaching(targets)
    for _ in range(2):
        too_low = footing.soles - puppet.soles(reached)
        targets[..., 1] += np.where(too_low > 0, too_low, footing.loads * too_low)
        reached = legs.reaching(targets)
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
    # What is near the joint would hardly rise however far it turned.
    angles = np.arctan2(depths.clip(0), (side * levers).clip(0.6 * np.abs(levers).max())).max(axis=1)
    return pose.turning(bones, pitch(-side * envelope(1.1 * angles, loops)))


def envelope(values: np.ndarray, loops: bool) -> np.ndarray:
    """A smooth line along the first axis that is hardly ever below the values."""
    mode = "wrap" if loops else "nearest"
    return gaussian_filter1d(maximum_filter1d(values, 5, axis=0, mode=mode), 1.2, axis=0, mode=mode)


def _lowered(puppet: Puppet, legs: "_Legs", footing: Footing, loops: bool) -> Pose:
    skeleton, pose = puppet.skeleton, legs.pose
    x, y, z = np.moveaxis(legs.sockets - footing.targets, -1, 0)
    lacks = (y - np.sqrt((legs.longest**2 - x**2 - z**2).clip(0))).clip(0) * footing.loads
    room = puppet.clearance(pose, skeleton.rows(SPINE)).clip(0, DEEPEST_CROUCH * puppet.leg_length)
    front, hind = np.minimum(envelope(lacks.reshape(-1, 2, 2).max(axis=2), loops).T, room)
    return with_girdles_raised(skeleton, pose, -front, -hind)


def with_girdles_raised(skeleton: Skeleton, pose: Pose, front: np.ndarray, hind: np.ndarray) -> Pose:
    """By raising and tilting all of the animal but its paws."""
    paws = [skeleton[leg[-1]] for leg in LEGS]
    tilt = pitch((hind - front) / skeleton.length(SPINE[:-1]))
    return pose.turning([row for row in range(1, len(skeleton.names)) if row not in paws], tilt).raised(hind)


@dataclass(frozen=True)
class _Legs:
    """The three long bones of each leg, in each frame of a pose. A leg has one way to fold, so a knee never flips."""

    pose: Pose
    rows: np.ndarray
    """`[leg, bone]`."""
    sockets: np.ndarray
    """`[frame, leg, 3]`."""
    bones: np.ndarray
    """`[frame, leg, bone, 3]`."""
    hinges: np.ndarray
    """`[frame, leg, 1, 3]`."""
    spans: np.ndarray
    """`[frame, leg, fold]`: from end to end at each of `FOLDS`, but never shorter for being straighter."""

    @classmethod
    def of(cls, skeleton: Skeleton, pose: Pose) -> "_Legs":
        rows = np.array([skeleton.rows(leg[1:-1]) for leg in LEGS])
        rest = skeleton.ends[rows] - skeleton.joints[rows]
        chords, uppers = unit(rest.sum(axis=1)), unit(rest[:, 0])
        # A lizard's elbows and knees point sideways.
        sprawl = (uppers - (uppers * chords).sum(axis=1, keepdims=True) * chords) * LEFT
        bulges = sprawl * np.abs(sprawl) + np.outer((-0.3, -0.3, 0.3, 0.3), FORWARD)
        rotations = pose.rotations[:, rows]
        bones = turned(rotations, rest)
        hinges = turned(rotations[:, :, :1], unit(np.cross(chords, bulges))[:, None])
        return cls(pose, rows, skeleton.joints_in(pose)[:, rows[:, 0]], bones, hinges, _spans(bones, hinges))

    def carried(self, skeleton: Skeleton, pose: Pose) -> "_Legs":
        """Into a pose in which each leg has only moved as a whole."""
        upper = self.rows[:, :1]
        turn = pose.rotations[:, upper] @ self.pose.rotations[:, upper].mT
        sockets = skeleton.joints_in(pose)[:, upper[:, 0]]
        return _Legs(pose, self.rows, sockets, turned(turn, self.bones), turned(turn, self.hinges), self.spans)

    @property
    def longest(self) -> np.ndarray:
        return STRAIGHTEST * self.spans[..., 0]

    def reaching(self, targets: np.ndarray) -> Pose:
        """Fold each leg until it is as long as the way to its target, then aim it."""
        ways = targets - self.sockets
        wanted = np.minimum(np.linalg.norm(ways, axis=2), self.longest)[..., None]
        # Count the steps between folds that are needed, and the share of the last.
        steps = ((self.spans[..., :-1] - wanted) / (1e-30 - np.diff(self.spans))).clip(0, 1)
        steps *= self.spans[..., :-1] > self.spans[..., -1:]
        folds = np.interp(steps.sum(axis=2), np.arange(len(FOLDS)), FOLDS)
        folding = from_vectors((folds[..., None] * SWINGS)[..., None] * self.hinges)
        aim = swing(turned(folding, self.bones).sum(axis=2), ways)
        rotations = self.pose.rotations.copy()
        rotations[:, self.rows] = aim[:, :, None] @ folding @ rotations[:, self.rows]
        return Pose(rotations, self.pose.shift)


def _spans(bones: np.ndarray, hinges: np.ndarray) -> np.ndarray:
    angles = FOLDS[:, None] * SWINGS[:, None]
    along = (bones * hinges).sum(axis=3, keepdims=True) * hinges
    swung = np.cos(angles) @ (bones - along) + np.sin(angles) @ np.cross(hinges, bones)
    spans = np.linalg.norm(along.sum(axis=2, keepdims=True) + swung, axis=3)
    # A leg that is folded flat would grow longer again, by folding through itself.
    straightest = spans[..., FOLDS < HYPEREXTENDED].argmax(axis=2, keepdims=True)
    longest = np.take_along_axis(spans, straightest, axis=2)
    return np.minimum.accumulate(np.where(np.arange(len(FOLDS)) < straightest, longest, spans), axis=2)
