"""The mesh that a fit delivers, bound to its skeleton."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bestiary.photo.parts import part_shares
from bestiary.rigging.keypoints import Keypoints
from bestiary.rigging.skeleton import SPINE, Skeleton
from bestiary.rigging.skin import Skin


@dataclass(frozen=True, eq=False)
class SkinnedMesh:
    """Standing square, +Y up and facing +Z."""

    vertices: np.ndarray
    faces: np.ndarray
    skeleton: Skeleton
    skin: Skin
    keypoints: Keypoints
    coat: np.ndarray | None
    """The colours that the model gave the vertices."""

    @cached_property
    def size(self) -> float:
        """The diagonal of its box."""
        return float(np.linalg.norm(np.ptp(self.vertices, axis=0)))

    @cached_property
    def middle(self) -> float:
        """The x of its plane of symmetry."""
        return float(self.skeleton.joints[self.skeleton.rows(SPINE), 0].mean())

    @cached_property
    def folded(self) -> np.ndarray:
        """The vertices, with the right side mirrored onto the left."""
        return np.column_stack([np.abs(self.vertices[:, 0] - self.middle), self.vertices[:, 1:]])

    @cached_property
    def parts(self) -> np.ndarray:
        """`[vertex, part]`."""
        return part_shares(self.vertices, self.skeleton, self.skin)

    def grounded(self, scale: float) -> "SkinnedMesh":
        """Scaled about the origin, and then stood on y = 0 with its root joint."""
        shift = np.array([0, -scale * self.vertices[:, 1].min(), 0])
        joints = scale * self.skeleton.joints + shift
        ends = scale * self.skeleton.ends + shift
        joints[0, 1] = ends[0, 1] = 0
        skeleton = replace(self.skeleton, joints=joints, ends=ends)
        keypoints = replace(self.keypoints, points=scale * self.keypoints.points + shift)
        return replace(self, vertices=scale * self.vertices + shift, skeleton=skeleton, keypoints=keypoints)
