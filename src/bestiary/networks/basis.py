"""The latents' mean, scale and leading principal components. A latent's outline is its place along those."""

import torch
from torch import Tensor, nn

MOST_LATENTS = 8192


class Basis(nn.Module):
    mean: Tensor
    scale: Tensor
    directions: Tensor
    units: Tensor

    def __init__(self, shape: tuple[int, ...], components: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(shape))
        self.register_buffer("scale", torch.ones(()))
        self.register_buffer("directions", torch.zeros(components, self.mean.numel()))
        self.register_buffer("units", torch.ones(components))

    def fit(self, latents: Tensor) -> None:
        """With fewer latents than components, the rest of the components stay empty."""
        latents = latents[:: -(-len(latents) // MOST_LATENTS)].float()
        self.mean.copy_(latents.mean(dim=0))
        self.scale.copy_((latents - self.mean).square().mean().sqrt().clamp(min=1e-3))
        rows = self.standardise(latents).flatten(1)
        count = min(len(self.units), *rows.shape)
        _, singular, directions = torch.svd_lowrank(rows, min(2 * count, *rows.shape), niter=3)
        spreads = (singular[:count] / len(rows) ** 0.5).clamp(min=0.1)
        self.directions[:count] = directions.T[:count]
        # Half whitened: the build stands out of the noise first, yet the legs still count in the loss.
        self.units[:count] = (spreads * spreads.mean()).sqrt()

    def standardise(self, latents: Tensor) -> Tensor:
        return (latents - self.mean) / self.scale

    def restore(self, standard: Tensor) -> Tensor:
        return standard * self.scale + self.mean

    def outline(self, standard: Tensor) -> Tensor:
        return standard.flatten(1) @ self.directions.T / self.units

    def sketch(self, outlines: Tensor) -> Tensor:
        """The blurred standard latents that outlines stand for."""
        return ((outlines * self.units) @ self.directions).unflatten(1, self.mean.shape)
