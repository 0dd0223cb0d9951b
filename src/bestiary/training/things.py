"""Random made things, which teach the part encoder what is no animal: a few eggs, boxes, rods and rings, joined."""

import math

import torch
from torch import Tensor
from torch.nn import functional as F

PIECES = 6  # at most
RINGS = 0.15  # the share of pieces
RING_THICKNESS = 0.2  # of its radius
THINNEST = 0.05  # a piece's side, as a share of the longest that it may have
PAIRED = 0.3  # the share of pieces that come as a left and a right one
ON_FIRST = 0.6  # the share that are set on the first piece, and not on the one before
TOUCHING = 0.6  # the share that have a point of their surface there, and not their middle
SLANTED = 0.3  # the share of pieces that do not lie along the axes


def random_things(count: int, points: int) -> Tensor:
    """`[thing, xyz, point]`, 1 long. Each has a mirror plane, as an animal has."""
    sides = THINNEST ** (torch.rand(count, PIECES, 3) ** 1.5)
    sides[:, 1:] *= 0.3 + 0.7 * torch.rand(count, PIECES - 1, 1)
    pieces = _pitched(_unit_pieces(count, points) * sides[..., None])

    is_paired = torch.rand(count, PIECES) < PAIRED
    for number in range(1, PIECES):
        place = torch.where(torch.rand(count, 1) < ON_FIRST, pieces[:, 0, :, number], pieces[:, number - 1, :, 0])
        shift = place - pieces[:, number, :, -1] * (torch.rand(count, 1) < TOUCHING)
        shift[:, 0] *= is_paired[:, number]
        pieces[:, number] += shift[..., None]

    is_used = torch.arange(PIECES) < torch.randint(2, PIECES + 1, (count, 1))
    areas = (sides * sides.roll(1, dims=2)).sum(dim=2) * (1 + is_paired) * is_used
    owners = torch.multinomial(areas.sqrt(), points, replacement=True)
    clouds = pieces.gather(1, owners[:, None, None].expand(-1, 1, 3, -1))[:, 0]
    clouds[:, 0] *= torch.randn(count, points).sign()
    return clouds / (clouds.amax(dim=2) - clouds.amin(dim=2)).amax(dim=1)[:, None, None]


def _unit_pieces(count: int, points: int) -> Tensor:
    """`[thing, piece, xyz, point]`: a ball, a cube, a cylinder along y, or a ring about x."""
    x, y, z = directions = F.normalize(torch.randn(3, points), dim=0)
    radius = 1 - RING_THICKNESS + RING_THICKNESS * torch.cos(angle := 2 * math.pi * torch.rand(points))
    ring = torch.stack([RING_THICKNESS * angle.sin(), radius * y / y.hypot(z), radius * z / y.hypot(z)])
    cube, cylinder = directions / directions.abs().amax(dim=0), directions / x.hypot(z).maximum(y.abs())
    kinds = torch.where(torch.rand(count, PIECES) < RINGS, 3, torch.randint(3, (count, PIECES)))
    return torch.stack([directions, cube, cylinder, ring])[kinds]


def _pitched(pieces: Tensor) -> Tensor:
    """About x: mostly by a right angle or not at all."""
    quarters = torch.rand(*pieces.shape[:2], 1) * 2
    angles = math.pi / 2 * torch.where(torch.rand_like(quarters) < SLANTED, quarters, quarters.floor())
    x, y, z = pieces.unbind(dim=2)
    return torch.stack([x, y * angles.cos() - z * angles.sin(), y * angles.sin() + z * angles.cos()], dim=2)
