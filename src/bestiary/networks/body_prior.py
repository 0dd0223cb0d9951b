"""The denoiser of bodies, and the principal components that it works in."""

import torch
from torch import Tensor, nn

from bestiary.networks.conditions import Conditions
from bestiary.networks.shape_prior import ShapePrior
from bestiary.settings import ANCHORS

WIDTH = 256
SLOTS = 6  # bones that an anchor may follow, in one body or another
GLANCE = 64  # numbers of a component that are enough to tell it from another, or from an empty one
LEAST_NEW = 1.0  # how far a body must lie from the components so far, to be given one more


class BodyPrior(nn.Module):
    """A body is a row of numbers here. Its code is its place along the components, and then its proportions."""

    slots: Tensor
    """`[anchor, slot]`: the joints whose skin weights are in a row."""
    mean: Tensor
    directions: Tensor
    unit: Tensor
    """How far a code's number of 1 moves the row along its direction."""
    learned: Tensor
    """1 for each of the model's bodies that it can make."""

    def __init__(self, row: int, components: int, proportions: int, species: int, bodies: int) -> None:
        super().__init__()
        self.code_length = components + proportions
        self.register_buffer("slots", torch.zeros(ANCHORS, SLOTS))
        self.register_buffer("mean", torch.zeros(row))
        self.register_buffer("directions", torch.zeros(components, row))
        self.register_buffer("unit", torch.zeros(1))
        self.register_buffer("learned", torch.zeros(bodies))
        self.denoiser = ShapePrior(self.code_length, WIDTH, species, bodies)

    def forward(self, noisy: Tensor, timesteps: Tensor, conditions: Conditions) -> Tensor:
        """A body has no action, so that condition names the training body that it takes after."""
        return self.denoiser(noisy, timesteps, conditions)

    @property
    def used(self) -> int:
        """How many components are filled."""
        return int(self.directions[:, :GLANCE].any(dim=1).sum())

    def extend(self, rows: Tensor) -> None:
        """Fill empty components with what the others miss of these rows. Those in use stay, so codes keep meaning."""
        if not self.unit:
            self.mean.copy_(rows.mean(dim=0).half())
            spread = (rows - self.mean).square().sum(dim=1).mean() / len(self.directions)
            self.unit.copy_(spread.sqrt().clamp(min=LEAST_NEW).half())
        missed = rows - self.rows(self.places(rows))
        _, singular, found = torch.linalg.svd(missed, full_matrices=False)
        used = self.used
        new = found[singular > LEAST_NEW][: len(self.directions) - used]
        self.directions[used : used + len(new)] = new.half()  # as it will be read back

    def places(self, rows: Tensor) -> Tensor:
        return (rows - self.mean) @ self.directions.T / self.unit

    def rows(self, places: Tensor) -> Tensor:
        return (places * self.unit) @ self.directions + self.mean
