"""The old model's own samples of the species that fine-tuning would make it forget."""

import time
from collections.abc import Iterator
from functools import partial

import numpy as np
import torch
from torch import Tensor

from bestiary.console import track
from bestiary.data.dataset import Shape
from bestiary.mesh.matching import matched
from bestiary.model.config import Config
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request, drawn
from bestiary.model.sampling import Draw, sample_outlines
from bestiary.presets import Sampling

PER_SPECIES, LATENTS_PER_SPECIES = 256, 24
AT_ONCE = 512


def shapes(base: Config, taught: set[str]) -> list[Shape]:
    random, forgotten = np.random.default_rng(0), [name for name in base.species if name not in taught]
    return [
        Shape("", row, "", species, drawn(base.counts[species], random), "train")
        for row in range(PER_SPECIES)
        for species in forgotten
    ]


def anchors(base: Pipeline, shapes: list[Shape], template: Tensor) -> Iterator[Tensor]:
    basis, generator = base.basis, torch.Generator().manual_seed(0)
    for start in range(0, len(shapes), AT_ONCE):
        some = shapes[start : start + AT_ONCE]
        conditions = base.config.conditions([s.species for s in some], [s.action for s in some])
        noise = partial(torch.randn, len(some), len(basis.units), generator=generator)
        clouds = basis.anchors(sample_outlines(base, conditions, [], lambda noise=noise: base.tensor(noise()))).cpu()  # type: ignore[misc]
        if not basis.template.cpu().equal(template.cpu()):
            clouds = torch.stack([cloud[matched(cloud.numpy(), template.cpu().numpy())] for cloud in clouds])
        yield clouds


def latents(
    base: Pipeline, new: Pipeline, shapes: list[Shape], clouds: Tensor | None, seconds: float
) -> Iterator[Tensor]:
    """As latents of the new model, for as many of the shapes as the time allows."""
    same_latents = base.stage("autoencoder").fingerprint == new.stage("autoencoder").fingerprint
    deadline = time.monotonic() + seconds
    for row, shape in enumerate(track([s for s in shapes if s.row < LATENTS_PER_SPECIES], "Sampling the old model")):
        draw = Draw(base, Request({shape.species: 1.0}, shape.action), Sampling(), np.random.default_rng(row))
        sampled = draw.latents(draw.anchors() if clouds is None else base.tensor(clouds[row : row + 1]))
        yield sampled if same_latents else new.latents_of(base.values_of(sampled))
        if time.monotonic() > deadline:
            return
