"""What can be worked out from any mesh or mesh file, with no model."""

import numpy as np

from bestiary.io.reader import MeshLike, as_mesh
from bestiary.sdf.distance import distance_field
from bestiary.sdf.grid import Field


def signed_distance(mesh: MeshLike, resolution: int = 64) -> Field:
    """True signed distances, truncated at three cells, with `resolution` cells along the longest axis."""
    return distance_field(as_mesh(mesh), resolution)


def orient(mesh: MeshLike) -> np.ndarray:
    """The 4x4 rotation that stands an animal +Y up, facing +Z."""
    # Imported here so that measuring distances never waits for PyTorch.
    from bestiary.body.orientation import estimate

    matrix = np.eye(4)
    matrix[:3, :3] = estimate(as_mesh(mesh))
    return matrix
