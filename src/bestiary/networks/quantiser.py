"""Learned codebooks, each for one pair of latent channels."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F


class Quantised(NamedTuple):
    latents: Tensor
    codes: Tensor
    """`[book, cell]`: the code that each cell of the batch took."""


class Quantiser(nn.Module):
    SIDE = 16
    # Every code is also drawn a little to its nearest latent, so that one that is never chosen comes back.
    REVIVAL = 0.01

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.size = self.SIDE**2
        line = torch.linspace(-0.9, 0.9, self.SIDE)
        self.codebook = nn.Parameter(torch.cartesian_prod(line, line).repeat(channels // 2, 1, 1))

    def forward(self, latents: Tensor) -> Quantised:
        """The nearest codes. Gradients pass straight through to the latents."""
        pairs = self._pairs(latents)
        codes = _nearest(pairs, self.codebook)
        snapped = pairs + (_take(self.codebook, codes) - pairs).detach()
        cells = snapped.transpose(0, 1).reshape(latents.movedim(1, -1).shape)
        return Quantised(cells.movedim(-1, 1), codes)

    def losses(self, latents: Tensor, codes: Tensor) -> tuple[Tensor, Tensor]:
        """The codebook loss, which moves codes, and the commitment loss, which moves latents."""
        pairs, chosen = self._pairs(latents), _take(self.codebook, codes)
        closest = _take(pairs.detach(), _nearest(self.codebook, pairs))
        codebook = F.mse_loss(chosen, pairs.detach()) + self.REVIVAL * F.mse_loss(self.codebook, closest)
        return codebook, F.mse_loss(pairs, chosen.detach())

    def _pairs(self, latents: Tensor) -> Tensor:
        return latents.float().movedim(1, -1).reshape(-1, len(self.codebook), 2).transpose(0, 1)


@torch.no_grad()
def _nearest(points: Tensor, among: Tensor) -> Tensor:
    with torch.autocast(points.device.type, enabled=False):
        return torch.baddbmm(among.square().sum(2)[:, None], points, among.mT, alpha=-2).min(dim=2).indices


def _take(rows: Tensor, indices: Tensor) -> Tensor:
    return rows.gather(1, indices[..., None].expand(-1, -1, rows.shape[2]))
