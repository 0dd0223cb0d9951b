"""Grow whatever is thinner than a wall, by joining balls as wide as a wall to it. Lengths are in cells."""

import numpy as np
from scipy import ndimage

from bestiary.sdf.repair import add_balls

NEAR_SURFACE = 0.7  # Nodes this near the surface stand for it.
SLANT = 1.08  # A triangle's normal may differ from the field's, and cross a part that is this much thicker.
MARGIN = 0.2  # added to a ball's radius, for what marching cubes shave off
LEAST_RADIUS = 1.1  # A smaller ball would not be round on the grid.
STEP = 0.25  # along a ray
ROUNDS = 4  # Where two grown parts touch, the web between them is thin in its turn.


def with_walls(values: np.ndarray, wall: float) -> np.ndarray:
    """A ray straight into a ball crosses all its width, so the surface that balls add is never thin."""
    values = values.astype(np.float32)
    thinnest = SLANT * wall + MARGIN
    for _ in range(ROUNDS):
        centres = _middles_of_thin_parts(values, thinnest)
        if not len(centres):
            break
        add_balls(values, centres, max(thinnest / 2 + MARGIN, LEAST_RADIUS))
    return values


def _middles_of_thin_parts(values: np.ndarray, thinnest: float) -> np.ndarray:
    """Halfway along each ray that goes straight into the surface, and comes out again too soon."""
    nodes = np.argwhere(np.abs(values[1:-1, 1:-1, 1:-1]) < NEAR_SURFACE) + 1
    steps = np.eye(3, dtype=int)
    slopes = np.column_stack([values[*(nodes + step).T] - values[*(nodes - step).T] for step in steps])
    inwards = -slopes / np.linalg.norm(slopes, axis=1, keepdims=True).clip(1e-6)
    starts = nodes + values[*nodes.T][:, None] * inwards

    depths = np.linspace(0, thinnest, int(thinnest / STEP) + 2)[1:]
    along = starts[:, None] + depths[:, None] * inwards[:, None]
    is_inside = ndimage.map_coordinates(values, along.T, order=1, mode="nearest").T < 0
    comes_out = is_inside[:, :-1] & ~is_inside[:, 1:]
    thin = comes_out.any(axis=1)
    crossed = depths[comes_out[thin].argmax(axis=1)] + STEP / 2
    return (starts[thin] + crossed[:, None] / 2 * inwards[thin]).astype(np.float32)
