"""The autoencoder's objective: reconstruct fields through the codebooks."""

from functools import lru_cache
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional as F

from bestiary.data.dataset import LEVELS, Dataset, Shape
from bestiary.metrics import code_usage, field_error, iou, mean_and_error
from bestiary.networks.autoencoder import Autoencoder, latent_shape
from bestiary.networks.hardware import Hardware
from bestiary.sdf.rendering import draw_field
from bestiary.training.objective import Batch, Objective, chances, spread

CROP = (32, 40, 40)
CROPS_PER_SHAPE = 2
# Noise on the latents teaches the decoder to forgive a denoiser's errors.
LATENT_NOISE = 0.1
NEAR_WEIGHT, THIN_WEIGHT = 3.0, 12.0
COMMITMENT = 0.25
VALIDATED, PICTURED = 24, 4


class Reconstruction(Objective):
    """Whole fields, with the mean absolute error and the two codebook terms weighted alike."""

    def __init__(self, dataset: Dataset, hardware: Hardware) -> None:
        self.dataset, self.hardware = dataset, hardware
        self.shapes = dataset.require_split("train")
        self.chances = torch.from_numpy(chances(self.shapes))
        self.held_out = spread(dataset.split("val") or self.shapes, VALIDATED)

    def draw(self, count: int) -> Batch:
        return (torch.multinomial(self.chances, count, replacement=True),)

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        truth = self._fields(network, np.stack([self.dataset.values(self.shapes[row]) for row in batch[0].tolist()]))
        decoded, codebook, commitment = self._through(network, truth)
        return {"reconstruction": F.l1_loss(decoded, truth), "codebook": codebook, "commitment": commitment}

    def validate(self, network: Any) -> dict[str, float]:
        overlaps, errors, codes = [], [], []
        for shape in self.held_out:
            truth, decoded, chosen = self._round_trip(network, shape)
            overlaps.append(iou(truth, decoded))
            errors.append(field_error(truth, decoded))
            codes.append(chosen)
        mean, error = mean_and_error(overlaps)
        usage = code_usage(torch.cat(codes, dim=1).cpu().numpy(), network.quantiser.size)
        return {"iou": mean, "iou_error": error, "field_error": float(np.mean(errors)), "code_usage": usage}

    def pictures(self, network: Any) -> list[Image.Image]:
        tiles = []
        for shape in spread(self.held_out, PICTURED):
            truth, decoded, _ = self._round_trip(network, shape)
            tiles += [draw_field(truth, shape.species), draw_field(decoded, "reconstructed")]
        return tiles

    def _fields(self, network: Any, values: np.ndarray) -> Tensor:
        return network.fields_of(torch.from_numpy(values).to(self.hardware.device))

    def _through(self, network: Any, fields: Tensor, noise: Tensor | float = 0.0) -> tuple[Tensor, Tensor, Tensor]:
        with self.hardware.autocast():
            quantised = network.quantiser(latents := network.encode(fields))
            decoded = network.expand(quantised.latents + noise)
        return decoded, *network.quantiser.losses(latents, quantised.codes)

    def _round_trip(self, network: Any, shape: Shape) -> tuple[np.ndarray, np.ndarray, Tensor]:
        truth = self.dataset.values(shape)
        with self.hardware.autocast():
            quantised = network.quantiser(network.encode(self._fields(network, truth[None])))
            decoded = network.values_of(network.expand(quantised.latents)).clamp(-1, 1)
        return truth, decoded[0].cpu().numpy(), quantised.codes


class CropReconstruction(Reconstruction):
    """Boxes around points of the surface, where thin parts and narrow gaps count most."""

    def __init__(self, dataset: Dataset, hardware: Hardware, network: Autoencoder) -> None:
        super().__init__(dataset, hardware)
        self.size = np.minimum(CROP, dataset.grid.cells)
        self.latent_shape = latent_shape(tuple(self.size.tolist()), network.channels, network.stride)
        self.read = lru_cache(1)(lambda row: dataset.read(self.shapes[row], "field", "points", "origin", "spacing"))

    def draw(self, count: int) -> Batch:
        rows = super().draw(-(-count // CROPS_PER_SHAPE))[0].repeat_interleave(CROPS_PER_SHAPE)[:count]
        noise = torch.randn(count, *self.latent_shape) * torch.rand(count, 1, 1, 1, 1) * LATENT_NOISE
        return rows, torch.rand(count, 4), noise

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        rows, places, noise = batch
        crops = np.stack([self._crop(row, place) for row, place in zip(rows.tolist(), places.numpy(), strict=True)])
        fields = self._fields(network, crops / np.float32(LEVELS))
        decoded, codebook, commitment = self._through(network, fields, noise.to(fields.device))
        error = surface_error(network.values_of(decoded), network.values_of(fields))
        return {"reconstruction": error, "codebook": codebook, "commitment": COMMITMENT * commitment}

    def _crop(self, row: int, place: np.ndarray) -> np.ndarray:
        levels, points, origin, spacing = self.read(row)
        centre = (points[int(place[0] * len(points))] - origin) / spacing
        corner = (centre - (place[1:] * 0.6 + 0.2) * self.size).astype(int).clip(0, levels.shape - self.size)
        return levels[tuple(map(slice, corner, corner + self.size))]


def surface_error(decoded: Tensor, truth: Tensor, caution: float = 0.0) -> Tensor:
    """More weight near the surface, and most inside thin parts and in narrow gaps, which IoU hardly sees.

    With `caution`, leaving out a thin part costs that much more than adding to one.
    """
    inside = (truth < 0).float()
    around = F.avg_pool3d(F.avg_pool3d(inside, 2), 3, stride=1, padding=1, count_include_pad=False)
    outnumbered = (2 * (inside - F.interpolate(around[None], scale_factor=2)[0]).abs() - 1).clamp(min=0)
    weights = (
        1 + NEAR_WEIGHT * (truth.abs() < 0.6) + THIN_WEIGHT * outnumbered * (1 + caution * inside * (decoded > truth))
    )
    # Where the truth is truncated, anything further out is right too.
    return (weights * ((decoded * truth <= 1) | (truth.abs() < 1)) * (decoded - truth).abs()).mean()
