"""The part encoder's first look at a part of an animal: what it belongs to, and where."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation
from torch import Tensor

from bestiary.body.partial_shape import PartialShape
from bestiary.mesh.sampling import detail, farthest_points
from bestiary.mesh.vectors import bounds
from bestiary.networks.condition_encoders import PartEncoder, Placement, Prediction
from bestiary.settings import ANCHORS, CANDIDATES

VIEWS = 16
VIEW_SPREAD = 0.06  # Radians.
ENCODED_POINTS = 900  # How many the encoder is shown.
LEAST_COVERED = 0.2  # The part is taken to be at least this share of the whole surface.
BREAK_EDGE = 0.018  # Of the grid's length: about as far as neighbouring anchors are apart.
NORMAL_NEIGHBOURS = 10
NO_POINTS = np.empty((0, 3))


@dataclass(frozen=True)
class PartEstimate:
    """Its points are upright, with their box centred and 1 long."""

    surface: np.ndarray
    caps: np.ndarray
    """The points on lids over its cuts, which are not the animal's surface."""
    sparse: Tensor
    """Of the surface, about as far apart as anchors are. Any first few of them cover it evenly."""
    at_break: Tensor
    """Which of those are on the edge of a break."""
    to_input: np.ndarray
    """The 4x4 matrix from these points to the input's coordinates."""
    prediction: Prediction
    placement: Placement

    @classmethod
    @torch.no_grad()
    def of(
        cls, part: PartialShape, rotation: np.ndarray, encoder: PartEncoder, breaks: np.ndarray = NO_POINTS
    ) -> "PartEstimate":
        """Of a part that `rotation` has stood up. `breaks` are points where it is known to be broken off."""
        capped = part.caps()
        low, high = bounds(part.points[~capped])
        centre = (low + high) / 2
        length = (high - low).max()
        points = (part.points - centre) / length
        to_input = np.eye(4)
        to_input[:3] = rotation.T @ np.column_stack([np.eye(3) * length, centre])

        surface = points[~capped]
        sparse = _for_encoder(spread_evenly(surface), encoder)
        prediction, placement = encoder.examine(sparse[None, :ENCODED_POINTS])
        # A mirrored view tells the species as well, but not the pose or the place.
        prediction = prediction._replace(species=examine_views(encoder, sparse, VIEWS)[0].species)
        count = int(ANCHORS * placement.covered.sigmoid().mean().clamp(min=LEAST_COVERED))
        to_break, _ = KDTree((breaks - centre) / length).query(sparse[:count].cpu().numpy())
        at_break = torch.from_numpy(to_break < BREAK_EDGE / placement.span.exp().item()).to(sparse.device)
        return cls(surface, points[capped], sparse[:count], at_break, to_input, prediction, placement)

    @cached_property
    def normals(self) -> Tensor:
        """At the sparse points. They may point inwards."""
        return self.sparse.new_tensor(normals_at(self.sparse.cpu().numpy(), self.surface))

    @property
    def missing_share(self) -> float:
        """Of the whole animal's anchors, in the encoder's opinion."""
        return float((self.placement.covered < 0).float().mean())


@torch.no_grad()
def examine_views(encoder: PartEncoder, points: Tensor, views: int) -> tuple[Prediction, Placement]:
    """The encoder's mean answer over slight turns of a part, half of them mirrored. One answer alone is too sure."""
    turns = Rotation.from_rotvec(np.random.default_rng(0).normal(0, VIEW_SPREAD, (views, 3))).as_matrix()
    turns[::2, 0] *= -1
    prediction, placement = encoder.examine(points[:ENCODED_POINTS] @ points.new_tensor(turns).mT)
    return (
        Prediction(*(values.mean(dim=0, keepdim=True) for values in prediction)),
        Placement(*(values.mean(dim=0, keepdim=True) for values in placement)),
    )


def spread_evenly(surface: np.ndarray) -> np.ndarray:
    """Chosen as anchors are. A part has about half of an animal's candidates."""
    candidates = surface[: CANDIDATES // 2]
    return candidates[farthest_points(candidates, min(ANCHORS, len(candidates)), detail(candidates))]


def normals_at(places: np.ndarray, surface: np.ndarray) -> np.ndarray:
    """The direction in which the nearest points of a surface spread least."""
    neighbours = surface[KDTree(surface, balanced_tree=False).query(places, NORMAL_NEIGHBOURS)[1]]
    neighbours = neighbours - neighbours.mean(axis=1, keepdims=True)
    return np.linalg.eigh(neighbours.mT @ neighbours).eigenvectors[:, :, 0]


def _for_encoder(points: np.ndarray, encoder: PartEncoder) -> Tensor:
    return torch.from_numpy(points).to(next(encoder.parameters()).device, torch.float32)
