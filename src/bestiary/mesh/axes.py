"""The frame of every animal here: +Y up, facing +Z, right-handed."""

import re

import numpy as np

from bestiary.errors import BestiaryError


def direction(name: str) -> np.ndarray:
    match = re.fullmatch(r"([+-]?)([xyz])", name.lower().replace(" ", "").replace("\N{MINUS SIGN}", "-"))
    if not match:
        raise BestiaryError(f"'{name}' is not an axis; use +x, -x, +y, -y, +z or -z.")
    return np.eye(3)["xyz".index(match[2])] * (-1 if match[1] == "-" else 1)


def axis_name(vector: np.ndarray) -> str:
    """As `direction` reads it or, for a vector that lies askew, its coordinates."""
    unit = vector / np.linalg.norm(vector)
    axis = np.abs(unit).argmax()
    if np.isclose(abs(unit[axis]), 1):
        return "-+"[int(unit[axis] > 0)] + "xyz"[axis]
    return f"({', '.join(f'{value:.2f}' for value in unit)})"


def upright(up: np.ndarray, forward: np.ndarray) -> np.ndarray:
    """The rotation that takes `up` to +Y, and `forward` as near to +Z as it can."""
    left = np.cross(up, forward)
    if not left.any():
        raise BestiaryError("Up and forward must be different axes.")
    rows = np.array([left, up, np.cross(left, up)])
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def check_axes(up: str | None, forward: str | None) -> None:
    given = [direction(name) for name in (up, forward) if name]
    if len(given) == 2:
        upright(*given)


def affine(linear: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """As one 4x4 matrix."""
    return np.vstack([np.column_stack([linear, shift]), (0, 0, 0, 1)])


def moved(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    # Not as a matrix product: NumPy's threads would go on spinning, and halve PyTorch's speed.
    return np.einsum("px,yx->py", points, matrix[:3, :3]) + matrix[:3, 3]
