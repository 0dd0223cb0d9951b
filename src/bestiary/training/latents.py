"""The encoded shapes that the basis and the denoisers learn from."""

import time
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from bestiary.console import say, track
from bestiary.data.dataset import Dataset, Shape
from bestiary.model.config import Config
from bestiary.model.model import BATCH, Model
from bestiary.model.request import Request
from bestiary.networks.conditions import Conditions
from bestiary.training.objective import chances

REHEARSED_PER_SPECIES = 24


@dataclass(frozen=True)
class Examples:
    latents: Tensor
    conditions: Conditions
    chances: Tensor

    @classmethod
    def of(cls, shapes: list[Shape], latents: Tensor, config: Config) -> "Examples":
        """The shapes that `latents` reach, which are the first ones."""
        shapes = shapes[: len(latents)]
        conditions = config.conditions([s.species for s in shapes], [s.action for s in shapes])
        return cls(latents, conditions, torch.from_numpy(chances(shapes)))

    def mixed(self, other: "Examples", share: float) -> "Examples":
        chances = torch.cat([self.chances * (1 - share), other.chances * share])
        return Examples(torch.cat([self.latents, other.latents]), self.conditions.join(other.conditions), chances)


def interleaved(shapes: list[Shape]) -> list[Shape]:
    """An order whose every beginning is a fair sample of sources and poses."""
    return [shapes[index] for index in np.random.default_rng(0).permutation(len(shapes))]


def encode(model: Model, dataset: Dataset, shapes: list[Shape], seconds: float) -> Tensor:
    """As many of the shapes as the time allows."""
    latents = torch.empty(len(shapes), *model.config.latent_shape, dtype=torch.float16)
    deadline = time.monotonic() + seconds
    for start in track(range(0, len(shapes), BATCH), "Encoding"):
        if start and time.monotonic() > deadline:
            say(f"The budget leaves time to encode {start} of {len(shapes)} shapes; the denoisers learn from those.")
            return latents[:start].clone()
        fields = np.stack([dataset.values(shape) for shape in shapes[start : start + BATCH]])
        latents[start : start + BATCH] = model.encode(torch.from_numpy(fields)[:, None])
    return latents


def rehearsal_shapes(base: Config, taught: set[str]) -> list[Shape]:
    """Labels for the old model's own samples of the species that fine-tuning would make it forget."""
    random, forgotten = np.random.default_rng(0), [name for name in base.species if name not in taught]
    return [
        Shape("", row, "", species, Request({species: 1.0}, "").completed(base, random).action, "train")
        for row in range(REHEARSED_PER_SPECIES)
        for species in forgotten
    ]


def rehearse(base: Model, model: Model, shapes: list[Shape], seconds: float) -> Tensor:
    """Samples of the base model, as latents of the new one."""
    same_latents = base.stage("autoencoder").fingerprint == model.stage("autoencoder").fingerprint
    conditions = base.config.conditions([s.species for s in shapes], [s.action for s in shapes])
    batches: list[Tensor] = []
    deadline = time.monotonic() + seconds
    for sampled in track(base.latents(conditions, 0), "Sampling the old model", -(-len(shapes) // BATCH)):
        batches.append((sampled if same_latents else model.encode(base.decode(sampled))).half().cpu())
        if time.monotonic() > deadline:
            break
    return torch.cat(batches)
