"""What the loop needs to know about the network that it trains."""

from typing import Any

import numpy as np
from PIL import Image
from torch import Tensor

from bestiary.data.dataset import Shape

Batch = tuple[Tensor, ...]


class Objective:
    def draw(self, count: int) -> Batch:
        """All that is random about a batch, from PyTorch's global generator, as tensors with a row for each shape.

        The loop may split the rows among processes and pieces, and the gradient stays the same.
        """
        raise NotImplementedError

    def losses(self, network: Any, batch: Batch) -> dict[str, Tensor]:
        """The terms to minimise, each a mean over the rows."""
        raise NotImplementedError

    def validate(self, network: Any) -> dict[str, float]:
        raise NotImplementedError

    def pictures(self, network: Any) -> list[Image.Image]:
        return []


def chances(shapes: list[Shape]) -> np.ndarray:
    """How often to draw each shape: halfway between equal shapes and equal species."""
    _, kinds, counts = np.unique([shape.species for shape in shapes], return_inverse=True, return_counts=True)
    weights = counts[kinds] ** -0.5
    return weights / weights.sum()


def spread(shapes: list[Shape], most: int) -> list[Shape]:
    return [shapes[index] for index in np.linspace(0, len(shapes) - 1, min(most, len(shapes))).astype(int)]
