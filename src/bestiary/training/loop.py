"""The training loop, and what the leading process does around it: checkpoints, logs and validation."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch

from bestiary.console import progress_bar, say
from bestiary.training.budget import Budget
from bestiary.training.learner import Learner
from bestiary.training.logger import Logger
from bestiary.training.objective import Objective

CHECKPOINT_SECONDS = 10
CHECKPOINT_SHARE = 0.02  # of the time; checkpoints are put off where they would take more
VALIDATIONS = 8  # in a stage
VALIDATION_SHARE = 0.08  # of the time; validations are left out where they would take more
LONG_SECONDS = 3600  # a stage that will take longer says so
SETTLING_STEPS = 3  # the first steps are slow, while kernels are chosen, so they do not show the pace
SLOW_STEP_SECONDS = 10  # unless they take this long


@dataclass
class Loop:
    learner: Learner
    objective: Objective
    budget: Budget
    logger: Logger
    checkpoint: Path
    publish: Callable[[], object]
    """Stores the averaged weights wherever they are used from."""

    def run(self) -> None:
        """Train to the end of the budget, from the checkpoint if there is one."""
        learner, leads = self.learner, self.learner.group.leads
        self._start()
        with progress_bar(hidden=not leads) as bar:
            task = bar.add_task(f"Training the {self.logger.stage}", total=1)
            while (used := self._used()) < 1:
                step_started = time.monotonic()
                losses = learner.compute_gradients(self.objective)
                if leads:
                    self._warn_if_long(time.monotonic() - step_started)
                    # These weights have just given a finite loss, so the last checkpoint is always a good one.
                    self._save_if_due()
                    self.logger.record_step(learner.step, learner.seconds, losses, learner.network)
                learner.update(self.budget.share_of_rate(learner.step, learner.seconds))
                if leads:
                    self._validate_if_due(used)
                self._read_clock()
                bar.update(task, completed=used)

        learner.compute_gradients(self.objective)  # raises if the last update spoiled the weights
        if leads:
            self.publish()
            self._validate(seconds_left=None)
        self._read_clock()

    def _start(self) -> None:
        learner = self.learner
        if self.checkpoint.exists():
            learner.restore(self.checkpoint)
            if learner.group.leads:
                say(f"Resuming the {self.logger.stage} at step {learner.step}.")
        if learner.group.leads:
            self.logger.open(learner.step)
        self._started = time.monotonic() - learner.seconds
        self._first_step = learner.step
        self._pace_judged = False
        self._checkpoint_due = learner.seconds + CHECKPOINT_SECONDS if learner.step else 0.0
        self._validations = int(self._used() * VALIDATIONS)
        self._validation_seconds = 0.0

    def _used(self) -> float:
        return self.budget.used(self.learner.step, self.learner.seconds)

    def _read_clock(self) -> None:
        self.learner.seconds = self.learner.group.leader_time(time.monotonic() - self._started)

    def _warn_if_long(self, step_seconds: float) -> None:
        settled = self.learner.step >= self._first_step + SETTLING_STEPS or step_seconds > SLOW_STEP_SECONDS
        if self._pace_judged or not settled or not self.budget.steps:
            return
        self._pace_judged = True
        seconds = step_seconds * (self.budget.steps - self.learner.step)
        if seconds > LONG_SECONDS:
            hours = seconds / 3600
            span = f"{hours / 24:.1f} days" if hours > 24 else f"{hours:.1f} hours"
            say(f"At this pace, the {self.logger.stage} will take {span}. --minutes or --steps sets a smaller budget.")

    def _save_if_due(self) -> None:
        if self.learner.seconds >= self._checkpoint_due:
            started = time.monotonic()
            self.learner.save(self.checkpoint)
            self.publish()
            interval = max(CHECKPOINT_SECONDS, (time.monotonic() - started) / CHECKPOINT_SHARE)
            self._checkpoint_due = self.learner.seconds + interval

    def _validate_if_due(self, used: float) -> None:
        seconds = self.learner.seconds
        if int(used * VALIDATIONS) > self._validations and self._validation_seconds < VALIDATION_SHARE * seconds:
            self._validations = int(used * VALIDATIONS)
            started = time.monotonic()
            self._validate(seconds_left=seconds * (1 - used) / used)
            self._validation_seconds += time.monotonic() - started

    @torch.no_grad()
    def _validate(self, seconds_left: float | None) -> None:
        torch.manual_seed(0)
        figures = self.objective.validate(self.learner.average)
        pictures = self.objective.pictures(self.learner.average)
        self.logger.record_validation(self.learner.step, figures, pictures, seconds_left)
