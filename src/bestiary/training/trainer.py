"""Each stage of a run, from its starting weights to its file."""

import time
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import torch

from bestiary.console import say
from bestiary.errors import BestiaryError
from bestiary.model.pipeline import Pipeline
from bestiary.model.stage import BUILT_ON, SHAPED_BY, Stage, build, write_stage
from bestiary.networks.basis import Basis
from bestiary.networks.hardware import Hardware
from bestiary.presets import Design, Recipe, StageName
from bestiary.training import columns, rendering
from bestiary.training.distributed import ProcessGroup
from bestiary.training.example_cache import ExampleCache
from bestiary.training.examples import Examples
from bestiary.training.logger import Logger
from bestiary.training.loop import Budget, Loop
from bestiary.training.objective import Objective
from bestiary.training.stages import colour as colouring
from bestiary.training.stages import text as reading
from bestiary.training.stages.autoencoder import CropReconstruction, Reconstruction
from bestiary.training.stages.image import PictureReading
from bestiary.training.stages.outline import LatentDenoising, OutlineDenoising
from bestiary.training.stages.partial import Cutting
from bestiary.training.stages.unet import Refining


class Usual(NamedTuple):
    batch: int
    rate: float
    share: float
    """Of a budget in minutes."""


USUAL: dict[StageName, Usual] = {
    "autoencoder": Usual(16, 4e-3, 0.2),
    "basis": Usual(1, 1.0, 0.0),
    "outline": Usual(512, 3e-3, 0.25),
    "unet": Usual(16, 3e-3, 0.45),
    "partial": Usual(256, 2e-3, 0.07),
    "colour": Usual(16, 1e-2, 0.03),
    "text": Usual(256, 2e-3, 0.1),
    "image": Usual(256, 2e-3, 0.2),
}
MOST_FITTED = 16384


@dataclass
class Trainer:
    supply: ExampleCache
    recipe: Recipe
    hardware: Hardware
    team: ProcessGroup

    def train(self, name: StageName, budget: Budget) -> None:
        run, started, usual = self.supply.run, time.monotonic(), USUAL[name]
        if name == "basis":
            with self.team.leader_first():
                if self.team.leads:
                    write_stage(run.folder, name, Stage(self._fitted_basis(), self.recipe, 0, ""))
            return run.charge(name, time.monotonic() - started, done=True)
        recipe = replace(self.recipe, rate=self.recipe.rate or usual.rate, batch=self.recipe.batch or usual.batch)
        if (pieces := self.team.size * recipe.accumulate) > (recipe.batch or 0):
            raise BestiaryError(
                f"A batch of {recipe.batch} cannot be split {pieces} ways. Raise --batch, or lower --accumulate."
            )
        with self.team.leader_first():
            torch.manual_seed(recipe.seed)
            network = self.starting_network(name, recipe)
            # The weights that are about to be replaced would only take up memory.
            pipeline = Pipeline.read(run.folder, self.hardware, tuple(other for other in USUAL if other != name))
            built_on = pipeline.stage(BUILT_ON[name]).fingerprint if name in BUILT_ON else ""
            objective = self._objective(name, network, pipeline)
            loop = Loop(network, recipe, self.hardware, self.team, run.checkpoint(name))
        run.charge(name, time.monotonic() - started)

        def publish() -> None:
            write_stage(run.folder, name, Stage(loop.average, recipe, loop.step, built_on))

        remaining = Budget(budget.steps, self.team.leaders(budget.seconds - run.seconds(name)))
        loop.run(objective, remaining, Logger(run.folder, name), publish)
        return run.charge(name, loop.seconds, done=True)

    def starting_network(self, name: StageName, design: Design) -> Any:
        """The base model's weights where they fit, with fresh rows for new species, actions and coats."""
        network, base = build(name, design, self.supply.config), self.supply.base
        if not base or name not in base.stages:
            return network
        old = base.stages[name]
        if changed := [key for key in SHAPED_BY.get(name, ()) if getattr(old.design, key) != getattr(design, key)]:
            say(f"The {name} starts from scratch, because its {changed[0]} setting differs from the old model's.")
            return network
        for new, kept in zip(network.state_dict().values(), old.network.state_dict().values(), strict=True):
            new[tuple(map(slice, kept.shape))] = kept
        return network

    def _fitted_basis(self) -> Basis:
        torch.manual_seed(self.recipe.seed)
        basis = Basis(self.recipe.components)
        basis.template.copy_(columns.template(self.supply.dataset))
        basis.fit(_some(self.supply.training(basis.template), "anchors", MOST_FITTED))
        return basis

    def _objective(self, name: StageName, network: Any, pipeline: Pipeline) -> Objective:
        supply, dataset, run, hardware = self.supply, self.supply.dataset, self.supply.run, self.hardware
        if name == "autoencoder":
            return (
                CropReconstruction(dataset, hardware, network)
                if self.recipe.crops
                else Reconstruction(dataset, hardware)
            )
        if name == "unet":
            template = pipeline.basis.template if self.recipe.outline else None
            examples = supply.training(template, pipeline)
            if network.scaling.scale == 1 or "autoencoder" in run.begun:
                network.scaling.fit(_some(examples, "latents", 512))
            objective = Refining if self.recipe.outline else LatentDenoising
            return objective(self.recipe, pipeline, examples, supply.held_out(template, pipeline))
        basis, key = pipeline.basis, f"{name}-{pipeline.stage('basis').fingerprint}"
        if name == "colour":
            return self._colouring(network, basis, key)
        examples = supply.training(basis.template)
        if name == "outline":
            self._extend_basis(pipeline, examples)
            return OutlineDenoising(self.recipe, pipeline, examples, supply.held_out(basis.template))
        if name == "partial":
            return Cutting(pipeline, examples, supply.held_out(basis.template))
        if name == "text":
            captions, said = reading.captioned(pipeline, examples, self.recipe.seed)
            return reading.FeatureReading(run.cached(key, partial(reading.encoded, captions, hardware)), said, hardware)
        rows = rendering.sitters(pipeline, examples, self.recipe.seed)
        features = run.cached(
            key, partial(rendering.encoded, pipeline, dataset, examples, rows, 4 * supply.encoding_seconds)
        )
        return PictureReading(features, rows, pipeline, examples)

    def _colouring(self, painter: Any, basis: Basis, key: str) -> Objective:
        supply, coats = self.supply, list(self.supply.config.coats)
        if not (shapes := colouring.wearers(supply.dataset, coats)):
            raise BestiaryError("None of the dataset's training meshes has colours to learn.")
        if supply.base and supply.base.has("colour"):
            # All the coats share these weights, and the old coats are not there to keep them right.
            painter.shade.requires_grad_(False)
        samples = supply.run.cached(key, partial(colouring.samples, supply.dataset, shapes, basis.template))
        return colouring.Colouring(
            samples, torch.tensor([coats.index(poses[0].source) for poses in shapes]), self.hardware
        )

    def _extend_basis(self, pipeline: Pipeline, examples: Examples) -> None:
        """An inherited basis has never seen these animals. Its leading components, and so its fingerprint, stay."""
        run, stage = self.supply.run, pipeline.stage("basis")
        if self.team.leads and "basis" not in run.begun and not run.checkpoint("outline").exists():
            stage.network.extend(pipeline.tensor(_some(examples, "anchors", MOST_FITTED // 4)))
            stage.network.half().float()
            write_stage(run.folder, "basis", stage)


def _some(examples: Examples, column: str, most: int) -> torch.Tensor:
    return examples.take(column, torch.arange(0, len(examples.shapes), -(-len(examples.shapes) // most)))
