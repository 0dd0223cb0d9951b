"""A 3x3x3 convolution in a quarter of the multiplications, by Winograd's F(4x4, 3x3) (Lavin and Gray, 2016).

Each slice of the grid is cut into tiles. Tiles and kernels are taken to a basis in which convolving them along y and z
is a product, number by number. Along x the convolution stays an ordinary sum of three slices.
"""

import torch
from torch import Tensor
from torch.nn import functional as F

TILE = 4  # cells along the side of a tile of the output
SPAN = TILE + 2  # and of the input that it depends on
POINTS = (0, 1, -1, 2, -2)


def _evaluating(coefficients: int) -> Tensor:
    """From a polynomial's coefficients to its values at the points, and at infinity."""
    rows = [[point**power for power in range(coefficients)] for point in POINTS]
    return torch.tensor([*rows, [0] * (coefficients - 1) + [1]], dtype=torch.float64)


def _along_both_axes(matrix: Tensor) -> Tensor:
    return torch.kron(matrix.contiguous(), matrix.contiguous()).float()


KERNEL_TRANSFORM = _along_both_axes(_evaluating(3))
INPUT_TRANSFORM = _along_both_axes(_evaluating(SPAN).inverse().T)
OUTPUT_TRANSFORM = _along_both_axes(_evaluating(TILE).T)


def transformed_kernels(weight: Tensor) -> Tensor:
    """`[x, product, input, output]`, from a convolution's `[output, input, x, y, z]`."""
    outputs, inputs = weight.shape[:2]
    return (KERNEL_TRANSFORM @ weight.permute(2, 3, 4, 1, 0).reshape(3, 9, -1)).view(3, -1, inputs, outputs)


def convolve(grid: Tensor, kernels: Tensor, bias: Tensor) -> Tensor:
    """Of `[batch, channel, x, y, z]`, padded with zeros to keep its size."""
    batch, channels, x, y, z = grid.shape
    padded = F.pad(grid.movedim(1, -1), (0, 0, 1, 1 + -z % TILE, 1, 1 + -y % TILE, 1, 1))
    tiles = padded.unfold(2, SPAN, TILE).unfold(3, SPAN, TILE).permute(5, 6, 1, 0, 2, 3, 4)
    along_y, along_z = tiles.shape[4:6]
    slices = (INPUT_TRANSFORM @ tiles.reshape(SPAN**2, -1)).view(SPAN**2, x + 2, -1, channels)

    products = slices[:, :x].flatten(1, 2) @ kernels[0]
    for step in (1, 2):
        products.baddbmm_(slices[:, step : step + x].flatten(1, 2), kernels[step])

    made = (OUTPUT_TRANSFORM @ products.flatten(1)).view(TILE, TILE, x, batch, along_y, along_z, -1)
    whole = made.permute(3, 2, 4, 0, 5, 1, 6).reshape(batch, x, TILE * along_y, TILE * along_z, -1)[:, :, :y, :z]
    return (whole + bias).movedim(-1, 1)
