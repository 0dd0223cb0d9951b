"""The builds that a body can take: other proportions, and a share of what sets similar bodies apart from it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from bestiary.body.body import Body
from bestiary.body.parts import PARTS, ROWS
from bestiary.body.trimming import Head
from bestiary.mesh.vectors import unit
from bestiary.rigging.rotations import FORWARD, turned
from bestiary.rigging.skeleton import FRONT_LEG, HIND_LEG, JAW, JOINTS, NECK, SPINE, TAIL, TRUNK, Skeleton

_TORSO = (*SPINE, FRONT_LEG[0], HIND_LEG[0])
_HEAD = ("head", *JAW, *TRUNK)
PROPORTIONS = (
    (SPINE, (0.06, 0, 0)),
    (_TORSO, (0, 0.08, 0)),
    (_TORSO, (0, 0, 0.015)),
    (SPINE[:2], (0, 0.04, 0)),
    (SPINE[1:3], (0, 0.04, 0)),
    (SPINE[3:], (0, 0.04, 0)),
    (NECK[:-1], (0.12, 0, 0)),
    (NECK[:-1], (0, 0.1, 0)),
    (_HEAD, (0.1, 0.1, 0)),
    (_HEAD, (0.06, 0, 0)),
    (TRUNK, (0.18, 0, 0)),
    (TAIL, (0.22, 0, 0)),
    (TAIL, (0, 0.25, 0)),
    ((*FRONT_LEG[1:], *HIND_LEG[1:]), (0.11, 0, 0)),
    ((*FRONT_LEG[1:], *HIND_LEG[1:]), (0, 0.09, 0)),
    (FRONT_LEG[1:], (0.03, 0, 0)),
    ((*FRONT_LEG[3:], *HIND_LEG[3:]), (0.05, 0, 0)),
    ((*FRONT_LEG[3:], *HIND_LEG[3:]), (0, 0.06, 0)),
)
"""Bones that grow together, and the standard deviations of the logs of their length, girth and width."""
EARS = 0.25  # the standard deviation of the length of ears and horns, as a share of it
SKULL = 1.3  # where they begin, in radii of the skull
SIMILAR_BODIES = 14
LIKENESS = 0.18  # the standard deviation of the share of the way to each of those
NEIGHBOURS = 8  # anchors over which such a difference is averaged, or a sum of them would be lumpy
# Heads and tails differ too much for a share of the difference to be a head or a tail.
_CARRIED = (_HEAD, TAIL)
_COMPARED = np.r_[tuple(rows for part, rows in ROWS.items() if part not in ("face", "crown", "tail"))][::4]


@dataclass(frozen=True, eq=False)
class ShapeSpace:
    """A shape is a vector of standard normal numbers. Anchors and bones are linear in it."""

    body: Body
    anchors: np.ndarray
    """`[number, anchor, xyz]`: how far each number moves them."""
    bones: np.ndarray
    """`[number, joint, start and end, xyz]`, likewise."""

    @classmethod
    def around(cls, body: Body, others: Sequence[Body]) -> "ShapeSpace":
        changed = [*_in_other_proportions(body), _with_longer_ears(body)]
        neighbours = KDTree(body.anchors).query(body.anchors, NEIGHBOURS)[1]
        changed += [_a_little_like(body, other, neighbours) for other in _most_similar(body, others)]
        anchors = np.array([one.anchors for one in changed]) - body.anchors
        bones = np.array([one.bones for one in changed]) - body.bones
        return cls(body, anchors, bones)

    def body_at(self, shape: np.ndarray) -> Body:
        anchors = self.body.anchors + np.tensordot(shape, self.anchors, 1)
        return Body(anchors, self.body.bones + np.tensordot(shape, self.bones, 1), self.body.weights)


def stretching(skeleton: Skeleton, amounts: np.ndarray) -> np.ndarray:
    """`[..., joint, 3, 4]`: what each bone does to its flesh, from `[..., proportion]` in standard deviations."""
    names = [name.removesuffix("_L").removesuffix("_R") for name in skeleton.names]
    logs = np.array([np.outer(np.isin(names, bones), spreads) for bones, spreads in PROPORTIONS])
    length, girth, width = np.moveaxis(np.exp(np.tensordot(amounts, logs, 1)), -1, 0)[..., None, None]
    along = unit(skeleton.ends - skeleton.joints)
    along[skeleton.rows(SPINE)] = FORWARD
    linear = girth * np.eye(3) + (length - girth) * along[:, :, None] * along[:, None]
    linear[..., :1, :] *= width
    parents = skeleton.parents.clip(0)
    offsets = turned(linear[..., parents, :, :], skeleton.joints - skeleton.joints[parents])
    joints = skeleton.joints[0] + lineage(skeleton) @ offsets
    return np.concatenate([linear, (joints - turned(linear, skeleton.joints))[..., None]], axis=-1)


def lineage(skeleton: Skeleton) -> np.ndarray:
    """`[joint, joint]`: 1 where the second is the first or one of its ancestors."""
    matrix = np.eye(len(skeleton.names))
    for row, parent in enumerate(skeleton.parents[1:], start=1):
        matrix[row] += matrix[parent]
    return matrix


def _in_other_proportions(body: Body) -> list[Body]:
    transforms = np.tile(np.eye(3, 4), (len(PROPORTIONS), len(JOINTS), 1, 1))
    transforms[:, body.rows] = stretching(body.skeleton, np.eye(len(PROPORTIONS)))
    return [body.moved(one) for one in transforms]


def _with_longer_ears(body: Body) -> Body:
    head, anchors = Head.of(body), body.anchors.copy()
    beyond_skull = (1 - SKULL / head.distances).clip(0)[:, None] * head.offsets
    anchors[ROWS["crown"]] += EARS * beyond_skull[-PARTS["crown"].anchors :]
    return Body(anchors, body.bones, body.weights)


def _most_similar(body: Body, others: Sequence[Body]) -> list[Body]:
    """Each is scaled and shifted to lie on the body."""
    anchors = np.array([one.anchors[_COMPARED] for one in (body, *others)])
    centres = anchors.mean(axis=1)
    anchors -= centres[:, None]
    sizes = np.linalg.norm(anchors, axis=(1, 2))
    cosines = (anchors[1:] * anchors[0]).sum(axis=(1, 2)) / sizes[1:]

    def laid_on(row: int) -> Body:
        other, scale = others[row], sizes[0] / sizes[row + 1]
        shift = centres[0] - scale * centres[row + 1]
        return Body(scale * other.anchors + shift, scale * other.bones + shift, other.weights)

    return [laid_on(row) for row in np.argsort(-cosines)[:SIMILAR_BODIES]]


def _a_little_like(body: Body, other: Body, neighbours: np.ndarray) -> Body:
    anchors = (other.anchors - body.anchors)[neighbours.T].mean(axis=0)
    bones = other.bones - body.bones
    for names in _CARRIED:
        rows = [JOINTS.index(name) for name in names]
        bones[rows] = move = bones[rows[0], 0].copy()
        anchors += body.weights[:, rows].sum(axis=1, keepdims=True).clip(0, 1) * (move - anchors)
    return Body(body.anchors + LIKENESS * anchors, body.bones + LIKENESS * bones, body.weights)
