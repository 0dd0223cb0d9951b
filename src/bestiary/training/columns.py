"""What is worked out once for each shape and kept on disk: its matched anchors, and its latent."""

import time
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from bestiary.body.parts import is_by_part
from bestiary.console import say, track
from bestiary.data.augment.actions import HEAD_UP
from bestiary.data.dataset import Dataset, Shape
from bestiary.mesh.matching import matched, standard, template_of
from bestiary.model.pipeline import Pipeline
from bestiary.training.examples import evenly_spaced

ENCODED_AT_ONCE = 4  # shapes
TEMPLATE_SOURCES = 64  # at most


def shuffled(shapes: list[Shape]) -> list[Shape]:
    """An order whose every beginning is a fair sample of sources and poses."""
    return [shapes[index] for index in np.random.default_rng(0).permutation(len(shapes))]


def template(dataset: Dataset) -> Tensor:
    """The cloud that every animal's anchors are matched to, rounded as it will be stored."""
    if bodies := dataset.bodies("train"):
        mean = np.mean([standard(body.anchors) for body in bodies.values()], axis=0)
        return torch.from_numpy(standard(mean)).half().float()
    sources = evenly_spaced([shape for shape in dataset.require_split("train") if shape.row == 0], TEMPLATE_SOURCES)
    clouds = [_typical_pose(dataset, shape, mirrored=False) for shape in sources]
    return torch.from_numpy(template_of(clouds)).half().float()


def anchors(dataset: Dataset, shapes: list[Shape], template: Tensor) -> Iterator[Tensor]:
    """In the template's order. That of a source with a skeleton is right already, if the template has one too.

    All the poses of any other source take the order that suits its typical pose.
    """
    orders: dict[tuple[str, bool], np.ndarray | slice] = {}
    if is_by_part(template.cpu().numpy()):
        orders = {(source["shard"], False): slice(None) for source in dataset.sources if source["skeleton"]}
    for shape in shapes:
        cloud, mirrored = dataset.read(shape, "anchors", "mirrored")
        key = shape.shard, bool(mirrored)
        if key not in orders:
            typical = _typical_pose(dataset, shape, bool(mirrored))
            orders[key] = matched(typical, template.cpu().numpy()).astype(np.int16)
        yield torch.from_numpy(cloud[orders[key]])[None]


def latents(pipeline: Pipeline, dataset: Dataset, shapes: list[Shape], seconds: float) -> Iterator[Tensor]:
    """Of as many of the shapes as the time allows."""
    deadline = time.monotonic() + seconds
    for start in track(range(0, len(shapes), ENCODED_AT_ONCE), "Encoding"):
        if start and time.monotonic() > deadline:
            say(f"The budget leaves time to encode {start} of {len(shapes)} shapes; the UNet learns from those.")
            return
        values = [dataset.values(shape) for shape in shapes[start : start + ENCODED_AT_ONCE]]
        yield pipeline.latents_of(np.stack(values))


def _typical_pose(dataset: Dataset, shape: Shape, mirrored: bool) -> np.ndarray:
    """The mean anchors of a source's poses of one handedness: of those with the head up, if there are any."""
    clouds, actions, handedness = dataset.read(shape, "anchors", "action", "mirrored", every_row=True)
    alike = handedness == mirrored
    head_up = alike & np.isin(actions.astype(bytes), np.array(HEAD_UP, bytes))
    return clouds[head_up if head_up.any() else alike].mean(axis=0, dtype=np.float32)
