"""The processes that train together under torchrun. Without it, the group is one process."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import torch
from torch import Tensor, distributed

from bestiary.errors import BestiaryError
from bestiary.networks.hardware import Hardware

# The others wait while the leader encodes the dataset. A process that dies is noticed at once.
TIMEOUT = timedelta(days=1)
# How Gloo and NCCL say that the process at the other end has gone.
PEER_GONE = re.compile("connection (closed|reset)|broken pipe|remote process exit", re.IGNORECASE)


@dataclass(frozen=True)
class ProcessGroup:
    device: torch.device
    rank: int = 0
    size: int = 1
    local_size: int = 1
    """How many of the processes share this machine's memory."""

    @property
    def leads(self) -> bool:
        """Only the leader writes to the run's folder."""
        return self.rank == 0

    def all_reduce(self, tensors: list[Tensor]) -> None:
        """Replace each tensor by its sum over the group."""
        if self.size > 1:
            with _collective():
                for work in [distributed.all_reduce(tensor, async_op=True) for tensor in tensors]:
                    work.wait()

    def barrier(self) -> None:
        if self.size > 1:
            with _collective():
                distributed.barrier()

    def leader_time(self, seconds: float) -> float:
        """Every process goes by the leader's clock, so all set the same rate and stop at the same step."""
        clock = torch.tensor([seconds if self.leads else 0.0], device=self.device)
        self.all_reduce([clock])
        return clock.item()

    @contextmanager
    def leader_first(self) -> Iterator[None]:
        """The others run the block after the leader has, and so find on disk whatever it made."""
        if not self.leads:
            self.barrier()
        yield
        if self.leads:
            self.barrier()
        self.barrier()


def hardware_for_process(device: str | None, precision: str | None) -> Hardware:
    """Under torchrun, a machine's processes take one GPU each, counting up from the one that was asked for."""
    hardware = Hardware.choose(device, precision)
    if hardware.device.type == "cuda" and distributed.is_torchelastic_launched():
        return Hardware.choose(f"cuda:{(hardware.device.index or 0) + distributed.get_node_local_rank()}", precision)
    return hardware


@contextmanager
def process_group(device: torch.device) -> Iterator[ProcessGroup]:
    if not distributed.is_torchelastic_launched():
        yield ProcessGroup(device)
        return
    if device.type == "cuda":
        torch.cuda.set_device(device)
    with _collective():
        distributed.init_process_group(distributed.get_default_backend_for_device(device), timeout=TIMEOUT)
    try:
        local_size = int(os.environ["LOCAL_WORLD_SIZE"])
        yield ProcessGroup(device, distributed.get_rank(), distributed.get_world_size(), local_size)
    finally:
        distributed.destroy_process_group()


@contextmanager
def _collective() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        problem = "Another process of this job stopped" if PEER_GONE.search(str(error)) else "Communication failed"
        raise BestiaryError(f"{problem}: {error}\nThe same command resumes from the last checkpoint.") from error
