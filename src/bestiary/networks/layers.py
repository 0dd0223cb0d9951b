"""Pieces that several networks share."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

CACHED_SCORES = 2**21  # attention scores that fit in a CPU's cache


def fold(grid: Tensor, factor: int) -> Tensor:
    """Move each cube of `factor` cells a side into the channels."""
    batch, channels, x, y, z = grid.shape
    cubes = grid.movedim(1, -1).reshape(batch, x // factor, factor, y // factor, factor, z // factor, -1)
    return cubes.permute(0, 1, 3, 5, 2, 4, 6).flatten(4).movedim(-1, 1)


def unfold(grid: Tensor, factor: int) -> Tensor:
    """The inverse of `fold`."""
    batch, _, x, y, z = grid.shape
    cubes = grid.movedim(1, -1).reshape(batch, x, y, z, factor, factor, -1)
    return cubes.permute(0, 1, 4, 2, 5, 3, 6).reshape(batch, x * factor, y * factor, z * factor, -1).movedim(-1, 1)


def boxes(grids: Tensor, corners: Tensor, size: Sequence[int]) -> Tensor:
    """From each of `[batch, channel, x, y, z]` grids, the box that starts at its own corner."""
    spans = ([slice(start, start + side) for start, side in zip(own, size, strict=True)] for own in corners.tolist())
    return torch.stack([grid[:, x, y, z] for grid, (x, y, z) in zip(grids, spans, strict=True)])


class Pointwise(nn.Linear):
    """A 1x1x1 convolution as a matrix product, which is faster on a CPU."""

    def forward(self, grid: Tensor) -> Tensor:
        return super().forward(grid.movedim(1, -1)).movedim(-1, 1)


class Convolution(nn.Conv3d):
    """3x3x3, keeping the size."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs, 3, padding=1)

    def forward(self, grid: Tensor) -> Tensor:
        # Given one small float32 grid, PyTorch passes over oneDNN for a kernel that is several times slower.
        if grid.is_cpu and torch.backends.mkldnn.is_available() and not torch.is_autocast_enabled("cpu"):
            return torch.mkldnn_convolution(grid, self.weight, self.bias, (1, 1, 1), (1, 1, 1), (1, 1, 1), 1)
        return super().forward(grid)


class GroupNorm(nn.GroupNorm):
    def forward(self, grid: Tensor) -> Tensor:
        # With channels last, PyTorch's CPU kernel loses digits of the variance that float32 would have kept.
        return super().forward(grid.contiguous() if grid.dtype == torch.float32 else grid)


def zeroed(layer: nn.Module) -> nn.Module:
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


class Block(nn.Module):
    """A part of a network whose activations training may recompute rather than keep."""


class Scaling(nn.Module):
    """The latents' mean and scale, which a denoiser sees them without."""

    mean: Tensor
    scale: Tensor

    def __init__(self, shape: tuple[int, ...], learned: bool = True, by_cell: bool = True) -> None:
        super().__init__()
        self.shape = shape
        self.learned = learned
        self.register_buffer("mean", torch.zeros(shape if by_cell else (shape[0], 1, 1, 1)), persistent=learned)
        self.register_buffer("scale", torch.ones(()), persistent=learned)

    def fit(self, latents: Tensor) -> None:
        if self.learned:
            self.mean.copy_(latents.sum_to_size(self.mean.shape) * self.mean.numel() / latents.numel())
            self.scale.copy_((latents - self.mean).square().mean().sqrt().clamp(min=1e-3))

    def standardise(self, latents: Tensor) -> Tensor:
        return (latents - self.mean) / self.scale

    def restore(self, standard: Tensor) -> Tensor:
        return standard * self.scale + self.mean


class Residual(Block):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.gather = Convolution(width, width)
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


def attend(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    """On `[batch, head, token, width]`."""
    if not query.is_cpu or (query.dtype == torch.float32 and not query.requires_grad):
        return F.scaled_dot_product_attention(query, key, value)
    # The fused CPU kernel gains nothing from bfloat16, and its backward pass takes longer than the rest of a step.
    rows = max(CACHED_SCORES // key[..., 0].numel(), 64)
    key = key.mT.contiguous() * key.shape[3] ** -0.5
    return torch.cat([(some @ key).softmax(dim=3) @ value for some in query.split(rows, dim=2)], dim=2)


def modulated(features: Tensor, scale: Tensor, shift: Tensor) -> Tensor:
    """Adaptive layer normalisation."""
    return torch.addcmul(shift, F.layer_norm(features, features.shape[-1:]), 1 + scale)


def feed_forward(width: int, hidden: int, outputs: int | None = None) -> nn.Module:
    return nn.Sequential(nn.Linear(width, hidden), nn.SiLU(), zeroed(nn.Linear(hidden, outputs or width)))
