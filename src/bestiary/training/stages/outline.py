"""The objectives of the outline network, and of a UNet that works alone."""

from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any

import torch
from PIL import Image
from torch import Tensor

from bestiary.diffusion.process import Process
from bestiary.model.pipeline import Pipeline
from bestiary.model.sampling import raw_fields
from bestiary.model.stage import Stage
from bestiary.networks.conditions import HINTS, Conditions
from bestiary.presets import Design, Sampling
from bestiary.sdf.rendering import draw_field
from bestiary.training.examples import Examples
from bestiary.training.objective import Batch, Objective

DROPPED, HINTED = 0.06, 0.4
PICTURED, HASTY_STEPS = 8, 8


class OutlineDenoising(Objective):
    def __init__(self, design: Design, pipeline: Pipeline, examples: Examples, held_out: Examples) -> None:
        basis, self.hardware, self.process = pipeline.basis, pipeline.hardware, Process.of(design)
        self.examples, self.outlines = examples, examples.outlines(basis)
        self.hints = examples.hints(self.outlines)
        self.hint_spreads = self.hints.std(dim=0, correction=0)
        self.held_out = held_out.outlines(basis), *held_out.conditions

    def draw(self, count: int) -> Batch:
        rows = self.examples.draw(count)
        # A reader's best guess, if it can explain this share of each number's variance.
        known = torch.rand(count, 1) * torch.rand(count, HINTS).sqrt() * (torch.rand(count, 1) < HINTED)
        hints = known * self.hints[rows] + (known * (1 - known)).sqrt() * self.hint_spreads * torch.randn(count, HINTS)
        conditions = self.examples.conditions.take(rows)._replace(hint=hints).dropped(DROPPED)
        return *self.process.draw(count, self.outlines.shape[1:]), self.outlines[rows], *conditions

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        timesteps, gaussian, clean, *asked = (part.to(self.hardware.device) for part in batch)
        with self.hardware.autocast():
            loss, _ = self.process.loss(partial(network, conditions=Conditions(*asked)), clean, timesteps, gaussian)
        return {"denoising": loss}

    def validate(self, network: Any) -> dict[str, float]:
        noise = self.process.draw(len(self.held_out[0]), self.outlines.shape[1:])
        return {"denoising": self.losses(network, (*noise, *self.held_out))["denoising"].item()}


class LatentDenoising(Objective):
    def __init__(self, design: Design, pipeline: Pipeline, examples: Examples, held_out: Examples) -> None:
        self.design, self.pipeline, self.examples, self.held_out = design, pipeline, examples, held_out
        self.process, self.hardware = Process.of(design), pipeline.hardware

    def draw(self, count: int) -> Batch:
        return self._batch(self.examples, self.examples.draw(count))

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        return {"denoising": self._denoise(network, batch)[0]}

    def validate(self, network: Any) -> dict[str, float]:
        rows = torch.arange(len(self.held_out.shapes))[:, None]
        losses = [self.losses(network, self._batch(self.held_out, row)) for row in rows]
        return {name: fmean(terms[name].item() for terms in losses) for name in losses[0]}

    def pictures(self, network: Any) -> list[Image.Image]:
        stage = Stage(network, self.design, 0, self.pipeline.stage("autoencoder").fingerprint)
        pipeline = replace(self.pipeline, stages=self.pipeline.stages | {"unet": stage})
        if not pipeline.can_generate():
            return []
        shapes, sampling = self.examples.shapes[:PICTURED], Sampling()
        if self.design.target == "noise":
            shapes, sampling = shapes[:2], Sampling(steps=HASTY_STEPS)
        fields = raw_fields(pipeline, [(shape.species, shape.action) for shape in shapes], 0, sampling)
        return [
            draw_field(values, s.species * bool(pipeline.species)) for values, s in zip(fields, shapes, strict=True)
        ]

    def _batch(self, examples: Examples, rows: Tensor) -> Batch:
        latents, conditions = examples.take("latents", rows), examples.conditions.take(rows)
        return *self.process.draw(len(rows), latents.shape[1:]), latents, *conditions.dropped(DROPPED)

    def _denoise(self, network: Any, batch: Batch, **given: Tensor) -> tuple[Tensor, Tensor]:
        timesteps, gaussian, latents, *asked = (part.to(self.hardware.device) for part in batch)
        predict = partial(network, conditions=Conditions(*asked), **given)
        with self.hardware.autocast():
            return self.process.loss(predict, network.scaling.standardise(latents), timesteps, gaussian)
