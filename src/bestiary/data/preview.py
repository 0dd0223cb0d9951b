"""A sheet that shows what was understood of each source."""

import numpy as np
from PIL import Image

from bestiary.data.dataset import Dataset, Shape
from bestiary.mesh.rendering import sheet
from bestiary.sdf.rendering import draw_field

MOST_TILES = 80


def preview(dataset: Dataset) -> bytes:
    """The first shape of each source, or of an even spread of the sources when there are many."""
    firsts = [shape for shape in dataset.shapes if shape.row == 0]
    shown = np.linspace(0, len(firsts) - 1, min(len(firsts), MOST_TILES)).astype(int)
    return sheet([_tile(dataset, firsts[index]) for index in shown])


def _tile(dataset: Dataset, shape: Shape) -> Image.Image:
    labels = ", ".join(filter(None, (shape.species, shape.action, shape.split)))
    return draw_field(dataset.values(shape), f"{shape.source[-34:]}\n{labels}")
