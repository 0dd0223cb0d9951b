"""SDFusion's VQ-VAE. Its attributes are named as the keys of its checkpoints are."""

from itertools import zip_longest

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from bestiary.networks.autoencoder import Autoencoder
from bestiary.networks.layers import Block, GroupNorm, attend
from bestiary.networks.quantiser import Quantiser
from bestiary.sdfusion.grid import TRUNCATION
from bestiary.sdfusion.settings import Sizes


def _norm(width: int) -> nn.Module:
    if width <= 32:
        return GroupNorm(width // 4, width, eps=1e-6)
    return GroupNorm(30 if width % 32 else 32, width, eps=1e-6)


def _conv(inputs: int, outputs: int, size: int = 3) -> nn.Module:
    return nn.Conv3d(inputs, outputs, size, padding=size // 2)


class Residual(Block):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.norm1, self.conv1 = _norm(inputs), _conv(inputs, outputs)
        self.norm2, self.conv2 = _norm(outputs), _conv(outputs, outputs)
        self.nin_shortcut = _conv(inputs, outputs, 1) if inputs != outputs else nn.Identity()

    def forward(self, grid: Tensor) -> Tensor:
        inner = self.conv1(F.silu(self.norm1(grid)))
        return self.nin_shortcut(grid) + self.conv2(F.silu(self.norm2(inner)))


class Attention(Block):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = _norm(width)
        self.q, self.k, self.v, self.proj_out = (_conv(width, width, 1) for _ in range(4))

    def forward(self, grid: Tensor) -> Tensor:
        normed = self.norm(grid)
        query, key, value = (part(normed).flatten(2).mT[:, None].contiguous() for part in (self.q, self.k, self.v))
        attended = attend(query, key, value)[:, 0]
        return grid + self.proj_out(attended.unflatten(1, grid.shape[2:]).movedim(-1, 1))


class Down(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv = nn.Conv3d(width, width, 3, stride=2)

    def forward(self, grid: Tensor) -> Tensor:
        return self.conv(F.pad(grid, (0, 1) * 3))


class Up(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv = _conv(width, width)

    def forward(self, grid: Tensor) -> Tensor:
        return self.conv(F.interpolate(grid, scale_factor=2))


class Level(nn.Module):
    def __init__(self, inputs: int, level: int, sizes: Sizes) -> None:
        super().__init__()
        width, count = sizes.autoencoder_widths[level], sizes.autoencoder_blocks
        self.block = nn.ModuleList(Residual(width if number else inputs, width) for number in range(count))
        self.attn = nn.ModuleList(Attention(width) for _ in range(count) if level in sizes.autoencoder_attention)
        self.downsample: nn.Module = nn.Identity()
        self.upsample: nn.Module = nn.Identity()

    def forward(self, grid: Tensor) -> Tensor:
        for block, attention in zip_longest(self.block, self.attn, fillvalue=nn.Identity()):
            grid = attention(block(grid))
        return self.upsample(self.downsample(grid))


def _middle(width: int) -> nn.Module:
    middle = nn.Sequential()
    middle.block_1, middle.attn_1, middle.block_2 = Residual(width, width), Attention(width), Residual(width, width)
    return middle


class Encoder(nn.Module):
    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        widths = sizes.autoencoder_widths
        self.conv_in = _conv(1, sizes.autoencoder_stem)
        levels = [Level(inputs, level, sizes) for level, inputs in enumerate((sizes.autoencoder_stem, *widths[:-1]))]
        for level, width in zip(levels[:-1], widths, strict=False):
            level.downsample = Down(width)
        self.down, self.mid = nn.Sequential(*levels), _middle(widths[-1])
        self.norm_out, self.conv_out = _norm(widths[-1]), _conv(widths[-1], sizes.features)

    def forward(self, fields: Tensor) -> Tensor:
        return self.conv_out(F.gelu(self.norm_out(self.mid(self.down(self.conv_in(fields))))))


class Decoder(nn.Module):
    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        widths = sizes.autoencoder_widths
        self.conv_in, self.mid = _conv(sizes.features, widths[-1]), _middle(widths[-1])
        levels = [Level(inputs, level, sizes) for level, inputs in enumerate((*widths[1:], widths[-1]))]
        for level, width in zip(levels[1:], widths[1:], strict=True):
            level.upsample = Up(width)
        self.up = nn.ModuleList(levels)
        self.norm_out, self.conv_out = _norm(widths[0]), _conv(widths[0], 1)

    def forward(self, latents: Tensor) -> Tensor:
        grid = self.mid(self.conv_in(latents))
        for level in reversed(self.up):
            grid = level(grid)
        return self.conv_out(F.gelu(self.norm_out(grid)))


class Codebook(Quantiser):
    def __init__(self, codes: int, channels: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding.from_pretrained(
            torch.empty(codes, channels).uniform_(-1, 1) / codes, freeze=False
        )

    @property
    def books(self) -> Tensor:
        return self.embedding.weight[None]


class PublishedAutoencoder(Autoencoder):
    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.channels, self.stride = sizes.channels, sizes.stride
        self.encoder, self.decoder = Encoder(sizes), Decoder(sizes)
        self.quantize = Codebook(sizes.codes, sizes.channels)
        self.quant_conv = _conv(sizes.features, sizes.channels, 1)
        self.post_quant_conv = _conv(sizes.channels, sizes.features, 1)

    @property
    def quantiser(self) -> Quantiser:  # type: ignore[override]
        return self.quantize

    def fields_of(self, values: Tensor) -> Tensor:
        """SDFusion's fields are indexed [z, y, x]. Forgetting that is what mirrors its own meshes."""
        return TRUNCATION * values.transpose(1, 3)[:, None]

    def values_of(self, fields: Tensor) -> Tensor:
        return fields[:, 0].transpose(1, 3) / TRUNCATION

    def encode(self, fields: Tensor) -> Tensor:
        return self.quant_conv(self.encoder(fields)).float()

    def expand(self, quantised: Tensor) -> Tensor:
        return self.decoder(self.post_quant_conv(quantised)).float()
