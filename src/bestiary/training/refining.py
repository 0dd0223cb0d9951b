"""The objective of a UNet that turns an outline's points into a latent."""

from typing import Any

import torch
from torch import Tensor

from bestiary.model.pipeline import Pipeline
from bestiary.presets import ANCHORS, Design
from bestiary.training.denoising import LatentDenoising
from bestiary.training.examples import Examples
from bestiary.training.objective import Batch
from bestiary.training.reconstruction import surface_error

# The share of sketches that are as rough as a blend's, and how rough.
ROUGH, NEIGHBOURS, JITTER = 0.3, 6, 0.45
# In latent cells.
CROP = 4
SURFACE_WEIGHT, CAUTION = 1.0, 2.0


class Refining(LatentDenoising):
    def __init__(self, design: Design, pipeline: Pipeline, examples: Examples, held_out: Examples) -> None:
        super().__init__(design, pipeline, examples, held_out)
        self.basis, self.autoencoder = pipeline.network("basis"), pipeline.network("autoencoder")
        template = self.basis.template.cpu()
        self.neighbours = torch.cdist(template, template).topk(NEIGHBOURS, largest=False).indices

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        """The mean of the likely latents has no ears or tail tip, so a crop around an extremity is also decoded."""
        points, corners = batch[-2].to(self.hardware.device), batch[-1].tolist()
        loss, prediction = self._denoise(network, batch[:-2], points)
        if self.design.target != "clean":
            return {"denoising": loss}

        def decoded(latents: Tensor) -> Tensor:
            crops = [
                own[:, x : x + CROP, y : y + CROP, z : z + CROP]
                for own, (x, y, z) in zip(latents, corners, strict=True)
            ]
            with self.hardware.autocast():
                return self.autoencoder.expand(torch.stack(crops).contiguous(memory_format=torch.channels_last_3d))

        truth = decoded(batch[2].to(self.hardware.device)).clamp(-1, 1)
        return {
            "denoising": loss,
            "surface": SURFACE_WEIGHT * surface_error(decoded(network.scaling.restore(prediction)), truth, CAUTION),
        }

    def _batch(self, examples: Examples, rows: Tensor) -> Batch:
        batch, anchors = super()._batch(examples, rows), examples.take("anchors", rows)
        away = (anchors - anchors.mean(dim=1, keepdim=True)).square().sum(dim=2)
        centres = (
            anchors[torch.arange(len(rows)), torch.multinomial(away.square() + 1e-6, 1)[:, 0]] / self.autoencoder.stride
        )
        corners = (centres - CROP / 2).round().long().clamp(min=0).minimum(torch.tensor(batch[2].shape[2:]) - CROP)
        # The basis need not be able to express a held-out animal.
        return *batch, anchors if examples is self.held_out else self._roughened(anchors), corners

    def _roughened(self, anchors: Tensor) -> Tensor:
        """As the basis gives them, or nearly exact as a partial shape's are, and at times as rough as a blend's."""
        count = len(anchors)
        projected = self.basis.anchors(self.basis.outline(anchors.to(self.hardware.device))).cpu()
        points = anchors.lerp(projected, (2.5 * torch.rand(count, 1, 1)).clamp(max=1.2))
        roughness = torch.rand(count, 1, 1) * (torch.rand(count, 1, 1) < ROUGH)
        near = self.neighbours[torch.arange(ANCHORS), torch.randint(NEIGHBOURS, (count, ANCHORS))]
        points = points.lerp(points.gather(1, near[..., None].expand(-1, -1, 3)), 0.5 * roughness)
        return points + JITTER * (0.2 + roughness) * torch.randn_like(points)
