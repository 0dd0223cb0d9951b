"""Muon for matrices and convolution kernels, AdamW for the rest.

PyTorch's own Muon takes only 2-D weights, and computes in bfloat16 even on a CPU that must emulate it.
"""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor, nn
from torch.optim import AdamW, Optimizer

from bestiary.settings import Optimiser

MOMENTUM = 0.95
WEIGHT_DECAY = 0.02
# Larger matrices are orthogonalised in strips; whole, they would take longer than the gradients do.
MOST_ROWS = 192
# Keller Jordan's quintic Newton-Schulz iteration.
ITERATIONS = 5
LINEAR = 3.4445
CUBIC = -4.7750
QUINTIC = 2.0315


class Muon(Optimizer):
    def __init__(self, weights: Iterable[Tensor], dtype: torch.dtype) -> None:
        # Weights of one shape are orthogonalised together, as one batch.
        alike = defaultdict(list)
        for weight in weights:
            alike[weight.shape].append(weight)
        super().__init__([{"params": group} for group in alike.values()], {"lr": 0.0})
        self.dtype = dtype

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            directions = []
            for weight in group["params"]:
                if not self.state[weight]:
                    self.state[weight]["momentum"] = torch.zeros_like(weight)
                momentum = self.state[weight]["momentum"].lerp_(weight.grad, 1 - MOMENTUM)
                directions.append(weight.grad.lerp(momentum, MOMENTUM).to(self.dtype).flatten(1))
            updates = orthogonalise(torch.stack(directions))
            # Scaled to the typical size of an AdamW update, so that one rate serves both.
            rate = group["lr"] * 0.2 * max(updates.shape[1:]) ** 0.5
            for weight, update in zip(group["params"], updates, strict=True):
                weight.mul_(1 - group["lr"] * WEIGHT_DECAY).sub_(update.reshape(weight.shape), alpha=rate)


def orthogonalise(matrices: Tensor) -> Tensor:
    """Bring each matrix's singular values close to 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalise(matrices.mT.contiguous()).mT
    count, rows, columns = matrices.shape
    if rows > MOST_ROWS and rows % 2 == 0:
        return orthogonalise(matrices.reshape(2 * count, rows // 2, columns)).reshape(matrices.shape)
    matrices = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-12)
    for _ in range(ITERATIONS):
        gram = matrices @ matrices.mT
        polynomial = torch.baddbmm(gram, gram, gram, beta=CUBIC, alpha=QUINTIC)
        matrices = torch.baddbmm(matrices, polynomial, matrices, beta=LINEAR)
    return matrices


def optimisers_for(network: nn.Module, kind: Optimiser, dtype: torch.dtype) -> list[Optimizer]:
    matrices: list[Tensor] = []
    others: list[Tensor] = []
    for name, weight in network.named_parameters():
        if not weight.requires_grad:
            continue
        is_matrix = name.endswith(".weight") and weight.ndim > 1 and len(weight) >= 16 and "embedding" not in name
        (matrices if is_matrix and kind == "muon" else others).append(weight)
    adam = AdamW(others, betas=(0.9, 0.99), weight_decay=0)
    return [adam, Muon(matrices, dtype)] if matrices else [adam]
