"""Meshes and fields with known answers."""

import numpy as np
import trimesh
from scipy.ndimage import map_coordinates


def sphere(radius=1.0, centre=(0, 0, 0), subdivisions=4):
    return trimesh.creation.icosphere(subdivisions, radius).apply_translation(centre)


def box(extents, centre=(0, 0, 0)):
    return trimesh.creation.box(extents).apply_translation(centre)


def joined(*meshes):
    return trimesh.util.concatenate(meshes)


def raw(vertices, faces):
    return trimesh.Trimesh(vertices, faces, process=False)


def nodes(field):
    return field.origin + field.spacing * np.moveaxis(np.indices(field.values.shape), 0, -1)


def value_at(field, points):
    cells = (np.asarray(points, float) - field.origin) / field.spacing
    return map_coordinates(
        field.values, np.moveaxis(cells.reshape(*cells.shape[:-1] or (1,), 3), -1, 0), order=1, mode="nearest"
    )


def overlap(first, second):
    """The IoU of two fields that need not share a grid."""
    inside, other = first.values < 0, value_at(second, nodes(first)) < 0
    return (inside & other).sum() / (inside | other).sum()


def toy_animal(legs=4, tail=True):
    """A boolean grid: a trunk on posts, a head, and a tail that hangs to the ground."""
    grid = np.zeros((32, 48, 64), bool)
    grid[8:24, 22:36, 12:48] = grid[13:19, 30:44, 46:58] = True
    for x, z in [(9, 42), (19, 42), (9, 14), (19, 14)][:legs]:
        grid[x : x + 4, 2:22, z : z + 4] = True
    if tail:
        grid[15:17, 33:35, 6:12] = grid[15:17, 2:35, 6:8] = True
    return grid
