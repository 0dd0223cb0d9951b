"""A pinhole camera that looks at a body of length 1."""

import numpy as np
from scipy.special import expit

from bestiary.photo.poses import rotations_of

PITCH, YAW, ROLL, NEARNESS, LOG_SCALE, ACROSS, DOWN = range(7)
"""A camera's numbers. At a yaw of 0 it faces the animal, at a quarter turn it sees its left, and a positive pitch
looks down. Nearness is the logit of the body's length over its distance."""
CAMERA_NUMBERS = 7


def camera_rotations(cameras: np.ndarray) -> np.ndarray:
    """`[..., 3, 3]`, whose rows point right, up and towards the camera."""
    return rotations_of(cameras[..., :3] * (0, 0, 1)) @ rotations_of(cameras[..., :3] * (1, -1, 0))


def camera_matrices(cameras: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """`[..., 3, 4]`: from the body's coordinates to the picture's, rightwards and downwards, times the depth."""
    rotations = camera_rotations(cameras)
    right, up, towards = np.moveaxis(np.concatenate([rotations, -(rotations @ centre)[..., None]], axis=-1), -2, 0)
    depth = (0, 0, 0, 1) - expit(cameras[..., NEARNESS, None]) * towards
    scale = np.exp(cameras[..., LOG_SCALE, None])
    across = scale * right + cameras[..., ACROSS, None] * depth
    down = -scale * up + cameras[..., DOWN, None] * depth
    return np.stack([across, down, depth], axis=-2)


def projected(points: np.ndarray, camera: np.ndarray) -> np.ndarray:
    """`[point, 2]`, through a 3x4 matrix."""
    homogeneous = points @ camera[:, :3].T + camera[:, 3]
    return homogeneous[:, :2] / homogeneous[:, 2:]
