"""The autoencoder: a VQ-VAE that reconstructs fields through its codebooks."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional as F

from bestiary.model.stage import family_of
from bestiary.networks.autoencoder import Autoencoder, latent_shape
from bestiary.networks.hardware import Hardware
from bestiary.sdf.rendering import draw_field
from bestiary.training.examples import balanced_chances, evenly_spaced
from bestiary.training.objective import Batch, Losses, Objective
from bestiary.training.stages.declaration import Context, TrainedStage

if TYPE_CHECKING:
    from bestiary.data.dataset import Dataset, Shape

CROP = (32, 40, 40)  # cells
CROPS_PER_SHAPE = 2  # reading a shape costs more than cropping it
LATENT_NOISE = 0.1  # teaches the decoder to forgive a denoiser's errors
NEAR = 0.6  # in truncations, how close to the surface counts as near
NEAR_WEIGHT = 3.0
THIN_WEIGHT = 12.0
COMMITMENT_WEIGHT = 0.25  # as in van den Oord et al. (2017)
VALIDATED = 24  # shapes
PICTURED = 4  # shapes


class FieldBatch(NamedTuple):
    rows: Tensor


class CropBatch(NamedTuple):
    rows: Tensor
    places: Tensor
    """Four numbers from 0 to 1: which point of the surface, and where in the crop it lies."""
    noise: Tensor


class Reconstruction(Objective[Autoencoder, Batch]):
    """What learning from whole fields and from crops have in common."""

    def __init__(self, dataset: Dataset, hardware: Hardware) -> None:
        self.dataset = dataset
        self.hardware = hardware
        self.shapes = dataset.require_split("train")
        self.chances = balanced_chances(self.shapes)
        self.held_out = evenly_spaced(dataset.split("val") or self.shapes, VALIDATED)

    def validate(self, network: Autoencoder) -> dict[str, float]:
        from bestiary.metrics import code_usage, field_error, iou, mean_and_error

        overlaps, errors, codes = [], [], []
        for shape in self.held_out:
            truth, decoded, chosen = self._round_trip(network, shape)
            overlaps.append(iou(truth, decoded))
            errors.append(field_error(truth, decoded))
            codes.append(chosen)
        mean, error = mean_and_error(overlaps)
        usage = code_usage(torch.cat(codes, dim=1).cpu().numpy(), network.quantiser.size)
        return {"iou": mean, "iou_error": error, "field_error": float(np.mean(errors)), "code_usage": usage}

    def pictures(self, network: Autoencoder) -> list[Image.Image]:
        tiles = []
        for shape in evenly_spaced(self.held_out, PICTURED):
            truth, decoded, _ = self._round_trip(network, shape)
            tiles += [draw_field(truth, shape.species), draw_field(decoded, "reconstructed")]
        return tiles

    def _draw_rows(self, count: int) -> Tensor:
        return torch.multinomial(self.chances, count, replacement=True)

    def _fields(self, network: Autoencoder, values: list[np.ndarray]) -> Tensor:
        return network.fields_of(torch.from_numpy(np.stack(values)).to(self.hardware.device))

    def _reconstruct(
        self, network: Autoencoder, fields: Tensor, noise: Tensor | float = 0.0
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The decoded fields, the codebook loss and the commitment loss."""
        with self.hardware.autocast():
            latents = network.encode(fields)
            quantised = network.quantiser(latents)
            decoded = network.expand(quantised.latents + noise)
        return decoded, *network.quantiser.losses(latents, quantised.codes)

    def _round_trip(self, network: Autoencoder, shape: Shape) -> tuple[np.ndarray, np.ndarray, Tensor]:
        """A shape's values, their reconstruction, and the codes that it took."""
        truth = self.dataset.values(shape)
        with self.hardware.autocast():
            quantised = network.quantiser(network.encode(self._fields(network, [truth])))
            decoded = network.values_of(network.expand(quantised.latents)).clamp(-1, 1)
        return truth, decoded[0].cpu().numpy(), quantised.codes


class FieldReconstruction(Reconstruction[FieldBatch]):
    """Whole fields, with the mean absolute error and the two codebook terms weighted alike."""

    def draw(self, count: int) -> FieldBatch:
        return FieldBatch(self._draw_rows(count))

    def losses(self, network: Autoencoder, batch: FieldBatch) -> Losses:
        truth = self._fields(network, [self.dataset.values(self.shapes[row]) for row in batch.rows.tolist()])
        decoded, codebook, commitment = self._reconstruct(network, truth)
        return {"reconstruction": F.l1_loss(decoded, truth), "codebook": codebook, "commitment": commitment}


class CropReconstruction(Reconstruction[CropBatch]):
    """Boxes around points of the surface, where thin parts and narrow gaps count most."""

    def __init__(self, dataset: Dataset, hardware: Hardware, network: Autoencoder) -> None:
        super().__init__(dataset, hardware)
        self.size = np.minimum(CROP, dataset.grid.cells)
        self.latent_shape = latent_shape(tuple(self.size.tolist()), network.channels, network.stride)
        self._read = lru_cache(1)(lambda row: dataset.read(self.shapes[row], "field", "points", "origin", "spacing"))

    def draw(self, count: int) -> CropBatch:
        rows = self._draw_rows(math.ceil(count / CROPS_PER_SHAPE)).repeat_interleave(CROPS_PER_SHAPE)[:count]
        noise = torch.randn(count, *self.latent_shape) * torch.rand(count, 1, 1, 1, 1) * LATENT_NOISE
        return CropBatch(rows, torch.rand(count, 4), noise)

    def losses(self, network: Autoencoder, batch: CropBatch) -> Losses:
        fields = self._fields(network, list(map(self._crop, batch.rows.tolist(), batch.places.numpy())))
        decoded, codebook, commitment = self._reconstruct(network, fields, batch.noise.to(fields.device))
        error = surface_error(network.values_of(decoded), network.values_of(fields))
        return {"reconstruction": error, "codebook": codebook, "commitment": COMMITMENT_WEIGHT * commitment}

    def _crop(self, row: int, place: np.ndarray) -> np.ndarray:
        from bestiary.data.dataset import LEVELS

        levels, points, origin, spacing = self._read(row)
        point = (points[int(place[0] * len(points))] - origin) / spacing
        # The point lies in the middle three fifths of the crop.
        corner = (point - (place[1:] * 0.6 + 0.2) * self.size).astype(int).clip(0, levels.shape - self.size)
        return levels[tuple(map(slice, corner, corner + self.size))] / np.float32(LEVELS)


def surface_error(decoded: Tensor, truth: Tensor, caution: float = 0.0) -> Tensor:
    """More weight near the surface, and most inside thin parts and in narrow gaps, which IoU hardly sees.

    With `caution`, leaving out a thin part costs that much more than adding to one.
    """
    inside = (truth < 0).float()
    inside_around = F.avg_pool3d(F.avg_pool3d(inside, 2), 3, stride=1, padding=1, count_include_pad=False)
    # A cell is thin where most of its neighbourhood is on the other side of the surface.
    thinness = (2 * (inside - F.interpolate(inside_around[None], scale_factor=2)[0]).abs() - 1).clamp(min=0)
    eroded = 1 + caution * inside * (decoded > truth)
    weights = 1 + NEAR_WEIGHT * (truth.abs() < NEAR) + THIN_WEIGHT * thinness * eroded
    # Where the truth is truncated, anything further out is right too.
    counted = (decoded * truth <= 1) | (truth.abs() < 1)
    return (weights * counted * (decoded - truth).abs()).mean()


def objective(network: Autoencoder, context: Context) -> Reconstruction:
    if context.recipe.crops:
        return CropReconstruction(context.dataset, context.pipeline.hardware, network)
    return FieldReconstruction(context.dataset, context.pipeline.hardware)


STAGE = TrainedStage(
    name="autoencoder",
    network=lambda design, config: family_of(design).autoencoder(),
    shaped_by=("architecture", "autoencoder_width", "latent_channels"),
    autocast=True,
    objective=objective,
    batch=16,
    rate=4e-3,
    share=0.2,
)
