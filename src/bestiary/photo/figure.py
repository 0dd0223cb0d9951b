"""A body's anchors in any shape and pose, and how they move when those change."""

from dataclasses import dataclass

import numpy as np

from bestiary.mesh.sampling import farthest_points
from bestiary.photo.parts import PART_NAMES, part_shares
from bestiary.photo.poses import drooping, pitch_limits, pose_basis, rotations_of
from bestiary.photo.shape_space import ShapeSpace, lineage
from bestiary.rigging.rotations import turned
from bestiary.rigging.skeleton import LEGS

MOST_POINTS = 1500
THIN_PARTS = [name.startswith(("nose", "lower", "paw", "tail")) for name in PART_NAMES]
THIN_CLOSENESS = 1.5  # how much more closely those are covered


class Figure:
    """Its first four points are the soles. The rest come in an order in which the first few cover the body."""

    def __init__(self, space: ShapeSpace) -> None:
        body = space.body
        self.space = space
        self.skeleton = skeleton = body.skeleton
        parts = part_shares(body.anchors, skeleton, body.skin)
        soles = [np.argmin(body.anchors[:, 1] - body.skin.share(skeleton.rows(leg[-2:]))) for leg in LEGS]
        closeness = 1 + (THIN_CLOSENESS - 1) * parts @ THIN_PARTS
        rows = np.r_[soles, farthest_points(body.anchors, MOST_POINTS - len(soles), closeness)]
        self.parts = parts[rows].astype(np.float32)
        self.rest = body.anchors[rows]
        self.centre = self.rest.mean(axis=0)
        self.weights = body.skin[rows].matrix(len(skeleton.names)).toarray()
        self.lineage = lineage(skeleton)
        self.parents = skeleton.parents.clip(0)
        self.point_moves = np.ascontiguousarray(space.anchors[:, rows].transpose(1, 2, 0))
        """`[point, xyz, number of the shape]`."""
        self.joint_moves = space.bones[:, body.rows, 0].transpose(1, 2, 0)

        basis = pose_basis(skeleton)
        self.is_free = basis.any(axis=0)
        """`[joint, 3]`: the angles that a fit may change."""
        self.free_joints = np.nonzero(self.is_free)[0]
        self.precision = np.linalg.inv(basis[:, self.is_free].T @ basis[:, self.is_free])
        """Of the free angles: the inverse of their covariance."""
        self.relaxed = drooping(skeleton)
        self.limits = pitch_limits(skeleton)
        self.followed = self.weights @ self.lineage[:, self.free_joints]
        """`[point, free angle]`: how much of the point each angle turns."""

    def posed(self, shape: np.ndarray, angles: np.ndarray, count: int) -> "PosedFigure":
        """Its first `count` points, by linear blend skinning."""
        rest = self.rest[:count] + (self.point_moves[:count].reshape(-1, len(shape)) @ shape).reshape(-1, 3)
        rest_joints = self.skeleton.joints + self.joint_moves @ shape
        rotations, ancestors = rotations_of(angles), self.parents
        # Each round doubles how many ancestors have been multiplied in. The root is never bent.
        while ancestors.any():
            rotations = rotations[ancestors] @ rotations
            ancestors = ancestors[ancestors]
        joints = rest_joints[0] + self.lineage @ turned(
            rotations[self.parents], rest_joints - rest_joints[self.parents]
        )
        blended = (self.weights[:count] @ rotations.reshape(-1, 9)).reshape(-1, 3, 3)
        points = turned(blended, rest) + self.weights[:count] @ (joints - turned(rotations, rest_joints))

        before = rotations[self.parents]
        yaw_axes = before[..., 1] * np.cos(angles[:, :1]) + before[..., 2] * np.sin(angles[:, :1])
        axes = np.stack([before[..., 0], yaw_axes, rotations[..., 2]], axis=1)[self.is_free]
        return PosedFigure(self, points, joints, rotations, blended, axes)


@dataclass(frozen=True)
class PosedFigure:
    figure: Figure
    points: np.ndarray
    joints: np.ndarray
    rotations: np.ndarray
    """`[joint, 3, 3]`."""
    blended: np.ndarray
    """`[point, 3, 3]`: the mean rotation of each point's bones."""
    axes: np.ndarray
    """`[free angle, xyz]`."""

    def jacobian(self, rows: np.ndarray, directions: np.ndarray) -> np.ndarray:
        """`[row, number]`: how far points move along their directions, by each shape number and each free angle."""
        figure, parents = self.figure, self.figure.parents
        # A turn about axis a at joint j moves p along d by (a x (p - j)) . d = a . (p x d) + (j x a) . d.
        twists = np.hstack([self.axes, np.cross(self.joints[figure.free_joints], self.axes)])
        wrenches = np.hstack([np.cross(self.points[rows], directions), directions])
        by_angle = figure.followed[rows] * (wrenches @ twists.T)

        offsets = self.rotations[parents] @ (figure.joint_moves - figure.joint_moves[parents])
        joint_moves = figure.joint_moves[0] + np.tensordot(figure.lineage, offsets, 1)
        shifts = (joint_moves - self.rotations @ figure.joint_moves).reshape(len(parents), -1)
        with_bones = (figure.weights[rows] @ shifts).reshape(len(rows), 3, -1)
        at_rest = directions[:, None] @ self.blended[rows]
        by_shape = (at_rest @ figure.point_moves[rows] + directions[:, None] @ with_bones)[:, 0]
        return np.hstack([by_shape, by_angle])

    def turning(self, bone: int, vector: np.ndarray) -> np.ndarray:
        """`[xyz, free angle]`: how a fixed vector changes in a bone's own frame."""
        turns_bone = self.figure.lineage[bone, self.figure.free_joints]
        return self.rotations[bone].T @ np.cross(vector, self.axes).T * turns_bone
