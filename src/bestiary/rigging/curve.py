"""A line through the middle of a limb, measured along its length."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy.ndimage import gaussian_filter1d


@dataclass(frozen=True)
class Curve:
    points: np.ndarray
    radii: np.ndarray

    @classmethod
    def smoothed(cls, points: np.ndarray, radii: np.ndarray, width: float = 1.5) -> "Curve":
        """Without the stair steps of a path through voxels. Its ends stay where they are."""
        chord = np.linspace(points[0], points[-1], len(points))
        smooth = chord + gaussian_filter1d(points - chord, width, axis=0, mode="constant")
        smooth[[0, -1]] = points[[0, -1]]
        return cls(smooth, gaussian_filter1d(radii, width, mode="nearest"))

    @cached_property
    def along(self) -> np.ndarray:
        """How far each point is from the first."""
        return np.concatenate([[0], np.linalg.norm(np.diff(self.points, axis=0), axis=1).cumsum()])

    @property
    def length(self) -> float:
        return float(self.along[-1])

    def at(self, distances: ArrayLike) -> np.ndarray:
        return np.stack([np.interp(np.asarray(distances), self.along, axis) for axis in self.points.T], axis=-1)

    def evenly(self, count: int) -> np.ndarray:
        """Points from end to end."""
        return self.at(np.linspace(0, self.length, count))

    def __getitem__(self, rows: slice) -> "Curve":
        return Curve(self.points[rows], self.radii[rows])


def distances_to_segments(points: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """The arguments broadcast against each other."""
    spans = ends - starts
    shares = ((points - starts) * spans).sum(axis=-1) / (spans**2).sum(axis=-1).clip(1e-12)
    return np.linalg.norm(points - starts - shares.clip(0, 1)[..., None] * spans, axis=-1)
