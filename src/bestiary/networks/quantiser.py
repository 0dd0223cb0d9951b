"""Learned codebooks, each for its own share of the latent channels."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

CACHED_GAPS = 2**20  # distances that fit in a CPU's cache


class Quantised(NamedTuple):
    latents: Tensor
    codes: Tensor
    """`[book, cell]`: the code that each cell of the batch took."""


class Quantiser(nn.Module):
    # Every code is also drawn a little to the nearest latent of each shape, so that one never chosen comes back.
    REVIVAL = 0.001

    @property
    def books(self) -> Tensor:
        """`[book, code, channel]`."""
        raise NotImplementedError

    @property
    def size(self) -> int:
        return self.books.shape[1]

    def forward(self, latents: Tensor) -> Quantised:
        """The nearest codes. Gradients pass straight through to the latents."""
        vectors = self._vectors(latents)
        codes = _nearest(vectors, self.books)
        snapped = _take(self.books, codes).detach() + (vectors - vectors.detach())
        cells = snapped.transpose(0, 1).reshape(latents.movedim(1, -1).shape)
        return Quantised(cells.movedim(-1, 1), codes)

    def losses(self, latents: Tensor, codes: Tensor) -> tuple[Tensor, Tensor]:
        """The codebook loss, which moves codes, and the commitment loss, which moves latents."""
        vectors = self._vectors(latents)
        chosen = _take(self.books, codes)
        closest = torch.stack(
            [_take(own, _nearest(self.books, own)) for own in vectors.detach().chunk(len(latents), 1)]
        )
        codebook = F.mse_loss(chosen, vectors.detach()) + self.REVIVAL * (self.books - closest).square().mean()
        return codebook, F.mse_loss(vectors, chosen.detach())

    def _vectors(self, latents: Tensor) -> Tensor:
        return latents.float().movedim(1, -1).reshape(-1, len(self.books), self.books.shape[2]).transpose(0, 1)


class PairQuantiser(Quantiser):
    """A book for each pair of channels, which starts as a lattice."""

    SIDE = 16

    def __init__(self, channels: int) -> None:
        super().__init__()
        line = torch.linspace(-0.9, 0.9, self.SIDE)
        self.codebook = nn.Parameter(torch.cartesian_prod(line, line).repeat(channels // 2, 1, 1))

    @property
    def books(self) -> Tensor:
        return self.codebook


@torch.no_grad()
def _nearest(points: Tensor, among: Tensor) -> Tensor:
    lengths = among.square().sum(2)[:, None]
    at_once = max(CACHED_GAPS // among[..., 0].numel(), 256)
    with torch.autocast(points.device.type, enabled=False):
        gaps = (torch.baddbmm(lengths, part, among.mT, alpha=-2) for part in points.split(at_once, dim=1))
        return torch.cat([*map(_argmin, gaps)], dim=1)


def _argmin(gaps: Tensor) -> Tensor:
    """On a CPU, NumPy finds it several times as fast as PyTorch does."""
    return torch.from_numpy(gaps.numpy().argmin(axis=2)) if gaps.is_cpu else gaps.argmin(dim=2)


def _take(rows: Tensor, indices: Tensor) -> Tensor:
    return rows.gather(1, indices[..., None].expand(-1, -1, rows.shape[2]))
