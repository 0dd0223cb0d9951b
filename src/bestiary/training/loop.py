"""The training loop. Its randomness follows the step number, so resuming needs no saved generator."""

import copy
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.utils.checkpoint import checkpoint as recomputed

from bestiary.console import progress_bar, say
from bestiary.errors import BestiaryError, reading
from bestiary.files import replacing
from bestiary.networks.hardware import Hardware
from bestiary.networks.layers import Block
from bestiary.presets import Recipe
from bestiary.training.distributed import ProcessGroup
from bestiary.training.logger import Logger
from bestiary.training.muon import optimisers_for
from bestiary.training.objective import Objective

WARM_UP, DECAYING = 50, 0.7
AVERAGING = 0.998
CHECKPOINT_SECONDS = 10
REVIEWS = 8
# Reviews and checkpoints are put off where they would take more than these shares of the time.
REVIEW_SHARE, CHECKPOINT_SHARE = 0.08, 0.02
LONG_SECONDS, SLOW_STEP, SETTLING = 3600, 10, 3


@dataclass(frozen=True)
class Budget:
    steps: int | None
    seconds: float

    def used(self, step: int, seconds: float) -> float:
        """Every stage takes at least one step."""
        return step / self.steps if self.steps else min(step, seconds / max(self.seconds, 1e-9))


class Loop:
    def __init__(
        self, network: nn.Module, recipe: Recipe, hardware: Hardware, team: ProcessGroup, checkpoint: Path
    ) -> None:
        """The recipe must give a rate and a batch."""
        hardware.place(network)
        self.network, self.recipe, self.team, self.checkpoint = network, recipe, team, checkpoint
        self.average = copy.deepcopy(network).requires_grad_(False)
        self.optimisers = optimisers_for(network, recipe.optimiser, hardware.dtype)
        self.step, self.seconds = 0, 0.0
        for block in network.modules():
            if recipe.recompute and isinstance(block, Block):
                block.forward = partial(recomputed, block.forward, use_reentrant=False)
        if checkpoint.exists():
            self._restore()

    def run(self, objective: Objective, budget: Budget, journal: Logger, publish: Callable[[], None]) -> None:
        """Train to the end of the budget. `publish` stores the averaged weights wherever they are used from."""
        leads, unwarned, first = self.team.leads, self.team.leads, self.step
        if leads:
            journal.open(self.step)
        started = time.monotonic() - self.seconds
        due = self.seconds + CHECKPOINT_SECONDS if self.step else 0.0
        reviewing, reviews = 0.0, int(budget.used(self.step, self.seconds) * REVIEWS)
        with progress_bar(hidden=not leads) as bar:
            task = bar.add_task(f"Training the {journal.stage}", total=1)
            while (used := budget.used(self.step, self.seconds)) < 1:
                began = time.monotonic()
                terms = self._gradients(objective)
                # The first steps are slow, while kernels are chosen.
                if unwarned and (self.step >= first + SETTLING or time.monotonic() - began > SLOW_STEP):
                    unwarned = False
                    _forewarn(journal.stage, (time.monotonic() - began) * ((budget.steps or 0) - self.step))
                # These weights have just given a finite loss, so the last checkpoint is always a good one.
                if leads and self.seconds >= due:
                    due = self.seconds + max(CHECKPOINT_SECONDS, self._save(publish) / CHECKPOINT_SHARE)
                if leads:
                    journal.record_step(self.step, self.seconds, terms, self.network)
                self._update(min((self.step + 1) / self._warm_up(budget), 1, (1 - used) / DECAYING))
                if leads and int(used * REVIEWS) > reviews and reviewing < REVIEW_SHARE * self.seconds:
                    reviews = int(used * REVIEWS)
                    reviewing += self._review(objective, journal, f"{self.seconds * (1 - used) / used:.0f} s left")
                self.seconds = self.team.leaders(time.monotonic() - started)
                bar.update(task, completed=used)
        self._gradients(objective)
        if leads:
            publish()
            self._review(objective, journal, "done")
            journal.close()
        self.seconds = self.team.leaders(time.monotonic() - started)

    def _warm_up(self, budget: Budget) -> int:
        return min(WARM_UP, 1 + (budget.steps or 10 * WARM_UP) // 10)

    def _gradients(self, objective: Objective) -> dict[str, float]:
        torch.manual_seed(np.random.SeedSequence([self.recipe.seed, self.step]).generate_state(1)[0])
        self.network.zero_grad()
        count, pieces = self.recipe.batch or 1, self.team.size * self.recipe.accumulate
        batch = zip(*(part.tensor_split(pieces) for part in objective.draw(count)), strict=True)
        terms: dict[str, torch.Tensor] = defaultdict(lambda: torch.zeros((), device=self.team.device))
        for piece in list(batch)[self.team.rank :: self.team.size]:
            losses = {
                name: term * len(piece[0]) / count for name, term in objective.losses(self.network, piece).items()
            }
            torch.stack(list(losses.values())).sum().backward()
            for name, term in losses.items():
                terms[name] += term.detach()
        gradients = [weight.grad for weight in self.network.parameters() if weight.grad is not None]
        self.team.add_up([*terms.values(), *gradients])
        if not sum(terms.values(), torch.nn.utils.get_total_norm(gradients)).isfinite():
            raise BestiaryError(
                f"The loss is not finite at step {self.step}, so the run stopped. Its last good checkpoint is kept. "
                "Try a lower --rate, in a new folder."
            )
        return {name: term.item() for name, term in terms.items()}

    def _update(self, share_of_rate: float) -> None:
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = (self.recipe.rate or 0) * share_of_rate
            optimiser.step()
        self.step += 1
        with torch.no_grad():
            for mean, weight in zip(self.average.parameters(), self.network.parameters(), strict=True):
                mean.lerp_(weight, max(1 - AVERAGING, 20 / (self.step + 19)))

    @torch.no_grad()
    def _review(self, objective: Objective, journal: Logger, remark: str) -> float:
        started = time.monotonic()
        torch.manual_seed(0)
        journal.record_review(self.step, objective.validate(self.average), objective.pictures(self.average), remark)
        return time.monotonic() - started

    def _parts(self) -> list[nn.Module | torch.optim.Optimizer]:
        return [self.network, self.average, *self.optimisers]

    def _save(self, publish: Callable[[], None]) -> float:
        started, parts = time.monotonic(), [part.state_dict() for part in self._parts()]
        with replacing(self.checkpoint) as draft:
            torch.save({"step": self.step, "seconds": self.seconds, "parts": parts}, draft)
        publish()
        return time.monotonic() - started

    def _restore(self) -> None:
        with reading(self.checkpoint):
            state = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
            for part, saved in zip(self._parts(), state["parts"], strict=True):
                part.load_state_dict(saved)
        self.step, self.seconds = state["step"], state["seconds"]
        if self.team.leads:
            say(f"Resuming the {self.checkpoint.stem} at step {self.step}.")


def _forewarn(stage: str, seconds: float) -> None:
    if seconds > LONG_SECONDS:
        span = f"{seconds / 86400:.1f} days" if seconds > 86400 else f"{seconds / 3600:.1f} hours"
        say(f"At this pace, the {stage} will take {span}. --minutes or --steps sets a smaller budget.")
