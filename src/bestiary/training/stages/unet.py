"""The objective of a UNet that turns an outline's points into a latent."""

from typing import Any

import torch
from torch import Tensor

from bestiary.model.pipeline import Pipeline
from bestiary.networks.layers import boxes
from bestiary.presets import ANCHORS, Design
from bestiary.training.examples import Examples
from bestiary.training.objective import Batch
from bestiary.training.stages.autoencoder import surface_error
from bestiary.training.stages.outline import DROPPED, LatentDenoising

# The share of sketches that are rough, as a stranger's are, and how rough.
ROUGH, NEIGHBOURS, JITTER = 0.2, 6, 0.45
# In latent cells.
CROP, DECODED = (4, 8, 8), (4, 4, 4)
# The share of batches that are not cropped, and how far a crop may move from an extremity to the body's centre.
WHOLE, INWARDS = 0.1, 0.5
CAUTION, BREAKAGE = 1.0, 400.0
# In truncations: how much deeper than a core its neighbours are at most, how deep a thin one is, and how deep is safe.
LEVEL, THIN, SAFE = 0.15, 0.7, 0.25


class Refining(LatentDenoising):
    def __init__(self, design: Design, pipeline: Pipeline, examples: Examples, held_out: Examples) -> None:
        super().__init__(design, pipeline, examples, held_out)
        self.basis, self.autoencoder = pipeline.basis, pipeline.autoencoder
        template = self.basis.template.cpu()
        self.neighbours = torch.cdist(template, template).topk(NEIGHBOURS, largest=False).indices

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        """The mean of the likely latents has no ears or tail tip, so a box around an extremity is also decoded."""
        *noising, points, corners, inner = batch
        loss, prediction = self._denoise(
            network, tuple(noising), points=points.to(self.hardware.device), corners=corners
        )
        if self.design.target != "clean":
            return {"denoising": loss}

        def decoded(latents: Tensor) -> Tensor:
            with self.hardware.autocast():
                some = boxes(latents, inner, DECODED)
                return self.autoencoder.expand(some.contiguous(memory_format=torch.channels_last_3d))[:, 0]

        truth = decoded(noising[2].to(self.hardware.device)).clamp(-1, 1)
        made = decoded(network.scaling.restore(prediction))
        return {"denoising": loss, "surface": surface_error(made, truth, CAUTION), "breakage": breakage(made, truth)}

    def _batch(self, examples: Examples, rows: Tensor) -> Batch:
        """Mostly boxes around an extremity, since a whole latent is mostly air."""
        latents, anchors = examples.take("latents", rows), examples.take("anchors", rows)
        training, stride = examples is not self.held_out, self.autoencoder.stride
        whole = torch.tensor(latents.shape[2:])
        size = whole.minimum(torch.tensor(CROP)) if training and torch.rand(()) > WHOLE else whole
        away = (anchors - anchors.mean(dim=1, keepdim=True)).square().sum(dim=2)
        centres = anchors[torch.arange(len(rows)), torch.multinomial(away**1.5 + 1e-6, 1)[:, 0]] / stride
        middles = centres.lerp(anchors.mean(dim=1) / stride, INWARDS * torch.rand(len(rows), 1))
        corners = 2 * _corners(middles / 2, size // 2, whole // 2)
        latents = boxes(latents, corners, size.tolist())
        # The basis need not be able to express a held-out animal.
        points = (self._roughened(anchors) if training else anchors) - stride * corners[:, None]
        noise, conditions = self.process.draw(len(rows), latents.shape[1:]), examples.conditions.take(rows)
        inner = _corners(centres - corners, torch.tensor(DECODED), size)
        return *noise, latents, *conditions.dropped(DROPPED), points, corners, inner

    def _roughened(self, anchors: Tensor) -> Tensor:
        """As the basis gives them, or nearly exact as a partial shape's are, and at times rough."""
        count = len(anchors)
        projected = self.basis.anchors(self.basis.outline(anchors.to(self.hardware.device))).cpu()
        points = anchors.lerp(projected, (2.5 * torch.rand(count, 1, 1)).clamp(max=1.2))
        roughness = torch.rand(count, 1, 1) * (torch.rand(count, 1, 1) < ROUGH)
        near = self.neighbours[torch.arange(ANCHORS), torch.randint(NEIGHBOURS, (count, ANCHORS))]
        points = points.lerp(points.gather(1, near[..., None].expand(-1, -1, 3)), 0.5 * roughness)
        return points + JITTER * (0.2 + roughness) * torch.randn_like(points)


def breakage(made: Tensor, truth: Tensor) -> Tensor:
    """How far the cores of thin parts are from being safely inside. One cell may be all that holds an antler."""
    deepest = truth
    for axis in (1, 2, 3):
        before, here, after = (deepest.narrow(axis, start, deepest.shape[axis] - 2) for start in range(3))
        deepest = before.minimum(here).minimum(after)
    made, truth = made[:, 1:-1, 1:-1, 1:-1], truth[:, 1:-1, 1:-1, 1:-1]
    cores = (truth < 0) & (truth < deepest + LEVEL) & (deepest > -THIN)
    return BREAKAGE * (cores * (made - truth.clamp(min=-SAFE)).relu()).mean()


def _corners(centres: Tensor, size: Tensor, within: Tensor) -> Tensor:
    return (centres - size / 2).round().long().clamp(min=0).minimum(within - size)
