"""What is worked out once for each shape and kept on disk: its matched anchors, and its latent."""

import time
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from bestiary.console import say, track
from bestiary.data.augment.actions import HEAD_UP
from bestiary.data.dataset import Dataset, Shape
from bestiary.mesh.matching import matched, template_of
from bestiary.model.pipeline import Pipeline
from bestiary.training.objective import spread

ENCODED_AT_ONCE = 4
TEMPLATE_CLOUDS = 64


def interleaved(shapes: list[Shape]) -> list[Shape]:
    """An order whose every beginning is a fair sample of sources and poses."""
    return [shapes[index] for index in np.random.default_rng(0).permutation(len(shapes))]


def template(dataset: Dataset) -> Tensor:
    sources = spread([shape for shape in dataset.require_split("train") if shape.row == 0], TEMPLATE_CLOUDS)
    clouds = [_typical(dataset, shape, False) for shape in sources]
    return torch.from_numpy(template_of(clouds)).half().float()


def anchors(dataset: Dataset, shapes: list[Shape], template: Tensor) -> Iterator[Tensor]:
    """In the template's order. All the poses of a source take the order that suits its typical pose."""
    orders: dict[str, dict[bool, np.ndarray]] = defaultdict(dict)
    for shape in shapes:
        cloud, mirrored = dataset.read(shape, "anchors", "mirrored")
        if (side := bool(mirrored)) not in orders[shape.shard]:
            typical = _typical(dataset, shape, side)
            orders[shape.shard][side] = matched(typical, template.cpu().numpy()).astype(np.int16)
        yield torch.from_numpy(cloud[orders[shape.shard][side]])[None]


def latents(pipeline: Pipeline, dataset: Dataset, shapes: list[Shape], seconds: float) -> Iterator[Tensor]:
    """Of as many of the shapes as the time allows."""
    deadline = time.monotonic() + seconds
    for start in track(range(0, len(shapes), ENCODED_AT_ONCE), "Encoding"):
        if start and time.monotonic() > deadline:
            say(f"The budget leaves time to encode {start} of {len(shapes)} shapes; the UNet learns from those.")
            return
        yield pipeline.latents_of(
            np.stack([dataset.values(shape) for shape in shapes[start : start + ENCODED_AT_ONCE]])
        )


def _typical(dataset: Dataset, shape: Shape, side: bool) -> np.ndarray:
    clouds, actions, mirrored = dataset.read(shape, "anchors", "action", "mirrored", every_row=True)
    upright = (mirrored == side) & np.isin(actions.astype(bytes), np.array(HEAD_UP, bytes))
    return clouds[upright if upright.any() else mirrored == side].mean(axis=0, dtype=np.float32)
