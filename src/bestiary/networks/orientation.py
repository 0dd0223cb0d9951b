"""A small network that points out an animal's up and forward, from points on its surface."""

import math

import torch
from torch import Tensor, nn

from bestiary.networks.layers import Pointwise, Residual, fold

CELLS = (32, 24, 16)  # along the principal axes, longest first
CELL = 0.14  # in root mean square radii of the cloud
WIDTHS = (24, 48, 96)


def principal_frames(clouds: Tensor) -> Tensor:
    """Rotations whose rows are each centred cloud's axes, longest first. Their signs are arbitrary."""
    axes = torch.linalg.eigh(clouds.mT @ clouds).eigenvectors.flip(-1).mT
    return axes * axes.det()[:, None, None]


class OrientationNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.levels = nn.ModuleList(
            nn.Sequential(Pointwise(8 * before, width), Residual(width))
            for before, width in zip((1, *WIDTHS), WIDTHS, strict=False)
        )
        self.head = nn.Sequential(
            Pointwise(WIDTHS[-1], 32),
            nn.Flatten(),
            nn.Linear(32 * math.prod(CELLS) // 512, 192),
            nn.SiLU(),
            nn.Linear(192, 6),
        )

    def forward(self, clouds: Tensor) -> Tensor:
        """`[batch, 2, 3]`: up and forward, for centred clouds that lie roughly along their principal axes."""
        cells = torch.tensor(CELLS, device=clouds.device)
        radius = clouds.square().sum(dim=2).mean(dim=1).sqrt()[:, None, None]
        x, y, z = (clouds / (CELL * radius) + cells / 2).long().clamp(min=0).minimum(cells - 1).unbind(dim=2)
        grid = torch.zeros(len(clouds), math.prod(CELLS), device=clouds.device)
        grid = grid.scatter_(1, (x * CELLS[1] + y) * CELLS[2] + z, 1.0).view(-1, 1, *CELLS)
        for level in self.levels:
            grid = level(fold(grid, 2))
        return self.head(grid).float().unflatten(1, (2, 3))
