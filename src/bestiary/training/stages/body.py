"""The body stage: an MLP that diffuses standing bodies, for the sources that a skeleton could be fitted to."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

from bestiary.body.parts import ROWS
from bestiary.body.proportions import SPREADS
from bestiary.diffusion.process import Process
from bestiary.errors import BestiaryError
from bestiary.model.body_codes import SECTIONS, as_rows, body_conditions, learned_bodies, typical_places
from bestiary.model.pipeline import Pipeline
from bestiary.networks.body_prior import SLOTS, BodyPrior
from bestiary.settings import Design
from bestiary.training.objective import Losses, Objective, as_numbers
from bestiary.training.stages.declaration import Context, TrainedStage
from bestiary.training.stages.outline import DROPPED, DenoisingBatch, denoising_losses

if TYPE_CHECKING:
    from bestiary.data.dataset import Dataset

MOST_COMPONENTS = 160
MOST_MIXED = 0.35  # the largest share that a relative has in an example
# In cells. A relative's share is kept so small that it moves the crown no further, or a doe would sprout antlers.
CROWN_SHIFT = 0.8
MOST_DEVIATIONS = 2.5  # of a proportion
VALIDATED = 256


class BodyDenoising(Objective[BodyPrior, DenoisingBatch]):
    """An example is a training body, mixed with a little of another of its species, and with random proportions."""

    def __init__(self, design: Design, pipeline: Pipeline, prior: BodyPrior, places: dict[str, Tensor]) -> None:
        self.hardware = pipeline.hardware
        self.process = Process.of(design)
        self.places = torch.stack(list(places.values()))
        self.conditions = body_conditions(pipeline, list(places))
        crowns = prior.rows(self.places)[:, : SECTIONS[0]].unflatten(1, (-1, 3))[:, ROWS["crown"]]
        self.crowns = crowns - crowns.mean(dim=1, keepdim=True)

    def draw(self, count: int) -> DenoisingBatch:
        rows = torch.randint(len(self.places), (count,))
        species = self.conditions.species
        relatives = torch.multinomial(species[rows] @ species.T, 1)[:, 0]
        gaps = (self.crowns[rows] - self.crowns[relatives]).square().sum(dim=2).mean(dim=1).sqrt()
        shares = torch.rand(count) * (CROWN_SHIFT / gaps).clamp(max=MOST_MIXED)
        places = self.places[rows].lerp(self.places[relatives], shares[:, None])
        proportions = torch.randn(count, len(SPREADS)).clamp(-MOST_DEVIATIONS, MOST_DEVIATIONS)
        codes = torch.cat([places, proportions], dim=1)
        timesteps, gaussian = self.process.draw(count, codes.shape[1:])
        return DenoisingBatch(timesteps, gaussian, codes, self.conditions.take(rows).dropped(DROPPED))

    def losses(self, network: BodyPrior, batch: DenoisingBatch) -> Losses:
        return denoising_losses(network, batch, self.process, self.hardware)

    def validate(self, network: BodyPrior) -> dict[str, float]:
        """On training bodies: a held-out one has no name to be asked for by."""
        return as_numbers(self.losses(network, self.draw(VALIDATED)))


def objective(network: BodyPrior, context: Context) -> BodyDenoising:
    bodies = {shape.source: body for shape, body in context.dataset.bodies("train").items()}
    if not bodies:
        raise BestiaryError("No skeleton was fitted to any of the dataset's training meshes, so it has no bodies.")
    if not network.unit:
        # By roots, so that a bone which few animals have, as in a trunk, still gets its slot.
        usual = np.mean([np.sqrt(body.weights) for body in bodies.values()], axis=0)
        network.slots.copy_(torch.from_numpy(np.argsort(-usual, axis=1)[:, :SLOTS]))
    rows = as_rows(network, list(bodies.values()))
    network.extend(rows)
    places = _rehearsed(context) | dict(zip(bodies, network.places(rows), strict=True))
    network.learned.copy_(torch.tensor([name in places for name in context.pipeline.config.bodies]))
    return BodyDenoising(context.recipe, context.pipeline, network, places)


def _rehearsed(context: Context) -> dict[str, Tensor]:
    """The base's own bodies, of the species that the dataset lacks."""
    base = context.base
    if not (base and base.has("body")) or base.stage("body").built_on != context.foundation:
        return {}
    taught = {shape.species for shape in context.dataset.split("train")}
    names = [name for name, species in learned_bodies(base).items() if species not in taught]
    return dict(zip(names, torch.from_numpy(typical_places(base, names)).float(), strict=True)) if names else {}


def has_bodies(dataset: Dataset) -> bool:
    return any(source["skeleton"] for source in dataset.sources if source["split"] == "train")


STAGE = TrainedStage(
    name="body",
    network=lambda design, config: BodyPrior(
        sum(SECTIONS), min(design.components, MOST_COMPONENTS), len(SPREADS), len(config.species), len(config.bodies)
    ),
    built_on="basis",
    shaped_by=("components",),
    objective=objective,
    by_default=has_bodies,
    batch=256,
    rate=3e-3,
    share=0.1,
    fine_tuning_share=0.25,
)
