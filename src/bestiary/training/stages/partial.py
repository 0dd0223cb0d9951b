"""The partial stage: from what a random cut leaves of an animal, what the whole is and where the part lies in it.

Clouds here are `[row, xyz, point]`: with the points along the last axis, arithmetic on them is fastest.
"""

from typing import NamedTuple

import torch
from scipy.spatial.transform import Rotation
from torch import Tensor
from torch.nn import functional as F

from bestiary.model.pipeline import Pipeline
from bestiary.networks.condition_encoders import CENTRE_UNIT, PartEncoder, bounds
from bestiary.training.condition_learning import Labels, labels_of, prediction_losses
from bestiary.training.examples import Examples
from bestiary.training.objective import Losses, Objective, as_numbers, on_device, rows_of
from bestiary.training.stages.declaration import Context, TrainedStage, always
from bestiary.training.things import random_things


class Cut(NamedTuple):
    kept_side: tuple[float, float, float]
    frequency: float
    least_lost: float
    """As a share of the animal's length in that direction."""
    most_lost: float


CUTS = (
    Cut((0, 0, 1), 4, 0.1, 0.68),
    Cut((0, 0, -1), 4, 0.1, 0.68),
    Cut((0, 1, 0), 4, 0.1, 0.6),
    Cut((0, -1, 0), 1, 0.1, 0.55),
    Cut((1, 0, 0), 0.4, 0.2, 0.55),
    Cut((-1, 0, 0), 0.4, 0.2, 0.55),
)
SLANTED = 0.3  # the share of cuts
SLANT = 0.3  # about, in radians
BETWEEN_TWO = 0.12  # the share of parts that lie between two cuts
LESS_A_CORNER = 0.14  # the share that lack only the corner beyond two cuts
BITTEN = 0.14  # the share that lack a ball around one end
TURNED = 0.12  # the share that are not upright
THINGS = 0.12  # the share that are made things, and no part of an animal
FEWEST_POINTS = 64
MOST_THINNED = 0.5  # the share of its points that a part may lose at random
STRETCH = 0.07  # the deviation of each axis's log scale
JITTER = 0.5  # cells
COVERED_WEIGHT = 4
VALIDATION_CUTS = 8  # of each held-out shape

TURNS = torch.tensor(Rotation.create_group("O").as_matrix().round(), dtype=torch.float32)
_IS_A_TURN = TURNS.diagonal(dim1=1, dim2=2).sum(dim=1) < 3
# Upside down or back to front is the likeliest mistake, and a turn about the length the next.
TURN_CHANCES = _IS_A_TURN * (1 + 5 * TURNS[:, 0, 0].abs() + 2 * TURNS[:, 2, 2].abs())


class PartBatch(NamedTuple):
    points: Tensor
    """`[row, point, xyz]`."""
    span: Tensor
    """The part's longest side, in cells."""
    centre: Tensor
    covered: Tensor
    """1 for each anchor that the part includes."""
    upright: Tensor
    labels: Labels


class PartLabelling(Objective[PartEncoder, PartBatch]):
    def __init__(self, pipeline: Pipeline, examples: Examples, held_out: Examples) -> None:
        self.hardware = pipeline.hardware
        self.cells = pipeline.tensor(torch.tensor(pipeline.config.grid.cells))
        self.of_animals = pipeline.config.grid.animals
        self.examples = examples
        self.labels = labels_of(examples, pipeline.basis)
        self.held_out = held_out
        self.held_out_labels = labels_of(held_out, pipeline.basis)

    def draw(self, count: int) -> PartBatch:
        batch = _parts(self.examples, self.labels, self.examples.draw(count))
        return _with_things(batch) if self.of_animals else batch

    def losses(self, network: PartEncoder, batch: PartBatch) -> Losses:
        """A part that is not upright is asked only to say so."""
        batch = on_device(batch, self.hardware.device)
        with self.hardware.autocast():
            prediction, placement = network.examine(batch.points)
        span_error = (placement.span - (batch.span / self.cells.max()).log()).abs()
        centre_error = (placement.centre - batch.centre / self.cells).abs().sum(dim=1)
        covered_error = F.binary_cross_entropy_with_logits(placement.covered, batch.covered, reduction="none")
        return prediction_losses(prediction, batch.labels, batch.upright) | {
            "placing": (batch.upright * (span_error + centre_error)).mean() / CENTRE_UNIT,
            "covered": COVERED_WEIGHT * (batch.upright * covered_error.mean(dim=1)).mean(),
            "upright": F.binary_cross_entropy_with_logits(placement.upright, batch.upright),
        }

    def validate(self, network: PartEncoder) -> dict[str, float]:
        rows = torch.arange(len(self.held_out.shapes)).repeat(VALIDATION_CUTS)
        return as_numbers(self.losses(network, _parts(self.held_out, self.held_out_labels, rows)))


def _parts(examples: Examples, labels: Labels, rows: Tensor) -> PartBatch:
    clouds = examples.blended(rows).mT.contiguous()
    covered = _kept_by_cuts(clouds)
    parts = _thinned(clouds, covered)
    low, high = bounds(parts.mT)
    upright = torch.rand(len(rows)) > TURNED
    return PartBatch(
        points=_disturbed(parts, upright).mT,
        span=(high - low).amax(dim=1),
        centre=(low + high) / 2,
        covered=covered.float(),
        upright=upright.float(),
        labels=rows_of(labels, rows),
    )


def _with_things(batch: PartBatch) -> PartBatch:
    """In place of some of the parts. A thing is no upright animal, whichever way up it is."""
    is_thing = torch.rand(len(batch.points)) < THINGS
    if count := int(is_thing.sum()):
        things = batch.span[is_thing, None, None] * random_things(count, batch.points.shape[1])
        whole = torch.ones_like(things[:, 0], dtype=torch.bool)
        batch.points[is_thing] = _disturbed(_thinned(things, whole), upright=torch.rand(count) < 0.5).mT
        batch.upright[is_thing] = 0
    return batch


def _kept_by_cuts(clouds: Tensor) -> Tensor:
    """One side of a plane, the space between two, all but the corner beyond two, or all but a bite out of one end."""
    count = len(clouds)
    sides, frequencies, least, most = map(torch.tensor, zip(*CUTS, strict=True))
    cuts = torch.multinomial(frequencies, 2 * count, replacement=True).view(count, 2)
    normals = sides[cuts] + SLANT * torch.randn(count, 2, 3) * (torch.rand(count, 2, 1) < SLANTED)
    heights = normals @ clouds
    low, high = heights.aminmax(dim=2, keepdim=True)
    lost = least[cuts, None].lerp(most[cuts, None], torch.rand(count, 2, 1))
    first, second = (heights > low.lerp(high, lost)).unbind(dim=1)

    tips = clouds.gather(2, heights[:, :1].min(dim=2, keepdim=True).indices.expand(-1, 3, 1))
    bite_radii = (high - low).amax(dim=1) * (0.12 + 0.33 * torch.rand(count, 1))
    unbitten = (clouds - tips).square().sum(dim=1) > bite_radii**2

    kind = torch.rand(count, 1)
    kept = torch.where(kind < BETWEEN_TWO + LESS_A_CORNER, first | second, first)
    kept = torch.where(kind < BETWEEN_TWO, first & second, kept)
    kept = torch.where(kind > 1 - BITTEN, unbitten, kept)
    return torch.where(kept.sum(dim=1, keepdim=True) < 3 * FEWEST_POINTS, unbitten, kept)


def _thinned(clouds: Tensor, covered: Tensor) -> Tensor:
    """Most of the covered points. Each of the rest is replaced by a covered one, which the encoder cannot see."""
    shown = covered & (torch.rand(1, clouds.shape[2]) > MOST_THINNED * torch.rand(len(clouds), 1) ** 2)
    shown[shown.sum(dim=1) < FEWEST_POINTS] = True
    stand_ins = clouds.gather(2, shown.byte().argmax(dim=1)[:, None, None].expand(-1, 3, 1))
    return torch.where(shown[:, None], clouds, stand_ins)


def _disturbed(parts: Tensor, upright: Tensor) -> Tensor:
    """Jittered, stretched, and turned unless they are to be upright."""
    count = len(parts)
    turns = torch.where(upright[:, None, None], torch.eye(3), TURNS[torch.multinomial(TURN_CHANCES, count, True)])
    jittered = torch.addcmul(parts, JITTER * torch.rand(count, 1, 1), torch.randn(1, *parts.shape[1:]))
    return (turns * (STRETCH * torch.randn(count, 1, 3)).exp()) @ jittered


def objective(network: PartEncoder, context: Context) -> PartLabelling:
    template = context.pipeline.basis.template
    examples = context.examples.training(template, posed=True)
    return PartLabelling(context.pipeline, examples, context.examples.held_out(template))


STAGE = TrainedStage(
    name="partial",
    network=lambda design, config: PartEncoder(len(config.species), len(config.actions)),
    built_on="basis",
    objective=objective,
    by_default=always,
    batch=256,
    rate=2e-3,
    share=0.07,
)
