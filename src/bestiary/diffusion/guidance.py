"""Classifier-free guidance, as a wrapper that leaves the samplers alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from torch import Tensor

from bestiary.diffusion.process import Predictor
from bestiary.networks.conditions import Conditions


class Contrast(NamedTuple):
    """Weight 0 ignores whatever `without` lacks, 1 follows it as trained, and more exaggerates it."""

    without: Conditions
    weight: float


def guided(
    denoiser: Callable[[Tensor, Tensor, Conditions], Tensor], conditions: Conditions, contrasts: Sequence[Contrast] = ()
) -> Predictor:
    active = [c for c in contrasts if c.weight != 1 and not all(map(Tensor.equal, c.without, conditions))]
    every = conditions.join(*(contrast.without for contrast in active))
    copies = 1 + len(active)

    def predict(noisy: Tensor, timesteps: Tensor) -> Tensor:
        repeated = noisy.tile(copies, *[1] * (noisy.ndim - 1))
        asked, *others = denoiser(repeated, timesteps.tile(copies), every.to(noisy.device)).chunk(copies)
        return sum(((c.weight - 1) * (asked - other) for c, other in zip(active, others, strict=True)), asked)

    return predict
