"""Small networks that read a text, a picture or a partial shape as conditions for the denoisers."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from bestiary.networks.conditions import HINTS
from bestiary.networks.layers import feed_forward
from bestiary.settings import ANCHORS

BINS = (8, 14, 16)  # of a part's occupancy grid
SILHOUETTE_BINS = (20, 20)
# Placements are predicted as offsets from that of a typical half. All three are shares of the grid.
TYPICAL_SPAN = 0.7
TYPICAL_CENTRE = 0.45
CENTRE_UNIT = 0.1


class Prediction(NamedTuple):
    species: Tensor
    """Logits. The first stands for no animal at all."""
    action: Tensor
    """Logits. The first stands for no action in particular."""
    hint: Tensor
    """See `Conditions.hint`."""


class ConditionEncoder(nn.Module):
    """A residual MLP from some features to a species, an action and a hint."""

    WIDTH = 192

    def __init__(self, inputs: int, width: int, species: int, actions: int) -> None:
        super().__init__()
        self.enter = nn.Linear(inputs, width)
        self.blocks = nn.ModuleList(feed_forward(width, width) for _ in range(2))
        self.species = nn.Linear(width, 1 + species)
        self.action = nn.Linear(width, 1 + actions)
        self.hint = nn.Linear(width, HINTS)

    def forward(self, inputs: Tensor) -> Prediction:
        return self.read(self.features(inputs))

    def features(self, inputs: Tensor) -> Tensor:
        features = self.enter(inputs)
        for block in self.blocks:
            features = features + block(F.layer_norm(features, features.shape[1:]))
        return features

    def read(self, features: Tensor) -> Prediction:
        return Prediction(self.species(features).float(), self.action(features).float(), self.hint(features).float())


class Placement(NamedTuple):
    """Where a part belongs in a whole animal."""

    span: Tensor
    """The logarithm of its longest side, as a share of the grid's."""
    centre: Tensor
    """Of its box, as a share of the grid along each axis."""
    covered: Tensor
    """For each anchor of the whole, the logit that the part includes it."""
    upright: Tensor
    """The logit that the part stands +Y up and faces +Z."""


class PartEncoder(ConditionEncoder):
    """From the points of a part, what the whole animal is and where the part belongs in it."""

    WIDTH = 256

    def __init__(self, species: int, actions: int) -> None:
        super().__init__(math.prod(BINS) + 3, self.WIDTH, species, actions)
        self.placing = nn.Linear(self.WIDTH, 5)
        self.covered = nn.Linear(self.WIDTH, ANCHORS)

    def examine(self, points: Tensor) -> tuple[Prediction, Placement]:
        """From `[batch, point, xyz]` at any scale and position. Repeating a point changes nothing."""
        features = self.features(occupancy(points, BINS))
        span, centre, upright = self.placing(features).float().split([1, 3, 1], dim=1)
        span = CENTRE_UNIT * span[:, 0] + torch.tensor(TYPICAL_SPAN).log()
        centre = CENTRE_UNIT * centre + TYPICAL_CENTRE
        return self.read(features), Placement(span, centre, self.covered(features).float(), upright[:, 0])


class PictureEncoder(ConditionEncoder):
    """An encoder's features tell the species, but little of the proportions. A silhouette tells those."""

    SILHOUETTE_WIDTH = 256

    def __init__(self, inputs: int, width: int, species: int, actions: int) -> None:
        super().__init__(inputs, width, species, actions)
        self.silhouette = ConditionEncoder(
            math.prod(SILHOUETTE_BINS) + 2 + species, self.SILHOUETTE_WIDTH, species, actions
        )

    def trace(self, points: Tensor, species: Tensor) -> Prediction:
        """From `[batch, point, right and up]` that fill a silhouette, and a row of weights over the species."""
        return self.silhouette(torch.cat([occupancy(points, SILHOUETTE_BINS), 4 * species], dim=1))


def occupancy(points: Tensor, bins: tuple[int, ...]) -> Tensor:
    """Which bins of their own box some points fall in, and the proportions of that box."""
    low, high = bounds(points)
    sides = (high - low).clamp(min=1e-2 * (high - low).amax(dim=1, keepdim=True))
    places = ((points - low[:, None]) * (0.9999 * points.new_tensor(bins) / sides)[:, None]).int().unbind(dim=2)
    numbers = sum((place * math.prod(bins[axis + 1 :]) for axis, place in enumerate(places[:-1])), places[-1])
    filled = points.new_zeros(len(points), math.prod(bins)).scatter_(1, numbers.long(), 1.0)
    return torch.cat([filled, 8 * (sides.log() - sides.log().mean(dim=1, keepdim=True))], dim=1)


def bounds(points: Tensor) -> tuple[Tensor, Tensor]:
    # Along the last axis, the reduction is many times faster.
    low, high = points.mT.contiguous().aminmax(dim=2)
    return low, high
