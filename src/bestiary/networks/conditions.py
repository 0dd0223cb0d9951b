"""What a sample is asked to be, and the tokens that tell a denoiser so."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

HINTS = 32  # leading numbers of an outline that a hint guesses at
EXACT = 10.0  # makes a hint's token as large as a species' at the start of training


class Conditions(NamedTuple):
    """A row for each sample. A row of zeros asks for nothing."""

    species: Tensor
    action: Tensor
    hint: Tensor
    """A guess at how the first numbers of the outline differ from those of a typical animal of the species.

    It is what a text, a picture or a partial shape says beyond the species and the action.
    """

    def take(self, rows: Tensor | slice) -> "Conditions":
        return Conditions(*(weights[rows] for weights in self))

    def to(self, device: torch.device) -> "Conditions":
        return Conditions(*(weights.to(device) for weights in self))

    def blank(self) -> "Conditions":
        return Conditions(*map(torch.zeros_like, self))

    def join(self, *others: "Conditions") -> "Conditions":
        return Conditions(*map(torch.cat, zip(self, *others, strict=True)))

    def for_unet(self, exact: Tensor) -> "Conditions":
        """An offset to an outline means nothing to the UNet. Its hint says whether each row's points are exact."""
        hint = torch.zeros_like(self.hint)
        hint[:, 0] = EXACT * exact
        return self._replace(hint=hint)

    def dropped(self, chance: float) -> "Conditions":
        """Each condition left out at random, and as often all of them, so that a denoiser learns every subset."""
        kept = torch.rand(1 + len(self), len(self.species), 1) > chance
        return Conditions(*(weights * (kept[0] & own) for weights, own in zip(self, kept[1:], strict=True)))


class ConditionTokens(nn.Module):
    """`[batch, token, width]`: one token for each condition."""

    def __init__(self, species: int, actions: int, width: int) -> None:
        super().__init__()
        self.blank_embedding = nn.Parameter(0.1 * torch.randn(3, width))
        self.species_embedding = nn.Parameter(0.3 * torch.randn(species, width))
        self.action_embedding = nn.Parameter(0.3 * torch.randn(actions, width))
        self.hint_embedding = nn.Parameter(0.03 * torch.randn(HINTS, width))

    def forward(self, conditions: Conditions) -> Tensor:
        embeddings = self.species_embedding, self.action_embedding, self.hint_embedding
        asked = [weights @ embedding for weights, embedding in zip(conditions, embeddings, strict=True)]
        return self.blank_embedding + torch.stack(asked, dim=1)
