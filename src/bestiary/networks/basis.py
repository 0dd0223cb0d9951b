"""The principal components of the animals' anchors. An outline is a place along them.

A leg that swings moves its anchors smoothly, so outlines between two poses or two species are still whole animals.
"""

import torch
from torch import Tensor, nn

from bestiary.settings import ANCHORS

# This share of the components is left empty, for what fine-tuning finds that the rest cannot express.
SPARE = 1 / 12


def leading_count(components: int) -> int:
    return components - int(SPARE * components)


class Basis(nn.Module):
    template: Tensor
    """What a new cloud of anchors is matched against."""
    mean: Tensor
    directions: Tensor
    units: Tensor
    """How far an outline number of 1 moves the anchors along its direction."""
    spreads: Tensor
    """Each outline number's standard deviation."""

    def __init__(self, components: int) -> None:
        super().__init__()
        self.leading = leading_count(components)
        self.register_buffer("template", torch.zeros(ANCHORS, 3))
        self.register_buffer("mean", torch.zeros(ANCHORS, 3))
        self.register_buffer("directions", torch.zeros(components, 3 * ANCHORS))
        self.register_buffer("units", torch.ones(components))
        self.register_buffer("spreads", torch.ones(components))

    @property
    def spare_directions(self) -> Tensor:
        return self.directions[self.leading :]

    def fit(self, anchors: Tensor) -> None:
        """With fewer shapes than components, the rest of the components stay empty."""
        self.mean.copy_(anchors.mean(dim=0))
        spreads = self._fill((anchors - self.mean).flatten(1), self.directions[: self.leading])
        # Half whitened: the build stands out of the noise first, yet the ears still count in the loss.
        self.units[: self.leading] = (spreads * spreads.mean()).sqrt()
        self.units[self.leading :] = spreads.mean()
        self.spreads[: self.leading] = spreads / self.units[: self.leading]

    def extend(self, anchors: Tensor) -> None:
        """Fill the spare components with what the leading ones miss of these shapes."""
        rows = (anchors - self.mean).flatten(1)
        leading = self.directions[: self.leading]
        self._fill(rows - rows @ leading.T @ leading, self.spare_directions)

    def outline(self, anchors: Tensor) -> Tensor:
        return (anchors - self.mean).flatten(1) @ self.directions.T / self.units

    def anchors(self, outlines: Tensor) -> Tensor:
        """`[batch, anchor, xyz]`, in cells."""
        return ((outlines * self.units) @ self.directions).unflatten(1, self.mean.shape) + self.mean

    @staticmethod
    def _fill(rows: Tensor, directions: Tensor) -> Tensor:
        """Write the rows' principal directions into `directions`, and return the deviation along each."""
        _, singular, found = torch.svd_lowrank(rows, min(2 * len(directions) + 1, *rows.shape), niter=3)
        spreads = torch.ones(len(directions), device=rows.device)
        count = min(len(directions), int((singular > 1e-2 * len(rows) ** 0.5).sum()))
        directions.zero_()[:count] = found.T[:count]
        spreads[:count] = (singular[:count] / len(rows) ** 0.5).clamp(min=1)
        return spreads
