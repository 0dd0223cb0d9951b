"""Refuse an input that is no part of an animal. A fitted outline would turn anything into a convincing one."""

import numpy as np
from scipy.spatial import KDTree
from torch import Tensor

from bestiary.body.body_fit import Fitted
from bestiary.body.part_estimate import VIEWS, PartEstimate, examine_views, normals_at
from bestiary.errors import BestiaryError
from bestiary.networks.condition_encoders import PartEncoder

# Symmetry
FEWEST_FOR_SYMMETRY = 1000  # Points. The gaps between fewer would hide a difference from the mirror image.
MIRRORED_POINTS = 500
SYMMETRIC = 1.35  # Mirrored points lie within this many times the points' own spacing of the shape.

# Likeness. The weights were set on training and validation animals, and on made-up things.
LOGITS = (-2.0, 8.0)  # Beyond these, the encoder is no more to be believed.
PER_LOGIT = 0.4
PER_ALIGNMENT = 12.0
PER_MISFIT = -1.5  # For each cell.
PER_CHANGE = -0.12  # For each squared standard deviation.
FOR_OUTLINE = -4.0  # In place of those two. An outline bends to anything, so its fit says little.
FOR_FOUR_LEGS = 2.0
LEAST_LIKENESS = 6.7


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


def require_likeness(name: str, encoder: PartEncoder, part: PartEstimate, fit: float, has_four_legs: bool) -> None:
    """The encoder must see an upright animal, and one must fit. `fit` is the score of the body or outline that does."""
    logit = float(examine_views(encoder, part.sparse, VIEWS)[1].upright.clamp(*LOGITS))
    if PER_LOGIT * logit + fit + FOR_FOUR_LEGS * has_four_legs < LEAST_LIKENESS:
        raise BestiaryError(
            f"{name} is no part of an animal that this model knows. If it is one, "
            "give --up and --forward, or include more of the body. To complete it anyway, use --as-is."
        )


def body_score(part: PartEstimate, fitted: Fitted, scale: float) -> float:
    """High if the closest body lies near the part, runs along it, and had to change little for that."""
    row = fitted.misfits.argmin()
    strain = PER_MISFIT * fitted.misfits[row] + PER_CHANGE * fitted.changes[row].square().sum()
    return PER_ALIGNMENT * _alignment(part, fitted.anchors[row] / scale) + float(strain)


def outline_score(part: PartEstimate, anchors: Tensor) -> float:
    return PER_ALIGNMENT * _alignment(part, anchors) + FOR_OUTLINE


def _mirror_planes(points: np.ndarray) -> int:
    """How many of the three coordinate planes mirror the points onto themselves. They are in random order."""
    tree = KDTree(points)
    some = points[:MIRRORED_POINTS]
    spacing = tree.query(some, k=2)[0][:, 1].mean()
    mirrors = 1 - 2 * np.eye(3)
    return sum(tree.query(some * mirror)[0].mean() < SYMMETRIC * spacing for mirror in mirrors)


def _alignment(part: PartEstimate, anchors: Tensor) -> float:
    """The mean cosine between the normals at each point and its nearest anchor. Unrelated surfaces give 0.5."""
    points, cloud = part.sparse.cpu().numpy(), anchors.cpu().numpy()
    nearest = cloud[KDTree(cloud).query(points)[1]]
    return float(np.abs(np.sum(normals_at(points, points) * normals_at(nearest, cloud), axis=1)).mean())
