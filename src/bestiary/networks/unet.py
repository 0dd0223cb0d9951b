"""The time-conditional 3D UNet: a convolutional level with a skip, around attention at half the size."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from bestiary.networks.conditions import Conditions, ConditionTokens
from bestiary.networks.layers import (
    Convolution,
    Pointwise,
    Residual,
    TimeEmbedding,
    feed_forward,
    fold,
    modulated,
    unfold,
    zeroed,
)

FINE_WIDTH = 32
HEAD = 32


class Outline(NamedTuple):
    numbers: Tensor
    sketch: Tensor
    """The same outline as a blurred latent."""


class Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.modulation_embedding = nn.Parameter(torch.zeros(4 * width))
        self.project = nn.Linear(width, 3 * width)
        self.merge = zeroed(nn.Linear(width, width))
        self.feed_forward = feed_forward(width, 4 * width)

    def forward(self, tokens: Tensor, modulation: Tensor) -> Tensor:
        first, second = (modulation + self.modulation_embedding.to(modulation.dtype)).chunk(2, dim=-1)
        heads = self.project(modulated(tokens, *first.chunk(2, dim=-1))).unflatten(2, (3, -1, HEAD))
        query, key, value = heads.permute(2, 0, 3, 1, 4).contiguous()
        # Written out: on a CPU, the fused kernel's backward pass alone takes longer than the rest of a step.
        attended = (query * HEAD**-0.5 @ key.mT).softmax(dim=-1) @ value
        tokens = tokens + self.merge(attended.transpose(1, 2).flatten(2))
        return tokens + self.feed_forward(modulated(tokens, *second.chunk(2, dim=-1)))


class UNet(nn.Module):
    def __init__(self, shape: tuple[int, ...], components: int, width: int, depth: int, species: int, actions: int):
        """With no `components` it takes no outline."""
        super().__init__()
        channels, cells = shape[0], math.prod(shape[1:]) // 8
        inputs = channels * (2 if components else 1)
        self.tokens = ConditionTokens(species, actions, width)
        self.time = TimeEmbedding(width)
        self.outline = nn.Linear(components, width) if components else None
        self.modulation = zeroed(nn.Linear(width, 4 * width))
        self.gates = zeroed(nn.Linear(width, FINE_WIDTH + inputs))
        self.enter = Convolution(inputs, FINE_WIDTH)
        self.down = Pointwise(8 * FINE_WIDTH, width)
        self.position_embedding = nn.Parameter(0.2 * torch.randn(cells, width))
        self.blocks = nn.ModuleList(Attention(width) for _ in range(depth))
        self.up = Pointwise(width, 8 * FINE_WIDTH)
        self.refine = nn.Sequential(Residual(FINE_WIDTH), Residual(FINE_WIDTH))
        self.leave = zeroed(Pointwise(FINE_WIDTH, channels))

    def forward(
        self, noisy: Tensor, timesteps: Tensor, conditions: Conditions, outline: Outline | None = None
    ) -> Tensor:
        asked, time = self.tokens(conditions), self.time(timesteps)
        inputs, context = noisy, time + asked.sum(dim=1)
        if self.outline and outline:
            inputs, context = torch.cat([noisy, outline.sketch], dim=1), context + self.outline(outline.numbers)
        skip_gate, input_gates = self.gates(F.silu(time))[..., None, None, None].tensor_split([FINE_WIDTH], dim=1)
        fine = self.enter(inputs.contiguous(memory_format=torch.channels_last_3d))
        coarse = self.down(fold(F.silu(fine), 2)).movedim(1, -1)

        cells = coarse.flatten(1, 3) + self.position_embedding
        tokens = torch.cat([cells, asked], dim=1).to(coarse.dtype)
        modulation = self.modulation(F.silu(context))[:, None]
        for block in self.blocks:
            tokens = block(tokens, modulation)
        coarse = F.layer_norm(tokens[:, : cells.shape[1]], tokens.shape[-1:]).reshape(coarse.shape)

        fine = torch.addcmul(unfold(self.up(coarse.movedim(-1, 1)), 2), fine, 1 + skip_gate)
        # Every target is partly the input itself, in a share that depends on the time alone.
        passed = (inputs * input_gates).unflatten(1, (-1, noisy.shape[1])).sum(dim=1)
        return self.leave(self.refine(fine)) + passed
