"""From noise to clean latents: DDPM, DDIM and DPM-Solver++(2M), for any process."""

import math
from collections import deque
from collections.abc import Callable, Iterator

import torch
from torch import Tensor

from bestiary.diffusion.process import Predictor, Process
from bestiary.settings import TIMESTEPS, Sampler

Constraint = Callable[[Tensor], Tensor]
"""Makes a guess at the clean latent agree with what is known of it."""

# Noisier than this, dividing a noise prediction by the signal only magnifies its error.
LEAST_SIGNAL = 5e-3


def timesteps_for(process: Process, steps: int) -> list[int]:
    """From the noisiest timestep down, spaced as training spaced them."""
    if process.offset:
        return [min(step * TIMESTEPS // steps + 1, TIMESTEPS - steps + step) for step in reversed(range(steps))]
    first = int((process.signal >= LEAST_SIGNAL).sum()) - 1 if process.target == "noise" else TIMESTEPS - 1
    reached = process.emphasis[: first + 1].double().cumsum(dim=0)
    wanted = torch.arange(steps, 0, -1, dtype=torch.float64) / steps * reached[-1]
    return torch.searchsorted(reached, wanted - 1e-9 * reached[-1]).unique_consecutive().tolist()


def sample(
    predict: Predictor,
    process: Process,
    gaussian: Callable[[], Tensor],
    sampler: Sampler,
    steps: int,
    constrain: Constraint | None = None,
) -> Tensor:
    """`gaussian` supplies all the randomness, a fresh batch for each call."""
    return deque(trajectory(predict, process, gaussian, sampler, steps, constrain), maxlen=1)[0]


def trajectory(
    predict: Predictor,
    process: Process,
    gaussian: Callable[[], Tensor],
    sampler: Sampler,
    steps: int,
    constrain: Constraint | None = None,
) -> Iterator[Tensor]:
    """The latent after each step."""
    times = timesteps_for(process, steps)
    levels = [(process.signal[time].item(), process.noise[time].item()) for time in times + [0] * process.offset]
    log_ratios = [math.log(signal / noise) for signal, noise in levels]
    noisy = (1 if process.offset else levels[0][1]) * gaussian()
    previous_clean = None
    for step, time in enumerate(times):
        timesteps = torch.full((len(noisy),), time, device=noisy.device)
        clean, _ = process.split(predict(noisy, timesteps), noisy, timesteps)
        if constrain:
            clean = constrain(clean)
        if step == len(levels) - 1:
            yield clean
            return

        stride = log_ratios[step + 1] - log_ratios[step]
        aim = clean
        if sampler == "dpm" and previous_clean is not None:
            # Second order: carry on the trend of the last two guesses.
            aim = clean + (clean - previous_clean) * stride / (2 * (log_ratios[step] - log_ratios[step - 1]))
        previous_clean = clean

        # DDIM and DPM-Solver keep all of the present noise. DDPM keeps a share of it, and draws the rest afresh.
        (signal, noise), (next_signal, next_noise) = levels[step : step + 2]
        kept = math.exp(-stride) if sampler == "ddpm" else 1.0
        noisy = next_signal * aim + next_noise * kept * (noisy - signal * aim) / noise
        if kept < 1:
            noisy = noisy + next_noise * math.sqrt(1 - kept**2) * gaussian()
        yield noisy
