"""An outline is a few hundred numbers that give an animal's body and pose. Its anchors are points on that surface."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from bestiary.body.blending import morphed
from bestiary.body.parts import ROWS
from bestiary.diffusion.guidance import Contrast, guided
from bestiary.diffusion.process import Process
from bestiary.diffusion.samplers import Constraint, sample
from bestiary.model.pipeline import Pipeline
from bestiary.networks.conditions import Conditions
from bestiary.sdf.grid import Grid

OUTLINE_STEPS = 12
MARGIN = 1.5  # Cells left free between the anchors and the edge of the grid.


class Outline(NamedTuple):
    """Each is `[1, component]`. They are the same, except in a blend."""

    mean: Tensor
    lead: Tensor
    """Of the species whose head and tail the blend has."""

    def lerp(self, other: "Outline", share: float) -> "Outline":
        return Outline(self.mean.lerp(other.mean, share), self.lead.lerp(other.lead, share))

    @property
    def blended(self) -> bool:
        return not self.mean.equal(self.lead)


@torch.no_grad()
def sample_outlines(
    pipeline: Pipeline,
    conditions: Conditions,
    contrasts: Sequence[Contrast],
    gaussian: Callable[[], Tensor],
    constrain: Constraint | None = None,
    steps: int = OUTLINE_STEPS,
) -> Tensor:
    """In full precision: it costs little, and rounding here would change the whole pose."""
    predict = guided(pipeline.shape_prior, conditions, contrasts)
    return sample(predict, Process.of(pipeline.stage("outline").design), gaussian, "ddpm", steps, constrain)


def typical_outlines(
    pipeline: Pipeline, conditions: Conditions, steps: int, constrain: Constraint | None = None
) -> Tensor:
    """Those that are sampled with no noise."""
    units = pipeline.basis.units
    no_noise = partial(units.new_zeros, len(conditions.species), len(units))
    return sample_outlines(pipeline, conditions, [], no_noise, constrain, steps)


@torch.no_grad()
def lead_species(pipeline: Pipeline, species: Mapping[str, float]) -> str:
    """The one with the most share times height. A long neck can be shortened, but a short one stretches to a hump."""
    names = sorted(species)
    if len(names) < 2:
        return names[0] if names else ""
    typical = typical_outlines(pipeline, pipeline.config.conditions(names, [""] * len(names)), steps=1)
    _, height, length = pipeline.basis.anchors(typical).std(dim=1).T
    shares = pipeline.tensor(np.array([species[name] for name in names]))
    return names[int((shares * height / length).argmax())]


def anchors_of(pipeline: Pipeline, outline: Outline) -> Tensor:
    """`[1, anchor, xyz]`, in cells. A blend is its lead species, bent to the mean proportions."""
    basis = pipeline.basis
    anchors = basis.anchors(outline.mean)
    if outline.blended:
        clouds = basis.anchors(outline.lead)[0], anchors[0], basis.template
        anchors = pipeline.tensor(morphed(*(cloud.cpu().numpy() for cloud in clouds)))[None]
    factor, offset = onto_grid(anchors[0], pipeline.config.grid)
    return factor * anchors + offset


def place_on_grid(anchors: np.ndarray, grid: Grid) -> tuple[np.ndarray, float]:
    """The origin and spacing that put an individual's anchors where a training shape would lie."""
    return grid.fit(anchors, anchors[ROWS["torso"]].mean(axis=0))


def in_cells(anchors: np.ndarray, grid: Grid) -> np.ndarray:
    origin, spacing = place_on_grid(anchors, grid)
    return (anchors - origin) / spacing


def onto_grid(points: Tensor, grid: Grid) -> tuple[Tensor, Tensor]:
    """The least shrinking and shift, as `factor * points + offset`, after which the grid cuts nothing off."""
    low, high = points.aminmax(dim=0)
    last = points.new_tensor(grid.cells) - 1 - MARGIN
    factor = ((last - MARGIN) / (high - low)).min().clamp(max=1)
    offset = (MARGIN - factor * low).clamp(min=0) + (last - factor * high).clamp(max=0)
    return factor, offset
