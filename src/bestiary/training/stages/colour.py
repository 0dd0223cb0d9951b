"""The colour stage's objective: the colour that each source has at each place on its body."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from scipy.spatial import KDTree
from torch import Tensor
from torch.nn import functional as F

from bestiary.body.correspondence import body_places
from bestiary.console import track
from bestiary.data.dataset import Dataset, Shape
from bestiary.networks.hardware import Hardware
from bestiary.training import columns
from bestiary.training.objective import Batch, Objective, spread

POSES, SAMPLES, POINTS = 48, 54_000, 1024
# A coat is worn by other bodies than its own, so it must reach a little past its own surface.
STRAYS, STRAY_REACH = 0.15, 0.2
SMOOTHNESS = 0.003
# The median of a few colours would lose a thin stripe, and their mean only pales it.
SMALL_ERROR = 0.15


class Colouring(Objective):
    def __init__(self, samples: Tensor, coats: Tensor, hardware: Hardware) -> None:
        """`samples` is `[coat, point, place and colour]`, and `coats` is each one's number in the model."""
        self.samples, self.coats, self.hardware = samples, coats, hardware

    def draw(self, count: int) -> Batch:
        rows = torch.randint(len(self.samples), (count,))
        places, colours = (
            self.samples[rows[:, None], torch.randint(self.samples.shape[1], (count, POINTS))].float().chunk(2, dim=2)
        )
        return (
            places + STRAY_REACH * torch.randn_like(places) * (torch.rand(count, POINTS, 1) < STRAYS),
            colours,
            self.coats[rows],
        )

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        places, colours, coats = (part.to(self.hardware.device) for part in batch)
        view = network.views[-1][coats]
        roughness = view.diff(dim=1).abs().mean() + view.diff(dim=2).abs().mean()
        return {
            "colour": F.smooth_l1_loss(network(places, coats), colours, beta=SMALL_ERROR),
            "roughness": SMOOTHNESS * roughness,
        }

    def validate(self, network: Any) -> dict[str, float]:
        """On training coats: a coat that was never seen cannot be painted."""
        return {"colour": self.losses(network, self.draw(64))["colour"].item()}


def wearers(dataset: Dataset, coats: list[str]) -> list[list[Shape]]:
    """For each coat that the dataset has, some poses of its source, the unaltered one first."""
    shapes = dataset.split("train")
    poses = (spread([shape for shape in shapes if shape.source == coat], POSES) for coat in coats)
    return [[shape for shape in own if not dataset.read(shape, "mirrored")[0]] for own in poses if own]


def samples(dataset: Dataset, wearers: list[list[Shape]], template: Tensor) -> Iterator[Tensor]:
    """The left side of each coat. Stripes would blur if two sides, or two poses, were laid over each other."""
    for poses in track(wearers, "Reading colours"):
        clouds = [anchors[0].float().numpy() for anchors in columns.anchors(dataset, poses, template)]
        moved, colours = [], []
        for shape, anchors in zip(poses, clouds, strict=True):
            points, own, origin, spacing = dataset.read(shape, "points", "colours", "origin", "spacing")
            nearest = KDTree(anchors).query(cells := (points - origin) / spacing)[1]
            moved.append(cells + (clouds[0] - anchors)[nearest])
            colours.append(own / 255)
        places = body_places(np.concatenate(moved), clouds[0], template.cpu().numpy())
        left = np.hstack([places, np.concatenate(colours)])[places[:, 0] >= np.percentile(places[:, 0], 45)]
        yield torch.from_numpy(np.resize(left, (1, SAMPLES, 6)))
