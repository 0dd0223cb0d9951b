"""A pinhole camera that looks at a body."""

import torch
from torch import Tensor

from bestiary.photo.body import rotation_matrices

YAW, PITCH, ROLL, NEARNESS, LOG_SCALE, ACROSS, DOWN = range(7)
"""A camera's numbers. At a yaw of 0 it faces the animal, at a quarter turn it sees its left, and a positive pitch
looks down. Nearness is the logit of the body's size over its distance."""


def camera_rotations(cameras: Tensor) -> Tensor:
    """`[trial, 3, 3]`, whose rows point right, up and towards the camera."""
    yaw, pitch, roll = rotation_matrices(
        cameras[:, :3, None] * torch.tensor([[0.0, -1, 0], [1, 0, 0], [0, 0, 1]])
    ).unbind(1)
    return roll @ pitch @ yaw


def camera_matrices(cameras: Tensor, centre: Tensor, size: float) -> Tensor:
    """`[trial, 3, 4]`: from the body's coordinates to the picture's, rightwards and downwards, times the depth."""
    rotations = camera_rotations(cameras) / size
    right, up, towards = torch.cat([rotations, -(rotations @ centre)[..., None]], dim=2).unbind(1)
    depth = torch.tensor([0, 0, 0, 1.0]) - cameras[:, NEARNESS, None].sigmoid() * towards
    scale = cameras[:, LOG_SCALE, None].exp()
    across = scale * right + cameras[:, ACROSS, None] * depth
    down = -scale * up + cameras[:, DOWN, None] * depth
    return torch.stack([across, down, depth], dim=1)


def projected(points: Tensor, matrices: Tensor) -> Tensor:
    """`[trial, point, 2]`."""
    homogeneous = points @ matrices[..., :3].mT + matrices[:, None, :, 3]
    return homogeneous[..., :2] / homogeneous[..., 2:].clamp(min=0.1)
