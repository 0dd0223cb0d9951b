"""Noise to latents: the outline, where the model has that stage, and then the UNet."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor

from bestiary.diffusion.guidance import guided
from bestiary.diffusion.process import Predictor, Process
from bestiary.diffusion.samplers import sample
from bestiary.model.stage import Stage
from bestiary.networks.basis import Basis
from bestiary.networks.conditions import Conditions
from bestiary.networks.hardware import Hardware
from bestiary.networks.unet import Outline
from bestiary.presets import Sampling

OUTLINE_STEPS = 10
# The usual steps and temperature of a UNet that predicts clean latents from an outline, and of any other.
REFINING, PLAIN = (3, 0.5), (16, 1.0)


@torch.no_grad()
def sample_latents(
    stage: Callable[..., Stage],
    hardware: Hardware,
    conditions: Conditions,
    seeds: Sequence[Sequence[int]],
    sampling: Sampling,
) -> Tensor:
    """Each sample draws on its own generator, so it does not depend on the rest of the batch."""
    unet = stage("unet")
    steps, temperature = REFINING if unet.design.outline and unet.design.target == "clean" else PLAIN
    steps, temperature = sampling.steps or steps, sampling.temperature or temperature
    generators = [np.random.default_rng(seed) for seed in seeds]

    def gaussian(shape: torch.Size) -> Tensor:
        draws = np.stack([generator.standard_normal(shape, np.float32) for generator in generators])
        return temperature * torch.from_numpy(draws).to(hardware.device)

    basis: Basis = stage("basis").network
    conditions = Conditions(*(weights.to(hardware.device) for weights in conditions))
    predict: Predictor
    if unet.design.outline:
        outliner = stage("outline")
        # In full precision: it costs little, and rounding here would change the whole pose.
        numbers = sample(
            guided(outliner.network, conditions, sampling.guidance),
            Process.of(outliner.design),
            partial(gaussian, basis.units.shape),
            "ddpm",
            OUTLINE_STEPS,
        )
        predict = partial(unet.network, conditions=conditions, outline=Outline(numbers, basis.sketch(numbers)))
    else:
        predict = guided(unet.network, conditions, sampling.guidance)
    with hardware.autocast():
        noise = partial(gaussian, basis.mean.shape)
        return basis.restore(sample(predict, Process.of(unet.design), noise, sampling.sampler, steps))
