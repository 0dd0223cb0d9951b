"""The denoiser of outlines: a residual MLP."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from bestiary.networks.conditions import HINTS, Conditions, ConditionTokens
from bestiary.networks.layers import TimeEmbedding, feed_forward, modulated, zeroed

DEPTH = 4  # residual blocks
CONTEXT = 128  # numbers that carry the time and the conditions to each block


class ShapePrior(nn.Module):
    def __init__(self, components: int, width: int, species: int, actions: int) -> None:
        super().__init__()
        self.tokens = ConditionTokens(species, actions, CONTEXT)
        self.time = TimeEmbedding(CONTEXT)
        self.modulation = zeroed(nn.Linear(CONTEXT, 2 * DEPTH * width))
        self.enter = nn.Linear(components + HINTS, width)
        self.blocks = nn.ModuleList(feed_forward(width, 2 * width) for _ in range(DEPTH))
        self.leave = nn.Linear(width, components)
        self.gates = zeroed(nn.Linear(CONTEXT, components))

    def forward(self, noisy: Tensor, timesteps: Tensor, conditions: Conditions) -> Tensor:
        context = F.silu(self.time(timesteps) + self.tokens(conditions).sum(dim=1))
        features = entered = self.enter(torch.cat([noisy, conditions.hint], dim=1))
        for block, modulation in zip(self.blocks, self.modulation(context).chunk(DEPTH, dim=1), strict=True):
            features = features + block(modulated(features, *modulation.chunk(2, dim=1)))
        # The input reaches the output through the gates alone, so the blocks need not cancel its noise.
        return self.leave(features - entered) + self.gates(context) * noisy
