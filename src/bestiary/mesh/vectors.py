"""Arrays of vectors, whose last axis holds the coordinates."""

import numpy as np


def unit(vectors: np.ndarray) -> np.ndarray:
    """Zero stays zero."""
    lengths = np.sqrt(np.einsum("...x,...x->...", vectors, vectors))[..., None]
    return vectors / np.where(lengths > 0, lengths, 1)
