"""A skeleton with just enough of its skin to tell where it touches the ground."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from bestiary.mesh.vectors import longest_side
from bestiary.rigging.levers import Levers
from bestiary.rigging.skeleton import LEGS, Pose, Skeleton
from bestiary.rigging.skin import Skin

# Each bone keeps the vertices that lie furthest in these directions: all round its side view, and to either side.
# Two more are nearly straight down, and find the heel and the toe of a flat sole.
_ANGLES = np.append(np.linspace(0, 2 * np.pi, 12, endpoint=False), np.pi + np.array([-0.15, 0.15]))
DIRECTIONS = np.vstack([np.column_stack([0 * _ANGLES, np.cos(_ANGLES), np.sin(_ANGLES)]), [(1, 0, 0), (-1, 0, 0)]])


@dataclass(frozen=True)
class Puppet:
    skeleton: Skeleton
    points: np.ndarray
    skin: Skin
    _levers: dict[bytes, Levers] = field(default_factory=dict, init=False, repr=False)
    """Of each set of points that has been posed."""

    @classmethod
    def of(cls, skeleton: Skeleton, vertices: np.ndarray, skin: Skin) -> "Puppet":
        strongest = skin.joints[:, 0]
        by_bone = np.split(strongest.argsort(kind="stable"), np.bincount(strongest).cumsum()[:-1])
        outermost = [rows[np.inner(DIRECTIONS, vertices[rows]).argmax(axis=1)] for rows in by_bone if len(rows)]
        kept = np.unique(outermost)
        return cls(skeleton, vertices[kept], skin[kept])

    @cached_property
    def ground(self) -> float:
        """The height of its lowest foot. A tail or a trunk may hang lower."""
        return float(self.points[np.concatenate(self._feet), 1].min())

    @property
    def length(self) -> float:
        return longest_side(self.points)

    @cached_property
    def leg_length(self) -> float:
        """From hip or shoulder to toe, along the bones."""
        return float(np.mean([self.skeleton.length(leg[1:]) for leg in LEGS]))

    def posed(self, pose: Pose, bones: list[int]) -> np.ndarray:
        """The points of some bones."""
        return self._posed(pose, np.flatnonzero(self._on(bones)))

    def clearance(self, pose: Pose, bones: list[int] | None = None) -> np.ndarray:
        """How far the lowest point of some bones, or of all, is above the ground."""
        points = self.posed(pose, bones or [*range(len(self.skeleton.names))])
        return points[..., 1].min(axis=-1, initial=np.inf) - self.ground

    def soles(self, pose: Pose) -> np.ndarray:
        """`[leg]`: how far each foot is above the ground."""
        heights = self._posed(pose, np.concatenate(self._feet))[..., 1]
        starts = np.cumsum([0, *map(len, self._feet[:-1])])
        return np.minimum.reduceat(heights, starts, axis=-1) - self.ground

    def _on(self, bones: list[int]) -> np.ndarray:
        """Which points follow one of these bones most."""
        return np.bincount(bones, minlength=len(self.skeleton.names))[self.skin.joints[:, 0]] > 0

    def _posed(self, pose: Pose, rows: np.ndarray) -> np.ndarray:
        if (key := rows.tobytes()) not in self._levers:
            weights = self.skin[rows].matrix(len(self.skeleton.names))
            to_joints = weights @ self.skeleton.paths.reshape(len(self.skeleton.names), -1)
            from_joints = weights.toarray()[..., None] * (self.points[rows, None] - self.skeleton.joints)
            self._levers[key] = Levers(to_joints.reshape(from_joints.shape) + from_joints)
        return self._levers[key].from_pelvis(pose.rotations) + self.skeleton.pelvis_in(pose)

    @cached_property
    def _feet(self) -> list[np.ndarray]:
        """The rows of each foot's points. There is always the one nearest to its toe."""
        feet = []
        for leg in LEGS:
            bones = self.skeleton.rows(leg[-2:])
            own = self._on(bones)
            own[np.linalg.norm(self.points - self.skeleton.ends[bones[-1]], axis=1).argmin()] = True
            feet.append(np.flatnonzero(own))
        return feet
