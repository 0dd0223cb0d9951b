"""Each stage of a run, from its starting weights to its file."""

import time
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor, nn

from bestiary.console import say
from bestiary.data.dataset import Dataset, Shape
from bestiary.model.config import Config
from bestiary.model.model import Model, read_model
from bestiary.model.stage import BUILT_ON, SHAPED_BY, Stage, build, write_stage
from bestiary.networks.basis import Basis
from bestiary.networks.hardware import Hardware
from bestiary.presets import Design, Recipe, StageName
from bestiary.training import latents
from bestiary.training.denoising import Denoising
from bestiary.training.journal import Journal
from bestiary.training.latents import Examples
from bestiary.training.loop import Budget, Loop
from bestiary.training.objective import Objective, spread
from bestiary.training.reconstruction import Reconstruction
from bestiary.training.run import Run

BATCHES = {"autoencoder": 16, "outline": 768, "unet": 32}
RATES = {"autoencoder": 4e-3, "outline": 3e-3, "unet": 3e-3}
VALIDATED = 48


@dataclass
class Trainer:
    run: Run
    dataset: Dataset
    config: Config
    recipe: Recipe
    hardware: Hardware
    base: Model | None
    encoding_seconds: float

    def train(self, name: StageName, budget: Budget) -> None:
        started = time.monotonic()
        torch.manual_seed(self.recipe.seed)
        network = self.starting_network(name, self.recipe)
        built_on = self._model().stage(BUILT_ON[name]).fingerprint if name in BUILT_ON else ""
        if isinstance(network, Basis):
            network.fit(self._examples.latents)
            write_stage(self.run.folder, name, Stage(network, self.recipe, 0, built_on))
            self.run.charge(name, time.monotonic() - started, done=True)
            return
        objective = self._objective(name)
        loop = Loop(network, self.recipe, self.recipe.rate or RATES[name], self.hardware, self.run.checkpoint(name))
        self.run.charge(name, time.monotonic() - started)

        def publish() -> None:
            write_stage(self.run.folder, name, Stage(loop.average, self.recipe, loop.step, built_on))

        remaining = Budget(budget.steps, budget.seconds - self.run.seconds(name))
        loop.run(objective, remaining, Journal(self.run.folder, name), publish)
        self.run.charge(name, loop.seconds, done=True)

    def starting_network(self, name: StageName, design: Design) -> nn.Module:
        """The base model's weights where they fit, with fresh rows for new species and actions."""
        network = build(name, design, self.config)
        if not self.base or name not in self.base.stages:
            return network
        old = self.base.stages[name]
        if changed := [key for key in SHAPED_BY[name] if getattr(old.design, key) != getattr(design, key)]:
            say(f"The {name} starts from scratch, because its {changed[0]} setting differs from the old model's.")
            return network
        for new, kept in zip(network.state_dict().values(), old.network.state_dict().values(), strict=True):
            new[tuple(map(slice, kept.shape))] = kept
        return network

    def _model(self) -> Model:
        return read_model(self.run.folder, self.hardware)

    def _objective(self, name: StageName) -> Objective:
        batch = self.recipe.batch or BATCHES[name]
        if name == "autoencoder":
            return Reconstruction(self.dataset, batch, self.hardware)
        held_out = self._encoded("val", spread(self.dataset.split("val") or self.dataset.split("train"), VALIDATED))
        return Denoising(name, self.recipe, self._model(), self._examples, held_out, batch)

    def _encoded(self, key: str, shapes: list[Shape]) -> Examples:
        model = self._model()

        def encode() -> Tensor:
            return latents.encode(model, self.dataset, shapes, self.encoding_seconds)

        stored = self.run.cached(f"{key}-{model.stage('autoencoder').fingerprint}", encode)
        return Examples.of(shapes, stored, self.config)

    @cached_property
    def _examples(self) -> Examples:
        shapes = self.dataset.require_split("train")
        examples, base = self._encoded("train", latents.interleaved(shapes)), self.base
        if not (base and self.recipe.rehearsal and base.can_generate()):
            return examples
        old = latents.rehearsal_shapes(base.config, {shape.species for shape in shapes})
        if not old:
            return examples
        model = self._model()

        def rehearse() -> Tensor:
            return latents.rehearse(base, model, old, self.encoding_seconds)

        stored = self.run.cached(f"rehearsal-{model.stage('autoencoder').fingerprint}", rehearse)
        share = min(self.recipe.rehearsal, len({shape.species for shape in old}) / len(self.config.species))
        return examples.mixed(Examples.of(old, stored, self.config), share)
