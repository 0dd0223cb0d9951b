"""What the loop needs to know about the network that it trains."""

from typing import Protocol

import numpy as np
from PIL import Image
from torch import Tensor, nn

from bestiary.data.dataset import Shape


class Objective(Protocol):
    def losses(self, network: nn.Module) -> dict[str, Tensor]:
        """The terms to minimise, on a batch drawn with PyTorch's global generator."""

    def validate(self, network: nn.Module) -> dict[str, float]: ...

    def pictures(self, network: nn.Module) -> list[Image.Image]: ...


def chances(shapes: list[Shape]) -> np.ndarray:
    """How often to draw each shape: halfway between equal shapes and equal species."""
    _, kinds, counts = np.unique([shape.species for shape in shapes], return_inverse=True, return_counts=True)
    weights = counts[kinds] ** -0.5
    return weights / weights.sum()


def spread(shapes: list[Shape], most: int) -> list[Shape]:
    return [shapes[index] for index in np.linspace(0, len(shapes) - 1, min(most, len(shapes))).astype(int)]
