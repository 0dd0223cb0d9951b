"""An animal apart from its pose: anchors, a skeleton and skin weights, standing square."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bestiary.body.parts import PARTS, ROWS
from bestiary.mesh.vectors import longest_side
from bestiary.rigging.puppet import Puppet
from bestiary.rigging.rotations import turned
from bestiary.rigging.skeleton import JAW, JOINTS, SPINE, TRUNK, Pose, Skeleton
from bestiary.rigging.skin import SLOTS, Skin

TRUNK_ROWS = [JOINTS.index(name) for name in TRUNK]
# A body has a trunk if this share of its face follows one.
LEAST_TRUNK = 0.1


@dataclass(frozen=True)
class Body:
    """Every body has the same rows, part by part and joint by joint, so a mean of bodies is a body."""

    anchors: np.ndarray
    bones: np.ndarray
    """`[joint, start and end, xyz]`, for all of `JOINTS`. Without a trunk, its bones lie at the nose."""
    weights: np.ndarray
    """`[anchor, joint]`. Nothing follows the jaw, as anchors cannot show a mouth that opens."""

    @classmethod
    def mean(cls, bodies: Sequence["Body"], shares: Sequence[float]) -> "Body":
        arrays = zip(*((body.anchors, body.bones, body.weights) for body in bodies), strict=True)
        return cls(*(np.average(alike, axis=0, weights=shares) for alike in arrays))

    @cached_property
    def rows(self) -> list[int]:
        """Which of `JOINTS` its skeleton has: the jaw or the trunk, and all the others."""
        has_trunk = self.weights[ROWS["face"], TRUNK_ROWS].sum() > LEAST_TRUNK * PARTS["face"].anchors
        return [row for row, name in enumerate(JOINTS) if name not in (JAW if has_trunk else TRUNK)]

    @cached_property
    def skeleton(self) -> Skeleton:
        return Skeleton(tuple(JOINTS[row] for row in self.rows), self.bones[self.rows, 0], self.bones[self.rows, 1])

    @cached_property
    def skin(self) -> Skin:
        return self.skin_from(self.weights)

    @cached_property
    def puppet(self) -> Puppet:
        return Puppet.of(self.skeleton, self.anchors, self.skin)

    @property
    def length(self) -> float:
        """Its longest side."""
        return longest_side(self.anchors)

    def skin_from(self, weights: np.ndarray) -> Skin:
        """From `[point, joint]` for all of `JOINTS`. The head stands in for those that the skeleton lacks."""
        own = weights[:, self.rows]
        own[:, self.skeleton["head"]] += weights.sum(axis=1) - own.sum(axis=1)
        joints = np.argsort(-own, axis=1, kind="stable")[:, :SLOTS]
        kept = np.take_along_axis(own, joints, axis=1).clip(0) + 1e-9
        return Skin(joints, kept / kept.sum(axis=1, keepdims=True))

    def posed(self, pose: Pose) -> np.ndarray:
        """Its anchors."""
        return self.skin.deform(self.anchors, self.skeleton.transforms(pose))

    def moved(self, transforms: np.ndarray) -> "Body":
        """With each bone taken through its own `[3, 4]` matrix, given for all of `JOINTS`."""
        bones = turned(transforms[:, None, :, :3], self.bones) + transforms[:, None, :, 3]
        return Body(self.skin.deform(self.anchors, transforms[self.rows]), bones, self.weights)

    def standardised(self) -> "Body":
        """1 long, and standing on the origin."""
        middle = self.skeleton.line(SPINE).mean(axis=0)
        origin = np.array([middle[0], self.puppet.ground, middle[2]])
        return Body((self.anchors - origin) / self.length, (self.bones - origin) / self.length, self.weights)
