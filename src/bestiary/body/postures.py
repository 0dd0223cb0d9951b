"""What each action looks like on a body: a moment of a clip or a still pose, with the head and tail a little astray.

A posture is `[joint, 3]`: the rotation vector of each of `JOINTS` from its parent, which suits any body.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from bestiary.body.body import Body
from bestiary.body.still_poses import grazing, leaping, lying
from bestiary.rigging.planting import Footing, off_the_ground, planted
from bestiary.rigging.retargeting import Retargeter
from bestiary.rigging.rotations import FORWARD, from_vectors, to_vectors
from bestiary.rigging.skeleton import JOINTS, LEGS, NECK, SPINE, TAIL, Pose, Skeleton

ACTIONS = ("walk", "stand", "run", "graze", "trot", "attack", "rest", "jump")
# Training shapes take their actions in this order, round and round.
IN_TURN = ("walk", "stand", "run", "graze", "walk", "stand", "trot", "rest", "walk", "stand", "run", "attack", "jump")
# Of a clip that starts from standing, only this share of the frames clearly shows its action.
TELLING = 0.2
# Standard deviations in radians, about x, y and z, of the turn of a whole chain of joints.
HEAD_TURN = (0.12, 0.2, 0.0)
TAIL_TURN = (0.2, 0.28, 0.0)
SPINE_TURN = (0.0, 0.08, 0.0)
STAGGER = 0.06  # how far a standing foot is from square, in lengths of the leg
SPLAY = 0.025  # how far it is set outwards, or thick feet would touch
GAIT_SPLAY = 0.06  # likewise in a gait, in radians
# How far a foot may be above the lowest, as a share of the belly's height.
HIGHEST_STEPS = {"walk": 0.3, "trot": 0.5, "run": np.inf}
LEAST_GAP = 0.35  # between the front and hind foot of one side, in lengths of the leg
SIDES = np.array([1, -1, 1, -1])  # of each leg, along X


@dataclass(frozen=True)
class Repertoire:
    """The postures of one body at one action."""

    body: Body
    action: str
    frames: Pose

    @classmethod
    def of(cls, body: Body, action: str, species: str = "") -> "Repertoire":
        return cls(body, action, _frames(body, action, species))

    def near(self, posture: np.ndarray, share: float) -> "Repertoire":
        """With only that share of its frames which is most like a posture."""
        gaps = np.square(self.frames.rotations - pose_of(self.body, posture).rotations).sum(axis=(1, 2, 3))
        return replace(self, frames=self.frames[np.argsort(gaps)[: int(share * len(gaps)) + 1]])

    def draw(self, random: np.random.Generator) -> np.ndarray:
        """Every body takes the same numbers from `random`, and so much the same moment of the action."""
        pose = self.frames[int(random.random() * len(self.frames.shift))]
        turns = _random_turns(random)
        steps = STAGGER * self.body.puppet.leg_length * random.normal(size=len(LEGS)).clip(-2, 2)
        if self.action == "graze":
            turns[[JOINTS.index(name) for name in NECK], 0] = 0
        if self.action in ("stand", "graze"):
            paws = _paws(self.body, self.body.skeleton.at_rest()) + np.outer(steps, FORWARD)
            paws[:, 0] += SPLAY * self.body.puppet.leg_length * SIDES
            pose = _planted(self.body, pose, paws, np.zeros(len(LEGS)))
        skeleton = self.body.skeleton
        pose = skeleton.bent(from_vectors(turns[self.body.rows]) @ skeleton.bends(pose), pose.shift)
        return posture_of(self.body, _clear_of_ground(self.body, pose))


def _frames(body: Body, action: str, species: str) -> Pose:
    skeleton = body.skeleton
    if action == "jump":
        return leaping(body)
    if action == "graze":
        return grazing(body)[np.newaxis]
    if action == "rest":
        return lying(body)[np.newaxis]
    if action == "stand":
        return skeleton.at_rest()[np.newaxis]
    poses = Retargeter(body.puppet, _splayed(skeleton), species).clip(action).poses
    joints = skeleton.joints_in(poses)
    if action in HIGHEST_STEPS:
        # From the same footfall in every clip, so that the mean of two bodies' strides is a stride.
        frames = np.roll(np.arange(len(joints) - 1), -joints[:-1, skeleton[LEGS[2][-1]], 2].argmax())
        return poses[frames[_with_legs_clear(body, poses[frames], HIGHEST_STEPS[action])]]
    departures = np.linalg.norm(joints - joints[0], axis=2).mean(axis=1)
    return poses[np.sort(np.argsort(-departures)[: int(TELLING * len(joints)) + 1])]


def _with_legs_clear(body: Body, poses: Pose, highest_step: float) -> np.ndarray:
    """For each frame, itself or the nearest in which short legs stand out from the belly and from each other."""
    skeleton, puppet = body.skeleton, body.puppet
    soles = puppet.soles(poses)
    bellies = (puppet.clearance(poses, skeleton.rows(SPINE)) - soles.min(axis=1)).clip(1e-6)
    paws = skeleton.joints_in(poses)[:, [skeleton[leg[-1]] for leg in LEGS], 2]
    gaps = (paws[:, :2] - paws[:, 2:]).min(axis=1) / puppet.leg_length
    crowding = np.maximum(np.ptp(soles, axis=1) / bellies / highest_step, LEAST_GAP / gaps.clip(1e-6))
    clear = np.flatnonzero(crowding <= max(1, np.percentile(crowding, 35)))
    return clear[np.abs(np.arange(len(crowding))[:, None] - clear).argmin(axis=1)]


def _splayed(skeleton: Skeleton) -> Pose:
    """A stance wide enough for thick legs to pass each other."""
    stance = skeleton.at_rest()
    for leg, side in zip(LEGS, SIDES, strict=True):
        stance.rotations[skeleton.rows(leg[1:-1])] = from_vectors(side * GAIT_SPLAY * FORWARD)
    return stance


def actions_in_turn(count: int) -> list[str]:
    return [IN_TURN[number % len(IN_TURN)] for number in range(count)]


def pose_of(body: Body, posture: np.ndarray) -> Pose:
    """With the pelvis where it is at rest. The grid puts whatever is lowest on its floor."""
    return body.skeleton.bent(from_vectors(posture[body.rows]), np.zeros(3))


def posture_of(body: Body, pose: Pose) -> np.ndarray:
    posture = np.zeros((len(JOINTS), 3))
    posture[body.rows] = to_vectors(body.skeleton.bends(pose))
    return posture


def mean_posture(
    body: Body, bodies: Sequence[Body], postures: Sequence[np.ndarray], shares: Sequence[float]
) -> np.ndarray:
    """For `body`, which is the mean of the others. A foot that is on the ground in all of them stays there."""
    soles = []
    for other, posture in zip(bodies, postures, strict=True):
        pose = pose_of(other, posture)
        soles.append((other.puppet.soles(pose) - other.puppet.clearance(pose)) / other.puppet.leg_length)
    wanted = np.average(soles, axis=0, weights=shares) * body.puppet.leg_length
    pose = pose_of(body, np.average(postures, axis=0, weights=shares))
    pose = pose.raised(np.mean(wanted - body.puppet.soles(pose)))
    return posture_of(body, _clear_of_ground(body, _planted(body, pose, _paws(body, pose), wanted)))


def _paws(body: Body, pose: Pose) -> np.ndarray:
    return body.skeleton.joints_in(pose)[[body.skeleton[leg[-1]] for leg in LEGS]]


def _planted(body: Body, pose: Pose, paws: np.ndarray, soles: np.ndarray) -> Pose:
    footing = Footing(paws[None], soles[None], np.ones((1, len(LEGS))))
    return planted(body.puppet, pose[np.newaxis], footing, loops=False)[0]


def _clear_of_ground(body: Body, pose: Pose) -> Pose:
    poses = pose[np.newaxis]
    poses = poses.raised(-body.puppet.soles(poses).min(axis=1).clip(max=0))
    for joint in (NECK[0], TAIL[0]):
        poses = off_the_ground(body.puppet, poses, joint, loops=False)
    return poses[0]


def _random_turns(random: np.random.Generator) -> np.ndarray:
    turns = np.zeros((len(JOINTS), 3))
    for chain, spread in ((NECK, HEAD_TURN), (TAIL[:4], TAIL_TURN), (SPINE[1:], SPINE_TURN)):
        turns[[JOINTS.index(name) for name in chain]] = random.normal(size=3).clip(-2, 2) * spread / len(chain)
    return turns
