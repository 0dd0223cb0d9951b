"""Pictures of fields."""

import numpy as np
from PIL import Image

from bestiary.mesh.rendering import TILE, draw, labelled
from bestiary.sdf.grid import Field
from bestiary.sdf.meshing import NoSurface, to_mesh


def draw_field(values: np.ndarray, label: str = "", size: int = TILE) -> Image.Image:
    try:
        return draw(to_mesh(Field(values, np.zeros(3), 1.0)), label, size)
    except NoSurface:
        return labelled(Image.new("RGB", (size, size), "white"), f"{label}\n(no surface)")
