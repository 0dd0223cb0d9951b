"""A first look at a part of an animal: which way up it is, what it belongs to, and where."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from bestiary.body.orientation import AXIS_ALIGNED
from bestiary.body.partial_shape import PartialShape
from bestiary.mesh.axes import direction, upright
from bestiary.mesh.sampling import detail, farthest_points
from bestiary.networks.condition_encoders import PartEncoder, Placement, Prediction
from bestiary.presets import ANCHORS, CANDIDATES

# Added to the logit of each way up that files usually have: glTF's, and Blender's and a printer's.
USUAL_AXES = {("+y", "+z"): 3.0, ("+z", "-y"): 1.0}
READ = 900


@dataclass(frozen=True)
class PartEstimate:
    """Its points are upright, with their box centred and 1 long."""

    skin: np.ndarray
    caps: np.ndarray
    sparse: Tensor
    """Of the skin, about as close as anchors are. Any first few of them cover it evenly."""
    to_input: np.ndarray
    reading: Prediction
    placing: Placement

    @classmethod
    @torch.no_grad()
    def of(cls, part: PartialShape, rotations: np.ndarray, reader: PartEncoder) -> "PartEstimate":
        """Under the likeliest of some rotations."""
        rotation, device = rotations[0], reader.enter.weight.device
        if len(rotations) > 1:
            skin = part.points[~part.caps()]
            turned = (skin[_sparse_rows(skin)[:READ]] - skin.mean(axis=0)) / np.ptp(skin, axis=0).max() @ rotations.mT
            upright = reader.examine(torch.from_numpy(turned).to(device, torch.float32))[1].upright
            rotation = rotations[np.argmax(upright.cpu().numpy() + _usualness(rotations))]
        part = part.turned(rotation)
        capped = part.caps()
        low, high = part.points[~capped].min(axis=0), part.points[~capped].max(axis=0)
        points, to_input = (part.points - (low + high) / 2) / (high - low).max(), np.eye(4)
        to_input[:3] = rotation.T @ np.column_stack([np.eye(3) * (high - low).max(), (low + high) / 2])
        sparse = torch.from_numpy(points[~capped][_sparse_rows(points[~capped])]).to(device, torch.float32)
        reading, placing = reader.examine(sparse[None, :READ])
        count = int(ANCHORS * placing.covered.sigmoid().mean().clamp(min=0.2))
        return cls(points[~capped], points[capped], sparse[:count], to_input, reading, placing)


def rotations_with(up: str | None, forward: str | None) -> np.ndarray:
    """Every way of standing a part on one of its own axes that agrees with those given."""
    rotations = AXIS_ALIGNED.as_matrix().round()
    for row, axis in ((1, up), (2, forward)):
        rotations = rotations[rotations[:, row] @ direction(axis) > 0.5] if axis else rotations
    return rotations


def _sparse_rows(skin: np.ndarray) -> np.ndarray:
    """Chosen as anchors are. A part has about half of an animal's candidates."""
    some = skin[: CANDIDATES // 2]
    return farthest_points(some, min(ANCHORS, len(some)), detail(some))


def _usualness(rotations: np.ndarray) -> np.ndarray:
    return sum(
        (bonus * (rotations == upright(*map(direction, axes))).all(axis=(1, 2)) for axes, bonus in USUAL_AXES.items()),
        np.zeros(len(rotations)),
    )
