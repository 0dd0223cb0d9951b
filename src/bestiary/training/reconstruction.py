"""The autoencoder's objective: reconstruct crops of fields through the codebooks."""

from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional as F

from bestiary.data.dataset import LEVELS, Dataset, Shape
from bestiary.geometry.drawing import draw_field
from bestiary.metrics import code_usage, field_error, iou, mean_and_error
from bestiary.networks.hardware import Hardware
from bestiary.training.objective import chances, spread

CROP = (32, 40, 40)
CROPS_PER_SHAPE = 2
# Noise on the latents teaches the decoder to forgive a denoiser's errors.
LATENT_NOISE = 0.12
NEAR_WEIGHT, THIN_WEIGHT = 3.0, 12.0
COMMITMENT = 0.25
VALIDATED, PICTURED = 24, 4


class Reconstruction:
    def __init__(self, dataset: Dataset, batch: int, hardware: Hardware) -> None:
        self.dataset, self.batch, self.hardware = dataset, batch, hardware
        self.shapes = dataset.require_split("train")
        self.chances = torch.from_numpy(chances(self.shapes))
        self.held_out = spread(dataset.split("val") or self.shapes, VALIDATED)

    def losses(self, network: Any) -> dict[str, Tensor]:
        drawn = torch.multinomial(self.chances, -(-self.batch // CROPS_PER_SHAPE), replacement=True)
        crops = [crop for index in drawn.tolist() for crop in self._crops(self.shapes[index])][: self.batch]
        truth = torch.from_numpy(np.stack(crops)).to(self.hardware.device)[:, None] / LEVELS
        with self.hardware.autocast():
            latents = network.encode(truth)
            quantised = network.quantiser(latents)
            noise = torch.randn_like(latents) * torch.rand_like(latents[:, :1, :1, :1, :1]) * LATENT_NOISE
            decoded = network.expand(quantised.latents + noise)
        codebook, commitment = network.quantiser.losses(latents, quantised.codes)
        # Where the truth is truncated, anything further out is right too.
        weights = _importance(truth) * ((decoded * truth <= 1) | (truth.abs() < 1))
        error = (weights * (decoded - truth).abs()).mean()
        return {"reconstruction": error, "codebook": codebook, "commitment": COMMITMENT * commitment}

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

    def _round_trip(self, network: Any, shape: Shape) -> tuple[np.ndarray, np.ndarray, Tensor]:
        truth = self.dataset.values(shape)
        with self.hardware.autocast():
            quantised = network.quantiser(network.encode(torch.from_numpy(truth).to(self.hardware.device)[None, None]))
            decoded = network.expand(quantised.latents).clamp(-1, 1)
        return truth, decoded[0, 0].cpu().numpy(), quantised.codes

    def _crops(self, shape: Shape) -> list[np.ndarray]:
        """Boxes around points of the surface."""
        levels, points, origin, spacing = self.dataset.read(shape, "field", "points", "origin", "spacing")
        size = np.minimum(CROP, levels.shape)
        centres = (points[torch.randint(len(points), (CROPS_PER_SHAPE,)).tolist()] - origin) / spacing
        shifts = (torch.rand(CROPS_PER_SHAPE, 3).numpy() * 0.6 + 0.2) * size
        corners = (centres - shifts).astype(int).clip(0, levels.shape - size)
        return [levels[tuple(map(slice, corner, corner + size))] for corner in corners]


def _importance(truth: Tensor) -> Tensor:
    """More weight near the surface, and most inside thin parts and in narrow gaps, which IoU hardly sees."""
    inside = (truth < 0).float()
    around = F.avg_pool3d(F.avg_pool3d(inside, 2), 3, stride=1, padding=1, count_include_pad=False)
    outnumbered = (inside - F.interpolate(around, scale_factor=2)).abs()
    return 1 + NEAR_WEIGHT * (truth.abs() < 0.6) + THIN_WEIGHT * (2 * outnumbered - 1).clamp(min=0)
