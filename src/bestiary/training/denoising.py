"""The objective of both denoisers."""

from dataclasses import replace
from functools import partial
from typing import Any

import torch
from PIL import Image
from torch import Tensor

from bestiary.diffusion.process import Process
from bestiary.geometry.drawing import draw_field
from bestiary.model.model import Model
from bestiary.model.stage import Stage
from bestiary.networks.basis import Basis
from bestiary.networks.conditions import Conditions
from bestiary.networks.unet import Outline
from bestiary.presets import Design, StageName
from bestiary.training.latents import Examples

DROPPED = 0.08
OUTLINE_NOISE, OUTLINE_BLEND = 0.35, 0.5
NEIGHBOURS, CANDIDATES = 6, 2048
PICTURED = 8


class Denoising:
    def __init__(
        self, name: StageName, design: Design, model: Model, examples: Examples, held_out: Examples, batch: int
    ) -> None:
        self.name, self.design, self.model, self.batch = name, design, model, batch
        self.examples, self.held_out = examples, held_out
        self.process, self.device = Process.of(design), model.hardware.device
        self.basis: Basis = model.stage("basis").network
        self.outlines = self._outlines(examples)

    def losses(self, network: Any) -> dict[str, Tensor]:
        rows = torch.multinomial(self.examples.chances, self.batch, replacement=True)
        conditions = self.examples.conditions.take(rows).dropped(DROPPED)
        return {"denoising": self._loss(network, self.examples, rows, self.outlines[rows], conditions)}

    def validate(self, network: Any) -> dict[str, float]:
        rows, outlines = torch.arange(len(self.held_out.latents)), self._outlines(self.held_out)
        return {"denoising": self._loss(network, self.held_out, rows, outlines, self.held_out.conditions).item()}

    def pictures(self, network: Any) -> list[Image.Image]:
        if self.name != "unet" or (self.design.outline and not self.model.has("outline")):
            return []
        stage = Stage(network, self.design, 0, self.model.stage("basis").fingerprint)
        model = replace(self.model, stages=self.model.stages | {"unet": stage})
        rows = torch.arange(PICTURED) % len(self.examples.latents)
        conditions = self.examples.conditions.take(rows)
        names = [model.species[index] for index in conditions.species.argmax(dim=1)]
        return [draw_field(values, name) for values, name in zip(model.fields(conditions, 0), names, strict=True)]

    def _loss(self, network: Any, examples: Examples, rows: Tensor, outlines: Tensor, asked: Conditions) -> Tensor:
        predict = partial(network, conditions=Conditions(*(weights.to(self.device) for weights in asked)))
        clean = outlines if self.name == "outline" else self._standard(examples.latents[rows])
        if self.name == "unet" and self.design.outline:
            blurred = self._blurred(outlines)
            predict = partial(predict, outline=Outline(blurred, self.basis.sketch(blurred)))
        with self.model.hardware.autocast():
            return self.process.loss(predict, clean)

    def _blurred(self, outlines: Tensor) -> Tensor:
        """Sampled outlines are inexact, and fall between poses. The UNet must still make one whole pose of them."""
        candidates = self.outlines[torch.randint(len(self.outlines), (CANDIDATES,))]
        nearest = torch.cdist(outlines, candidates).topk(NEIGHBOURS, largest=False).indices
        neighbours = candidates[nearest[torch.arange(len(outlines)), torch.randint(NEIGHBOURS, (len(outlines),))]]
        blend, noise = torch.rand(2, len(outlines), 1, device=self.device)
        return outlines.lerp(neighbours, OUTLINE_BLEND * blend) + OUTLINE_NOISE * noise * torch.randn_like(outlines)

    def _standard(self, latents: Tensor) -> Tensor:
        return self.basis.standardise(latents.to(self.device).float())

    def _outlines(self, examples: Examples) -> Tensor:
        return torch.cat([self.basis.outline(self._standard(part)) for part in examples.latents.split(1024)])
