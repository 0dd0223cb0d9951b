"""Forward kinematics as one sparse product, for points that are posed again and again."""

import numpy as np
from scipy import sparse


class Levers:
    """A joint or a skinned point lies at a sum of vectors from the pelvis, each of which turns with one bone."""

    def __init__(self, vectors: np.ndarray) -> None:
        """From `[point, bone, 3]`, at rest."""
        points, bones, _ = vectors.shape
        self._matrix = sparse.csr_array(vectors.reshape(points, 3 * bones))

    def from_pelvis(self, rotations: np.ndarray) -> np.ndarray:
        """`[..., point, 3]` from `[..., bone, 3, 3]`."""
        points, columns = self._matrix.shape
        rows = rotations.reshape(-1, columns // 3, 3, 3)
        sums = self._matrix @ rows.transpose(1, 3, 0, 2).reshape(columns, -1)
        return sums.reshape(points, len(rows), 3).swapaxes(0, 1).reshape(*rotations.shape[:-3], points, 3)
