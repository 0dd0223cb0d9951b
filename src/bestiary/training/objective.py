"""What the loop needs to know about the network that it trains."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

import torch
from PIL import Image
from torch import Tensor

from bestiary.model.stage import Network

Batch = TypeVar("Batch", bound=tuple)
"""A named tuple of tensors, or of other such tuples. Every tensor has a row for each example."""
Losses = dict[str, Tensor]


class Objective(ABC, Generic[Network, Batch]):
    @abstractmethod
    def draw(self, count: int) -> Batch:
        """All that is random about a batch, from PyTorch's global generator.

        The loop may then split the rows among processes and pieces, and the gradient stays the same.
        """

    @abstractmethod
    def losses(self, network: Network, batch: Batch) -> Losses:
        """The terms to minimise, each a mean over the rows."""

    @abstractmethod
    def validate(self, network: Network) -> dict[str, float]: ...

    def pictures(self, network: Network) -> list[Image.Image]:
        return []


def tensors_of(batch: tuple) -> Iterator[Tensor]:
    for part in batch:
        yield from [part] if isinstance(part, Tensor) else tensors_of(part)


def map_tensors(batch: Batch, change: Callable[[Tensor], Tensor]) -> Batch:
    rebuild: Any = type(batch)
    return rebuild(*(change(part) if isinstance(part, Tensor) else map_tensors(part, change) for part in batch))


def rows_of(batch: Batch, rows: Tensor | slice) -> Batch:
    return map_tensors(batch, lambda tensor: tensor[rows])


def on_device(batch: Batch, device: torch.device) -> Batch:
    return map_tensors(batch, lambda tensor: tensor.to(device))


def as_numbers(losses: Losses) -> dict[str, float]:
    return {name: term.item() for name, term in losses.items()}
