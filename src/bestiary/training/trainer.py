"""Each stage of a run, from its starting weights to its file."""

import time
from dataclasses import dataclass, replace

import torch

from bestiary.console import say
from bestiary.data.dataset import Dataset
from bestiary.errors import BestiaryError
from bestiary.model.config import Config
from bestiary.model.pipeline import Pipeline
from bestiary.model.stage import Network, Stage, write_stage
from bestiary.model.stage_file import stage_path
from bestiary.networks.hardware import Hardware
from bestiary.settings import Design, Recipe
from bestiary.training.budget import Budget
from bestiary.training.distributed import ProcessGroup
from bestiary.training.example_cache import ExampleCache
from bestiary.training.learner import Learner
from bestiary.training.logger import Logger
from bestiary.training.loop import Loop
from bestiary.training.memory import require_room_for_batch
from bestiary.training.planning import changed_settings
from bestiary.training.run import Run
from bestiary.training.stages.declaration import Context, Declaration, FittedStage, TrainedStage
from bestiary.training.stages.registry import STAGES

# Of a budget in minutes, the most that encoding the shapes may take. A fine-tune also encodes its base's samples.
ENCODING_SHARE = 0.12
FINE_TUNING_ENCODING_SHARE = 0.04


@dataclass
class Trainer:
    run: Run
    dataset: Dataset
    config: Config
    recipe: Recipe
    base: Pipeline | None
    hardware: Hardware
    group: ProcessGroup
    seconds: float
    """The budget of all the stages together. It is infinite where they have budgets in steps."""

    def __post_init__(self) -> None:
        encoding_seconds = (FINE_TUNING_ENCODING_SHARE if self.base else ENCODING_SHARE) * self.seconds
        self.examples = ExampleCache(
            self.run, self.dataset, self.config, self.base, self.recipe.rehearsal, encoding_seconds
        )

    def inherit(self) -> None:
        """Start the run as a whole copy of the base, less the stages whose foundation is about to change."""
        for name, stage in self.base.stages.items() if self.base else ():
            if STAGES[name].built_on not in self.run.begun and not stage_path(self.run.folder, name).exists():
                network = self._starting_network(STAGES[name], stage.design)
                write_stage(self.run.folder, name, replace(stage, network=network))

    def train_all(self, stages: list[Declaration], steps: dict[str, int | None]) -> None:
        """Each stage takes its share of the time that those before it have left."""
        if not self.dataset.split("val"):
            self._say("The dataset has no val split, so validation uses training shapes.")
        seconds_left = self.seconds
        for position, stage in enumerate(stages):
            self.run.reopen_if_lost(stage)
            if self.run.done(stage.name):
                self._say(f"The {stage.name} in {self.run.folder} is already trained, and is kept as it is.")
            elif isinstance(stage, FittedStage):
                self._fit(stage)
            elif isinstance(stage, TrainedStage):
                share = self._share(stage) / (sum(map(self._share, stages[position:])) or 1)
                self._train(stage, Budget(steps[stage.name], share * seconds_left))
            seconds_left -= self.run.seconds(stage.name)

    def pipeline(self, without: str = "") -> Pipeline:
        return Pipeline.read(self.run.folder, self.hardware, STAGES, without)

    def _share(self, stage: Declaration) -> float:
        return (self.base and self.base.has(stage.name) and stage.fine_tuning_share) or stage.share

    def _fit(self, stage: FittedStage[Network]) -> None:
        started = time.monotonic()
        with self.group.leader_first():
            if self.group.leads:
                torch.manual_seed(self.recipe.seed)
                network = stage.network(self.recipe, self.config)
                context = self._context(stage)
                stage.fit(network, context)
                write_stage(self.run.folder, stage.name, Stage(network, self.recipe, built_on=context.foundation))
        self.run.charge(stage.name, time.monotonic() - started, done=True)

    def _train(self, stage: TrainedStage[Network], budget: Budget) -> None:
        started = time.monotonic()
        recipe = replace(self.recipe, rate=self.recipe.rate or stage.rate, batch=self.recipe.batch or stage.batch)
        with self.group.leader_first():
            torch.manual_seed(recipe.seed)
            network = self._starting_network(stage, recipe)
            context = self._context(stage)
            foundation = context.foundation
            objective = stage.objective(network, context)
            learner = Learner(network, recipe, self.hardware, self.group)
            if learner.batch > stage.batch:
                require_room_for_batch(stage.name, learner, objective)
        self.run.charge(stage.name, time.monotonic() - started)

        def publish() -> None:
            write_stage(self.run.folder, stage.name, Stage(learner.average, recipe, learner.step, foundation))

        remaining = Budget(budget.steps, self.group.leader_time(budget.seconds - self.run.seconds(stage.name)))
        logger = Logger(self.run.folder, stage.name)
        Loop(learner, objective, remaining, logger, self.run.checkpoint(stage.name), publish).run()
        self.run.charge(stage.name, learner.seconds, done=True)

    def _context(self, stage: Declaration[Network]) -> Context:
        # The weights that are about to be replaced would only take up memory.
        pipeline = self.pipeline(without=stage.name)
        return Context(stage.name, self.recipe, pipeline, self.base, self.dataset, self.examples, self.run)

    def _starting_network(self, stage: Declaration[Network], design: Design) -> Network:
        """The base's weights where they fit, with fresh rows for new species, actions and coats."""
        network = stage.network(design, self.config)
        if not self.base or stage.name not in self.base.stages:
            return network
        old = self.base.stages[stage.name]
        if changed := changed_settings(stage, old.design, design):
            self._say(
                f"The {stage.name} starts from scratch, as its {changed[0]} setting differs from the old model's."
            )
            return network
        if stage.name in ("body", "colour") and "basis" in self.run.begun:
            return network  # its weights belong to places on other anchors
        weights = network.state_dict()
        for name, kept in old.network.state_dict().items():
            weights[name][tuple(map(slice, kept.shape))] = kept
        return network

    def _say(self, message: str) -> None:
        if self.group.leads:
            say(message)


def require_divisible(stage: Declaration, recipe: Recipe, group: ProcessGroup) -> None:
    pieces = group.size * recipe.accumulate
    if isinstance(stage, TrainedStage) and pieces > (batch := recipe.batch or stage.batch):
        raise BestiaryError(f"A batch of {batch} cannot be split {pieces} ways. Raise --batch, or lower --accumulate.")
