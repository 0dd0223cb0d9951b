"""The training loop. Its randomness follows the step number, so resuming needs no saved generator."""

import copy
import io
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import nn

from bestiary.console import progress_bar, say
from bestiary.errors import BestiaryError, reading
from bestiary.files import write_atomically
from bestiary.networks.hardware import Hardware
from bestiary.presets import Recipe
from bestiary.training.journal import Journal
from bestiary.training.muon import optimisers_for
from bestiary.training.objective import Objective

WARM_UP, DECAYING = 50, 0.7
AVERAGING = 0.998
CHECKPOINT_SECONDS = 10
REVIEWS = 8
# Reviews are skipped where they would take more than this share of the time.
REVIEW_SHARE = 0.08


@dataclass(frozen=True)
class Budget:
    steps: int | None
    seconds: float

    def used(self, step: int, seconds: float) -> float:
        """Every stage takes at least one step."""
        return step / self.steps if self.steps else min(step, seconds / max(self.seconds, 1e-9))


class Loop:
    def __init__(self, network: nn.Module, recipe: Recipe, rate: float, hardware: Hardware, checkpoint: Path) -> None:
        hardware.place(network)
        self.network, self.seed, self.rate, self.checkpoint = network, recipe.seed, rate, checkpoint
        self.average = copy.deepcopy(network).requires_grad_(False)
        self.optimisers = optimisers_for(network, recipe.optimiser, hardware.dtype)
        self.step, self.seconds = 0, 0.0
        if checkpoint.exists():
            self._restore()

    def run(self, objective: Objective, budget: Budget, journal: Journal, publish: Callable[[], None]) -> None:
        """Train to the end of the budget. `publish` stores the averaged weights wherever they are used from."""
        journal.open(self.step)
        started = time.monotonic() - self.seconds
        saved, reviewing, reviews = self.seconds, 0.0, int(budget.used(self.step, self.seconds) * REVIEWS)
        with progress_bar() as bar:
            task = bar.add_task(f"Training the {journal.stage}", total=1)
            while (used := budget.used(self.step, self.seconds)) < 1:
                terms = self._gradients(objective)
                # These weights have just given a finite loss, so the last checkpoint is always a good one.
                if self.seconds - saved > CHECKPOINT_SECONDS or not self.checkpoint.exists():
                    self._save()
                    publish()
                    saved = self.seconds
                journal.record_step(self.step, self.seconds, terms, self.network)
                self._update(self.rate * min((self.step + 1) / self._warm_up(budget), 1, (1 - used) / DECAYING))
                if int(used * REVIEWS) > reviews and reviewing < REVIEW_SHARE * self.seconds:
                    reviews = int(used * REVIEWS)
                    reviewing += self._review(objective, journal, f"{self.seconds * (1 - used) / used:.0f} s left")
                self.seconds = time.monotonic() - started
                bar.update(task, completed=used)
        self._gradients(objective)
        publish()
        self._review(objective, journal, "done")
        journal.close()
        self.seconds = time.monotonic() - started

    def _warm_up(self, budget: Budget) -> int:
        return min(WARM_UP, 1 + (budget.steps or 10 * WARM_UP) // 10)

    def _gradients(self, objective: Objective) -> dict[str, float]:
        torch.manual_seed(np.random.SeedSequence([self.seed, self.step]).generate_state(1)[0])
        self.network.zero_grad()
        terms = objective.losses(self.network)
        loss = torch.stack(list(terms.values())).sum()
        loss.backward()
        gradients = [weight.grad for weight in self.network.parameters() if weight.grad is not None]
        if not (loss + torch.nn.utils.get_total_norm(gradients)).isfinite():
            raise BestiaryError(
                f"The loss is not finite at step {self.step}, so the run stopped. Its last good checkpoint is kept. "
                "Try a lower --rate, in a new folder."
            )
        return {name: term.item() for name, term in terms.items()}

    def _update(self, rate: float) -> None:
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate
            optimiser.step()
        self.step += 1
        with torch.no_grad():
            for mean, weight in zip(self.average.parameters(), self.network.parameters(), strict=True):
                mean.lerp_(weight, max(1 - AVERAGING, 20 / (self.step + 19)))

    @torch.no_grad()
    def _review(self, objective: Objective, journal: Journal, remark: str) -> float:
        started = time.monotonic()
        torch.manual_seed(0)
        journal.record_review(self.step, objective.validate(self.average), objective.pictures(self.average), remark)
        return time.monotonic() - started

    def _parts(self) -> list[nn.Module | torch.optim.Optimizer]:
        return [self.network, self.average, *self.optimisers]

    def _save(self) -> None:
        state = {"step": self.step, "seconds": self.seconds, "parts": [part.state_dict() for part in self._parts()]}
        torch.save(state, content := io.BytesIO())
        write_atomically(self.checkpoint, content.getvalue())

    def _restore(self) -> None:
        with reading(self.checkpoint):
            state = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
            for part, saved in zip(self._parts(), state["parts"], strict=True):
                part.load_state_dict(saved)
        self.step, self.seconds = state["step"], state["seconds"]
        say(f"Resuming the {self.checkpoint.stem} at step {self.step}.")
