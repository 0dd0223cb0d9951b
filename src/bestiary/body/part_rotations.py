"""The ways up that a part of an animal may be, as far as its symmetry and the part encoder can tell."""

from typing import NamedTuple

import numpy as np
import torch
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from bestiary.body.orientation import AXIS_ALIGNED
from bestiary.body.part_estimate import ENCODED_POINTS, examine_views, spread_evenly
from bestiary.mesh.axes import direction, upright
from bestiary.mesh.vectors import longest_side
from bestiary.networks.condition_encoders import PartEncoder

# Added to the logit of each way up that files usually have: glTF's, Blender's and a printer's, and then any heading.
USUAL_AXES = {("+y", "+z"): 1.0, ("+z", "-y"): 0.5}
USUAL_UP = 2.0
ASKEW = -3.0  # The same, for a part that does not lie along its file's axes,
SYMMETRY_ASKEW = 6.0  # and times how much more symmetric it is about its own plane than about any of theirs.

SHORTLIST = 8  # Rotations that the encoder is shown several views of.
ALIGNED_SHORTLIST = 3  # Along the file's axes, so many are shown in any case.
VIEWS = 6
PITCHES = 36  # Around the mirror plane's normal.
AGREES = 0.95  # The cosine between a rotation's axis and a given one.

MIRRORED_POINTS = 250
PLANES = 80  # Tried at first. The best is then varied, by less each time:
PLANE_SPREADS = (0.12, 0.06, 0.03, 0.015)  # radians
PLANE_VARIATIONS = 10


class Candidate(NamedTuple):
    rotation: np.ndarray
    score: float
    """The log of its odds."""
    is_aligned: bool
    """Whether it keeps to the file's axes."""


@torch.no_grad()
def candidates(surface: np.ndarray, encoder: PartEncoder, up: str | None, forward: str | None) -> list[Candidate]:
    """The likeliest first. `surface` is points in random order."""
    surface = (surface - surface.mean(axis=0)) / longest_side(surface)
    aligned = AXIS_ALIGNED.as_matrix().round()
    normal, gain = _mirror_plane(surface)
    rotations = np.concatenate([aligned, _around(normal, up, forward)])
    priors = np.full(len(rotations), ASKEW + SYMMETRY_ASKEW * gain)
    priors[: len(aligned)] = [_prior(rotation) for rotation in aligned]
    for row, axis in ((1, up), (2, forward)):
        if axis:
            priors[rotations[:, row] @ direction(axis) < AGREES] = -np.inf

    points = spread_evenly(surface)[:ENCODED_POINTS]
    clouds = torch.from_numpy(points @ rotations.mT).to(next(encoder.parameters()).device, torch.float32)
    first_look = priors + encoder.examine(clouds)[1].upright.cpu().numpy()
    best = np.union1d(first_look.argsort()[-SHORTLIST:], first_look[: len(aligned)].argsort()[-ALIGNED_SHORTLIST:])
    rows = best[np.isfinite(priors[best])]
    logits = [float(examine_views(encoder, clouds[row], VIEWS)[1].upright) for row in rows]
    found = [
        Candidate(rotations[row], priors[row] + logit, row < len(aligned))
        for row, logit in zip(rows, logits, strict=True)
    ]
    return sorted(found, key=lambda candidate: -candidate.score)


def _prior(rotation: np.ndarray) -> float:
    return sum(
        USUAL_UP * (rotation[1] @ direction(up) > AGREES)
        + bonus * np.allclose(rotation, upright(direction(up), direction(forward)))
        for (up, forward), bonus in USUAL_AXES.items()
    )


def _mirror_plane(points: np.ndarray) -> tuple[np.ndarray, float]:
    """Its normal, and the log of how much better it mirrors the centred points than any coordinate plane does."""
    tree, some = KDTree(points[:4000]), points[-MIRRORED_POINTS:]
    random = np.random.default_rng(0)

    def asymmetries(normals: np.ndarray) -> np.ndarray:
        images = some - 2 * (normals @ some.T)[..., None] * normals[:, None]
        return tree.query(images, distance_upper_bound=0.1)[0].clip(max=0.1).mean(axis=1)

    def best_of(normals: np.ndarray) -> np.ndarray:
        normals = normals / np.linalg.norm(normals, axis=1, keepdims=True)
        return normals[asymmetries(normals).argmin()]

    principal_axes = np.linalg.eigh(points.T @ points).eigenvectors.T
    normal = best_of(np.vstack([np.eye(3), principal_axes, random.normal(size=(PLANES, 3))]))
    for spread in PLANE_SPREADS:
        normal = best_of(np.vstack([normal, random.normal(normal, spread, (PLANE_VARIATIONS, 3))]))
    return normal, float(np.log(asymmetries(np.eye(3)).min() / asymmetries(normal[None])[0]))


def _around(normal: np.ndarray, up: str | None, forward: str | None) -> np.ndarray:
    """Rotations that take the normal to either side of the animal. A given axis leaves one for each side."""
    sides = [normal, -normal]
    if up:
        return np.array([upright(direction(up), np.cross(side, direction(up)) + 1e-9) for side in sides])
    if forward:
        return np.array([upright(np.cross(direction(forward), side) + 1e-9, direction(forward)) for side in sides])
    across = np.cross(normal, np.eye(3)[np.abs(normal).argmin()])
    starts = [upright(across, np.cross(side, across)) for side in sides]
    pitches = Rotation.from_rotvec(np.outer(np.arange(PITCHES) * 2 * np.pi / PITCHES, (1, 0, 0))).as_matrix()
    return np.concatenate([pitches @ start for start in starts])
