"""The colour stage: the colour that each source has at each place on its body."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import torch
from scipy.spatial import KDTree
from torch import Tensor
from torch.nn import functional as F

from bestiary.body.parts import is_by_part
from bestiary.console import track
from bestiary.errors import BestiaryError
from bestiary.model.coats import places_in
from bestiary.networks.coat import CoatNet
from bestiary.networks.hardware import Hardware
from bestiary.training.examples import evenly_spaced
from bestiary.training.objective import Losses, Objective, on_device
from bestiary.training.stages.declaration import Context, TrainedStage

if TYPE_CHECKING:
    from bestiary.data.dataset import Dataset, Shape

POSES = 48  # of a source, that its colours are gathered from
SAMPLES = 54_000  # points kept of each coat
POINTS = 1024  # in each row of a batch
VALIDATED = 64  # rows
# A coat is worn by other bodies than its own, so some of its points stray a little past its own surface.
STRAYING = 0.15  # the share of points
STRAY_REACH = 0.2  # in the template's units
SMOOTHNESS_WEIGHT = 0.003
# Errors below this are squared. The median of a few colours would lose a thin stripe, and their mean only pales it.
SMALL_ERROR = 0.15


class ColourBatch(NamedTuple):
    places: Tensor
    colours: Tensor
    coats: Tensor


class Colouring(Objective[CoatNet, ColourBatch]):
    def __init__(self, samples: Tensor, coats: Tensor, hardware: Hardware) -> None:
        """`samples` is `[coat, point, place and colour]`, and `coats` is each one's number in the model."""
        self.samples = samples
        self.coats = coats
        self.hardware = hardware

    def draw(self, count: int) -> ColourBatch:
        rows = torch.randint(len(self.samples), (count,))
        points = torch.randint(self.samples.shape[1], (count, POINTS))
        places, colours = self.samples[rows[:, None], points].float().chunk(2, dim=2)
        strays = STRAY_REACH * torch.randn_like(places) * (torch.rand(count, POINTS, 1) < STRAYING)
        return ColourBatch(places + strays, colours, self.coats[rows])

    def losses(self, network: CoatNet, batch: ColourBatch) -> Losses:
        batch = on_device(batch, self.hardware.device)
        view = network.views[-1][batch.coats]
        roughness = view.diff(dim=1).abs().mean() + view.diff(dim=2).abs().mean()
        return {
            "colour": F.smooth_l1_loss(network(batch.places, batch.coats), batch.colours, beta=SMALL_ERROR),
            "roughness": SMOOTHNESS_WEIGHT * roughness,
        }

    def validate(self, network: CoatNet) -> dict[str, float]:
        """On training coats: a coat that was never seen cannot be painted."""
        return {"colour": self.losses(network, self.draw(VALIDATED))["colour"].item()}


def _poses_by_coat(dataset: Dataset, coats: list[str]) -> dict[str, list[Shape]]:
    """For each coat that the dataset has, some unmirrored poses of its source, the unaltered one first."""
    shapes = dataset.split("train")
    poses = {coat: evenly_spaced([shape for shape in shapes if shape.source == coat], POSES) for coat in coats}
    return {
        coat: [shape for shape in own if not dataset.read(shape, "mirrored")[0]] for coat, own in poses.items() if own
    }


def _samples(
    dataset: Dataset, poses_of: dict[int, list[Shape]], network: CoatNet, template: Tensor
) -> Iterator[Tensor]:
    """The left side of each coat, in one pose. Stripes would blur if two sides or poses were overlaid."""
    from bestiary.training import columns

    for coat, poses in track(list(poses_of.items()), "Reading colours"):
        clouds = [anchors[0].float().numpy() for anchors in columns.anchors(dataset, poses, template)]
        found, colours = [], []
        for shape, anchors in zip(poses, clouds, strict=True):
            points, own_colours, origin, spacing = dataset.read(shape, "points", "colours", "origin", "spacing")
            cells = (points - origin) / spacing
            if network.body_of(coat) is None:
                in_first_pose = cells + (clouds[0] - anchors)[KDTree(anchors).query(cells)[1]]
                found.append(places_in(network, coat, template, in_first_pose, clouds[0]))
            else:
                found.append(places_in(network, coat, template, cells, anchors))
            colours.append(own_colours / 255)
        places = np.concatenate(found)
        left = places[:, 0] >= np.percentile(places[:, 0], 45)  # and a little of the right, so the spine has no seam
        yield torch.from_numpy(np.resize(np.hstack([places, np.concatenate(colours)])[left], (1, SAMPLES, 6)))


def has_colours(dataset: Dataset) -> bool:
    return any(source["coloured"] for source in dataset.sources if source["split"] == "train")


def objective(network: CoatNet, context: Context) -> Colouring:
    pipeline = context.pipeline
    coats = list(pipeline.config.coats)
    poses = _poses_by_coat(context.dataset, coats)
    if not poses:
        raise BestiaryError("None of the dataset's training meshes has colours to learn.")
    template = pipeline.basis.template
    if is_by_part(template.cpu().numpy()):
        for first, body in context.dataset.bodies("train").items():
            if first.source in poses:
                network.set_body(coats.index(first.source), torch.from_numpy(body.anchors))
    if context.base and context.base.has("colour") and "basis" not in context.run.begun:
        # All the coats share these weights, and the old coats are not there to keep them right.
        network.shade.requires_grad_(False)
    poses_of = {coats.index(coat): own for coat, own in poses.items()}
    samples = context.cached(lambda: _samples(context.dataset, poses_of, network, template))
    return Colouring(samples, torch.tensor(list(poses_of)), pipeline.hardware)


STAGE = TrainedStage(
    name="colour",
    network=lambda design, config: CoatNet(len(config.coats), on_bodies=bool(config.bodies)),
    built_on="basis",
    objective=objective,
    by_default=has_colours,
    batch=16,
    rate=1e-2,
    share=0.03,
    fine_tuning_share=0.05,  # a new coat takes about 150 steps
)
