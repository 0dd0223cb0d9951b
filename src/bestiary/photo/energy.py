"""How badly a body, its pose and a camera explain a photo, as weighted least squares about the present guess."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from bestiary.mesh.vectors import unit
from bestiary.photo.camera import CAMERA_NUMBERS, camera_matrices
from bestiary.photo.figure import PosedFigure
from bestiary.photo.parts import OTHER_SIDE, PART_NAMES, VIEWED
from bestiary.photo.target import Target
from bestiary.photo.trial import Feet, Prior, Trial

# The weight of each term. A prior's is 1, so these say how many independent measurements each is worth.
OUTLINE = 1500.0
OUTSIDE = 5000.0
PARTS = 900.0
SHOWN = 600.0
NOSE = 70.0
VIEWS = (15.0, 45.0)  # of the head and of the torso

HIDING_DEPTH = 0.06  # how far behind other points one is hidden, in lengths of the body

# In square roots of the mask's area.
OUTLINE_REACH = 0.2  # how far a point of the outline looks for its own part of the body, before it takes a nearer one
PART_REACH = 0.5  # likewise for a point inside
HIDDEN_REACH = 0.1  # likewise for a point of the body that shows
PART_BLUR = 0.04  # about half a patch
OUTLIER = 0.15  # the distance from which an error counts for less and less
SLIDING = 0.3  # how much a gap along the outline counts, beside one across it
OTHER_LEG = 0.25  # how well a leg stands in for the other of its pair

NUDGE = 1e-5  # for the camera's derivatives
_NOSE = PART_NAMES.index("nose")


class Detail(NamedTuple):
    """How many points are used, and how closely the silhouette is followed."""

    body: int
    outline: int
    inner: int
    slack: float
    """The gap from the outline that hardly counts."""
    trust: float
    """What the silhouette's weights are multiplied by."""


class Pulls(NamedTuple):
    """Residuals in the picture. Each is how far a point of the body lies from its goal, along a direction."""

    rows: np.ndarray
    directions: np.ndarray
    residuals: np.ndarray
    weights: np.ndarray

    @classmethod
    def of(cls, rows: np.ndarray, gaps: np.ndarray, weights: np.ndarray) -> "Pulls":
        """Across and down, for `[row, 2]` gaps."""
        return cls(rows.repeat(2), np.tile(np.eye(2), (len(rows), 1)), gaps.ravel(), weights.repeat(2))


class Energy:
    """Of one trial. Points of the photo and of the body are matched once, as in iterative closest points."""

    def __init__(self, trial: Trial, target: Target, detail: Detail, posed: PosedFigure | None = None) -> None:
        self.trial = trial
        self.target = target
        self.detail = detail
        self.posed = posed or trial.figure.posed(trial.shape, trial.angles, detail.body)
        nudged = trial.camera + NUDGE * np.eye(1 + CAMERA_NUMBERS, CAMERA_NUMBERS, -1)
        self._matrices = camera_matrices(nudged, trial.figure.centre)
        self._towards = unit(-self._matrices[:, 2, :3])
        homogeneous = self.posed.points @ self._matrices[0, :, :3].T + self._matrices[0, :, 3]
        self._depths = homogeneous[:, 2:].clip(0.1)
        self.pixels = homogeneous[:, :2] / self._depths
        self._parts = trial.figure.parts[: detail.body]

        terms = [self._outline(), self._outside(), *self._part_terms(), self._nose()]
        self._pulls = [pulls for _, pulls in terms]
        self._feet = Feet(self.posed)
        self._prior = Prior.of(trial)
        self.total = sum(cost for cost, _ in terms) + self._views[0] + self._feet.cost + self._prior.cost

    def normal_equations(self) -> tuple[np.ndarray, np.ndarray]:
        """The Gauss-Newton Hessian, and the gradient."""
        pulls = Pulls(*map(np.concatenate, zip(*self._pulls, strict=True)))
        feet = self._feet.jacobian(), self._feet.residuals, self._feet.weights
        blocks = [(self._jacobian(pulls), pulls.residuals, pulls.weights), self._view_block(), feet]
        jacobian, residuals, weights = map(np.concatenate, zip(*blocks, strict=True))
        weighted = (jacobian * np.sqrt(weights)[:, None]).astype(np.float32)
        return weighted.T @ weighted + self._prior.hessian, self._prior.gradient + (weights * residuals) @ jacobian

    def _outline(self) -> tuple[float, Pulls]:
        """The body must reach the outline."""
        count = self.detail.outline
        points, normals = self.target.outline[:count], self.target.normals[:count]
        costs = OUTLINE_REACH**2 * self._unlikeness(self.target.outline_parts[:count])
        rows = (costs + self._squared_distances(points)).argmin(axis=1)
        gaps = self.pixels[rows] - points
        tangents = SLIDING * normals[:, ::-1] * (1, -1)
        short = (gaps * normals).sum(axis=1).clip(max=0)
        along = (gaps * tangents).sum(axis=1)
        cost, weights = _robust(short**2 + along**2, self.detail.slack, OUTLINE * self.detail.trust / count)
        directions = np.vstack([normals, tangents])
        return cost, Pulls(np.r_[rows, rows], directions, np.r_[short, along], np.r_[weights, weights])

    def _outside(self) -> tuple[float, Pulls]:
        """And it must not cross it."""
        distances, slopes = self.target.outside(self.pixels)
        rows = np.flatnonzero(distances > 0)
        weight = OUTSIDE * self.detail.trust / self.detail.body
        cost, weights = _robust(distances[rows] ** 2, self.detail.slack, weight)
        return cost, Pulls(rows, slopes[rows], distances[rows], weights)

    def _part_terms(self) -> list[tuple[float, Pulls]]:
        """Each part of the photo is near that part of the body, and each part that the body shows is in the photo."""
        count = self.detail.inner
        points = self.target.inner[:count]
        is_hidden = self._is_hidden()
        costs = PART_REACH**2 * self._unlikeness(self.target.inner_parts[:count])
        totals = costs + self._squared_distances(points)

        rows = (totals + np.float32(HIDDEN_REACH**2) * is_hidden).argmin(axis=1)
        squares = totals[np.arange(count), rows] + HIDDEN_REACH**2 * is_hidden[rows]
        cost, weights = _robust(squares, PART_BLUR, PARTS / count, outlier=PART_REACH)
        to_body = cost, Pulls.of(rows, self.pixels[rows] - points, weights)

        shown = np.flatnonzero(~is_hidden & ~self.target.is_hidden(self.pixels))
        nearest = totals[:, shown].argmin(axis=0)
        # The photo's points are this far apart, so a nearer match is luck.
        excess = (totals[nearest, shown].clip(0) ** 0.5 - 1.2 * count**-0.5).clip(0)
        rows, nearest, excess = shown[excess > 0], nearest[excess > 0], excess[excess > 0]
        cost, weights = _robust(excess**2, PART_BLUR, SHOWN / self.detail.body)
        slopes = (self.pixels[rows] - points[nearest]) / totals[nearest, rows, None] ** 0.5
        return [to_body, (cost, Pulls(rows, slopes, excess, weights))]

    def _nose(self) -> tuple[float, Pulls]:
        """Its middle tells which way the head is turned, where its nearest points would not."""
        rows = np.argsort(-self._parts[:, _NOSE])[: max(int(self._parts[:, _NOSE].sum()), 1)]
        shown = self.target.inner_parts[:, _NOSE] ** 2 + 1e-6
        gap = self.pixels[rows].mean(axis=0) - shown @ self.target.inner / shown.sum()
        cost, weights = _robust(np.full(len(rows), gap @ gap), PART_BLUR, NOSE * np.tanh(shown.sum()) / len(rows))
        return cost, Pulls.of(rows, np.tile(gap, (len(rows), 1)), weights)

    @cached_property
    def _views(self) -> tuple[float, np.ndarray, np.ndarray]:
        """The cost, residuals and weights of the directions from which the head and the torso are seen."""
        sureness = np.linalg.norm(self.target.views, axis=1, keepdims=True) + 1e-9
        residuals = self._towards[0] @ self.posed.rotations[self._viewed] - self.target.views / sureness
        weights = (sureness[:, 0] * VIEWS).repeat(3)
        return float(weights @ residuals.ravel() ** 2) / 2, residuals.ravel(), weights

    def _view_block(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        by_angle = np.vstack([self.posed.turning(bone, self._towards[0]) for bone in self._viewed])
        by_camera = np.vstack(self.posed.rotations[self._viewed].mT @ (self._towards[1:] - self._towards[0]).T / NUDGE)
        by_shape = np.zeros((len(by_angle), len(self.trial.shape)))
        return np.hstack([by_shape, by_angle, by_camera]), *self._views[1:]

    @property
    def _viewed(self) -> list[int]:
        return [self.trial.figure.skeleton[bone] for bone in VIEWED]

    def _jacobian(self, pulls: Pulls) -> np.ndarray:
        rows, directions = pulls.rows, pulls.directions
        # By the point's homogeneous coordinates in the picture.
        slopes = np.column_stack([directions, -(directions * self.pixels[rows]).sum(axis=1)]) / self._depths[rows]
        points = np.column_stack([self.posed.points[rows], np.ones(len(rows))])
        changes = (self._matrices[1:] - self._matrices[0]).reshape(CAMERA_NUMBERS, -1) / NUDGE
        by_camera = (slopes[:, :, None] * points[:, None]).reshape(len(rows), -1) @ changes.T
        return np.hstack([self.posed.jacobian(rows, slopes @ self._matrices[0, :, :3]), by_camera])

    def _unlikeness(self, probabilities: np.ndarray) -> np.ndarray:
        """`[point of the photo, point of the body]`, from 0 to 1."""
        likeness = np.maximum(probabilities, OTHER_LEG * probabilities[:, OTHER_SIDE])
        return (1 - np.sqrt(likeness / likeness.max(axis=1, keepdims=True))) ** 2 @ self._parts.T

    def _squared_distances(self, points: np.ndarray) -> np.ndarray:
        """`[point of the photo, point of the body]`."""
        own = np.column_stack([self.pixels, np.square(self.pixels).sum(axis=1), np.ones(len(self.pixels))])
        seen = np.column_stack([-2 * points, np.ones(len(points)), np.square(points).sum(axis=1)])
        return seen.astype(np.float32) @ own.astype(np.float32).T

    def _is_hidden(self) -> np.ndarray:
        """Whether each point lies behind others, in a depth buffer whose cells hold a few points each."""
        cells = ((self.pixels - self.pixels.min(axis=0)) * self.detail.body**0.5 / 2).astype(int).clip(0, 255)
        _, cell = np.unique(cells @ (1, 256), return_inverse=True)
        depths = -self.posed.points @ self._towards[0]
        nearest = np.full(len(cells), np.inf)
        np.minimum.at(nearest, cell, depths)
        return depths > nearest[cell] + HIDING_DEPTH


def _robust(squares: np.ndarray, slack: float, weight: float, outlier: float = OUTLIER) -> tuple[float, np.ndarray]:
    """A cost that is quadratic, then linear and then logarithmic in each distance, and its weights in least squares."""
    distances = np.sqrt(squares.clip(0) + slack**2)
    cost = weight * outlier * np.log((outlier + distances) / (outlier + slack)).sum()
    return float(cost), weight / (distances * (1 + distances / outlier))
