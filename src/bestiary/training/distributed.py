"""The processes that train together under torchrun. Without it, the team is one process."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import torch
from torch import Tensor, distributed

from bestiary.errors import BestiaryError
from bestiary.networks.hardware import Hardware

# The others wait while the leader encodes the dataset. A process that dies is noticed at once.
PATIENCE = timedelta(days=1)


@dataclass(frozen=True)
class ProcessGroup:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """Only the leader writes to the run's folder."""
        return self.rank == 0

    def add_up(self, tensors: list[Tensor]) -> None:
        """Replace each tensor by its sum over the team."""
        if self.size > 1:
            with _together():
                for work in [distributed.all_reduce(tensor, async_op=True) for tensor in tensors]:
                    work.wait()

    def leaders(self, seconds: float) -> float:
        """Every process goes by the leader's clock, so all set the same rate and stop at the same step."""
        self.add_up([clock := torch.tensor([seconds if self.leads else 0.0], device=self.device)])
        return clock.item()

    @contextmanager
    def leader_first(self) -> Iterator[None]:
        """The others run the block after the leader has, and so find on disk whatever it made."""
        if not self.leads:
            self.meet()
        yield
        if self.leads:
            self.meet()
        self.meet()

    def meet(self) -> None:
        if self.size > 1:
            with _together():
                distributed.barrier()


@contextmanager
def assembled(hardware: Hardware) -> Iterator[ProcessGroup]:
    if not distributed.is_torchelastic_launched():
        yield ProcessGroup(hardware.device)
        return
    if hardware.device.type == "cuda":
        torch.cuda.set_device(distributed.get_node_local_rank())
    distributed.init_process_group(distributed.get_default_backend_for_device(hardware.device), timeout=PATIENCE)
    try:
        yield ProcessGroup(hardware.device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()


@contextmanager
def _together() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise BestiaryError(
            "Another process of this job stopped. The same command resumes from the last checkpoint."
        ) from error
