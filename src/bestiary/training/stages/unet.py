"""The UNet: it diffuses the autoencoder's latents, following an outline's points or else alone."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

import torch
from PIL import Image
from torch import Tensor

from bestiary.body.parts import is_by_part
from bestiary.diffusion.process import Process
from bestiary.model.options import Sampling
from bestiary.model.pipeline import Pipeline
from bestiary.model.sampling import raw_fields
from bestiary.model.stage import Stage, family_of
from bestiary.networks.layers import boxes
from bestiary.networks.unet import LatentDenoiser
from bestiary.sdf.rendering import draw_field
from bestiary.settings import TIMESTEPS, Design
from bestiary.training.examples import Examples
from bestiary.training.objective import Batch, Losses, Objective, on_device
from bestiary.training.point_inputs import Roughener, densified_within, extremities_of
from bestiary.training.stages.autoencoder import surface_error
from bestiary.training.stages.declaration import Context, TrainedStage, always
from bestiary.training.stages.outline import DROPPED, DenoisingBatch

SCALED_BY = 512  # latents that the mean and scale are measured on
PICTURED = 8  # samples on a sheet
# A UNet that predicts noise is slow to sample, so its sheets have fewer samples, made in fewer steps.
SLOW_PICTURED = 2
SLOW_STEPS = 8

CROP = (4, 6, 6)  # latent cells
DECODED = (4, 4, 4)  # latent cells of a crop that are also decoded
UNCROPPED = 0.04  # the share of batches
INWARDS = 0.5  # how far a crop may move from an extremity to the body's centre
ON_HEAD = 0.35  # the share of crops that are around the head, where anchors are in the order of parts

EXACT = 0.7  # the share of examples whose points are exact, as a body's are
FROM_NOISE = 0.8  # the share of those that start from pure noise, as sampling in one step does

CAUTION = 1.0  # how much more it costs to erode a thin part than to add to it
BREAKAGE_WEIGHT = 400.0
CORE_TOLERANCE = 0.15  # in truncations, how much deeper than a core its neighbours may be
THIN_DEPTH = 0.7  # in truncations, the depth of the deepest core that counts as thin
SAFE_DEPTH = 0.25  # in truncations, the depth at which a core will not break


class CropBatch(NamedTuple):
    denoising: DenoisingBatch
    points: Tensor
    """In cells, from the crop's corner."""
    corners: Tensor
    """Of the crops, in latent cells."""
    decoded_corners: Tensor
    """Of the boxes to decode, within the crops."""


class LatentDenoising(Objective[LatentDenoiser, Batch]):
    """What a UNet learns, with an outline or without."""

    def __init__(self, design: Design, pipeline: Pipeline, examples: Examples, held_out: Examples) -> None:
        self.design = design
        self.pipeline = pipeline
        self.hardware = pipeline.hardware
        self.process = Process.of(design)
        self.examples = examples
        self.held_out = held_out

    def draw(self, count: int) -> Batch:
        return self._batch(self.examples, self.examples.draw(count))

    def validate(self, network: LatentDenoiser) -> dict[str, float]:
        rows = torch.arange(len(self.held_out.shapes))[:, None]
        losses = [self.losses(network, self._batch(self.held_out, row)) for row in rows]
        return {name: fmean(terms[name].item() for terms in losses) for name in losses[0]}

    def pictures(self, network: LatentDenoiser) -> list[Image.Image]:
        stage = Stage(network, self.design, built_on=self.pipeline.stage("autoencoder").fingerprint)
        pipeline = replace(self.pipeline, stages=self.pipeline.stages | {"unet": stage})
        if not pipeline.can_generate():
            return []
        slow = self.design.target == "noise"
        labels = [
            (shape.species, shape.action) for shape in self.examples.shapes[: SLOW_PICTURED if slow else PICTURED]
        ]
        fields = raw_fields(pipeline, labels, 0, Sampling(steps=SLOW_STEPS if slow else None))
        return [
            draw_field(values, species if pipeline.species else "")
            for values, (species, _) in zip(fields, labels, strict=True)
        ]

    @abstractmethod
    def _batch(self, examples: Examples, rows: Tensor) -> Batch: ...

    def _noised(self, latents: Tensor, examples: Examples, rows: Tensor) -> DenoisingBatch:
        timesteps, gaussian = self.process.draw(len(rows), latents.shape[1:])
        return DenoisingBatch(timesteps, gaussian, latents, examples.conditions.take(rows).dropped(DROPPED))

    def _denoise(self, network: LatentDenoiser, batch: DenoisingBatch, **given: Tensor) -> tuple[Tensor, Tensor]:
        """The loss and the prediction."""
        predict = partial(network, conditions=batch.conditions, **given)
        with self.hardware.autocast():
            return self.process.loss(predict, network.scaling.standardise(batch.clean), batch.timesteps, batch.gaussian)


class WholeLatents(LatentDenoising[DenoisingBatch]):
    """For a UNet that decides the whole shape, as SDFusion's does."""

    def losses(self, network: LatentDenoiser, batch: DenoisingBatch) -> Losses:
        return {"denoising": self._denoise(network, on_device(batch, self.hardware.device))[0]}

    def _batch(self, examples: Examples, rows: Tensor) -> DenoisingBatch:
        return self._noised(examples.take("latents", rows), examples, rows)


class LatentsFromPoints(LatentDenoising[CropBatch]):
    """For a UNet that follows an outline's points. That task is local, so it is learned from crops."""

    def __init__(self, design: Design, pipeline: Pipeline, examples: Examples, held_out: Examples) -> None:
        super().__init__(design, pipeline, examples, held_out)
        self.roughener = Roughener(pipeline.basis)
        self.autoencoder = pipeline.autoencoder
        self.by_part = is_by_part(pipeline.basis.template.cpu().numpy())

    def losses(self, network: LatentDenoiser, batch: CropBatch) -> Losses:
        """The mean of the likely latents has no ears or tail tip, so a box around an extremity is also decoded."""
        batch = on_device(batch, self.hardware.device)
        loss, prediction = self._denoise(network, batch.denoising, points=batch.points, corners=batch.corners)
        if self.design.target != "clean":
            return {"denoising": loss}
        truth = self._decoded(batch.denoising.clean, batch.decoded_corners).clamp(-1, 1)
        made = self._decoded(network.scaling.restore(prediction), batch.decoded_corners)
        return {"denoising": loss, "surface": surface_error(made, truth, CAUTION), "breakage": breakage(made, truth)}

    def _decoded(self, latents: Tensor, corners: Tensor) -> Tensor:
        with self.hardware.autocast():
            box = boxes(latents, corners, DECODED).contiguous(memory_format=torch.channels_last_3d)
            return self.autoencoder.expand(box)[:, 0]

    def _batch(self, examples: Examples, rows: Tensor) -> CropBatch:
        """Mostly crops around an extremity, since a whole latent is mostly air."""
        training = examples is not self.held_out
        stride = self.autoencoder.stride
        latents = examples.take("latents", rows)
        anchors = examples.take("anchors", rows)

        whole = torch.tensor(latents.shape[2:])
        size = whole.minimum(torch.tensor(CROP)) if training and torch.rand(()) > UNCROPPED else whole
        extremities = extremities_of(anchors, ON_HEAD * self.by_part) / stride
        middles = extremities.lerp(anchors.mean(dim=1) / stride, INWARDS * torch.rand(len(rows), 1))
        corners = 2 * _corners(middles / 2, size // 2, whole // 2)  # even, to suit the UNet's coarse level

        # The basis need not be able to express a held-out animal.
        exact = self.by_part & (torch.rand(len(rows)) < (EXACT if training else 1))
        points = (self.roughener.points(anchors, exact) if training else anchors) - stride * corners[:, None]

        noised = self._noised(boxes(latents, corners, size.tolist()), examples, rows)
        if self.design.target == "clean":
            noised.timesteps[exact & (torch.rand(len(rows)) < FROM_NOISE)] = TIMESTEPS - 1
        return CropBatch(
            denoising=noised._replace(conditions=noised.conditions.for_unet(exact)),
            points=densified_within(points, stride * size) if self.by_part else points,
            corners=corners,
            decoded_corners=_corners(extremities - corners, torch.tensor(DECODED), size),
        )


def breakage(made: Tensor, truth: Tensor) -> Tensor:
    """How far the cores of thin parts are from being safely inside. One cell may be all that holds an antler."""
    deepest_near = truth
    for axis in (1, 2, 3):
        before, here, after = (deepest_near.narrow(axis, start, deepest_near.shape[axis] - 2) for start in range(3))
        deepest_near = before.minimum(here).minimum(after)
    made = made[:, 1:-1, 1:-1, 1:-1]
    truth = truth[:, 1:-1, 1:-1, 1:-1]
    cores = (truth < 0) & (truth < deepest_near + CORE_TOLERANCE) & (deepest_near > -THIN_DEPTH)
    return BREAKAGE_WEIGHT * (cores * (made - truth.clamp(min=-SAFE_DEPTH)).relu()).mean()


def _corners(centres: Tensor, size: Tensor, within: Tensor) -> Tensor:
    return (centres - size / 2).round().long().clamp(min=0).minimum(within - size)


def objective(network: LatentDenoiser, context: Context) -> LatentDenoising:
    pipeline = context.pipeline
    template = pipeline.basis.template if context.recipe.outline else None
    examples = context.examples.training(template, pipeline)
    if network.scaling.scale == 1 or "autoencoder" in context.run.begun:  # untrained, or the latents are new
        network.scaling.fit(examples.take_evenly("latents", SCALED_BY))
    task = WholeLatents if template is None else LatentsFromPoints
    return task(context.recipe, pipeline, examples, context.examples.held_out(template, pipeline))


STAGE = TrainedStage(
    name="unet",
    network=lambda design, config: family_of(design).unet(config.grid.cells, len(config.species), len(config.actions)),
    built_on="autoencoder",
    reads=("basis",),
    shaped_by=("architecture", "outline", "unet_width", "unet_depth", "unet_fine_width", "latent_channels"),
    autocast=True,
    objective=objective,
    by_default=always,
    batch=16,
    rate=3e-3,
    share=0.45,
    fine_tuning_share=0.15,  # following points is the same work for any species
)
