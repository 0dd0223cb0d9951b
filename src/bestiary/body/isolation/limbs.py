"""Tell an animal from a leg, a box or a ball by its shape."""

import numpy as np
from scipy import ndimage
from scipy.spatial import ConvexHull

from bestiary.body.isolation.scan import neighbour_gaps, size_of
from bestiary.mesh.voxels import Voxels

RESOLUTION = 36  # cells along the longest principal axis
LIMB_LENGTH = 3  # cells by which an end stands out, at least
FEWEST_ENDS = 4  # a leg has two, and may seem to have three
SKIN = 0.025  # how near its convex hull a point counts as on it, as a share of the size
CONVEX = 0.9  # the least share of a convex thing's surface that is on its hull


def has_limbs(points: np.ndarray) -> bool:
    """Whether it has more ends than a tube has. Feet, a head and a tail are ends."""
    return not is_convex(points) and count_ends(points) >= FEWEST_ENDS


def is_convex(points: np.ndarray) -> bool:
    size = size_of(points)
    if len(points) < 5 or size == 0:
        return True
    points = (points - points.mean(axis=0)) / size
    planes = ConvexHull(points, qhull_options="QJ").equations
    depths = -(points[:500] @ planes[:, :3].T + planes[:, 3]).max(axis=1)
    return bool(np.mean(depths < SKIN) >= CONVEX)


def count_ends(points: np.ndarray) -> int:
    """The peaks of the distance from the middle, measured along the surface."""
    # Imported here because a file with one animal never needs them.
    from skimage.graph import MCP_Geometric
    from skimage.morphology import h_maxima

    points = points - points.mean(axis=0)
    points = points @ np.linalg.eigh(points.T @ points).eigenvectors
    voxels = Voxels.of(points, None, RESOLUTION, neighbour_gaps(points)[1] / 4)
    solid = ndimage.binary_fill_holes(voxels.occupied)
    middle = np.unravel_index(voxels.cells[np.linalg.norm(points, axis=1).argmin()], solid.shape)
    distances, _ = MCP_Geometric(np.where(solid, 1.0, -1.0)).find_costs([middle])
    peaks = h_maxima(np.nan_to_num(distances, posinf=0.0), LIMB_LENGTH)
    return int(ndimage.label(peaks, np.ones((3, 3, 3)))[1])
