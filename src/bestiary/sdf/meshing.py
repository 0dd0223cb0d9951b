"""Field to closed, outward-facing mesh."""

import numpy as np
from skimage.measure import marching_cubes
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.sdf.grid import Field, inside_box

# In cells. A vertex on a node would coincide with its neighbours, and pinch the surface when a reader welds them.
CLEARANCE = 0.01


class NoSurface(BestiaryError):
    """The field is all inside, all outside, or not finite."""


def to_mesh(field: Field) -> Trimesh:
    """By marching cubes, closed at the grid's border."""
    box = inside_box(field.values)
    if box is None or not 0 <= field.values.max() < np.inf:
        raise NoSurface("its field has no surface")
    values = np.pad(field.values / np.float32(field.spacing), 1, constant_values=1)
    values = values[tuple(slice(axis.start, axis.stop + 2) for axis in box)]
    values = np.where(values < 0, np.minimum(values, -CLEARANCE), np.maximum(values, CLEARANCE))
    vertices, faces, _, _ = marching_cubes(values, 0.0)
    corner = np.array([axis.start - 1 for axis in box])
    return Trimesh(field.origin + (vertices + corner) * field.spacing, faces, process=False)
