"""SDFusion's unconditional UNet. It never resamples the first axis. Attributes are named as in its checkpoints."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from bestiary.networks.conditions import Conditions
from bestiary.networks.layers import Block, GroupNorm, Scaling, attend, zeroed
from bestiary.networks.unet import LatentDenoiser
from bestiary.sdfusion.settings import Sizes

GROUPS = 32


class Conv(nn.Conv3d):
    def __init__(self, inputs: int, outputs: int, stride: tuple[int, int, int] = (1, 1, 1)) -> None:
        super().__init__(inputs, outputs, 3, stride, padding=1)

    def forward(self, grid: Tensor) -> Tensor:
        # On a CPU, oneDNN's bfloat16 weight gradients can be wrong for a grid that is two cells across.
        if grid.is_cpu and torch.is_grad_enabled() and min(grid.shape[2:]) <= 2 * self.stride[2]:
            with torch.autocast("cpu", enabled=False):
                return super().forward(grid.float())
        return super().forward(grid)


class Residual(Block):
    def __init__(self, inputs: int, outputs: int, time: int) -> None:
        super().__init__()
        self.in_layers = nn.Sequential(GroupNorm(GROUPS, inputs), nn.SiLU(), Conv(inputs, outputs))
        self.emb_layers = nn.Sequential(nn.SiLU(), nn.Linear(time, outputs))
        self.out_layers = nn.Sequential(
            GroupNorm(GROUPS, outputs), nn.SiLU(), nn.Identity(), zeroed(Conv(outputs, outputs))
        )
        self.skip_connection = nn.Conv3d(inputs, outputs, 1) if inputs != outputs else nn.Identity()

    def forward(self, grid: Tensor, time: Tensor) -> Tensor:
        inner = self.in_layers(grid) + self.emb_layers(time)[..., None, None, None]
        return self.skip_connection(grid) + self.out_layers(inner)


class Attention(Block):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.norm = GroupNorm(GROUPS, width)
        self.qkv = nn.Conv1d(width, 3 * width, 1)
        self.proj_out = nn.Conv1d(width, width, 1)
        zeroed(self.proj_out)

    def forward(self, grid: Tensor) -> Tensor:
        tokens = F.linear(self.norm(grid).flatten(2).mT, self.qkv.weight[..., 0], self.qkv.bias)
        query, key, value = tokens.unflatten(2, (self.heads, 3, -1)).permute(3, 0, 2, 1, 4).contiguous()
        attended = attend(query, key, value).transpose(1, 2).flatten(2)
        merged = F.linear(attended, self.proj_out.weight[..., 0], self.proj_out.bias)
        return grid + merged.unflatten(1, grid.shape[2:]).movedim(-1, 1)


class Down(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.op = Conv(width, width, (1, 2, 2))

    def forward(self, grid: Tensor) -> Tensor:
        return self.op(grid)


class Up(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv = Conv(width, width)

    def forward(self, grid: Tensor) -> Tensor:
        return self.conv(F.interpolate(grid, scale_factor=(1, 2, 2)))


class Timed(nn.ModuleList):
    """Layers in sequence, of which the residual ones are also given the time."""

    def forward(self, grid: Tensor, time: Tensor) -> Tensor:
        for part in self:
            grid = part(grid, time) if isinstance(part, Residual) else part(grid)
        return grid


class PublishedUNet(LatentDenoiser):
    def __init__(self, shape: tuple[int, ...], sizes: Sizes) -> None:
        super().__init__()
        self.scaling = Scaling(shape, learned=False, by_cell=False)
        self.stem = sizes.unet_stem
        time = 4 * sizes.unet_stem
        self.time_embed = nn.Sequential(nn.Linear(self.stem, time), nn.SiLU(), nn.Linear(time, time))

        def block(inputs: int, level: int) -> Timed:
            layers = Timed([Residual(inputs, sizes.unet_widths[level], time)])
            if level in sizes.unet_attention:
                layers.append(Attention(sizes.unet_widths[level], sizes.heads))
            return layers

        self.input_blocks = nn.ModuleList([Timed([Conv(sizes.channels, self.stem)])])
        skips = [self.stem]
        for level, width in enumerate(sizes.unet_widths):
            for _ in range(sizes.unet_blocks):
                self.input_blocks.append(block(skips[-1], level))
                skips.append(width)
            if level < len(sizes.unet_widths) - 1:
                self.input_blocks.append(Timed([Down(width)]))
                skips.append(width)
        self.middle_block = Timed(
            [Residual(width, width, time), Attention(width, sizes.heads), Residual(width, width, time)]
        )
        self.output_blocks = nn.ModuleList()
        for level in reversed(range(len(sizes.unet_widths))):
            for _ in range(sizes.unet_blocks + 1):
                self.output_blocks.append(last := block(width + skips.pop(), level))
                width = sizes.unet_widths[level]
            if level:
                last.append(Up(width))
        self.out = nn.Sequential(GroupNorm(GROUPS, width), nn.SiLU(), zeroed(Conv(width, sizes.channels)))

    def forward(self, noisy: Tensor, timesteps: Tensor, conditions: Conditions, points: Tensor | None = None) -> Tensor:
        """It follows neither conditions nor points."""
        half = self.stem // 2
        angles = timesteps[:, None] * 10000 ** (-torch.arange(half, device=noisy.device) / half)
        time = self.time_embed(torch.cat([angles.cos(), angles.sin()], dim=1))
        grid = noisy
        skips = []
        for block in self.input_blocks:
            grid = block(grid, time)
            skips.append(grid)
        grid = self.middle_block(grid, time)
        for block in self.output_blocks:
            grid = block(torch.cat([grid, skips.pop()], dim=1), time)
        return self.out(grid).float()
