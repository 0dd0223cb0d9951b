"""How close a reconstruction is to the truth, on one grid."""

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.sdf.grid import occupied


def iou(first: np.ndarray, second: np.ndarray) -> float:
    """Intersection over union of two fields or boolean grids; 1 if both are empty."""
    _require_same_grid(first, second)
    first, second = occupied(first), occupied(second)
    union = np.count_nonzero(first | second)
    return float(np.count_nonzero(first & second) / union) if union else 1.0


def field_error(first: np.ndarray, second: np.ndarray) -> float:
    """The mean absolute difference."""
    _require_same_grid(first, second)
    return float(np.abs(np.subtract(first, second)).mean())


def code_usage(codes: np.ndarray, book_size: int) -> float:
    """The share of all codes that occur in `codes[book, cell]`."""
    return float(np.mean([len(np.unique(book)) for book in np.atleast_2d(codes)]) / book_size)


def _require_same_grid(first: np.ndarray, second: np.ndarray) -> None:
    if np.shape(first) != np.shape(second):
        raise BestiaryError(f"The grids differ: {np.shape(first)} and {np.shape(second)}.")
