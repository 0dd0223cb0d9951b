"""One guess at the animal in a photo, and how unlikely it is before the photo is seen."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from bestiary.photo.camera import CAMERA_NUMBERS, NEARNESS, PITCH, ROLL
from bestiary.photo.figure import Figure, PosedFigure

USUAL_CAMERA = {PITCH: (0.17, 0.2), ROLL: (0.0, 0.06), NEARNESS: (-1.7, 0.6)}  # means and standard deviations
JOINT_LIMIT = 100.0  # the weight of a bend beyond one

# In lengths of the body.
LEVEL_FEET = 0.04  # the spread of a sole's height over the lowest
STRADDLE = 0.03  # the standard deviation of the width between a pair of feet
LEAN = 0.04  # likewise of how far their middle is to one side

_PAIRS = np.array([[1, -1, 0, 0], [0, 0, 1, -1]])  # left less right, of the front and the hind legs


@dataclass(frozen=True)
class Trial:
    """Its numbers are the shape's, the free angles and the camera's, in that order."""

    figure: Figure
    key_pose: np.ndarray
    """The mean of the prior on `angles`."""
    angles: np.ndarray
    shape: np.ndarray
    camera: np.ndarray

    def moved(self, step: np.ndarray) -> "Trial":
        shape, free, camera = np.split(step, [len(self.shape), -CAMERA_NUMBERS])
        angles = self.angles.copy()
        angles[self.figure.is_free] += free
        return replace(self, angles=angles, shape=self.shape + shape, camera=self.camera + camera)


class Prior(NamedTuple):
    """A Gaussian on every number of a trial, and the joints' limits."""

    cost: float
    hessian: np.ndarray
    gradient: np.ndarray

    @classmethod
    def of(cls, trial: Trial) -> "Prior":
        figure = trial.figure
        usual = np.array([USUAL_CAMERA.get(number, (0, np.inf)) for number in range(CAMERA_NUMBERS)])
        offsets = np.r_[trial.shape, (trial.angles - trial.key_pose)[figure.is_free], trial.camera - usual[:, 0]]
        angles = slice(len(trial.shape), -CAMERA_NUMBERS)
        hessian = np.diag(np.r_[np.ones(len(offsets) - CAMERA_NUMBERS), usual[:, 1] ** -2])
        hessian[angles, angles] = figure.precision
        gradient = hessian @ offsets
        cost = gradient @ offsets / 2

        beyond = np.zeros_like(trial.angles)
        beyond[:, 0] = trial.angles[:, 0] - trial.angles[:, 0].clip(*figure.limits)
        beyond = beyond[figure.is_free]
        gradient[angles] += JOINT_LIMIT * beyond
        hessian[angles, angles] += np.diag(JOINT_LIMIT * (beyond != 0))
        return cls(float(cost + JOINT_LIMIT * beyond @ beyond / 2), hessian, gradient)


class Feet:
    """Most are on the ground, and all are under the body."""

    def __init__(self, posed: PosedFigure) -> None:
        self._posed = posed
        soles, rest = posed.points[:4], posed.figure.rest[:4]
        # From the soles' y, and then their x, to the residuals.
        self._matrix = np.zeros((8, 8))
        self._matrix[:4, :4] = (np.eye(4) - np.eye(4)[soles[:, 1].argmin()]) / LEVEL_FEET
        self._matrix[4:, 4:] = np.vstack([_PAIRS / STRADDLE, np.abs(_PAIRS) / 2 / LEAN])
        self.residuals = self._matrix @ np.r_[soles[:, 1], (soles - rest)[:, 0]]
        lifted, sideways = np.split(self.residuals**2, 2)
        self.cost = float(np.log1p(2 * lifted).sum() + sideways.sum() / 2)
        self.weights = np.r_[4 / (1 + 2 * lifted), np.ones(4)]

    def jacobian(self) -> np.ndarray:
        by_body = self._posed.jacobian(np.tile(np.arange(4), 2), np.eye(3)[[1, 0]].repeat(4, axis=0))
        return np.hstack([self._matrix @ by_body, np.zeros((len(self._matrix), CAMERA_NUMBERS))])
