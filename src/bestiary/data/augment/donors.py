"""Gaits and grazing that an animal borrows from donors of much its own build."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from bestiary.data.augment.poses import AnimatedMesh, Motion
from bestiary.data.augment.retargeting import SkinnedMesh
from bestiary.data.sources.source import Source
from bestiary.io.asset import Asset
from bestiary.mesh.matching import matched, standard

BORROWED_ACTIONS = ("walk", "run", "graze")
# How many poses of a donor are taken, over all its clips.
FRAMES = 128
# Every rigged source is matched against every donor, so a large set uses only this many files as donors.
MAX_DONORS = 64
DONORS_PER_ACTION = 2
# How far apart two animals' matching points may be, in radii, to borrow an action that the borrower lacks.
MAX_DISTANCE = 0.23
# And to borrow one that it has already.
MAX_DISTANCE_IF_OWNED = 0.17
# How often a borrowed clip is drawn, where the animal's own clips of that action total 1.
BORROWED_WEIGHT = 0.25


@dataclass(frozen=True)
class Donor:
    name: str
    points: np.ndarray
    point_weights: np.ndarray
    """`[point, joint]`: the skin weights at the points."""
    rotations: dict[str, np.ndarray]
    """For each action, `[frame, joint, 3, 3]`."""

    @classmethod
    def of(cls, source: Source, asset: Asset) -> "Donor | None":
        """None for an animal with no clips."""
        if not (animated := AnimatedMesh.of(asset.scene, source, animal=True)):
            return None
        frames: dict[str, list[np.ndarray]] = {}
        for vertices, action in animated.own_poses(FRAMES, np.random.default_rng(0)):
            if action in BORROWED_ACTIONS:
                frames.setdefault(action, []).append(animated.skinned.joint_rotations(vertices))
        rotations = {action: np.array(own) for action, own in frames.items()}
        return cls(source.name, animated.skinned.points, animated.skinned.point_weights, rotations)


def borrowed_motions(borrower: AnimatedMesh, donors: Sequence[Donor]) -> list[Motion]:
    """None for an animal whose own clips name no action, since the named actions would crowd those out."""
    if not (donors and any(motion.action for motion in borrower.motions)):
        return []
    skinned = borrower.skinned
    orders = [matched(donor.points, standard(skinned.points)) for donor in donors]
    distances = [_distance(skinned.points, donor.points[order]) for donor, order in zip(donors, orders, strict=True)]
    motions = []
    for action in BORROWED_ACTIONS:
        limit = MAX_DISTANCE_IF_OWNED if borrower.has(action) else MAX_DISTANCE
        nearest = [n for n in np.argsort(distances) if distances[n] < limit and action in donors[n].rotations]
        for n in nearest[:DONORS_PER_ACTION]:
            joints = skinned.matching_joints(donors[n].point_weights[orders[n]])
            play = partial(_play, skinned, donors[n].rotations[action][:, joints])
            motions.append(Motion(action, play, BORROWED_WEIGHT))
    return motions


def _play(skinned: SkinnedMesh, frames: np.ndarray, phase: float) -> np.ndarray:
    return skinned.posed(frames[int(phase * len(frames))])


def _distance(*clouds: np.ndarray) -> float:
    """The root mean square distance between matching points, once each cloud is centred and has a radius of 1."""
    one, other = ((cloud - cloud.mean(axis=0)) / np.sqrt(cloud.var(axis=0).sum()) for cloud in clouds)
    return float(np.sqrt(np.square(one - other).sum(axis=1).mean()))
