"""Bodies as the body stage has them: rows of numbers, and the short codes that its prior samples."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor

from bestiary.body.body import Body
from bestiary.body.proportions import SPREADS
from bestiary.diffusion.guidance import Contrast, guided
from bestiary.diffusion.process import Process
from bestiary.diffusion.samplers import sample
from bestiary.model.pipeline import Pipeline
from bestiary.networks.body_prior import SLOTS, BodyPrior
from bestiary.networks.conditions import Conditions
from bestiary.rigging.skeleton import JOINTS
from bestiary.settings import ANCHORS

STEPS = 8
# What a body's length and a whole skin weight count for in a row. The first makes its numbers about cells.
LENGTH = 120.0
WEIGHT = 6.0
SECTIONS = (3 * ANCHORS, 6 * len(JOINTS), SLOTS * ANCHORS)


def as_rows(prior: BodyPrior, bodies: Sequence[Body]) -> Tensor:
    slots = prior.slots.long().cpu().numpy()
    rows = [
        np.hstack([LENGTH * body.anchors.ravel(), LENGTH * body.bones.ravel(), WEIGHT * weights.ravel()])
        for body in bodies
        for weights in [np.take_along_axis(body.weights, slots, axis=1)]
    ]
    return prior.mean.new_tensor(np.array(rows))


def body_at(prior: BodyPrior, places: np.ndarray) -> Body:
    row = prior.rows(prior.mean.new_tensor(places)).cpu().double()
    anchors, bones, in_slots = (section.numpy() for section in row.split(SECTIONS))
    weights = np.zeros((ANCHORS, len(JOINTS)))
    np.put_along_axis(weights, prior.slots.long().cpu().numpy(), in_slots.reshape(ANCHORS, SLOTS) / WEIGHT, axis=1)
    return Body(anchors.reshape(-1, 3) / LENGTH, bones.reshape(-1, 2, 3) / LENGTH, weights)


def body_conditions(pipeline: Pipeline, names: Sequence[str]) -> Conditions:
    """For bodies that take after these training bodies."""
    bodies = pipeline.config.bodies
    rows = pipeline.config.conditions([bodies[name] for name in names], [""] * len(names))
    return rows._replace(action=torch.tensor([[float(name == other) for other in bodies] for name in names]))


@torch.no_grad()
def sample_codes(
    pipeline: Pipeline, names: Sequence[str], gaussian: Callable[[], Tensor], guidance: float = 1.0
) -> tuple[np.ndarray, np.ndarray]:
    """For each name, a place along the components, and proportions."""
    rows = body_conditions(pipeline, names)
    predict = guided(pipeline.body_prior, rows, [Contrast(rows.blank(), guidance)])
    codes = sample(predict, Process.of(pipeline.stage("body").design), gaussian, "ddpm", STEPS, None)
    places, proportions = np.split(codes.cpu().double().numpy(), [-len(SPREADS)], axis=1)
    return places, proportions * list(SPREADS.values())


def typical_places(pipeline: Pipeline, names: Sequence[str]) -> np.ndarray:
    """Those that are sampled with no noise."""
    prior = pipeline.body_prior
    return sample_codes(pipeline, names, lambda: prior.mean.new_zeros(len(names), prior.code_length))[0]


def learned_bodies(pipeline: Pipeline) -> dict[str, str]:
    """The species of each training body that the model can make others like."""
    if not pipeline.has("body"):
        return {}
    flags = pipeline.body_prior.learned.tolist()
    return {name: species for (name, species), flag in zip(pipeline.config.bodies.items(), flags, strict=True) if flag}
