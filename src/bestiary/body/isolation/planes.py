"""The flat areas among some points, and how rough each is."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

SEEDS = 96  # places at which planes are proposed
PATCH = 48  # points around each
PROPOSALS = 5  # that are fitted closely
FITTING_ROUNDS = 8
LEAST_SHARE = 0.02  # of the points, on a plane worth looking at
SHARED = 0.3  # of its points, beyond which a plane is taken for another
DEVIATIONS = 3.5  # a plane's tolerance, in standard deviations of its noise
MEDIAN_TO_DEVIATION = 1.4826  # for normal noise
# As shares of the points' size:
LOOSE_TOLERANCE = 0.012  # wide enough for a noisy floor
TIGHT_TOLERANCE = 0.003  # narrow enough to tell the top of a thin plinth from its bottom
LEAST_TOLERANCE = 2e-5
GREATEST_TOLERANCE = 0.06


class Plane(NamedTuple):
    centre: np.ndarray
    axes: np.ndarray
    """Rows: the normal, the narrow direction in the plane, and the wide one."""
    tolerance: float
    """How far from the plane its points lie, at most."""

    @classmethod
    def through(cls, points: np.ndarray, least_tolerance: float) -> "Plane":
        centre = points.mean(axis=0)
        offsets = points - centre
        axes = np.linalg.eigh(offsets.T @ offsets).eigenvectors.T
        deviation = MEDIAN_TO_DEVIATION * float(np.median(np.abs(offsets @ axes[0])))
        return cls(centre, axes, max(DEVIATIONS * deviation, least_tolerance))

    def heights(self, points: np.ndarray) -> np.ndarray:
        return (points - self.centre) @ self.axes[0]

    def projected(self, points: np.ndarray) -> np.ndarray:
        return (points - self.centre) @ self.axes[1:].T

    def holds(self, points: np.ndarray) -> np.ndarray:
        return np.abs(self.heights(points)) <= self.tolerance

    def flipped(self) -> "Plane":
        return self._replace(axes=-self.axes)


def find_planes(points: np.ndarray, size: float) -> list[Plane]:
    """By RANSAC, for points in random order. The planes that hold the most come first."""
    distances = _distances_to_proposals(points) / size
    votes = (distances <= LOOSE_TOLERANCE).astype(np.uint8) + (distances <= TIGHT_TOLERANCE)
    least = max(LEAST_SHARE * len(points), PATCH / 2)
    planes: list[Plane | None] = []
    for _ in range(PROPOSALS):
        best = votes.sum(axis=1).argmax()
        if np.count_nonzero(votes[best]) < least:
            break
        if plane := _fitted(points, votes[best] == 2, size):
            planes += [plane, _fitted(points, _parallel_layer(plane, points, size), size)]
        votes[:, votes[best] > 0] = 0
    held = [(plane, plane.holds(points)) for plane in planes if plane]
    held = sorted([pair for pair in held if pair[1].sum() >= least], key=lambda pair: pair[0].tolerance)
    # Both sides of a thin plinth can pass for one rough plane, so a plane gives way to a tighter one within it.
    distinct = [
        (plane, own)
        for number, (plane, own) in enumerate(held)
        if not any((own & tighter).sum() > SHARED * own.sum() for _, tighter in held[:number])
    ]
    return [plane for plane, _ in sorted(distinct, key=lambda pair: -pair[1].sum())]


def _distances_to_proposals(points: np.ndarray) -> np.ndarray:
    """`[plane, point]`. A whole patch gives a good plane in noise, and three of its points on a thin plinth."""
    patches = points[KDTree(points, balanced_tree=False).query(points[:SEEDS], PATCH)[1]]
    rows = []
    for chosen in (patches, patches[:, [0, PATCH // 8, PATCH // 4]], patches[:, [0, PATCH // 3, PATCH // 2]]):
        centres = chosen.mean(axis=1)
        offsets = chosen - centres[:, None]
        normals = np.linalg.eigh(offsets.mT @ offsets).eigenvectors[..., 0]
        rows.append(np.abs(normals @ points.T - (normals * centres).sum(axis=1, keepdims=True)))
    return np.concatenate(rows)


def _parallel_layer(plane: Plane, points: np.ndarray, size: float) -> np.ndarray:
    """The thin layer beside a plane that has the most points, such as a plinth's top when its bottom was found."""
    layers = np.rint(plane.heights(points) / (TIGHT_TOLERANCE * size))
    others, counts = np.unique(layers[~plane.holds(points)], return_counts=True)
    return layers == (others[counts.argmax()] if len(others) else np.nan)


def _fitted(points: np.ndarray, held: np.ndarray, size: float) -> Plane | None:
    """The tolerance settles at the noise of a flat area. On a curved one it keeps growing, and there is no plane."""
    for _ in range(FITTING_ROUNDS):
        if held.sum() < 4:
            return None
        plane = Plane.through(points[held], LEAST_TOLERANCE * size)
        if plane.tolerance > GREATEST_TOLERANCE * size:
            return None
        if np.array_equal(held, now_held := plane.holds(points)):
            break
        held = now_held
    return plane
