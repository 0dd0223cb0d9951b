"""What a sample is asked to be, and the tokens that tell a denoiser so."""

from typing import NamedTuple

import torch
from torch import Tensor, nn


class Conditions(NamedTuple):
    """A row of weights over the model's names for each sample. A row of zeros asks for nothing."""

    species: Tensor
    action: Tensor

    def take(self, rows: Tensor | slice) -> "Conditions":
        return Conditions(*(weights[rows] for weights in self))

    def blank(self) -> "Conditions":
        return Conditions(*map(torch.zeros_like, self))

    def join(self, other: "Conditions") -> "Conditions":
        return Conditions(*map(torch.cat, zip(self, other, strict=True)))

    def dropped(self, chance: float) -> "Conditions":
        """Each condition left out at random, and as often all of them, so that a denoiser learns every subset."""
        kept = torch.rand(1 + len(self), len(self.species), 1) > chance
        return Conditions(*(weights * (kept[0] & own) for weights, own in zip(self, kept[1:], strict=True)))


class ConditionTokens(nn.Module):
    """`[batch, token, width]`. The denoisers take any number, so another kind of condition is more tokens."""

    def __init__(self, species: int, actions: int, width: int) -> None:
        super().__init__()
        self.blank_embedding = nn.Parameter(0.1 * torch.randn(2, width))
        self.species_embedding = nn.Parameter(0.3 * torch.randn(species, width))
        self.action_embedding = nn.Parameter(0.3 * torch.randn(actions, width))

    def forward(self, conditions: Conditions) -> Tensor:
        asked = conditions.species @ self.species_embedding, conditions.action @ self.action_embedding
        return self.blank_embedding + torch.stack(asked, dim=1)
