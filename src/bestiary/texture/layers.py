"""A coat is a ground colour, with layers of paint over it.

A layer is known at the vertices, by how far inside its edge each is. That varies smoothly, so its edge can be found
between the vertices, as sharply as a texture allows.
"""

from typing import NamedTuple

import numpy as np

from bestiary.texture.coat import Colour


class Layer(NamedTuple):
    inside: np.ndarray
    """In the units of a body map."""
    colour: Colour | np.ndarray
    blur: float = 0.0
    """The width of its edge."""
    opacity: float = 1.0


def paint_over(colours: np.ndarray, layer: Layer, grain: float) -> None:
    """`colours` is `[RGB, point]`. No edge is sharper than the `grain`, the distance between points."""
    width = max(layer.blur, grain)
    touched = np.flatnonzero(layer.inside > -width / 2)
    cover = np.minimum(layer.inside[touched] / width + 0.5, 1) * layer.opacity
    for channel, level in zip(colours, layer.colour, strict=True):
        before = channel[touched]
        channel[touched] = before + cover * (float(level) - before)
