"""More examples than a dataset has fields for: its bodies' anchors, with new proportions and in new poses."""

import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from bestiary.body.postures import Repertoire, actions_in_turn, pose_of
from bestiary.body.proportions import random_proportions, reshaping
from bestiary.console import track
from bestiary.data.dataset import Dataset, Shape
from bestiary.model.outlines import in_cells

PER_STORED_SHAPE = 6
MOST_SHAPES = 16_000
POSES_PER_BUILD = 4


def shapes(dataset: Dataset) -> list[Shape]:
    """Labels for them, as shapes that no shard holds. Every beginning of the list is a fair sample."""
    firsts = list(dataset.bodies("train"))
    count = min(PER_STORED_SHAPE * len(dataset.split("train")), MOST_SHAPES)
    builds = count // (POSES_PER_BUILD * len(firsts)) if firsts else 0
    return [
        replace(first, shard="", action=action)
        for action in actions_in_turn(builds)
        for first in firsts
        for _ in range(POSES_PER_BUILD)
    ]


def anchors(dataset: Dataset, shapes: list[Shape], seconds: float) -> Iterator[Tensor]:
    """Of as many of the shapes as the time allows."""
    deadline = time.monotonic() + seconds
    bodies = {first.source: body for first, body in dataset.bodies("train").items()}
    random = np.random.default_rng(0)
    for shape in track(shapes[::POSES_PER_BUILD], "Posing"):
        body = bodies[shape.source]
        body = body.moved(reshaping(body, random_proportions(random)))
        repertoire = Repertoire.of(body, shape.action, shape.species)
        clouds = [body.posed(pose_of(body, repertoire.draw(random))) for _ in range(POSES_PER_BUILD)]
        yield torch.from_numpy(np.array([in_cells(cloud, dataset.grid) for cloud in clouds]))
        if time.monotonic() > deadline:
            return
