"""Remesh an upright animal at its printed size, with walls that a nozzle can lay and soles that lie on the bed."""

import numpy as np
from scipy import ndimage
from trimesh import Trimesh

from bestiary.mesh.painting import painted_like
from bestiary.mesh.rendering import UPRIGHT, vertex_colours
from bestiary.printing.order import FACE_BUDGET
from bestiary.printing.walls import with_walls
from bestiary.sdf.cleanup import finished, on_ground, without_specks
from bestiary.sdf.grid import Field
from bestiary.sdf.narrow_band import BAND, signed
from bestiary.sdf.repair import joined
from bestiary.sdf.thickening import thicken

WALL = 0.8  # millimetres: two lines of a 0.4 mm nozzle
SHORTEST = 5.0  # millimetres. A smaller animal would be all wall, so it is only stood on the bed.
CELLS = 160  # along the longest side, which is finer than the model's own grid
FINEST_CELL = WALL / 4  # millimetres
LEAST_RADIUS = 0.8  # cells: a thinner part would fall apart on the grid
PADDING = 2 * BAND  # cells around the animal
# As shares of the longest side:
NEAR_BED = 0.035  # a foot that ends within this of the bed is brought down to it
SOLE_DEPTH = 0.008  # how far above its lowest point a foot's section is taken for its sole

Z_UP = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])
"""From +Y up and facing +Z, to +Z up and facing -Y, which is towards a printer's front."""


def figurine(animal: Trimesh, millimetres: float) -> Trimesh:
    """Z-up, on the bed and over the origin, with a longest side of `millimetres`."""
    vertices = on_ground(np.asarray(animal.vertices)) * millimetres / animal.extents.max()
    mesh = Trimesh(vertices, animal.faces, vertex_colors=vertex_colours(animal), process=False)
    budget = animal.metadata.get(FACE_BUDGET)
    if millimetres >= SHORTEST:
        mesh = _remeshed(mesh, millimetres, budget)
    mesh.vertices = (on_ground(np.asarray(mesh.vertices)) * millimetres / mesh.extents.max()) @ Z_UP.T
    mesh.metadata.update({UPRIGHT: Z_UP.T.tolist(), FACE_BUDGET: budget})
    return mesh


def _remeshed(animal: Trimesh, millimetres: float, budget: int | None) -> Trimesh:
    field = _printable_field(np.asarray(animal.vertices), np.asarray(animal.faces), millimetres)
    mesh = finished(field, budget)
    # Decimation moves the soles' vertices a little.
    heights = mesh.vertices[:, 1]
    mesh.vertices[heights < field.spacing / 4, 1] = 0
    return painted_like(mesh, animal)


def _printable_field(vertices: np.ndarray, faces: np.ndarray, millimetres: float) -> Field:
    """The bed, at y = 0, lies halfway between two layers of nodes."""
    spacing = max(millimetres / CELLS, FINEST_CELL)
    origin = vertices.min(axis=0) - (PADDING - 0.5) * spacing
    cells = np.ceil(np.ptp(vertices, axis=0) / spacing).astype(int) + 2 * PADDING
    values = signed((vertices - origin) / spacing, faces, tuple(cells.tolist()))

    # Grown tips make the animal up to a wall longer, and it is shrunk back to its length afterwards.
    wall = WALL * (1 + WALL / millimetres) / spacing
    values = joined(without_specks(thicken(values, LEAST_RADIUS)))
    # A new sole may be a thin peg, and a foot that has grown needs its sole again.
    values = _with_soles(values, millimetres / spacing, wall)
    values = _with_soles(with_walls(values, wall), millimetres / spacing, wall)
    # With opposite values on its two sides, the surface lies exactly on the bed.
    values[:, :PADDING] = np.abs(values[:, :PADDING])
    return Field(without_specks(values) * np.float32(spacing), origin, spacing)


def _with_soles(values: np.ndarray, length: float, wall: float) -> np.ndarray:
    """Each foot near the bed goes straight down through it. The lengths are in cells."""
    values = values.copy()
    above = values[:, PADDING:]
    feet, count = ndimage.label(above[:, : int(NEAR_BED * length) + 1] < 0)
    for foot in range(1, count + 1):
        own = feet == foot
        level = int(own.any(axis=(0, 2)).argmax() + max(SOLE_DEPTH * length, 1))
        # A toe that slopes to the bed would be thinner than a wall at its edge.
        top = max(level, int(np.ceil(wall + 0.5)))
        around = ndimage.binary_dilation(own[:, : level + 1].any(axis=1), iterations=BAND)
        sole = np.where(around, above[:, : level + 1].min(axis=1), BAND)
        above[:, :top] = np.minimum(above[:, :top], sole[:, None])
    values[:, :PADDING] = above[:, :1]
    return values
