"""Decals: eyes, noses and claws are smaller than a mesh's triangles, so they are drawn point by point."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from bestiary.texture.body_map import direction, length
from bestiary.texture.layers import Layer, paint_over

Drawing = Callable[[np.ndarray, np.ndarray], Iterable[Layer]]
"""From `[xyz, point]` in a decal's frame, and the mean colour of the coat under it."""


@dataclass(frozen=True)
class Decal:
    """Its frame has x across the surface, y up it and z out of it, in multiples of its size."""

    centre: np.ndarray
    axes: np.ndarray
    size: float
    reach: float
    """In multiples of its size."""
    draw: Drawing

    def covers(self, points: np.ndarray, margin: float = 0.0) -> np.ndarray:
        return length(points - self.centre[:, None].astype(np.float32)) < self.reach * self.size + margin

    def paint(self, colours: np.ndarray, points: np.ndarray, grain: float) -> None:
        """`colours` is `[RGB, point]`, and `grain` is the distance between points."""
        if not len(own := np.flatnonzero(self.covers(points))):
            return
        offsets = points.take(own, axis=1) - self.centre[:, None].astype(np.float32)
        local = np.einsum("ax,xp->ap", (self.axes / self.size).astype(np.float32), offsets)
        patch = colours.take(own, axis=1)
        for layer in self.draw(local, patch.mean(axis=1)):
            paint_over(patch, layer, grain / self.size)
        colours[:, own] = patch


def axes_facing(outward: np.ndarray, up: np.ndarray) -> np.ndarray:
    across = direction(np.cross(up, outward))
    return np.array([across, np.cross(direction(outward), across), direction(outward)])


def flattened(points: np.ndarray) -> np.ndarray:
    """`[xy, point]`, as far from the middle as in space, so that a drawing wraps round a curve."""
    return points[:2] * (length(points) / length(points[:2]).clip(1e-6))


def oval(x: np.ndarray, y: np.ndarray, half_width: float, half_height: float) -> np.ndarray:
    """About how far inside its edge each point is."""
    return min(half_width, half_height) * (1 - np.sqrt((x / half_width) ** 2 + (y / half_height) ** 2))
