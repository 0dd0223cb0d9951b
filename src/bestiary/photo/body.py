"""A rigged body whose proportions and pose are differentiable."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch
from scipy.spatial.distance import cdist
from torch import Tensor

from bestiary.mesh.rendering import vertex_normals
from bestiary.mesh.sampling import SurfaceSamples, farthest_points
from bestiary.photo.parts import PART_NAMES, PARTS
from bestiary.rigging.keypoints import Keypoints
from bestiary.rigging.rig import Rig
from bestiary.rigging.rotations import unit
from bestiary.rigging.skeleton import FRONT_LEG, HIND_LEG, JAW, NECK, SPINE, TAIL, TRUNK, Skeleton
from bestiary.rigging.skin import Skin
from bestiary.rigging.stance import neutral_stance

_TORSO = (*SPINE, FRONT_LEG[0], HIND_LEG[0])
_LEGS = (*FRONT_LEG[1:], *HIND_LEG[1:])
_LIMBS = [name.startswith(("lower", "paw", "tail")) for name in PART_NAMES]
PROPORTIONS = (
    (SPINE, (0.08, 0, 0)),
    (_TORSO, (0, 0.1, 0.025)),
    (SPINE[:2], (0, 0.06, 0)),
    (SPINE[1:3], (0, 0.06, 0)),
    (SPINE[3:], (0, 0.06, 0)),
    (NECK[:-1], (0.15, 0.12, 0)),
    (("head", *JAW), (0.08, 0.06, 0)),
    (TRUNK, (0.15, 0.15, 0)),
    (TAIL, (0.35, 0.2, 0)),
    (_LEGS, (0.1, 0.09, 0)),
    (FRONT_LEG[1:], (0.025, 0.04, 0)),
    (HIND_LEG[1:], (0.025, 0.04, 0)),
    ((*FRONT_LEG[3:], *HIND_LEG[3:]), (0.05, 0.05, 0)),
)
"""Bones that grow together, and the standard deviations of the logs of their length, girth and width."""
HEAD_SIZE = 0.12  # the standard deviation of the log of the whole head's size
BUMPS = 128  # on each side: smooth swellings that give what proportions cannot
BUMP_WIDTH = 0.048  # as a share of the body's size
BUMP_HEIGHT = 0.004  # their standard deviation, likewise
ON_LIMBS = 0.35  # how much of that is left on legs and the tail, which are thin
EARS = 0.3  # the standard deviation of the length of ears and horns, as a share of it
SKULL = 1.1  # how far the skull reaches from the head's bone, in median distances of the head's surface
MUZZLE = 0.4  # the share of the head's length that counts as the nose


@dataclass(frozen=True, eq=False)
class Body:
    """In a neutral stance, +Y up and facing +Z."""

    vertices: np.ndarray
    faces: np.ndarray
    skeleton: Skeleton
    skin: Skin
    keypoints: Keypoints

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray, rig: Rig) -> "Body":
        stance = neutral_stance(rig.puppet)
        transforms = rig.skeleton.transforms(stance)
        standing = rig.skin.deform(vertices, transforms)
        return cls(standing, faces, rig.skeleton.posed(stance), rig.skin, rig.keypoints.moved(transforms))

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

    def grounded(self, scale: float) -> "Body":
        """Scaled about the origin, and then stood on y = 0 with its root joint."""
        shift = np.array([0, -scale * self.vertices[:, 1].min(), 0])
        joints, ends = scale * self.skeleton.joints + shift, scale * self.skeleton.ends + shift
        joints[0, 1] = ends[0, 1] = 0
        skeleton = replace(self.skeleton, joints=joints, ends=ends)
        keypoints = replace(self.keypoints, points=scale * self.keypoints.points + shift)
        return replace(self, vertices=scale * self.vertices + shift, skeleton=skeleton, keypoints=keypoints)

    @cached_property
    def weights(self) -> np.ndarray:
        """`[vertex, joint]`."""
        return self.skin.matrix(len(self.skeleton.names)).toarray()

    @cached_property
    def parts(self) -> np.ndarray:
        """`[vertex, part]`: how much each vertex belongs to each of `PARTS`."""
        shares = self.weights @ np.array([np.isin(self.skeleton.names, bones) for bones in PARTS.values()]).T
        if TRUNK[0] not in self.skeleton.names:
            poll, tip = self.skeleton.line(NECK)[-2:]
            from_tip = np.linalg.norm(self.vertices - tip, axis=1) / np.linalg.norm(tip - poll)
            nose, head = PART_NAMES.index("nose"), PART_NAMES.index("head")
            shares[:, nose] = shares[:, head] * np.interp(from_tip, (0.8 * MUZZLE, 1.2 * MUZZLE), (1, 0))
            shares[:, head] -= shares[:, nose]
        return shares


@dataclass(frozen=True)
class Points:
    """Places on a body, with what moves them."""

    rest: Tensor
    weights: Tensor
    """`[point, joint]`."""
    bumps: Tensor
    """`[bump, point, xyz]`: how far each bump moves them."""

    def __getitem__(self, rows: slice) -> "Points":
        return Points(self.rest[rows], self.weights[rows], self.bumps[:, rows])


class Deformer:
    """Gives a body other proportions, and then a pose. Every argument has a row for each of several trials.

    A shape is a vector of standard normal numbers: the proportions, and then the bumps. Both sides change alike.
    """

    def __init__(self, body: Body) -> None:
        self.body = body
        skeleton = body.skeleton
        self._joints = float_tensor(skeleton.joints)
        self._parents = torch.from_numpy(skeleton.parents.clip(0))
        self._offsets = self._joints - self._joints[self._parents]
        self._lineage = float_tensor(_lineage(skeleton))
        self._growth = float_tensor(_growth(skeleton))
        along = unit(skeleton.ends - skeleton.joints)
        self._along = float_tensor(along[:, :, None] * along[:, None])
        self.shape_numbers = len(self._growth) + BUMPS

    def vertices(self) -> Points:
        return self._points(self.body.vertices, self.body.weights, self._vertex_bumps)

    def on_surface(self, samples: SurfaceSamples) -> Points:
        bumps = samples.on(self._vertex_bumps.reshape(len(self.body.vertices), -1)).reshape(-1, BUMPS, 3)
        return self._points(samples.on(self.body.vertices), samples.on(self.body.weights), bumps)

    def shaped(self, points: Points, shapes: Tensor) -> tuple[Tensor, Tensor]:
        """The points and the joints, at rest."""
        stretches = self._stretches(shapes)
        joints = self._chained(stretches, self._offsets)
        rest = points.rest + (shapes[:, -BUMPS:] @ points.bumps.flatten(1)).unflatten(1, (-1, 3))
        return _skinned(rest, points.weights, stretches, self._joints, joints), joints

    def posed(self, points: Points, shapes: Tensor, bends: Tensor) -> tuple[Tensor, Tensor]:
        """The points, and the rotation of each bone. The bends are rotation vectors from each parent."""
        rest, joints = self.shaped(points, shapes)
        rotations, ancestors = rotation_matrices(bends), self._parents
        # Each round doubles how many ancestors have been multiplied in. The root is never bent.
        while ancestors.any():
            rotations, ancestors = rotations[:, ancestors] @ rotations, ancestors[ancestors]
        moved = self._chained(rotations, joints - joints[:, self._parents])
        return _skinned(rest, points.weights, rotations, joints, moved), rotations

    @torch.no_grad()
    def reshaped(self, shape: Tensor) -> Body:
        """The body with one shape."""
        body, skeleton = self.body, self.body.skeleton
        vertices, joints = (rows[0].double().numpy() for rows in self.shaped(self.vertices(), shape[None]))
        stretches = self._stretches(shape[None])[0].numpy()

        def carried(points: np.ndarray, bones: list[int] | slice) -> np.ndarray:
            return joints[bones] + np.einsum("pab,pb->pa", stretches[bones], points - skeleton.joints[bones])

        keypoints = replace(body.keypoints, points=carried(body.keypoints.points, body.keypoints.bones))
        grown = replace(skeleton, joints=joints, ends=carried(skeleton.ends, slice(None)))
        return replace(body, vertices=vertices, skeleton=grown, keypoints=keypoints)

    def _stretches(self, shapes: Tensor) -> Tensor:
        """`[trial, joint, 3, 3]`."""
        length, girth, width = torch.einsum("tn,njk->ktj", shapes[:, :-BUMPS], self._growth).exp()[..., None, None]
        stretches = length * self._along + girth * (torch.eye(3) - self._along)
        return stretches * (1 + (width - 1) * torch.tensor([[1.0], [0], [0]]))

    def _chained(self, matrices: Tensor, offsets: Tensor) -> Tensor:
        """Forward kinematics: each joint lies at its parent's matrix times its offset from that parent."""
        return self._joints[0] + self._lineage @ (matrices[:, self._parents] * offsets[..., None, :]).sum(dim=-1)

    @cached_property
    def _vertex_bumps(self) -> np.ndarray:
        """`[vertex, bump, xyz]`: outwards, around places spread over one side and their mirror images.

        The last lengthens the ears and horns.
        """
        body = self.body
        folded = body.folded
        centres = folded[farthest_points(folded, BUMPS - 1)]
        heights = np.exp(-cdist(folded, centres, "sqeuclidean") / (2 * (BUMP_WIDTH * body.size) ** 2))
        heights *= 1 - (1 - ON_LIMBS) * body.parts[:, _LIMBS].sum(axis=1, keepdims=True)
        swellings = BUMP_HEIGHT * body.size * heights[..., None] * _smooth_normals(body)[:, None]
        return np.concatenate([swellings, EARS * _beyond_the_skull(body)[:, None]], axis=1)

    @staticmethod
    def _points(rest: np.ndarray, weights: np.ndarray, bumps: np.ndarray) -> Points:
        return Points(float_tensor(rest), float_tensor(weights), float_tensor(bumps).transpose(0, 1).contiguous())


def rotation_matrices(vectors: Tensor) -> Tensor:
    """Rodrigues' formula. Each vector is an axis, as long as its angle."""
    angles = (vectors.square().sum(dim=-1)[..., None, None] + 1e-8).sqrt()
    cross = torch.linalg.cross(torch.eye(3).expand(*vectors.shape, 3), vectors[..., None, :].expand(*vectors.shape, 3))
    return torch.eye(3) + angles.sin() / angles * cross + 2 * ((angles / 2).sin() / angles) ** 2 * cross @ cross


def _skinned(points: Tensor, weights: Tensor, matrices: Tensor, before: Tensor, after: Tensor) -> Tensor:
    """Linear blend skinning, with each bone's matrix applied about its joint."""
    shifts = after - (matrices * before[..., None, :]).sum(dim=-1)
    return ((weights @ matrices.flatten(2)).unflatten(2, (3, 3)) * points[..., None, :]).sum(dim=-1) + weights @ shifts


def _beyond_the_skull(body: Body) -> np.ndarray:
    """`[vertex, xyz]`: how far each sticks out of the top of the head."""
    poll, tip = body.skeleton.line(NECK)[-2:]
    along = ((body.vertices - poll) @ (tip - poll) / np.square(tip - poll).sum()).clip(0, 1)
    outwards = body.vertices - poll - along[:, None] * (tip - poll)
    radii = np.linalg.norm(outwards, axis=1, keepdims=True)
    on_head = body.skin.share(body.skeleton.rows(NECK[-2:]))[:, None]
    skull = SKULL * np.median(radii[(on_head >= on_head.max() / 2) & (along[:, None] < 0.5)])
    return on_head * (radii - skull).clip(0) * unit(outwards) * (1 + 2 * unit(outwards)[:, 1:2]).clip(0, 1)


def _smooth_normals(body: Body) -> np.ndarray:
    """Shorter where the surface is thin or creased, so that a bump does not turn an ear inside out."""
    normals = vertex_normals(body.vertices, body.faces)
    corners = body.faces.ravel()
    for _ in range(3):
        sums = normals[body.faces].mean(axis=1).repeat(3, axis=0)
        totals = np.column_stack([np.bincount(corners, axis, len(normals)) for axis in sums.T])
        normals = totals / np.bincount(corners, minlength=len(normals)).clip(1)[:, None]
    return normals


def _lineage(skeleton: Skeleton) -> np.ndarray:
    """`[joint, joint]`: whether the second is the first or one of its ancestors."""
    return np.array(
        [np.isin(np.arange(len(skeleton.names)), skeleton.with_descendants(name)) for name in skeleton.names]
    ).T


def _growth(skeleton: Skeleton) -> np.ndarray:
    """`[number, joint, 3]`: what each number of a shape adds to the logs of length, girth and width."""
    bones = [name.removesuffix("_L").removesuffix("_R") for name in skeleton.names]
    rows = [
        np.outer(np.isin(bones, group), row) for group, spreads in PROPORTIONS for row in np.diag(spreads) if row.any()
    ]
    return np.array([*rows, np.outer(np.isin(bones, ("head", *JAW)), (HEAD_SIZE, HEAD_SIZE, 0))])


def float_tensor(values: np.ndarray) -> Tensor:
    return torch.tensor(values, dtype=torch.float32)
