"""The 3D VQ-VAE. It is all convolutions, so it trains on crops and runs on any grid."""

from torch import Tensor, nn

from bestiary.networks.layers import Convolution, Pointwise, Residual, fold, unfold
from bestiary.networks.quantiser import PairQuantiser, Quantiser

FINE = 4  # cells of the field along the side of a fine cell
COARSE = 2  # fine cells along the side of a latent cell


def latent_shape(cells: tuple[int, ...], channels: int, stride: int) -> tuple[int, ...]:
    return channels, *(count // stride for count in cells)


class Autoencoder(nn.Module):
    """What training and sampling need of a VQ-VAE. Its fields are `[batch, 1, ...]`, in its own axes and units."""

    quantiser: Quantiser
    channels: int
    stride: int

    def fields_of(self, values: Tensor) -> Tensor:
        """From `[batch, x, y, z]` values, which run from -1 to 1."""
        return values[:, None]

    def values_of(self, fields: Tensor) -> Tensor:
        return fields[:, 0]

    def encode(self, fields: Tensor) -> Tensor:
        raise NotImplementedError

    def expand(self, quantised: Tensor) -> Tensor:
        """Fields that may overshoot the truncation."""
        raise NotImplementedError

    def decode(self, latents: Tensor) -> Tensor:
        return self.expand(self.quantiser(latents).latents)


class CompactAutoencoder(Autoencoder):
    stride = FINE * COARSE

    def __init__(self, width: int, channels: int) -> None:
        super().__init__()
        self.channels = channels
        narrow = 2 * width // 3
        wide = 2 * width
        cube = COARSE**3
        self.encode_fine = nn.Sequential(Pointwise(FINE**3, narrow), *_blocks(narrow, 2))
        self.encode_coarse = nn.Sequential(Pointwise(cube * narrow, wide), *_blocks(wide, 2), Pointwise(wide, channels))
        self.quantiser = PairQuantiser(channels)
        self.decode_coarse = nn.Sequential(
            Convolution(channels, wide), *_blocks(wide, 3), Pointwise(wide, cube * width)
        )
        self.decode_fine = nn.Sequential(*_blocks(width, 3), Pointwise(width, FINE**3))
        # PyTorch's default shrinks the signal at each layer, until the first latents all fall on one code.
        for level in (self.encode_fine, self.encode_coarse, self.decode_coarse):
            for layer in level:
                if isinstance(layer, nn.Linear | nn.Conv3d):
                    nn.init.kaiming_normal_(layer.weight, nonlinearity="linear")

    def encode(self, fields: Tensor) -> Tensor:
        # Empty space becomes zero, which is what the convolutions pad with.
        fine = self.encode_fine(fold(fields - 1, FINE))
        return self.encode_coarse(fold(fine, COARSE)).float().tanh()

    def expand(self, quantised: Tensor) -> Tensor:
        fine = unfold(self.decode_coarse(quantised), COARSE)
        return unfold(self.decode_fine(fine), FINE).float()

    def decode(self, latents: Tensor) -> Tensor:
        return super().decode(latents).clamp(-1, 1)


def _blocks(width: int, count: int) -> list[nn.Module]:
    return [Residual(width) for _ in range(count)]
