"""Train the network behind `bestiary.orient`.

Usage: python tools/train_orientation.py DATASET RUN STEPS [WEIGHTS]

It writes RUN/orientation.safetensors, which belongs in src/bestiary/body/. With WEIGHTS, it goes on from those.
"""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.torch
import torch

from bestiary import Dataset
from bestiary.body.orientation import HALF_TURNS
from bestiary.data.text.lexicon import entry
from bestiary.files import write_atomically
from bestiary.networks.hardware import Hardware, reuse_freed_memory
from bestiary.networks.orientation import OrientationNet, principal_frames
from bestiary.settings import Recipe
from bestiary.training.budget import Budget
from bestiary.training.distributed import ProcessGroup
from bestiary.training.examples import evenly_spaced
from bestiary.training.learner import Learner
from bestiary.training.logger import Logger
from bestiary.training.loop import Loop
from bestiary.training.objective import Objective

RECIPE = Recipe(rate=3e-3, batch=64)
VALIDATED = 256  # shapes
FRAME_NOISE = 0.1  # radians about each principal axis


def turned(vectors, axis, angles):
    """Turned about the origin, each by its own angle."""
    first, second = vectors[..., (axis + 1) % 3], vectors[..., (axis + 2) % 3]
    cosine, sine = angles.cos(), angles.sin()
    parts = vectors[..., axis], cosine * first - sine * second, sine * first + cosine * second
    return torch.stack(parts, dim=-1).roll(axis, dims=-1)


def uniform(count, low, high):
    low, high = torch.tensor(low), torch.tensor(high)
    return low + (high - low) * torch.rand(count, 1, low.numel())


def with_extras(clouds):
    """Now and then a bushy tail, a toy's big head, or a statue's base, in place of some of the points."""
    count = len(clouds)
    sphere = torch.nn.functional.normalize(torch.randn(len(clouds), 400, 3), dim=2)
    _, height, along = clouds.unbind(dim=2)

    def around(quantile):
        near = ((along - along.quantile(quantile, dim=1, keepdim=True)) / 0.1).square() - 10 * height
        return (-near).softmax(dim=1)[:, None] @ clouds

    radii = uniform(count, [0.06, 0.15], [0.22, 0.5])[..., [0, 0, 1]]
    tail = around(0.08) + turned((sphere - torch.tensor([0, 0, 0.9])) * radii, 0, uniform(count, -1.0, 0.8)[..., 0])
    head = around(0.97) + sphere * uniform(count, [0.8] * 3, [1.25] * 3) * uniform(count, 0.2, 0.45)
    base = sphere * uniform(count, [0.3, 0.0, 0.6], [0.6, 0.15, 1.1])
    base[..., 1] += height.amin(dim=1, keepdim=True)
    kept = clouds.split(400, dim=1)
    extras = zip((tail, head, base), (0.25, 0.2, 0.08), kept, strict=False)
    swapped = [torch.where(torch.rand(count, 1, 1) < chance, extra, own) for extra, chance, own in extras]
    return torch.cat([*swapped, *kept[3:]], dim=1)


def unseen_bodies(clouds):
    """Bodies that no source has: other builds, necks and tails bent or shortened, trunks curved."""

    def normal(spread, width=1):
        return spread * torch.randn(len(clouds), 1, width)

    clouds = clouds - clouds.mean(dim=1, keepdim=True)
    clouds = with_extras(clouds / clouds[..., 2:].abs().amax(dim=1, keepdim=True))
    for end in (1, -1):
        joint = torch.cat([normal(0), 0.15 + normal(0.05), end * (0.45 + normal(0.08))], dim=2)
        beyond = ((clouds - joint)[..., 2] * end / 0.2).clamp(0, 1) * ((clouds[..., 1] + 0.25) / 0.2).clamp(0, 1)
        limb = (clouds - joint) * (beyond[..., None] * (normal(0.2) + normal(0.15, 3))).exp()
        clouds = joint + turned(turned(limb, 0, beyond * normal(0.4)[..., 0]), 1, beyond * normal(0.45)[..., 0])
    clouds = turned(clouds, 1, clouds[..., 2] * normal(0.12)[..., 0])
    clouds[..., 1:2] += clouds[..., 1:2].clamp(max=-0.1) * normal(0.25).clamp(min=-0.6)
    clouds = clouds + (clouds @ (2 * torch.randn(len(clouds), 3, 3)) + normal(3, 3)).sin() * normal(0.04, 3)
    return clouds * normal(0.2, 3).exp() + torch.randn_like(clouds) * normal(0.008)


class OrientationBatch(NamedTuple):
    clouds: torch.Tensor
    axes: torch.Tensor
    """Each cloud's true up and forward."""


def in_principal_frames(clouds):
    """Upright clouds as the network meets them: along their principal axes, roughly, and either way round."""
    clouds = clouds - clouds.mean(dim=1, keepdim=True)
    frames = HALF_TURNS[torch.randint(4, (len(clouds),))] @ principal_frames(clouds)
    for axis in range(3):
        frames = turned(frames.mT, axis, FRAME_NOISE * torch.randn(len(clouds), 1)).mT
    return OrientationBatch(clouds @ frames.mT, frames.mT[:, 1:])


def is_misfit(shape):
    """One of those lies back to front in its manifest."""
    return Path(shape.source).stem in entry(shape.species).misfits


class Orienting(Objective):
    def __init__(self, dataset, hardware):
        def clouds_of(shapes):
            return torch.from_numpy(np.stack([dataset.read(shape, "points")[0] for shape in shapes]))

        self.hardware = hardware
        self.clouds = clouds_of([shape for shape in dataset.require_split("train") if not is_misfit(shape)])
        self.held_out = clouds_of(evenly_spaced(dataset.require_split("val"), VALIDATED))

    def draw(self, count):
        return in_principal_frames(unseen_bodies(self.clouds[torch.randint(len(self.clouds), (count,))]))

    def losses(self, network, batch):
        with self.hardware.autocast():
            return {"axes": (network(batch.clouds) - batch.axes).norm(dim=2).mean()}

    def validate(self, network):
        batch = in_principal_frames(self.held_out)
        cosines = torch.cosine_similarity(network(batch.clouds), batch.axes, dim=2)
        angles = cosines.clamp(-1, 1).acos().amax(dim=1).rad2deg()
        return {"within_20": (angles < 20).float().mean().item(), "median_angle": angles.median().item()}


def main(dataset, run, steps, start=None):
    reuse_freed_memory()
    torch.manual_seed(0)
    hardware = Hardware.choose("cpu")
    network = OrientationNet()
    if start:
        network.load_state_dict(safetensors.torch.load_file(start))
    learner = Learner(network, RECIPE, hardware, ProcessGroup(hardware.device))

    def publish():
        weights = {name: value.half().contiguous() for name, value in learner.average.state_dict().items()}
        write_atomically(run / "orientation.safetensors", safetensors.torch.save(weights))

    objective = Orienting(Dataset(dataset), hardware)
    Loop(learner, objective, Budget(steps), Logger(run, "orientation"), run / "orientation.pt", publish).run()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]), *sys.argv[4:])
