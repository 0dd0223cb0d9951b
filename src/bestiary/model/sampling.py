"""Noise to a field: the outline, where the model has that stage, and then the UNet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from bestiary.diffusion.guidance import Contrast, guided
from bestiary.diffusion.process import Process
from bestiary.diffusion.samplers import Constraint, sample
from bestiary.geometry.field import Grid
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request
from bestiary.networks.conditions import Conditions
from bestiary.presets import Design, Sampler, Sampling

OUTLINE_STEPS = 12
EDGE = 1.5


class Habit(NamedTuple):
    """How a UNet is sampled unless the caller says otherwise."""

    sampler: Sampler
    steps: int
    temperature: float

    @classmethod
    def of(cls, design: Design) -> "Habit":
        if design.target == "noise":
            return cls("ddim", 50, 1.0)
        return cls("ddpm", 2, 0.5) if design.outline and design.target == "clean" else cls("ddpm", 16, 1.0)


@dataclass(frozen=True)
class Draw:
    """One attempt at one animal. It has its own generator, so it does not depend on any other."""

    pipeline: Pipeline
    request: Request
    sampling: Sampling
    random: np.random.Generator

    def field(self) -> np.ndarray:
        """As the networks make it."""
        return self.values(self.anchors())

    def anchors(self, outline: Tensor | None = None) -> Tensor | None:
        """Of an outline, or of a fresh one. None for a model that draws none."""
        if not self.pipeline.outlines:
            return None
        anchors = self.pipeline.network("basis").anchors(self.outline() if outline is None else outline)
        factor, offset = shrinking(anchors[0], self.pipeline.config.grid)
        return factor * anchors + offset

    def outline(self, constrain: Constraint | None = None) -> Tensor:
        """A blend is the mean of an outline of each species, all from the same noise and so in much the same pose."""
        conditions = self.request.conditions(self.pipeline.config, apart=True)
        shares = self.pipeline.tensor(self.request.shares)[None]
        shape = self.pipeline.network("basis").units.shape
        temperature = self.sampling.temperature or min((c.temperature for c in self.request.cues.values()), default=1)

        def gaussian() -> Tensor:
            return self._gaussian(shape, temperature).expand(shares.shape[1], -1)

        def constrain_mean(outlines: Tensor) -> Tensor:
            return outlines + constrain(shares @ outlines) - shares @ outlines if constrain else outlines

        contrasts = self.request.contrasts(conditions, self.sampling.guidance)
        return shares @ sample_outlines(self.pipeline, conditions, contrasts, gaussian, constrain_mean)

    def values(self, points: Tensor | None, constrain: Constraint | None = None) -> np.ndarray:
        return self.pipeline.values_of(self.latents(points, constrain))[0]

    @torch.no_grad()
    def latents(self, points: Tensor | None, constrain: Constraint | None = None) -> Tensor:
        """Of a surface through the points; with none, the UNet decides the whole shape."""
        unet, design = self.pipeline.network("unet"), self.pipeline.stage("unet").design
        conditions, habit = self.request.conditions(self.pipeline.config, apart=False), Habit.of(design)
        conditions, contrasts, temperature = conditions._replace(hint=0 * conditions.hint), [], habit.temperature
        if points is None:
            contrasts = [
                c for c in self.request.contrasts(conditions, self.sampling.guidance) if not c.without.hint.any()
            ]
            temperature = self.sampling.temperature or temperature
        predict = guided(partial(unet, points=points), conditions, contrasts)
        gaussian = partial(self._gaussian, unet.scaling.shape, temperature)
        sampler, steps = self.sampling.sampler or habit.sampler, self.sampling.steps or habit.steps
        with self.pipeline.hardware.autocast():
            return unet.scaling.restore(sample(predict, Process.of(design), gaussian, sampler, steps, constrain))

    def _gaussian(self, shape: Sequence[int], temperature: float) -> Tensor:
        return temperature * self.pipeline.tensor(self.random.standard_normal((1, *shape), np.float32))


def shrinking(points: Tensor, grid: Grid) -> tuple[Tensor, Tensor]:
    """The least scaling and shift that bring points onto the grid, where nothing of them is cut off."""
    (low, high), last = points.aminmax(dim=0), points.new_tensor(grid.cells) - 1 - EDGE
    factor = ((last - EDGE) / (high - low)).min().clamp(max=1)
    return factor, (EDGE - factor * low).clamp(min=0) + (last - factor * high).clamp(max=0)


@torch.no_grad()
def sample_outlines(
    pipeline: Pipeline,
    conditions: Conditions,
    contrasts: Sequence[Contrast],
    gaussian: Callable[[], Tensor],
    constrain: Constraint | None = None,
) -> Tensor:
    """In full precision: it costs little, and rounding here would change the whole pose."""
    stage = pipeline.stage("outline")
    predict = guided(stage.network, conditions, contrasts)
    return sample(predict, Process.of(stage.design), gaussian, "ddpm", OUTLINE_STEPS, constrain)


def raw_fields(
    pipeline: Pipeline, labels: Iterable[tuple[str, str]], seed: int, sampling: Sampling | None = None
) -> Iterator[np.ndarray]:
    """A field for each species and action, with no clean-up or redraw."""
    for number, (species, action) in enumerate(labels):
        request = Request({species: 1.0} if species else {}, action)
        yield Draw(pipeline, request, sampling or Sampling(), np.random.default_rng([seed, number])).field()
