"""Poses that must tell their action at a glance, which one frame of a clip often does not."""

import numpy as np

from bestiary.body.body import Body
from bestiary.body.parts import ROWS
from bestiary.mesh.vectors import unit
from bestiary.rigging.planting import with_girdles_raised
from bestiary.rigging.rotations import FORWARD, pitch, swing, turned
from bestiary.rigging.skeleton import LEGS, NECK, TAIL, TRUNK, Pose, Skeleton

# In lying, each long bone's heading, as outwards and forwards.
FRONT_STRETCHED = ((0.2, -1), (0, 1), (0, 1))
FRONT_TUCKED = ((0.2, -1), (0, 1), (0.45, -1))
HIND = ((0.45, 1), (0.1, -1), (0.35, 1))
# An animal whose belly is higher than this, in lengths of the leg, tucks its front legs in, as hoofed ones do.
TALL = 0.6
# And one whose belly is lower than this lies as it stands.
LOW = 0.2
LIMB_RADIUS = 0.05  # in lengths of the leg
STEEPEST = 0.95  # the sine of a folded bone's slope

# In grazing, radians below the horizontal: the steepest neck, and the muzzle.
NECK_SLOPE = 0.85
MUZZLE_SLOPE = 0.95
NECK_BENDS = (0.55, 0.85, 1.0)  # how much of the neck's turn each of its bones has
NOD = 0.3  # radians by which an animal that feeds with its trunk lowers its head
GRASS = 0.05  # its height, in lengths of the leg
STOOP = 0.1  # the most that the shoulders sink, in lengths of the leg

# Radians of pitch at each joint, in a leap.
LEAP = {
    "pelvis": -0.45,
    "neck_1": 0.3,
    "tail_1": 0.4,
    "upper_arm": -0.3,
    "forearm": -0.75,
    "front_cannon": 1.3,
    "thigh": 0.75,
    "shin": 0.2,
    "hind_paw": 0.4,
}


def grazing(body: Body) -> Pose:
    """The neck goes down, and then the shoulders, until the mouth is in the grass. The feet are left to be planted."""
    skeleton, puppet = body.skeleton, body.puppet
    head = skeleton.with_descendants("head")
    if TRUNK[0] in skeleton.names:
        nodding = skeleton.at_rest().turning(skeleton.with_descendants(NECK[0]), pitch(NOD))
        return nodding.turning(skeleton.rows(TRUNK), pitch(-1.8 * NOD))
    base, *_, poll, nose = skeleton.line(NECK)
    shares = np.linspace(0, 1, 16)
    trials = skeleton.at_rest()[np.newaxis][np.zeros(len(shares), int)]
    turns = shares * (NECK_SLOPE - _slope(poll - base)) / np.mean(NECK_BENDS)
    trials.rotations[:, skeleton.rows(NECK[:-1])] = pitch(np.outer(turns, NECK_BENDS))
    trials.rotations[:, head] = pitch(np.sqrt(shares) * (MUZZLE_SLOPE - _slope(nose - poll)))[:, None]
    gaps = puppet.clearance(trials, head) - GRASS * puppet.leg_length
    chosen = int(np.argmax(gaps <= max(gaps.min(), 0)))
    stoop = np.clip(0.7 * gaps[chosen], 0, STOOP * puppet.leg_length)
    return with_girdles_raised(skeleton, trials[chosen], -stoop, np.zeros(()))


def _slope(direction: np.ndarray) -> float:
    return float(np.arctan2(-direction[1], direction[2]))


def leaping(body: Body) -> Pose:
    """A row of poses: some stages of taking off."""
    skeleton = body.skeleton
    heights = np.linspace(0.7, 1.2, 8)
    poses = skeleton.at_rest()[np.newaxis][np.zeros(len(heights), int)]
    for name in skeleton.names:
        if angle := LEAP.get(name.removesuffix("_L").removesuffix("_R")):
            poses = poses.turning(skeleton.with_descendants(name), pitch(angle * heights))
    return poses


def lying(body: Body) -> Pose:
    """On the belly, with the head up."""
    skeleton, leg_length = body.skeleton, body.puppet.leg_length
    pose = skeleton.at_rest()
    belly = body.anchors[ROWS["torso"], 1].min()
    clearance = (belly - body.puppet.ground) / leg_length
    if clearance < LOW:
        return pose
    front = FRONT_TUCKED if clearance > TALL else FRONT_STRETCHED
    for leg, side, headings in zip(LEGS, (1, -1, 1, -1), (front, front, HIND, HIND), strict=True):
        for name, (outwards, forwards) in zip(leg[1:4], headings, strict=True):
            row = skeleton[name]
            bone = turned(pose.rotations[row], skeleton.ends[row] - skeleton.joints[row])
            height = skeleton.joints_in(pose)[row, 1] - belly - LIMB_RADIUS * leg_length
            drop = np.clip(height / np.linalg.norm(bone), -0.3, STEEPEST)
            aim = unit(np.array([side * outwards, 0, forwards])) * np.sqrt(1 - drop**2) - (0, drop, 0)
            pose = pose.turning(skeleton.with_descendants(name), swing(bone, aim))
        paw = skeleton[leg[-1]]
        toe = turned(pose.rotations[paw], skeleton.ends[paw] - skeleton.joints[paw])
        pose = pose.turning([paw], swing(toe, aim * (1, 0, 1)))
    for chain, heading in ((TAIL, -FORWARD), (TRUNK, FORWARD)):
        pose = _along_the_ground(skeleton, pose, chain, heading, belly + LIMB_RADIUS * leg_length)
    return pose.raised(np.array(body.puppet.ground - belly))


def _along_the_ground(
    skeleton: Skeleton, pose: Pose, chain: tuple[str, ...], heading: np.ndarray, ground: float
) -> Pose:
    """Each bone of a chain that would end below the ground is swung until it does not."""
    for row in skeleton.rows(chain):
        bone = turned(pose.rotations[row], skeleton.ends[row] - skeleton.joints[row])
        height = max(skeleton.joints_in(pose)[row, 1] - ground, 0)
        if -bone[1] > height:
            aim = heading * np.sqrt(bone @ bone - height**2) - (0, height, 0)
            pose = pose.turning(skeleton.with_descendants(skeleton.names[row]), swing(bone, aim))
    return pose
