"""Noise to a field: the outline, where the model has that stage, and then the UNet."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from bestiary.body.blending import morphed
from bestiary.diffusion.guidance import Contrast, guided
from bestiary.diffusion.process import Process
from bestiary.diffusion.samplers import Constraint, sample
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request
from bestiary.networks.conditions import Conditions
from bestiary.presets import Design, Sampler, Sampling
from bestiary.sdf.grid import Grid

OUTLINE_STEPS = 12
EDGE = 1.5


class SamplerDefaults(NamedTuple):
    """How a UNet is sampled unless the caller says otherwise."""

    sampler: Sampler
    steps: int
    temperature: float

    @classmethod
    def of(cls, design: Design) -> "SamplerDefaults":
        if design.target == "noise":
            return cls("ddim", 50, 1.0)
        return cls("ddpm", 2, 0.5) if design.outline and design.target == "clean" else cls("ddpm", 16, 1.0)


class Outline(NamedTuple):
    """Each is `[1, component]`. They are the same, except in a blend."""

    mean: Tensor
    lead: Tensor
    """Of the species whose features the blend has."""

    def lerp(self, other: "Outline", share: float) -> "Outline":
        return Outline(self.mean.lerp(other.mean, share), self.lead.lerp(other.lead, share))

    @property
    def blended(self) -> bool:
        return not self.mean.equal(self.lead)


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

    def anchors(self, outline: Outline | None = None) -> Tensor | None:
        """Of an outline, or of a fresh one. None for a model that draws none."""
        if not self.pipeline.outlines:
            return None
        basis, outline = self.pipeline.basis, outline or self.outline()
        anchors = basis.anchors(outline.mean)
        if outline.blended:
            clouds = basis.anchors(outline.lead)[0], anchors[0], basis.template
            anchors = self.pipeline.tensor(morphed(*(cloud.cpu().numpy() for cloud in clouds)))[None]
        factor, offset = shrinking(anchors[0], self.pipeline.config.grid)
        return factor * anchors + offset

    def outline(self, constrain: Constraint | None = None) -> Outline:
        """A blend has an outline of each species, all from the same noise and so in much the same pose."""
        conditions = self.request.conditions(self.pipeline.config, apart=True)
        shares = self.pipeline.tensor(self.request.shares)[None]
        shape = self.pipeline.basis.units.shape
        temperature = self.sampling.temperature or min((c.temperature for c in self.request.cues.values()), default=1)

        def gaussian() -> Tensor:
            return self._gaussian(shape, temperature).expand(shares.shape[1], -1)

        def constrain_mean(outlines: Tensor) -> Tensor:
            return outlines + constrain(shares @ outlines) - shares @ outlines if constrain else outlines

        contrasts = self.request.contrasts(conditions, self.sampling.guidance)
        outlines = sample_outlines(self.pipeline, conditions, contrasts, gaussian, constrain_mean)
        lead = list(self.request.species or [""]).index(lead_of(self.pipeline, self.request.species))
        return Outline(shares @ outlines, outlines[[lead]])

    def values(self, points: Tensor | None, constrain: Constraint | None = None) -> np.ndarray:
        return self.pipeline.values_of(self.latents(points, constrain))[0]

    @torch.no_grad()
    def latents(self, points: Tensor | None, constrain: Constraint | None = None) -> Tensor:
        """Of a surface through the points; with none, the UNet decides the whole shape."""
        unet, design = self.pipeline.unet, self.pipeline.stage("unet").design
        conditions, habit = self.request.conditions(self.pipeline.config, apart=False), SamplerDefaults.of(design)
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


@torch.no_grad()
def lead_of(pipeline: Pipeline, species: Mapping[str, float]) -> str:
    """The one with the most share times height. A long neck can be shortened, but a short one stretches to a hump."""
    if len(names := sorted(species)) < 2:
        return "".join(names)
    typical = typical_outlines(pipeline, pipeline.config.conditions(names, [""] * len(names)), steps=1)
    _, height, length = pipeline.basis.anchors(typical).std(dim=1).T
    return names[int((pipeline.tensor(np.array([species[name] for name in names])) * height / length).argmax())]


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
    steps: int = OUTLINE_STEPS,
) -> Tensor:
    """In full precision: it costs little, and rounding here would change the whole pose."""
    stage = pipeline.stage("outline")
    predict = guided(stage.network, conditions, contrasts)
    return sample(predict, Process.of(stage.design), gaussian, "ddpm", steps, constrain)


def typical_outlines(
    pipeline: Pipeline, conditions: Conditions, steps: int, constrain: Constraint | None = None
) -> Tensor:
    """Those that no noise gives."""
    units = pipeline.basis.units
    still = partial(units.new_zeros, len(conditions.species), len(units))
    return sample_outlines(pipeline, conditions, [], still, constrain, steps)


def raw_fields(
    pipeline: Pipeline, labels: Iterable[tuple[str, str]], seed: int, sampling: Sampling | None = None
) -> Iterator[np.ndarray]:
    """A field for each species and action, with no clean-up or redraw."""
    for number, (species, action) in enumerate(labels):
        request = Request({species: 1.0} if species else {}, action)
        yield Draw(pipeline, request, sampling or Sampling(), np.random.default_rng([seed, number])).field()
