"""From a network's field to the mesh that a user gets."""

import numpy as np
from scipy import ndimage
from trimesh import Trimesh

from bestiary.mesh.vectors import bounds
from bestiary.sdf.grid import Field, inside_box
from bestiary.sdf.meshing import to_mesh

# A loose piece of fewer cells than this is noise. A hoof has several times as many.
SPECK = 12


def finished(field: Field, faces: int | None = None) -> Trimesh:
    """The field's surface, decimated if it has more than a budget of `faces`."""
    mesh = to_mesh(field)
    if faces is None or len(mesh.faces) <= faces:
        return mesh
    # Imported here so that generating without a budget never waits for Numba.
    from bestiary.mesh.decimation import decimate

    return decimate(mesh, faces)


def without_specks(values: np.ndarray) -> np.ndarray:
    """Fill sealed cavities and erase specks. Anything larger stays, attached or not."""
    if (box := inside_box(values)) is None:
        return values
    inside = values[box] < 0
    air, _ = ndimage.label(~np.pad(inside, 1))
    solid = (air != 1)[1:-1, 1:-1, 1:-1]
    pieces, _ = ndimage.label(solid)
    sizes = np.bincount(pieces[solid])
    solid &= (sizes >= min(SPECK, sizes.max()))[pieces]
    cleaned = values.copy()
    cleaned[box][solid != inside] *= -1
    return cleaned


def on_ground(vertices: np.ndarray) -> np.ndarray:
    """Standing on y = 0, over the origin."""
    low, high = bounds(vertices)
    return vertices - ((low[0] + high[0]) / 2, low[1], (low[2] + high[2]) / 2)
