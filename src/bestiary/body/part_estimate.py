"""The part encoder's first look at a part of an animal: which way up it is, what it belongs to, and where."""

from dataclasses import dataclass

import numpy as np
import torch
from scipy.spatial import KDTree
from torch import Tensor

from bestiary.body.orientation import AXIS_ALIGNED
from bestiary.body.partial_shape import PartialShape
from bestiary.mesh.axes import direction, upright
from bestiary.mesh.sampling import detail, farthest_points
from bestiary.networks.condition_encoders import PartEncoder, Placement, Prediction
from bestiary.settings import ANCHORS, CANDIDATES

# Added to the logit of each way up that files usually have: glTF's, and Blender's and a printer's.
USUAL_AXES = {("+y", "+z"): 3.0, ("+z", "-y"): 1.0}
ENCODED_POINTS = 900  # How many the encoder is shown.
LEAST_COVERED = 0.2  # The part is taken to be at least this share of the whole surface.
BREAK_EDGE = 0.018  # Of the grid's length: about as far as neighbouring anchors are apart.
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
        """`rotation` stands the part up, and `breaks` are points where it is known to be broken off."""
        part = part.turned(rotation)
        capped = part.caps()
        low, high = part.points[~capped].min(axis=0), part.points[~capped].max(axis=0)
        centre = (low + high) / 2
        length = (high - low).max()
        points = (part.points - centre) / length
        to_input = np.eye(4)
        to_input[:3] = rotation.T @ np.column_stack([np.eye(3) * length, centre])

        surface = points[~capped]
        sparse = _for_encoder(_spread_evenly(surface), encoder)
        prediction, placement = encoder.examine(sparse[None, :ENCODED_POINTS])
        count = int(ANCHORS * placement.covered.sigmoid().mean().clamp(min=LEAST_COVERED))
        to_break, _ = KDTree((breaks @ rotation.T - centre) / length).query(sparse[:count].cpu().numpy())
        at_break = torch.from_numpy(to_break < BREAK_EDGE / placement.span.exp().item()).to(sparse.device)
        return cls(surface, points[capped], sparse[:count], at_break, to_input, prediction, placement)

    @property
    def missing_share(self) -> float:
        """Of the whole animal's anchors, in the encoder's opinion."""
        return float((self.placement.covered < 0).float().mean())


def axis_rotations(up: str | None, forward: str | None) -> np.ndarray:
    """Every way of standing a part on one of its own axes that agrees with those given."""
    rotations = AXIS_ALIGNED.as_matrix().round()
    for row, axis in ((1, up), (2, forward)):
        if axis:
            rotations = rotations[rotations[:, row] @ direction(axis) > 0.5]
    return rotations


def _likeliest_rotation(part: PartialShape, rotations: np.ndarray, encoder: PartEncoder) -> np.ndarray:
    surface = part.points[~part.caps()]
    points = (_spread_evenly(surface)[:ENCODED_POINTS] - surface.mean(axis=0)) / np.ptp(surface, axis=0).max()
    _, placement = encoder.examine(_for_encoder(points @ rotations.mT, encoder))
    logits = placement.upright.cpu().numpy().astype(float)
    for (up, forward), bonus in USUAL_AXES.items():
        logits += bonus * (rotations == upright(direction(up), direction(forward))).all(axis=(1, 2))
    return rotations[logits.argmax()]


def _spread_evenly(surface: np.ndarray) -> np.ndarray:
    """Chosen as anchors are. A part has about half of an animal's candidates."""
    candidates = surface[: CANDIDATES // 2]
    return candidates[farthest_points(candidates, min(ANCHORS, len(candidates)), detail(candidates))]


def _for_encoder(points: np.ndarray, encoder: PartEncoder) -> Tensor:
    return torch.from_numpy(points).to(next(encoder.parameters()).device, torch.float32)
