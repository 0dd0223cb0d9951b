"""Points on a surface, as features on the latent grid."""

from itertools import product

import torch
from torch import Tensor, nn

from bestiary.networks.autoencoder import CompactAutoencoder

BIN = 2  # cells of the field along a bin's side
BINS = CompactAutoencoder.stride // BIN  # along a latent cell's side
WINDOW = BINS + 2  # a latent cell also sees one bin beyond each side


class PointEncoder(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(WINDOW**3, 3 * width), nn.SiLU(), nn.Linear(3 * width, width))

    def forward(self, points: Tensor, cells: tuple[int, ...]) -> Tensor:
        """From `[batch, point, xyz]` in the field's cells, to so many latent cells. Crowded points count as few."""
        windows = 3 * splat((points - 0.5) / BIN + 1, tuple(count * BINS + 2 for count in cells)).mul(2).tanh()
        for axis in (1, 2, 3):
            windows = windows.unfold(axis, WINDOW, BINS)
        return self.layers(windows.flatten(4)).movedim(-1, 1)


def splat(points: Tensor, bins: tuple[int, ...]) -> Tensor:
    """Share each point among the eight nodes around it. One that is off the grid counts for nothing."""
    last = points.new_tensor(bins) - 1
    on_grid = ((points >= 0) & (points <= last)).all(dim=2)
    points = points.clamp(torch.zeros_like(last), last - 1e-3)
    x, y, z = points.long().unbind(dim=2)
    first = (x * bins[1] + y) * bins[2] + z
    shares = [(1 - part, part) for part in points.frac().unbind(dim=2)]
    grid = points.new_zeros(len(points), bins[0] * bins[1] * bins[2])
    for i, j, k in product((0, 1), repeat=3):
        node = first + ((i * bins[1] + j) * bins[2] + k)
        grid.scatter_add_(1, node, on_grid * shares[0][i] * shares[1][j] * shares[2][k])
    return grid.unflatten(1, bins)
