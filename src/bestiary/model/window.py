"""The part of the grid around some points. The rest is air, so the networks need not run there."""

from typing import NamedTuple

import numpy as np

from bestiary.networks.autoencoder import CompactAutoencoder
from bestiary.sdf.grid import Cells

STRIDE = CompactAutoencoder.stride
BLOCK = 2 * STRIDE  # cells along the side of one of the UNet's coarsest cells
MARGIN = 2.0  # cells beyond the outermost points


class Window(NamedTuple):
    """In cells. It starts at any cell, and is a whole number of blocks."""

    corner: np.ndarray
    size: np.ndarray
    cells: Cells
    """Of the whole grid."""

    @classmethod
    def around(cls, points: np.ndarray, cells: Cells) -> "Window":
        low = np.floor(points.min(axis=0) - MARGIN + 1e-3).astype(int).clip(0)
        high = np.ceil(points.max(axis=0) + MARGIN - 1e-3).astype(int) + 1
        size = (-((low - high) // BLOCK) * BLOCK).clip(BLOCK, cells)
        corner = ((low + high - size) // 2).clip(0, cells - size)
        return cls(corner, size, cells)

    @property
    def latent_corner(self) -> list[int]:
        return (self.corner // STRIDE).tolist()

    @property
    def latent_size(self) -> list[int]:
        return (self.size // STRIDE).tolist()

    def on_grid(self, values: np.ndarray) -> np.ndarray:
        """The whole field, from the window's."""
        whole = np.ones(self.cells, values.dtype)
        whole[tuple(map(slice, self.corner, self.corner + self.size))] = values
        return whole
