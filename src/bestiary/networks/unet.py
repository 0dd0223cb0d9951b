"""The time-conditional 3D UNet: a convolutional level with a skip, around attention at half the size."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from bestiary.networks.conditions import Conditions, ConditionTokens
from bestiary.networks.layers import (
    Block,
    Convolution,
    Pointwise,
    Residual,
    Scaling,
    TimeEmbedding,
    attend,
    boxes,
    feed_forward,
    fold,
    modulated,
    unfold,
    zeroed,
)
from bestiary.networks.point_encoder import PointEncoder
from bestiary.settings import HEAD_WIDTH, Design

GAIN_WITH_POINTS = 0.3  # of the noisy latent at the start, so that the points count for more


class LatentDenoiser(nn.Module):
    """What training and sampling need of a UNet. It takes noisy latents, timesteps, conditions and optional points."""

    scaling: Scaling


class Attention(Block):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.modulation_embedding = nn.Parameter(torch.zeros(4 * width))
        self.project = nn.Linear(width, 3 * width)
        self.merge = zeroed(nn.Linear(width, width))
        self.feed_forward = feed_forward(width, 4 * width)

    def forward(self, tokens: Tensor, modulation: Tensor) -> Tensor:
        first, second = (modulation + self.modulation_embedding.to(modulation.dtype)).chunk(2, dim=-1)
        heads = self.project(modulated(tokens, *first.chunk(2, dim=-1))).unflatten(2, (3, -1, HEAD_WIDTH))
        query, key, value = heads.permute(2, 0, 3, 1, 4).contiguous()
        attended = attend(query, key, value)
        tokens = tokens + self.merge(attended.transpose(1, 2).flatten(2))
        return tokens + self.feed_forward(modulated(tokens, *second.chunk(2, dim=-1)))


class UNet(LatentDenoiser):
    """Stored weights name its point encoder `sketch`, and its first and last convolutions `survey` and `refine`."""

    def __init__(self, shape: tuple[int, ...], design: Design, species: int, actions: int) -> None:
        super().__init__()
        channels = shape[0]
        width = design.unet_width
        fine = design.unet_fine_width
        # Following points is the same work wherever they are, and a mean for each cell would hide that.
        self.scaling = Scaling(shape, by_cell=not design.outline)
        self.tokens = ConditionTokens(species, actions, width)
        self.time = TimeEmbedding(width)
        self.modulation = zeroed(nn.Linear(width, 4 * width))
        self.gates = zeroed(nn.Linear(width, 2 * fine + channels))
        self.enter = Convolution(channels, fine)
        self.sketch = PointEncoder(fine) if design.outline else None
        self.survey = nn.Sequential(Residual(fine), Residual(fine))
        self.down = Pointwise(8 * fine, width)
        self.position_embedding = nn.Parameter(0.2 * torch.randn(width, *(count // 2 for count in shape[1:])))
        self.blocks = nn.ModuleList(Attention(width) for _ in range(design.unet_depth))
        self.up = Pointwise(width, 8 * fine)
        self.refine = nn.Sequential(Residual(fine), Residual(fine))
        self.leave = zeroed(Pointwise(fine, channels))

    def forward(
        self,
        noisy: Tensor,
        timesteps: Tensor,
        conditions: Conditions,
        points: Tensor | None = None,
        corners: Tensor | None = None,
    ) -> Tensor:
        """`points` lie on the surface that is wanted, for a UNet that refines an outline.

        With `corners`, which are even, the latents are boxes that start there, and the points are relative to those.
        """
        asked = self.tokens(conditions)
        time = self.time(timesteps)
        fine = self.enter(noisy.contiguous(memory_format=torch.channels_last_3d))
        sizes = [fine.shape[1], fine.shape[1], noisy.shape[1]]
        gain, shift, passed = self.gates(F.silu(time))[..., None, None, None].split(sizes, dim=1)
        if self.sketch:
            fine = torch.addcmul(shift, fine, GAIN_WITH_POINTS + gain) + self.sketch(points, noisy.shape[2:])
        else:
            fine = torch.addcmul(shift, fine, 1 + gain)
        fine = self.survey(fine)

        coarse = self._attend(self.down(fold(F.silu(fine), 2)), asked, time, corners)
        fine = unfold(self.up(coarse), 2) + fine
        # Every target is partly the input itself, in a share that depends on the time alone.
        return self.leave(self.refine(fine)) + noisy * passed

    def _attend(self, coarse: Tensor, asked: Tensor, time: Tensor, corners: Tensor | None) -> Tensor:
        """Each coarse cell is a token, and so is each condition."""
        coarse = coarse.movedim(1, -1)
        positions = self.position_embedding[None]
        if corners is not None:
            positions = boxes(positions.expand(len(coarse), -1, -1, -1, -1), corners // 2, coarse.shape[1:4])
        cells = (coarse + positions.movedim(1, -1)).flatten(1, 3)
        tokens = torch.cat([cells, asked], dim=1).to(coarse.dtype)
        modulation = self.modulation(F.silu(time + asked.sum(dim=1)))[:, None]
        for block in self.blocks:
            tokens = block(tokens, modulation)
        return F.layer_norm(tokens[:, : cells.shape[1]], tokens.shape[-1:]).reshape(coarse.shape).movedim(-1, 1)
