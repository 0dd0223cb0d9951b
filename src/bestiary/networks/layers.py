"""Pieces that several networks share."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional as F


def fold(grid: Tensor, factor: int) -> Tensor:
    """Move each cube of `factor` cells a side into the channels."""
    batch, channels, x, y, z = grid.shape
    cubes = grid.movedim(1, -1).reshape(batch, x // factor, factor, y // factor, factor, z // factor, -1)
    return cubes.permute(0, 1, 3, 5, 2, 4, 6).flatten(4).movedim(-1, 1)


def unfold(grid: Tensor, factor: int) -> Tensor:
    batch, _, x, y, z = grid.shape
    cubes = grid.movedim(1, -1).reshape(batch, x, y, z, factor, factor, -1)
    return cubes.permute(0, 1, 4, 2, 5, 3, 6).reshape(batch, x * factor, y * factor, z * factor, -1).movedim(-1, 1)


class Pointwise(nn.Linear):
    """A 1x1x1 convolution as a matrix product, which is faster on a CPU."""

    def forward(self, grid: Tensor) -> Tensor:
        return super().forward(grid.movedim(1, -1)).movedim(-1, 1)


def zeroed(layer: nn.Linear | nn.Conv3d) -> nn.Module:
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.gather = nn.Conv3d(width, width, 3, padding=1)
        self.mix = Pointwise(width, width)

    def forward(self, grid: Tensor) -> Tensor:
        return grid + self.mix(F.silu(self.gather(grid)))


class TimeEmbedding(nn.Module):
    FREQUENCIES = 32

    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(2 * self.FREQUENCIES, width), nn.SiLU(), nn.Linear(width, width))

    def forward(self, timesteps: Tensor) -> Tensor:
        frequencies = torch.logspace(math.log10(1e-3), math.log10(0.2), self.FREQUENCIES, device=timesteps.device)
        angles = timesteps[:, None] * frequencies
        return self.layers(torch.cat([angles.cos(), angles.sin()], dim=1))


def modulated(features: Tensor, scale: Tensor, shift: Tensor) -> Tensor:
    return torch.addcmul(shift, F.layer_norm(features, features.shape[-1:]), 1 + scale)


def feed_forward(width: int, hidden: int) -> nn.Module:
    return nn.Sequential(nn.Linear(width, hidden), nn.SiLU(), zeroed(nn.Linear(hidden, width)))
