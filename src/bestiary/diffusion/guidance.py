"""Classifier-free guidance, as a wrapper that leaves the samplers alone."""

from collections.abc import Callable

from torch import Tensor

from bestiary.diffusion.process import Predictor
from bestiary.networks.conditions import Conditions


def guided(
    denoiser: Callable[[Tensor, Tensor, Conditions], Tensor], conditions: Conditions, weight: float
) -> Predictor:
    """Weight 0 ignores the conditions, 1 follows them, and more exaggerates them."""
    if weight == 1 or not any(asked.any() for asked in conditions):
        return lambda noisy, timesteps: denoiser(noisy, timesteps, conditions)
    both = conditions.blank().join(conditions)

    def predict(noisy: Tensor, timesteps: Tensor) -> Tensor:
        free, asked = denoiser(noisy.tile(2, *[1] * (noisy.ndim - 1)), timesteps.tile(2), both).chunk(2)
        return free.lerp(asked, weight)

    return predict
