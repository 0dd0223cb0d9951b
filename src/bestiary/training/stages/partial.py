"""The partial stage's objective: from what a random cut leaves of an animal, what and where the whole is."""

from typing import Any

import torch
from scipy.spatial.transform import Rotation
from torch import Tensor
from torch.nn import functional as F

from bestiary.model.pipeline import Pipeline
from bestiary.networks.condition_encoders import CENTRE_UNIT, bounds
from bestiary.training.examples import Examples
from bestiary.training.objective import Batch, Objective
from bestiary.training.stages.text import answers, reading_losses

# The side that a cut keeps, how often, and the least and most of the length that it takes away.
CUTS = torch.tensor(
    [
        [0, 0, 1, 4, 0.1, 0.68],
        [0, 0, -1, 4, 0.1, 0.68],
        [0, 1, 0, 4, 0.1, 0.6],
        [0, -1, 0, 1, 0.1, 0.55],
        [1, 0, 0, 0.4, 0.2, 0.55],
        [-1, 0, 0, 0.4, 0.2, 0.55],
    ]
)
SLANTED, SLANT = 0.3, 0.3
BOTH, EITHER, BITTEN = 0.12, 0.14, 0.14
TURNED, FEWEST = 0.12, 64
STRETCH, JITTER, THINNED = 0.07, 0.5, 0.5
TURNS = torch.tensor(Rotation.create_group("O").as_matrix().round(), dtype=torch.float32)
# Upside down or back to front is the likeliest mistake, and a turn about the length the next.
TURN_CHANCES = (TURNS.diagonal(dim1=1, dim2=2).sum(dim=1) < 3) * (
    1 + 5 * TURNS[:, 0, 0].abs() + 2 * TURNS[:, 2, 2].abs()
)


class Cutting(Objective):
    def __init__(self, pipeline: Pipeline, examples: Examples, held_out: Examples) -> None:
        self.hardware, self.cells = pipeline.hardware, pipeline.tensor(torch.tensor(pipeline.config.grid.cells))
        self.examples, self.answers = examples, answers(examples, pipeline.basis)
        self.held_out = held_out, answers(held_out, pipeline.basis)

    def draw(self, count: int) -> Batch:
        return self._batch(self.examples, self.answers, self.examples.draw(count))

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        seen, span, centre, covered, upright, species, action, hint = (part.to(self.hardware.device) for part in batch)
        with self.hardware.autocast():
            reading, placing = network.examine(seen)
        misplaced = (placing.span - (span / self.cells.max()).log()).abs() + (
            placing.centre - centre / self.cells
        ).abs().sum(dim=1)
        uncovered = F.binary_cross_entropy_with_logits(placing.covered, covered, reduction="none").mean(dim=1)
        return reading_losses(reading, species, action, hint, upright) | {
            "placing": (upright * misplaced).mean() / CENTRE_UNIT,
            "covered": 4 * (upright * uncovered).mean(),
            "upright": F.binary_cross_entropy_with_logits(placing.upright, upright),
        }

    def validate(self, network: Any) -> dict[str, float]:
        batch = self._batch(*self.held_out, torch.arange(len(self.held_out[0].shapes)).repeat(8))
        return {name: term.item() for name, term in self.losses(network, batch).items()}

    def _batch(self, examples: Examples, known: Batch, rows: Tensor) -> Batch:
        # Points run along the last axis, where arithmetic on them is fastest.
        count, cloud = len(rows), examples.blended(rows).mT.contiguous()
        covered = _kept(cloud)
        shown = covered & (torch.rand(1, cloud.shape[2]) > THINNED * torch.rand(count, 1) ** 2)
        shown[shown.sum(dim=1) < FEWEST] = True
        stand_in = cloud.gather(2, shown.byte().argmax(dim=1)[:, None, None].expand(-1, 3, 1))
        seen = torch.where(shown[:, None], cloud, stand_in)
        low, high = bounds(seen.mT)
        upright = torch.rand(count) > TURNED
        turns = torch.where(upright[:, None, None], torch.eye(3), TURNS[torch.multinomial(TURN_CHANCES, count, True)])
        seen = torch.addcmul(seen, JITTER * torch.rand(count, 1, 1), torch.randn(1, *cloud.shape[1:]))
        seen = (turns * (STRETCH * torch.randn(count, 1, 3)).exp()) @ seen
        return (
            seen.mT,
            (high - low).amax(dim=1),
            (low + high) / 2,
            covered.float(),
            upright.float(),
            *(part[rows] for part in known),
        )


def _kept(cloud: Tensor) -> Tensor:
    """One plane, the space between two, all but the corner beyond two, or all but a bite out of one end."""
    count = len(cloud)
    cuts = CUTS[torch.multinomial(CUTS[:, 3], 2 * count, replacement=True)].unflatten(0, (count, 2))
    heights = (cuts[..., :3] + SLANT * torch.randn(count, 2, 3) * (torch.rand(count, 2, 1) < SLANTED)) @ cloud
    low, high = heights.aminmax(dim=2, keepdim=True)
    first, second = (heights > low.lerp(high, cuts[..., 4:5].lerp(cuts[..., 5:], torch.rand(count, 2, 1)))).unbind(
        dim=1
    )
    tip = cloud.gather(2, heights[:, :1].min(dim=2, keepdim=True).indices.expand(-1, 3, 1))
    unbitten = (cloud - tip).square().sum(dim=1) > (
        (high - low).amax(dim=1) * (0.12 + 0.33 * torch.rand(count, 1))
    ) ** 2
    kind = torch.rand(count, 1)
    kept = torch.where(kind < BOTH, first & second, torch.where(kind < BOTH + EITHER, first | second, first))
    kept = torch.where(kind > 1 - BITTEN, unbitten, kept)
    return torch.where(kept.sum(dim=1, keepdim=True) < 3 * FEWEST, unbitten, kept)
