"""The one skeleton that every animal gets: its joints' names, and how it moves."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bestiary.rigging.levers import Levers
from bestiary.rigging.rotations import turned

Chains = dict[tuple[str, ...], np.ndarray]
"""For each run of joints, a point for each joint and one more where its last bone ends."""

SPINE = ("pelvis", "spine_1", "spine_2", "spine_3", "chest")
NECK = ("neck_1", "neck_2", "neck_3", "head")
JAW = ("jaw",)
TRUNK = ("trunk_1", "trunk_2", "trunk_3", "trunk_4", "trunk_5")
TAIL = ("tail_1", "tail_2", "tail_3", "tail_4", "tail_5", "tail_6")
FRONT_LEG = ("scapula", "upper_arm", "forearm", "front_cannon", "front_paw")
HIND_LEG = ("haunch", "thigh", "shin", "hind_cannon", "hind_paw")
LEGS = tuple(tuple(f"{bone}_{side}" for bone in leg) for leg in (FRONT_LEG, HIND_LEG) for side in "LR")
"""Front left, front right, hind left, hind right. Left is the animal's own, towards +X."""

CHAINS = {
    SPINE: "root",
    NECK: "chest",
    JAW: "head",
    TRUNK: "head",
    TAIL: "pelvis",
    LEGS[0]: "chest",
    LEGS[1]: "chest",
    LEGS[2]: "pelvis",
    LEGS[3]: "pelvis",
}
"""Each run of joints, and the joint that it hangs from."""
PARENTS = {name: parent for chain, base in CHAINS.items() for parent, name in zip((base, *chain), chain, strict=False)}
JOINTS = ("root", *PARENTS)
"""Parents come before their children. An animal has either the jaw or the trunk."""


@dataclass(frozen=True)
class Pose:
    """One pose, or a row of them: every array may have more axes in front."""

    rotations: np.ndarray
    """`[joint, 3, 3]`: how each bone is turned from rest, in the animal's frame rather than its parent's."""
    shift: np.ndarray
    """`[3]`: how far the pelvis has moved."""

    def __getitem__(self, frames: int | slice | np.ndarray | None) -> "Pose":
        return Pose(self.rotations[frames], self.shift[frames])

    def after(self, first: "Pose") -> "Pose":
        """This pose of a skeleton that rests in `first`, as a pose of the skeleton that `first` belongs to."""
        return Pose(self.rotations @ first.rotations, self.shift + first.shift)

    def turning(self, bones: list[int], rotations: np.ndarray) -> "Pose":
        """With some bones turned further, as one."""
        changed = self.rotations.copy()
        changed[..., bones, :, :] = rotations[..., None, :, :] @ changed[..., bones, :, :]
        return Pose(changed, self.shift)

    def raised(self, heights: np.ndarray) -> "Pose":
        return Pose(self.rotations, self.shift + heights[..., None] * (0, 1, 0))


@dataclass(frozen=True)
class Skeleton:
    """At rest, +Y up and facing +Z. A bone runs from its joint to its end, which is the next joint of its chain."""

    names: tuple[str, ...]
    joints: np.ndarray
    ends: np.ndarray

    @classmethod
    def of(cls, root: np.ndarray, chains: Chains) -> "Skeleton":
        present = [chain for chain in CHAINS if chain in chains]
        names = ("root", *(name for chain in present for name in chain))
        joints = np.vstack([root, *(chains[chain][:-1] for chain in present)])
        return cls(names, joints, np.vstack([root, *(chains[chain][1:] for chain in present)]))

    @cached_property
    def parents(self) -> np.ndarray:
        """-1 for the root."""
        return np.array([-1, *(self.names.index(PARENTS[name]) for name in self.names[1:])])

    def __getitem__(self, name: str) -> int:
        return self.names.index(name)

    def rows(self, chain: tuple[str, ...]) -> list[int]:
        """Of those joints that this skeleton has."""
        return [self[name] for name in chain if name in self.names]

    def line(self, chain: tuple[str, ...]) -> np.ndarray:
        """A chain's joints, and the end of its last bone."""
        rows = self.rows(chain)
        return np.vstack([self.joints[rows], self.ends[rows[-1]]])

    def length(self, chain: tuple[str, ...]) -> float:
        return float(np.linalg.norm((self.ends - self.joints)[self.rows(chain)], axis=1).sum())

    def with_descendants(self, name: str) -> list[int]:
        rows = [self[name]]
        for row in range(rows[0] + 1, len(self.names)):
            if self.parents[row] in rows:
                rows.append(row)
        return rows

    def at_rest(self) -> Pose:
        return Pose(np.tile(np.eye(3), (len(self.names), 1, 1)), np.zeros(3))

    def bends(self, pose: Pose) -> np.ndarray:
        """`[joint, 3, 3]`: each bone's rotation from its parent."""
        return pose.rotations[..., self.parents.clip(0), :, :].mT @ pose.rotations

    def bent(self, bends: np.ndarray, shift: np.ndarray) -> Pose:
        """The pose that has these rotations of each bone from its parent."""
        rotations = bends.copy()
        for row in range(1, len(self.names)):
            rotations[..., row, :, :] = rotations[..., self.parents[row], :, :] @ bends[..., row, :, :]
        return Pose(rotations, shift)

    def joints_in(self, pose: Pose) -> np.ndarray:
        """Forward kinematics: `[joint, 3]`."""
        joints = self._levers.from_pelvis(pose.rotations) + self.pelvis_in(pose)
        joints[..., 0, :] = self.joints[0]
        return joints

    def pelvis_in(self, pose: Pose) -> np.ndarray:
        """`[1, 3]`."""
        return (self.joints[1] + pose.shift)[..., None, :]

    @cached_property
    def paths(self) -> np.ndarray:
        """`[joint, bone, 3]`: the stretch of each bone that lies on the way from the pelvis to a joint."""
        paths = np.zeros((len(self.names), len(self.names), 3))
        for row, parent in enumerate(self.parents[2:], start=2):
            paths[row] = paths[parent]
            paths[row, parent] = self.joints[row] - self.joints[parent]
        return paths

    @cached_property
    def _levers(self) -> Levers:
        return Levers(self.paths)

    def transforms(self, pose: Pose) -> np.ndarray:
        """`[joint, 3, 4]`: what each bone does to a point that follows it."""
        moves = self.joints_in(pose) - turned(pose.rotations, self.joints)
        return np.concatenate([pose.rotations, moves[..., None]], axis=-1)

    def scaled(self, factor: float, shift: np.ndarray) -> "Skeleton":
        return replace(self, joints=factor * self.joints + shift, ends=factor * self.ends + shift)

    def posed(self, pose: Pose) -> "Skeleton":
        """The skeleton whose rest is one pose of this one."""
        joints = self.joints_in(pose)
        return replace(self, joints=joints, ends=joints + turned(pose.rotations, self.ends - self.joints))
