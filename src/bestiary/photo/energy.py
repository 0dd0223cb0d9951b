"""How badly a body, its pose and a camera explain a photo."""

from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from bestiary.mesh.sampling import SurfaceSamples, farthest_points
from bestiary.photo.body import Deformer
from bestiary.photo.camera import NEARNESS, PITCH, ROLL, camera_matrices, camera_rotations, projected
from bestiary.photo.parts import OTHER_SIDE, PART_NAMES, VIEWED
from bestiary.photo.poses import pitch_limits, pose_basis
from bestiary.photo.target import Target

# The weight of each term. A prior's is 1, so these say how many independent measurements each is worth.
OUTLINE = 900.0
OUTSIDE = 3800.0
PARTS = 700.0
NOSE = 55.0
VIEWS = (12.0, 30.0)  # of the head and of the torso
JOINT_LIMIT = 50.0
LEVEL_FEET = 0.05  # the standard deviation of a paw's height over the lowest, as a share of the body's size
USUAL_CAMERA = {PITCH: (0.12, 0.2), ROLL: (0.0, 0.06), NEARNESS: (-1.2, 0.6)}  # means and standard deviations

# How far a point of the photo looks for its own part of the body, before it takes a nearer one.
OUTLINE_REACH = 0.12
PART_REACH = 0.5
PART_BLUR = 0.04  # about half a patch
OUTLIER = 0.15  # the distance from which an error counts for less and less
SLIDING = 0.15  # how much a squared gap along the outline counts, beside one across it
OTHER_LEG = 0.25  # how well a leg stands in for the other of its pair
MOST_POINTS = 2400

_NOSE = PART_NAMES.index("nose")


class Detail(NamedTuple):
    """How many points are used, and how much the silhouette counts."""

    body: int
    outline: int
    inner: int
    trust: float = 1.0


@dataclass(frozen=True)
class Trials:
    """Each has a row for each trial."""

    key_poses: Tensor
    """`[trial, joint, 3]`."""
    poses: Tensor
    """Standard normal numbers, which `pose_basis` adds to the key pose."""
    shapes: Tensor
    cameras: Tensor

    def __getitem__(self, rows: Tensor | list[int]) -> "Trials":
        return Trials(*(getattr(self, field.name).detach()[rows] for field in fields(self)))


class Matches(NamedTuple):
    """For each point of the photo, the row of a point on the body."""

    outline: Tensor
    inner: Tensor


class Energy:
    def __init__(self, deformer: Deformer, target: Target) -> None:
        self.deformer = deformer
        self.target = target
        body = deformer.body
        samples = SurfaceSamples.spread(body.vertices, body.faces, 4 * MOST_POINTS, np.random.default_rng(0))
        parts = samples.on(body.parts)
        # Thin parts are sampled more closely. Farthest points come in an order in which the first few cover the body.
        closeness = 1 + 0.5 * parts @ [name.startswith(("nose", "lower", "paw", "tail")) for name in PART_NAMES]
        chosen = farthest_points(samples.on(body.vertices), MOST_POINTS, closeness)
        self.points = deformer.on_surface(samples.take(chosen))
        self.parts = torch.tensor(parts[chosen], dtype=torch.float32)
        self.basis = torch.tensor(pose_basis(body.skeleton), dtype=torch.float32)
        self.centre = self.points.rest.mean(dim=0)
        self._limits = torch.tensor(pitch_limits(body.skeleton), dtype=torch.float32)
        self._viewed = [body.skeleton[bone] for bone in VIEWED]
        self._outline_costs = OUTLINE_REACH**2 * self._unlikeness(target.outline_parts)
        self._inner_costs = PART_REACH**2 * self._unlikeness(target.inner_parts)
        paws = self.parts[:, [row for row, name in enumerate(PART_NAMES) if name.startswith("paw")]] + 1e-6
        self._paws = paws.T

    def bends(self, trials: Trials) -> Tensor:
        return trials.key_poses + (trials.poses @ self.basis.flatten(1)).unflatten(1, (-1, 3))

    def matrices(self, trials: Trials) -> Tensor:
        return camera_matrices(trials.cameras, self.centre, self.deformer.body.size)

    def __call__(self, trials: Trials, detail: Detail, matches: Matches | None = None) -> tuple[Tensor, Matches]:
        """Of each trial. Points are matched anew unless `matches` are given."""
        bends = self.bends(trials)
        points, rotations = self.deformer.posed(self.points[: detail.body], trials.shapes, bends)
        seen = projected(points, self.matrices(trials))
        matches = matches or self._matched(seen.detach(), detail)
        photo = detail.trust * self._of_silhouette(seen, matches.outline)
        photo = photo + detail.trust**0.5 * (self._of_parts(seen, matches.inner) + self._of_nose(seen))
        return photo + self._of_views(trials, rotations) + self._of_priors(trials, bends, points), matches

    def _unlikeness(self, probabilities: Tensor) -> Tensor:
        """`[point of the photo, point of the body]`, from 0 to 1."""
        likeness = probabilities.maximum(OTHER_LEG * probabilities[:, OTHER_SIDE])
        return (1 - ((likeness / likeness.amax(dim=1, keepdim=True)) @ self.parts.T).clamp(0, 1).sqrt()) ** 2

    def _matched(self, seen: Tensor, detail: Detail) -> Matches:
        def nearest(points: Tensor, costs: Tensor) -> Tensor:
            # The squared distance, less the square of the photo's point, which is the same for every match.
            lifted = torch.cat([seen, seen.square().sum(dim=2, keepdim=True)], dim=2)
            totals = torch.cat([-2 * points, torch.ones(len(points), 1)], dim=1) @ lifted.mT
            return torch.from_numpy(totals.add_(costs[: len(points), : detail.body]).numpy().argmin(axis=2))

        outline, inner = self.target.outline[: detail.outline], self.target.inner[: detail.inner]
        return Matches(nearest(outline, self._outline_costs), nearest(inner, self._inner_costs))

    def _of_silhouette(self, seen: Tensor, rows: Tensor) -> Tensor:
        """The body must reach the outline, and not cross it."""
        gaps = _taken(seen, rows) - self.target.outline[: rows.shape[1]]
        across = (gaps * self.target.normals[: rows.shape[1]]).sum(dim=2).clamp(max=0)
        short = (across.square() + SLIDING * gaps.square().sum(dim=2) + 1e-5).sqrt()
        return OUTLINE * _robust(short).mean(dim=1) + OUTSIDE * _robust(self.target.outside(seen)).mean(dim=1)

    def _of_parts(self, seen: Tensor, rows: Tensor) -> Tensor:
        gaps = _taken(seen, rows) - self.target.inner[: rows.shape[1]]
        costs = self._inner_costs[torch.arange(rows.shape[1]), rows]
        return PARTS * ((gaps.square().sum(dim=2) + costs + PART_BLUR**2).sqrt() - PART_BLUR).mean(dim=1)

    def _of_nose(self, seen: Tensor) -> Tensor:
        """Its middle tells which way the head is turned, where its nearest points would not."""
        own = self.parts[: seen.shape[1], _NOSE] + 1e-6
        shown = self.target.inner_parts[:, _NOSE] ** 2 + 1e-6
        gaps = own @ seen / own.sum() - shown @ self.target.inner / shown.sum()
        return NOSE * shown.sum().tanh() * _robust((gaps.square().sum(dim=1) + (PART_BLUR / 2) ** 2).sqrt())

    def _of_views(self, trials: Trials, rotations: Tensor) -> Tensor:
        towards = camera_rotations(trials.cameras)[:, None, 2:] @ rotations[:, self._viewed]
        views = self.target.views
        return (views.norm(dim=1) - (towards[:, :, 0] * views).sum(dim=2)) @ torch.tensor(VIEWS)

    def _of_priors(self, trials: Trials, bends: Tensor, points: Tensor) -> Tensor:
        means, deviations = torch.tensor(list(USUAL_CAMERA.values())).T
        camera = (trials.cameras[:, list(USUAL_CAMERA)] - means) / deviations
        paws = self._paws[:, : points.shape[1]]
        heights = points[..., 1] @ (paws / paws.sum(dim=1, keepdim=True)).T / self.deformer.body.size
        lifted = (heights - heights.amin(dim=1, keepdim=True)) / LEVEL_FEET
        beyond = bends[..., 0] - bends[..., 0].clamp(*self._limits)
        normal = torch.cat([trials.poses, trials.shapes, camera], dim=1).square().sum(dim=1) / 2
        return normal + (2 * lifted.square()).log1p().sum(dim=1) + JOINT_LIMIT * beyond.square().sum(dim=1)


def _taken(points: Tensor, rows: Tensor) -> Tensor:
    return points.gather(1, rows[..., None].expand(-1, -1, 2))


def _robust(distances: Tensor) -> Tensor:
    return OUTLIER * (distances / OUTLIER).log1p()
