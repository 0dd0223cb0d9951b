"""The base model's own samples of the species that fine-tuning would make it forget."""

import time
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from bestiary.console import track
from bestiary.data.dataset import Shape
from bestiary.mesh.matching import matched
from bestiary.model.config import Config
from bestiary.model.options import Sampling
from bestiary.model.outlines import sample_outlines
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request, drawn
from bestiary.model.sampling import Draw

OUTLINES_PER_SPECIES = 256
LATENTS_PER_SPECIES = 24
SAMPLED_AT_ONCE = 512  # outlines


def shapes(base: Config, taught: set[str]) -> list[Shape]:
    return requests(base, [name for name in base.species if name not in taught], OUTLINES_PER_SPECIES)


def requests(config: Config, species: list[str], count: int) -> list[Shape]:
    """Labels for so many samples of each species in turn, as shapes that no shard holds."""
    random = np.random.default_rng(0)
    return [
        Shape(shard="", row=row, source="", species=name, action=drawn(config.counts[name], random), split="train")
        for row in range(count)
        for name in species
    ]


def anchors(model: Pipeline, shapes: list[Shape], template: Tensor) -> Iterator[Tensor]:
    """Of the model's samples, in the template's order."""
    generator = torch.Generator().manual_seed(0)
    for start in range(0, len(shapes), SAMPLED_AT_ONCE):
        outlines = _outlines(model, shapes[start : start + SAMPLED_AT_ONCE], generator)
        clouds = model.basis.anchors(outlines).cpu()
        if not model.basis.template.cpu().equal(template.cpu()):
            clouds = torch.stack([cloud[matched(cloud.numpy(), template.cpu().numpy())] for cloud in clouds])
        yield clouds


def _outlines(model: Pipeline, shapes: list[Shape], generator: torch.Generator) -> Tensor:
    def gaussian() -> Tensor:
        return model.tensor(torch.randn(len(shapes), len(model.basis.units), generator=generator))

    conditions = model.config.conditions([shape.species for shape in shapes], [shape.action for shape in shapes])
    return sample_outlines(model, conditions, [], gaussian)


def latents(
    base: Pipeline, new: Pipeline, shapes: list[Shape], clouds: Tensor | None, seconds: float
) -> Iterator[Tensor]:
    """As latents of the new model, for as many of the shapes as the time allows."""
    same_latents = base.stage("autoencoder").fingerprint == new.stage("autoencoder").fingerprint
    deadline = time.monotonic() + seconds
    wanted = [shape for shape in shapes if shape.row < LATENTS_PER_SPECIES]
    for row, shape in enumerate(track(wanted, "Sampling the old model")):
        draw = Draw(base, Request({shape.species: 1.0}, shape.action), Sampling(), np.random.default_rng(row))
        points = draw.anchors() if clouds is None else base.tensor(clouds[row : row + 1])
        sampled = draw.latents(points, exact=base.anchors_by_part)
        yield sampled if same_latents else new.latents_of(base.values_of(sampled))
        if time.monotonic() > deadline:
            return
