"""A sheet that shows what was understood of each source."""

import numpy as np
from PIL import Image
from scipy.spatial import KDTree
from trimesh.visual import ColorVisuals

from bestiary.data.dataset import Dataset, Shape
from bestiary.mesh.rendering import draw, sheet
from bestiary.sdf.meshing import NoSurface, to_mesh
from bestiary.sdf.rendering import draw_field

MAX_TILES = 80
# How many letters fit across a tile.
LABEL_LENGTH = 34


def preview(dataset: Dataset) -> bytes:
    """The first shape of each source. Of very many, those that fail their checks and an even spread of the rest."""
    firsts = [shape for shape in dataset.shapes if shape.row == 0]
    unsound = dataset.unsound_sources()
    shown = {*[number for number, shape in enumerate(firsts) if shape.source in unsound][: MAX_TILES // 2]}
    others = [number for number in range(len(firsts)) if number not in shown]
    spread = np.linspace(0, len(others) - 1, min(len(others), MAX_TILES - len(shown))).astype(int)
    shown |= {others[place] for place in spread}
    return sheet([_tile(dataset, firsts[number], dataset.sources[number]["coloured"]) for number in sorted(shown)])


def _tile(dataset: Dataset, shape: Shape, coloured: bool) -> Image.Image:
    label = shape.source[-LABEL_LENGTH:] + "\n" + ", ".join(filter(None, (shape.species, shape.action, shape.split)))
    try:
        mesh = to_mesh(dataset.field(shape))
    except NoSurface:
        return draw_field(dataset.values(shape), label)
    if coloured:
        points, colours = dataset.read(shape, "points", "colours")
        mesh.visual = ColorVisuals(mesh, vertex_colors=colours[KDTree(points).query(mesh.vertices)[1]])
    return draw(mesh, label)
