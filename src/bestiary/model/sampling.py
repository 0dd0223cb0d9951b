"""From noise to a field: a prior samples a body or an outline, and the UNet a surface through its anchors."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import torch
from torch import Tensor

from bestiary.body.densifying import densified
from bestiary.body.individual import Individual
from bestiary.body.postures import pose_of
from bestiary.diffusion.guidance import guided
from bestiary.diffusion.process import Process
from bestiary.diffusion.samplers import Constraint, sample
from bestiary.model.individuals import makes_individuals, new_individual, pick_sources
from bestiary.model.options import Sampling
from bestiary.model.outlines import Outline, anchors_of, in_cells, lead_species, place_on_grid, sample_outlines
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request
from bestiary.model.window import Window
from bestiary.rigging.skeleton import Skeleton


@dataclass(frozen=True)
class Sample:
    """A field, and what it was made from."""

    values: np.ndarray
    outline: Outline | None = None
    anchors: Tensor | None = None
    """In cells."""
    to_input: np.ndarray | None = None
    """For a completion, the 4x4 matrix from cells to the coordinates of its input."""
    given: np.ndarray | None = None
    """For a completion, points on the surface of its input, in cells."""
    individual: Individual | None = None
    """In place of an outline, for an animal with a skeleton."""
    skeleton: Skeleton | None = None
    """An individual's, posed and in cells."""

    @property
    def bones(self) -> np.ndarray | None:
        """The row of the skeleton that each anchor follows most."""
        return self.individual.body.skin.joints[:, 0] if self.individual else None


@dataclass(frozen=True)
class Draw:
    """One attempt at one animal. It has its own random numbers, so it does not depend on any other."""

    pipeline: Pipeline
    request: Request
    sampling: Sampling
    random: np.random.Generator

    def outline(self, constrain: Constraint | None = None) -> Outline:
        """A blend has an outline of each species, all from the same noise and so in much the same pose."""
        pipeline, request = self.pipeline, self.request
        rows = request.species_rows(pipeline.config)
        shares = pipeline.tensor(request.shares)[None]
        temperature = self._temperature(default=request.temperature)

        def gaussian() -> Tensor:
            return self._gaussian(pipeline.basis.units.shape, temperature).expand(shares.shape[1], -1)

        def constrain_mean(outlines: Tensor) -> Tensor:
            return outlines + constrain(shares @ outlines) - shares @ outlines if constrain else outlines

        contrasts = request.contrasts(rows, self.sampling.guidance)
        outlines = sample_outlines(pipeline, rows, contrasts, gaussian, constrain_mean)
        lead = list(request.species or [""]).index(lead_species(pipeline, request.species))
        return Outline(shares @ outlines, outlines[[lead]])

    def outline_if_any(self) -> Outline | None:
        """None for a model whose UNet decides the whole shape. Nothing else needs to ask which kind a model is."""
        return self.outline() if self.pipeline.outlines else None

    def anchors(self) -> Tensor | None:
        """Those of a fresh individual, or else of a fresh outline."""
        if makes_individuals(self.pipeline, self.request):
            individual = self.individual(pick_sources(self.pipeline, self.request, self.random), self.random)
            return self.pipeline.tensor(in_cells(individual.anchors, self.pipeline.config.grid))[None]
        outline = self.outline_if_any()
        return outline and anchors_of(self.pipeline, outline)

    def sample(self, outline: Outline | None) -> Sample:
        anchors = outline and anchors_of(self.pipeline, outline)
        return Sample(self.values(anchors), outline, anchors)

    def individual(self, sources: Mapping[str, float], body_random: np.random.Generator) -> Individual:
        return new_individual(self.pipeline, self.request, sources, self.sampling, body_random, self.random)

    def sample_of(self, individual: Individual) -> Sample:
        origin, spacing = place_on_grid(individual.anchors, self.pipeline.config.grid)
        anchors = self.pipeline.tensor((individual.anchors - origin) / spacing)[None]
        posed = individual.body.skeleton.posed(pose_of(individual.body, individual.posture))
        skeleton = replace(posed, joints=(posed.joints - origin) / spacing, ends=(posed.ends - origin) / spacing)
        return Sample(self.values(anchors, exact=True), anchors=anchors, individual=individual, skeleton=skeleton)

    def values(self, points: Tensor | None, constrain: Constraint | None = None, exact: bool = False) -> np.ndarray:
        """The field of `latents`, as the networks make it."""
        if points is None or constrain or not self.pipeline.anchors_by_part:
            return self.pipeline.values_of(self.latents(points, constrain))[0]
        window = Window.around(points[0].cpu().numpy(), self.pipeline.config.grid.cells)
        return window.on_grid(self.pipeline.values_of(self.latents(points, exact=exact, window=window))[0])

    @torch.no_grad()
    def latents(
        self,
        points: Tensor | None,
        constrain: Constraint | None = None,
        exact: bool = False,
        window: Window | None = None,
    ) -> Tensor:
        """Of a surface through the points. With none the UNet decides the shape, so guidance and temperature apply.

        `exact` points, as a body's are, are followed closely. They leave nothing to chance, so one step is enough.
        """
        unet = self.pipeline.unet
        design = self.pipeline.stage("unet").design
        defaults = self.pipeline.sampler_defaults
        row = self.request.blended_row(self.pipeline.config).for_unet(torch.tensor([exact]))
        contrasts = []
        temperature = defaults.temperature
        if points is None:
            contrasts = [c for c in self.request.contrasts(row, self.sampling.guidance) if not c.without.hint.any()]
            temperature = self._temperature(default=temperature)
        predict = guided(self._unet_through(points, window), row, contrasts)
        shape = (unet.scaling.shape[0], *window.latent_size) if window else unet.scaling.shape
        gaussian = partial(self._gaussian, shape, temperature)
        sampler = self.sampling.sampler or defaults.sampler
        steps = self.sampling.steps or (1 if exact and design.target == "clean" else defaults.steps)
        with self.pipeline.hardware.autocast():
            return unet.scaling.restore(sample(predict, Process.of(design), gaussian, sampler, steps, constrain))

    def _unet_through(self, points: Tensor | None, window: Window | None) -> Callable[..., Tensor]:
        if points is None or not self.pipeline.anchors_by_part:
            return partial(self.pipeline.unet, points=points)
        points = self.pipeline.tensor(densified(points[0].cpu().numpy()) - (window.corner if window else 0))[None]
        return partial(self.pipeline.unet, points=points, corners=window and torch.tensor([window.latent_corner]))

    def _temperature(self, default: float) -> float:
        return default if self.sampling.temperature is None else self.sampling.temperature

    def _gaussian(self, shape: Sequence[int], temperature: float) -> Tensor:
        return temperature * self.pipeline.tensor(self.random.standard_normal((1, *shape), np.float32))


def raw_fields(
    pipeline: Pipeline, labels: Iterable[tuple[str, str]], seed: int, sampling: Sampling | None = None
) -> Iterator[np.ndarray]:
    """A field for each species and action, with no clean-up or redraw."""
    for number, (species, action) in enumerate(labels):
        request = Request({species: 1.0} if species else {}, action)
        draw = Draw(pipeline, request, sampling or Sampling(), np.random.default_rng([seed, number]))
        yield draw.values(draw.anchors(), exact=makes_individuals(pipeline, request))
