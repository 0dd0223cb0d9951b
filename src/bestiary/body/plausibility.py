"""Refuse an input that is no part of an animal. A fitted outline would turn anything into a convincing one."""

import numpy as np
from scipy.spatial import KDTree
from torch import Tensor

from bestiary.body.part_estimate import VIEWS, PartEstimate, examine_views
from bestiary.errors import BestiaryError
from bestiary.networks.condition_encoders import PartEncoder

# Symmetry
FEWEST_FOR_SYMMETRY = 1000  # Points. The gaps between fewer would hide a difference from the mirror image.
MIRRORED_POINTS = 500
SYMMETRIC = 1.35  # Mirrored points lie within this many times the points' own spacing of the shape.

# Likeness. The weights were set on validation animals and on made-up objects; benchmarks/refusals.py measures them.
NORMAL_NEIGHBOURS = 10
PER_LOGIT = 0.8
PER_ALIGNMENT = 12.0
PER_FLAT_SHARE = -3.0
LEAST_LIKENESS = 8.2


def require_asymmetry(name: str, points: np.ndarray) -> None:
    """An animal has at most one mirror plane. Balls, boxes, rings, tables and noise have more."""
    if len(points) < FEWEST_FOR_SYMMETRY:
        return
    in_own_axes = points - (points.min(axis=0) + points.max(axis=0)) / 2
    centred = points - points.mean(axis=0)
    in_principal_axes = centred @ np.linalg.eigh(centred.T @ centred).eigenvectors
    if max(_mirror_planes(in_own_axes), _mirror_planes(in_principal_axes)) > 1:
        raise BestiaryError(
            f"{name} is no part of an animal: it is as symmetric as a box, a ball, a ring or noise. "
            "To complete it anyway, use --as-is."
        )


def require_likeness(name: str, encoder: PartEncoder, part: PartEstimate, anchors: Tensor) -> None:
    """`anchors` are those of the animal that fits the part best, in the part's coordinates."""
    if likeness(encoder, part, anchors) < LEAST_LIKENESS:
        raise BestiaryError(
            f"{name} is no part of an animal that this model knows. If it is one, "
            "give --up and --forward, or include more of the body. To complete it anyway, use --as-is."
        )


def likeness(encoder: PartEncoder, part: PartEstimate, anchors: Tensor) -> float:
    """High if the encoder sees an upright animal, the fitted animal's surface runs along it, and little is flat."""
    logit = float(examine_views(encoder, part.sparse, VIEWS)[1].upright)
    alignment = _alignment(part.sparse.cpu().numpy(), anchors.cpu().numpy())
    flat_share = len(part.caps) / (len(part.caps) + len(part.surface))
    return PER_LOGIT * logit + PER_ALIGNMENT * alignment + PER_FLAT_SHARE * flat_share


def _mirror_planes(points: np.ndarray) -> int:
    """How many of the three coordinate planes mirror the points onto themselves. They are in random order."""
    tree = KDTree(points)
    some = points[:MIRRORED_POINTS]
    spacing = tree.query(some, k=2)[0][:, 1].mean()
    mirrors = 1 - 2 * np.eye(3)
    return sum(tree.query(some * mirror)[0].mean() < SYMMETRIC * spacing for mirror in mirrors)


def _alignment(points: np.ndarray, anchors: np.ndarray) -> float:
    """The mean cosine between the normals at each point and its nearest anchor. Unrelated surfaces give 0.5."""
    _, nearest = KDTree(anchors).query(points)
    return float(np.abs(np.sum(_normals(points) * _normals(anchors)[nearest], axis=1)).mean())


def _normals(points: np.ndarray) -> np.ndarray:
    """The direction in which each point's neighbours spread least."""
    neighbours = points[KDTree(points).query(points, NORMAL_NEIGHBOURS)[1]]
    neighbours = neighbours - neighbours.mean(axis=1, keepdims=True)
    return np.linalg.eigh(neighbours.mT @ neighbours).eigenvectors[:, :, 0]
