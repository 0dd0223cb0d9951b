"""What is lost on one side is often still there on the other. Coordinates are in the damage's cells."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from bestiary.mesh.axes import moved
from bestiary.mesh.topology import groups
from bestiary.repair.damage import Break

MIRROR = np.array([-1, 1, 1])
LINK = 1.6  # between the points of one piece
FEWEST_POINTS = 12  # of a twin


@dataclass(frozen=True)
class Twin:
    """The mirror image of a part, moved to where its partner broke off."""

    name: str
    at: Break
    originals: np.ndarray
    """Points on the part that is still there."""
    matrix: np.ndarray
    """4x4, from there to the twin."""

    @property
    def points(self) -> np.ndarray:
        return moved(self.originals, self.matrix)


def linked(points: np.ndarray, roots: np.ndarray) -> np.ndarray:
    """Which points are linked to the roots, through each other."""
    piece = groups(len(points), *KDTree(points).query_pairs(LINK, output_type="ndarray").T)
    return np.isin(piece, piece[KDTree(roots).query(points)[0] < LINK])
