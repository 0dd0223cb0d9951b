import os
import subprocess
import sys

import pytest
import torch

from bestiary.networks.autoencoder import CompactAutoencoder
from bestiary.networks.basis import Basis
from bestiary.networks.hardware import Hardware
from bestiary.networks.layers import Scaling, boxes, fold, unfold
from bestiary.networks.point_encoder import splat
from bestiary.networks.quantiser import PairQuantiser
from bestiary.presets import PRESETS
from bestiary.settings import ANCHORS
from bestiary.training.muon import orthogonalise
from bestiary.training.stages.autoencoder import CROP
from bestiary.training.stages.unet import breakage


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def test_fold_gathers_cubes_and_unfold_undoes_it():
    grid = torch.randn(2, 3, 4, 6, 8)
    assert torch.equal(fold(grid, 2)[1, :, 1, 2, 3].sort().values, grid[1, :, 2:4, 4:6, 6:8].flatten().sort().values)
    assert torch.equal(unfold(fold(grid, 2), 2), grid)


def test_quantiser_takes_the_nearest_code_and_passes_gradients_through():
    quantiser, latents = PairQuantiser(4), (torch.rand(2, 4, 3, 3, 3) * 1.8 - 0.9).requires_grad_()
    snapped, codes = quantiser(latents)
    assert torch.allclose(snapped, ((latents + 0.9) / 0.12).round() * 0.12 - 0.9, atol=1e-6)
    snapped.sum().backward()
    assert torch.equal(latents.grad, torch.ones_like(latents))
    assert quantiser.losses(latents, codes)[1].item() == pytest.approx((snapped - latents).square().mean().item())


def test_codes_that_start_far_away_come_into_use():
    quantiser, latents = PairQuantiser(2), torch.rand(1, 2, 12, 12, 12)
    quantiser.codebook.data -= 3
    optimiser = torch.optim.Adam(quantiser.parameters(), 0.05)
    for _ in range(150):
        optimiser.zero_grad()
        quantiser.losses(latents, quantiser(latents).codes)[0].backward()
        optimiser.step()
    assert len(quantiser(latents).codes.unique()) > 50


@pytest.mark.parametrize("scale", [0.05, 20])
def test_latents_of_any_scale_are_standardised(scale):
    latents, scaling = (torch.randn(40, 4, 2, 2, 2) + 5) * scale, Scaling((4, 2, 2, 2))
    scaling.fit(latents)
    standard = scaling.standardise(latents)
    assert standard.square().mean().item() == pytest.approx(1)
    assert torch.allclose(scaling.restore(standard), latents, atol=1e-3 * scale)


def test_basis_recovers_its_shapes_and_extends_to_new_ones_without_moving_the_old():
    old, new = ((torch.randn(40, rank) @ torch.randn(rank, 3 * ANCHORS) + 50).view(40, -1, 3) for rank in (3, 2))
    basis = Basis(48)
    basis.fit(old)
    outlines = basis.outline(old)
    assert torch.allclose(basis.anchors(outlines), old, atol=0.01)
    assert (basis.anchors(basis.outline(new)) - new).abs().mean() > 0.5
    basis.extend(new)
    assert torch.allclose(basis.anchors(basis.outline(new)), new, atol=0.01)
    assert torch.allclose(basis.anchors(outlines), old, atol=0.01)


def test_a_cut_through_a_thin_part_costs_more_than_a_dent_in_a_thick_one():
    x, y, z = torch.meshgrid(*[torch.arange(16.0) - 8] * 3, indexing="ij")
    truth = (torch.minimum(x.hypot(y) - 0.8, z + 3) / 2).clamp(-1, 1)[None]
    cut, dented = truth.clone(), truth.clone()
    cut[0, 8, 8, 9], dented[0, 3, 3, 3] = 0.1, 0.1
    assert breakage(cut, truth) > 0 == breakage(dented, truth) == breakage(truth, truth)


def test_a_crop_that_is_the_whole_latent_changes_nothing_and_each_has_its_own_corner(bundled):
    unet, grids = bundled.unet, torch.arange(2 * 4**3.0).view(2, 1, 4, 4, 4)
    assert boxes(grids, torch.tensor([[0, 0, 0], [1, 2, 3]]), (1, 1, 1)).flatten().tolist() == [0, 64 + 16 + 8 + 3]
    noisy, points = torch.randn(1, *unet.scaling.shape), 40 * torch.rand(1, 500, 3)
    given = noisy, torch.tensor([500]), bundled.config.conditions(["cow"], ["walk"]), points
    with bundled.hardware.autocast():
        assert unet(*given).equal(unet(*given, torch.zeros(1, 3).long()))


def test_splat_keeps_a_points_place_and_drops_what_is_off_the_grid():
    grid = splat(torch.tensor([[[1.25, 2.0, 0.5], [9.0, 1, 1]]]), (4, 4, 4))[0]
    assert grid.sum().item() == pytest.approx(1) and grid[1:3, 2, :2].tolist() == [[0.375, 0.375], [0.125, 0.125]]


@pytest.mark.parametrize("shape", [(2, 16, 48), (2, 48, 16)])
def test_muon_evens_out_singular_values(shape):
    singular = torch.linalg.svdvals(orthogonalise(torch.randn(shape) * torch.logspace(0, 1, shape[2])))
    assert singular.min() > 0.6 and singular.max() < 1.25


@pytest.mark.parametrize("preset", PRESETS)
def test_mixed_precision_gradients_match_full_precision_on_each_presets_crops(preset):
    network, fields = CompactAutoencoder(24, 32), torch.rand(4, 1, *map(min, CROP, PRESETS[preset].grid.cells))
    gradients = []
    for precision in ("float32", None):
        hardware = Hardware.choose("cpu", precision)
        hardware.place(network)
        with hardware.autocast():
            loss = (network.expand(network.encode(fields)) - fields).square().mean()
        gradients.append(torch.autograd.grad(loss, network.decode_coarse[1].gather.weight)[0])
    assert (gradients[0] - gradients[1]).norm() < 0.05 * gradients[0].norm()


def test_cpu_without_bfloat16_runs_in_float32(monkeypatch):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    assert Hardware.choose("cpu").dtype == torch.float32
    script = "from bestiary.networks.hardware import Hardware; print(Hardware.choose('cpu').dtype)"
    capped = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    assert subprocess.check_output([sys.executable, "-c", script], env=capped, text=True).strip() == "torch.float32"
