"""The rotation that stands a mesh up, from the axes that are given and an estimate of those that are not."""

import numpy as np
from trimesh import Trimesh

from bestiary.mesh.axes import direction, upright


def standing_rotation(shape: Trimesh | np.ndarray, up: str | None, forward: str | None, animal: bool) -> np.ndarray:
    """Shapes that are not animals are never estimated: they keep their axes."""
    if up and forward:
        return upright(direction(up), direction(forward))
    guess = np.eye(3)
    if animal:
        # Imported here so that preparing meshes with known axes never waits for PyTorch.
        from bestiary.body.orientation import estimate

        guess = estimate(shape)
    if up:
        axis = direction(up)
        return upright(axis, _across(axis, guess[2], guess[1]))
    if forward:
        axis = direction(forward)
        return upright(_across(axis, guess[1], guess[2]), axis)
    return guess


def rotated(mesh: Trimesh, rotation: np.ndarray) -> Trimesh:
    return Trimesh(mesh.vertices @ rotation.T, mesh.faces, process=False)


def _across(given: np.ndarray, wanted: np.ndarray, other: np.ndarray) -> np.ndarray:
    """`wanted` made square to `given`; or, if they lie along each other, `other` turned a quarter with it."""
    along = wanted @ given
    axis = wanted if abs(along) < 0.9 else -np.sign(along) * other
    return axis - (axis @ given) * given
