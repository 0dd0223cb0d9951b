"""A network in training. Its randomness follows the step number, so resuming needs no saved generator."""

import copy
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Generic
from zipfile import ZipFile

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint as recomputed

from bestiary.errors import BestiaryError, reading
from bestiary.files import replacing
from bestiary.model.stage import Network
from bestiary.networks.hardware import Hardware
from bestiary.networks.layers import Block
from bestiary.settings import Recipe
from bestiary.training.distributed import ProcessGroup
from bestiary.training.muon import optimisers_for
from bestiary.training.objective import Batch, Objective, as_numbers, rows_of

AVERAGING = 0.998  # the decay of the weights' moving average
RECENT_PARTS = 20  # in a short run, the average spans only the last twentieth or so of the steps


class Learner(Generic[Network]):
    """The weights, their moving average and their optimisers. The recipe must give a rate and a batch."""

    def __init__(self, network: Network, recipe: Recipe, hardware: Hardware, group: ProcessGroup) -> None:
        assert recipe.rate and recipe.batch
        hardware.place(network)
        self.network = network
        self.average = copy.deepcopy(network).requires_grad_(False)
        self.optimisers = optimisers_for(network, recipe.optimiser, hardware.dtype)
        self.group = group
        self.seed = recipe.seed
        self.rate = recipe.rate
        self.batch = recipe.batch
        self.pieces = group.size * recipe.accumulate
        self.step = 0
        self.seconds = 0.0
        for block in network.modules():
            if recipe.recompute and isinstance(block, Block):
                block.forward = partial(recomputed, block.forward, use_reentrant=False)

    def compute_gradients(self, objective: Objective[Network, Batch]) -> dict[str, float]:
        """For this step's batch, over all processes. Returns the loss terms."""
        torch.manual_seed(np.random.SeedSequence([self.seed, self.step]).generate_state(1)[0])
        self.network.zero_grad()
        batch = objective.draw(self.batch)
        totals: dict[str, Tensor] = defaultdict(lambda: torch.zeros((), device=self.group.device))
        for rows in self._own_pieces():
            losses = objective.losses(self.network, rows_of(batch, rows))
            weighted = {name: term * (rows.stop - rows.start) / self.batch for name, term in losses.items()}
            torch.stack(list(weighted.values())).sum().backward()
            for name, term in weighted.items():
                totals[name] += term.detach()
        gradients = [weight.grad for weight in self.network.parameters() if weight.grad is not None]
        self.group.all_reduce([*totals.values(), *gradients])
        if not sum(totals.values(), nn.utils.get_total_norm(gradients)).isfinite():
            raise BestiaryError(
                f"The loss is not finite at step {self.step}, so the run stopped. Its last good checkpoint is kept. "
                "Try a lower --rate, in a new folder."
            )
        return as_numbers(totals)

    def update(self, share_of_rate: float) -> None:
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = self.rate * share_of_rate
            optimiser.step()
        self.step += 1
        newest_share = max(1 - AVERAGING, RECENT_PARTS / (self.step + RECENT_PARTS - 1))
        with torch.no_grad():
            for mean, weight in zip(self.average.parameters(), self.network.parameters(), strict=True):
                mean.lerp_(weight, newest_share)

    def save(self, path: Path) -> None:
        state = {"step": self.step, "seconds": self.seconds, "parts": [part.state_dict() for part in self._parts()]}
        with replacing(path) as draft, draft.open("wb") as file:
            try:
                torch.save(state, file)
            except RuntimeError as error:
                # After a failed write PyTorch fails again, in closing the archive, and that hides the cause.
                raise error.__context__ or error from None

    def restore(self, path: Path) -> None:
        with reading(path):
            # PyTorch writes checksums, but does not read them.
            with ZipFile(path) as archive:
                if archive.testzip():
                    raise BestiaryError("damaged. Delete it, and this stage starts again.")
            state = torch.load(path, map_location="cpu", weights_only=True)
            for part, saved in zip(self._parts(), state["parts"], strict=True):
                part.load_state_dict(saved)
        self.step = state["step"]
        self.seconds = state["seconds"]

    def _own_pieces(self) -> Iterator[slice]:
        """The rows of the batch that this process takes, a piece at a time."""
        for rows in torch.arange(self.batch).tensor_split(self.pieces)[self.group.rank :: self.group.size]:
            yield slice(int(rows[0]), int(rows[-1]) + 1)

    def _parts(self) -> list[nn.Module | torch.optim.Optimizer]:
        return [self.network, self.average, *self.optimisers]
