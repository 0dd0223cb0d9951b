"""How a latent is noised, and what a denoiser is asked to predict from the result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from bestiary.settings import TIMESTEPS, Design, Target

Predictor = Callable[[Tensor, Tensor], Tensor]
"""From noisy latents and integer timesteps to the process's target."""


# The straight schedule trains mostly at high noise, where the pose is decided.
LOGIT_MEAN = 1.3
LOGIT_SPREAD = 1.2


@dataclass(frozen=True)
class Process:
    """At timestep t, `noisy = signal[t] * clean + noise[t] * gaussian`."""

    signal: Tensor
    noise: Tensor
    emphasis: Tensor
    """How often training draws each timestep."""
    target: Target
    offset: bool = False
    """SDFusion's own schedule is sampled as it samples it: from 1 past multiples of a stride, to timestep 0."""

    @classmethod
    def of(cls, design: Design) -> "Process":
        if design.schedule == "straight":
            time = torch.arange(1, TIMESTEPS + 1, dtype=torch.float64) / (TIMESTEPS + 1)
            logit_normal = (-0.5 * ((time.logit() - LOGIT_MEAN) / LOGIT_SPREAD) ** 2).exp() / (time * (1 - time))
            return cls(1 - time, time, logit_normal, design.target)
        kept = (1 - _variances(design)).cumprod(dim=0).clamp(min=1e-12)
        uniform = torch.ones(TIMESTEPS)
        return cls(kept.sqrt(), (1 - kept).sqrt(), uniform, design.target, offset=design.schedule == "root-linear")

    def levels(self, timesteps: Tensor, like: Tensor) -> tuple[Tensor, Tensor]:
        """The signal and the noise at each timestep, shaped to multiply a batch `like` this one."""
        shape = (-1, *[1] * (like.ndim - 1))
        rows = timesteps.cpu()
        return self.signal[rows].to(like).view(shape), self.noise[rows].to(like).view(shape)

    def nearest(self, ratios: Tensor) -> Tensor:
        """The timesteps whose ratio of noise to signal is closest to each of these."""
        return ((self.noise / self.signal).log() - ratios.cpu().log().view(-1, 1)).abs().argmin(dim=1)

    def draw(self, count: int, shape: Sequence[int]) -> tuple[Tensor, Tensor]:
        """Timesteps and Gaussian noise for a batch."""
        return torch.multinomial(self.emphasis, count, replacement=True), torch.randn(count, *shape)

    def loss(self, predict: Predictor, clean: Tensor, timesteps: Tensor, gaussian: Tensor) -> tuple[Tensor, Tensor]:
        """The mean squared error in the target, and the prediction. With the noise target it is DDPM's simple loss."""
        timesteps, gaussian = timesteps.to(clean.device), gaussian.to(clean.device)
        signal, noise = self.levels(timesteps, clean)
        truth = {"clean": clean, "noise": gaussian, "velocity": signal * gaussian - noise * clean}[self.target]
        prediction = predict(signal * clean + noise * gaussian, timesteps)
        return (prediction - truth).square().mean(), prediction

    def split(self, prediction: Tensor, noisy: Tensor, timesteps: Tensor) -> tuple[Tensor, Tensor]:
        """The clean latent and the Gaussian noise that a prediction implies."""
        signal, noise = self.levels(timesteps, noisy)
        if self.target == "noise":
            return (noisy - noise * prediction) / signal, prediction
        if self.target == "velocity":
            prediction = (signal * noisy - noise * prediction) / (signal**2 + noise**2)
        return prediction, (noisy - signal * prediction) / noise


def _variances(design: Design) -> Tensor:
    if design.schedule == "cosine":
        # Nichol and Dhariwal (2021), equation 17.
        time = torch.linspace(0, 1, TIMESTEPS + 1, dtype=torch.float64)
        kept = ((time + 0.008) / 1.008 * torch.pi / 2).cos() ** 2
        return (1 - kept[1:] / kept[:-1]).clamp(max=0.999)
    ramp = torch.linspace(0, 1, TIMESTEPS, dtype=torch.float64)
    if design.schedule == "root-linear":
        return (design.beta_start**0.5 + (design.beta_end**0.5 - design.beta_start**0.5) * ramp) ** 2
    if design.schedule == "cosine-ramp":
        ramp = (1 - (ramp * torch.pi).cos()) / 2
    return design.beta_start + (design.beta_end - design.beta_start) * ramp
