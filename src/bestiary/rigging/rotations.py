"""Rotation matrices in bulk. Arguments broadcast against each other."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from bestiary.mesh.vectors import unit

LEFT = np.array([1.0, 0, 0])
UP = np.array([0.0, 1, 0])
FORWARD = np.array([0.0, 0, 1])
# Factors for x, y and z: a reflection from left to right, and a half turn about Y.
MIRROR = np.array([-1.0, 1, 1])
ABOUT = np.array([-1.0, 1, -1])


def turned(rotations: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    return np.einsum("...ab,...b->...a", rotations, vectors)


def from_vectors(vectors: np.ndarray) -> np.ndarray:
    """Each vector is an axis, as long as its angle."""
    return Rotation.from_rotvec(vectors.reshape(-1, 3)).as_matrix().reshape(*vectors.shape, 3)


def to_vectors(rotations: np.ndarray) -> np.ndarray:
    return Rotation.from_quat(to_quaternions(rotations).reshape(-1, 4)).as_rotvec().reshape(rotations.shape[:-1])


def to_quaternions(rotations: np.ndarray) -> np.ndarray:
    """`[..., xyzw]`, by Shepperd's method. SciPy's takes several times as long, to check and mend each matrix."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = rotations.reshape(-1, 3, 3).transpose(1, 2, 0)
    # Each row is a multiple of the quaternion, and the one with the largest diagonal is the most exact.
    multiples = np.array(
        [
            [1 + xx - yy - zz, xy + yx, xz + zx, zy - yz],
            [xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx],
            [xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy],
            [zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz],
        ]
    )
    best = multiples[multiples.diagonal().argmax(axis=1), :, np.arange(len(xx))]
    return unit(best).reshape(*rotations.shape[:-2], 4)


def pitch(angles: ArrayLike) -> np.ndarray:
    """A positive angle lowers the nose, raises the tail and swings a leg back."""
    return from_vectors(np.asarray(angles)[..., None] * LEFT)


def swing(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """The least rotation from one direction to another."""
    axes = np.cross(start, end)
    sines = np.linalg.norm(axes, axis=-1, keepdims=True)
    angles = np.arctan2(sines, (start * end).sum(axis=-1, keepdims=True))
    return from_vectors(axes * angles / sines.clip(1e-30))
