"""The flat areas among some points, and how rough each is."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

SEEDS = 96  # patches, each of which proposes a plane
PATCH = 48  # points
PROPOSALS = 5  # that are fitted closely
FITTING_ROUNDS = 8
LEAST_SHARE = 0.03  # of the points, on a plane worth looking at
DEVIATIONS = 3.5  # a plane's tolerance, in standard deviations of its noise
MEDIAN_TO_DEVIATION = 1.4826  # for normal noise
# As shares of the points' size:
PROPOSAL_TOLERANCE = 0.012
FIRST_TOLERANCE = 0.003  # small enough to tell the top of a thin plinth from its bottom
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
    """For points in random order. The planes that hold the most come first."""
    planes: list[Plane] = []
    least = max(LEAST_SHARE * len(points), PATCH / 2)
    for proposal in _proposals(points, PROPOSAL_TOLERANCE * size, least):
        heights = proposal.heights(points)
        # A thin plinth is one proposal but two planes, so the fit starts once from each side.
        for height in np.percentile(heights[proposal.holds(points)], [15, 85]):
            plane = _fitted(points, np.abs(heights - height) <= FIRST_TOLERANCE * size, size)
            if plane is None or (held := plane.holds(points)).sum() < least:
                continue
            if not any(np.mean(other.holds(points) != held) < 0.1 * held.mean() for other in planes):
                planes.append(plane)
    return sorted(planes, key=lambda plane: -plane.holds(points).sum())


def _proposals(points: np.ndarray, tolerance: float, least: float) -> list[Plane]:
    """RANSAC from small patches, with each plane taking its points out of the vote for the next."""
    patches = points[KDTree(points, balanced_tree=False).query(points[:SEEDS], PATCH)[1]]
    centres = patches.mean(axis=1)
    offsets = patches - centres[:, None]
    normals = np.linalg.eigh(offsets.mT @ offsets).eigenvectors[..., 0]
    votes = np.abs(normals @ points.T - (normals * centres).sum(axis=1, keepdims=True)) <= tolerance
    proposals = []
    for _ in range(PROPOSALS):
        held = votes[votes.sum(axis=1).argmax()]
        if held.sum() < least:
            break
        plane = Plane.through(points[held], tolerance)._replace(tolerance=tolerance)
        votes = votes & ~(held | plane.holds(points))
        proposals.append(plane)
    return proposals


def _fitted(points: np.ndarray, held: np.ndarray, size: float) -> Plane | None:
    """The tolerance settles at the noise of a flat area. On a curved one it keeps growing, and there is no plane."""
    for _ in range(FITTING_ROUNDS):
        if held.sum() < 4:
            return None
        plane = Plane.through(points[held], LEAST_TOLERANCE * size)
        if plane.tolerance > GREATEST_TOLERANCE * size:
            return None
        held = plane.holds(points)
    return plane
