from typing import get_args

import pytest
import torch

from bestiary.diffusion.guidance import Contrast, guided
from bestiary.diffusion.process import Process
from bestiary.diffusion.samplers import sample, timesteps_for
from bestiary.networks.conditions import Conditions
from bestiary.settings import Design, Sampler, ScheduleName, Target

MEAN, SPREAD = 0.7, 2.0


def exact_predictor(process):
    """The best possible prediction when the data is one Gaussian."""

    def predict(noisy, timesteps):
        signal, noise = process.levels(timesteps, noisy)
        surprise = (noisy - signal * MEAN) / ((signal * SPREAD) ** 2 + noise**2)
        clean, gaussian = MEAN + signal * SPREAD**2 * surprise, noise * surprise
        return {"clean": clean, "noise": gaussian, "velocity": signal * gaussian - noise * clean}[process.target]

    return predict


def draw(process, sampler, steps):
    torch.manual_seed(0)
    return sample(exact_predictor(process), process, lambda: torch.randn(4000, 1), sampler, steps)


@pytest.mark.parametrize("sampler", get_args(Sampler))
@pytest.mark.parametrize("target", get_args(Target))
@pytest.mark.parametrize("schedule", get_args(ScheduleName))
def test_exact_denoiser_gives_the_data(schedule, target, sampler):
    samples = draw(Process.of(Design(schedule, target=target)), sampler, 150)
    assert samples.mean().item() == pytest.approx(MEAN, abs=0.1)
    assert samples.std().item() == pytest.approx(SPREAD, rel=0.05)


def test_solver_beats_ddim_in_few_steps():
    process = Process.of(Design())
    limit = draw(process, "ddim", 1000)
    errors = {sampler: (draw(process, sampler, 16) - limit).abs().mean() for sampler in ("ddim", "dpm")}
    assert errors["dpm"] < 0.7 * errors["ddim"]


def test_schedules_have_their_published_values():
    linear, cosine, ramp = (Process.of(Design(name)).signal ** 2 for name in ("linear", "cosine", "cosine-ramp"))
    assert linear[[0, 999]].tolist() == pytest.approx([0.9999, 4.0358e-5], rel=1e-4)
    assert cosine[499].item() == pytest.approx(0.49384, rel=1e-4)
    assert (1 - ramp[1:] / ramp[:-1])[[248, 998]].tolist() == pytest.approx([3.0e-3, 2e-2], rel=1e-2)


@pytest.mark.parametrize("steps", [1, 3, 30, 1000])
def test_step_counts_are_exact(steps):
    times = timesteps_for(Process.of(Design("linear", target="noise")), steps)
    assert len(times) == steps and times[0] == 999 and times == sorted(times, reverse=True)


def test_simplified_loss_is_one_for_no_prediction_and_zero_for_the_noise():
    process, clean = Process.of(Design("linear", target="noise")), torch.full((4000, 8), 3.0)
    torch.manual_seed(0)
    drawn = process.draw(4000, [8])
    assert process.loss(lambda noisy, _: 0 * noisy, clean, *drawn)[0].item() == pytest.approx(1, abs=0.03)

    def knowing(noisy, timesteps):
        signal, noise = process.levels(timesteps, noisy)
        return (noisy - 3 * signal) / noise

    assert process.loss(knowing, clean, *drawn)[0] < 1e-6


@pytest.mark.parametrize("weight", [0, 1, 2.5])
def test_guidance_extends_the_line_from_free_to_asked(weight):
    asked = Conditions(torch.tensor([[1.0], [2.0]]), torch.zeros(2, 0), torch.zeros(2, 0))
    predict = guided(lambda noisy, _, conditions: noisy + conditions.species, asked, [Contrast(asked.blank(), weight)])
    assert predict(torch.tensor([[10.0], [20.0]]), torch.zeros(2)).flatten().tolist() == [10 + weight, 20 + 2 * weight]


def test_each_condition_has_its_own_weight():
    asked = Conditions(torch.tensor([[1.0]]), torch.tensor([[10.0]]), torch.tensor([[100.0]]))
    contrasts = [Contrast(asked._replace(action=0 * asked.action), 3), Contrast(asked._replace(hint=0 * asked.hint), 0)]
    assert guided(lambda noisy, _, c: sum(c), asked, contrasts)(torch.zeros(1, 1), torch.zeros(1)).item() == 31


@pytest.mark.parametrize("steps", [1, 3, 30, 999, 1000])
def test_sdfusions_spacing_has_exact_counts_and_stays_in_range(steps):
    times = timesteps_for(Process.of(Design("root-linear", target="noise")), steps)
    assert len(set(times)) == steps and min(times) >= 0 and max(times) <= 999
