"""SDFusion's networks and checkpoints."""

import os
from dataclasses import replace
from types import SimpleNamespace

import h5py
import numpy as np
import psutil
import pytest
import torch
import yaml
from shapes import box, joined

import bestiary
from bestiary import BestiaryError, convert, load
from bestiary.diffusion.process import Process
from bestiary.diffusion.samplers import timesteps_for, trajectory
from bestiary.model.config import Config
from bestiary.presets import PRESETS, Preset
from bestiary.sdf.distance import on_grid
from bestiary.sdfusion.samples import read_sample
from bestiary.sdfusion.settings import Sizes
from bestiary.settings import Design
from bestiary.training.learner import Learner
from bestiary.training.logger import log_path, read_log
from bestiary.training.stages.registry import STAGES

REPORT = PRESETS["report"]
# Unlike the released networks in every setting.
SMALL = Sizes((16, 16, 32), 8, 2, (2,), 4, 2, 32, (64, 64), 32, 1, (1,), 2)
SMALL_GRID = replace(REPORT.grid, cells=(16, 16, 16), truncation=1.75)


@pytest.fixture(scope="module")
def parity(shared):
    return shared / "sdfusion/parity"


@pytest.fixture(scope="module")
def expected(parity):
    return {name: torch.from_numpy(values) for name, values in np.load(parity / "expected.npz").items()}


@pytest.fixture(scope="module", params=["with YAML", "without"])
def converted(request, parity, tmp_path_factory):
    folder, configs = tmp_path_factory.mktemp("converted"), [parity / "vqvae.yaml", parity / "diffusion.yaml"]
    convert(parity / "diffusion.pth", folder, *([configs] if request.param == "with YAML" else [(), 4]))
    return load(folder, "cpu", "float32")


@pytest.fixture
def checkpoint():
    torch.manual_seed(0)
    design = Design(outline=False, architecture=SMALL)
    autoencoder, unet = (
        STAGES[name].network(design, Config(SMALL_GRID)).state_dict() for name in ("autoencoder", "unet")
    )
    return {
        "vqvae": autoencoder,
        "df": {f"diffusion_net.{key}": value for key, value in unet.items()},
        "global_step": 7,
    }


def saved(content, folder):
    torch.save(content, folder / "saved.pth")
    return folder / "saved.pth"


def close(found, wanted, tolerance):
    return found.shape == wanted.shape and (found - wanted).abs().max() <= tolerance


def test_autoencoder_matches_sdfusions(converted, expected):
    assert close(converted.encode(expected["sdf"]), expected["latent"], 1e-4)
    snapped, codes = converted.autoencoder.quantiser(expected["latent"])
    assert codes.flatten().equal(expected["indices"].flatten()) and close(snapped, expected["quantized"], 1e-5)
    assert close(converted.decode(expected["latent"]), expected["decoded"], 1e-4)


def test_noise_prediction_and_ddim_match_sdfusions(converted, expected):
    process = Process.of(converted.stage("unet").design)
    assert close(process.signal**2, expected["alphas_cumprod"], 1e-6)
    assert close(
        converted.predict_noise(expected["noisy_latent"], expected["timesteps"]), expected["predicted_noise"], 2e-4
    )
    assert timesteps_for(process, 10) == expected["ddim_timesteps"].tolist()
    path = trajectory(converted.predict_noise, process, lambda: expected["ddim_start"], "ddim", 10)
    assert close(torch.stack(list(path)), expected["ddim_trajectory"], 2e-3)


@pytest.mark.parametrize(
    ("name", "listed", "prefix"), [("autoencoder", "vqvae", ""), ("unet", "sdfusion", "diffusion_net.")]
)
def test_full_size_networks_have_exactly_the_released_keys(parity, name, listed, prefix):
    with torch.device("meta"):
        state = STAGES[name].network(REPORT.recipe, Config(REPORT.grid)).state_dict()
    rows = (line.split("\t") for line in (parity / f"{listed}_snet.keys.tsv").read_text().splitlines()[1:])
    wanted = {key: "".join(c if c.isdigit() else " " for c in shape).split() for key, shape, *_ in rows}
    assert {prefix + key: [*map(str, value.shape)] for key, value in state.items()} == wanted


def test_report_fields_are_sdfusions_samples_unmirrored(tmp_path):
    lopsided = joined(box((1, 2, 3)), box((1, 0.5, 0.5), (0.9, 0.7, 1.2)))
    bestiary.save(lopsided, tmp_path / "sample.h5")
    stored, (values, _, _) = read_sample(tmp_path / "sample.h5"), on_grid(lopsided, REPORT.grid)
    with torch.device("meta"):
        network = STAGES["autoencoder"].network(REPORT.recipe, Config(REPORT.grid))
    fields = network.fields_of(torch.from_numpy(values)[None])
    raw = h5py.File(tmp_path / "sample.h5")["pc_sdf_sample"][:].reshape(64, 64, 64)
    assert np.allclose(fields[0, 0], raw.clip(-0.2, 0.2), atol=1e-5)
    assert np.array_equal(network.values_of(fields)[0] < 0, stored.values < 0)


def test_sizes_come_from_the_weights_or_from_yaml(checkpoint, tmp_path):
    inner = {
        "ch": 8,
        "ch_mult": [2, 2, 4],
        "num_res_blocks": 2,
        "resolution": 16,
        "attn_resolutions": [4],
        "z_channels": 4,
    }
    unet = {
        "model_channels": 32,
        "channel_mult": [2, 2],
        "num_res_blocks": 1,
        "attention_resolutions": [2],
        "num_heads": 2,
    }
    settings = {"model": {"params": {"embed_dim": 2, "n_embed": 32, "ddconfig": inner}}, "unet": {"params": unet}}
    (tmp_path / "both.yaml").write_text(yaml.safe_dump(settings))
    path = saved(checkpoint, tmp_path)
    convert(path, tmp_path / "a", tmp_path / "both.yaml")
    convert(path, tmp_path / "b", heads=2)
    assert [load(tmp_path / name).stage("unet").design.architecture for name in "ab"] == [SMALL, SMALL]
    with pytest.raises(BestiaryError, match="num_heads"):
        convert(path, tmp_path / "c")
    convert(saved(checkpoint["vqvae"], tmp_path), tmp_path / "bare")
    assert load(tmp_path / "bare").encode(torch.zeros(1, 1, 16, 16, 16)).shape == (1, 2, 4, 4, 4)


def test_each_wrong_key_is_named_and_nothing_is_written(checkpoint, tmp_path):
    del checkpoint["vqvae"]["decoder.conv_in.bias"]
    checkpoint["vqvae"] |= {"stray": torch.zeros(1), "encoder.down.0.block.0.conv1.bias": torch.zeros(5)}
    with pytest.raises(
        BestiaryError, match=r"missing: decoder.conv_in.bias.*extra: stray.*conv1.bias is \(5,\), not \(16,\)"
    ):
        convert(saved(checkpoint, tmp_path), tmp_path / "model", heads=2)
    assert not (tmp_path / "model").exists()


def test_a_checkpoint_cannot_run_code(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    with pytest.raises(BestiaryError, match="tensors alone"):
        convert(saved({"vqvae": Trap()}, tmp_path), tmp_path / "model")
    assert not (tmp_path / "sprung").exists()


def test_converted_model_fine_tunes_generates_and_completes(checkpoint, corpus, horse, tmp_path, monkeypatch):
    monkeypatch.setitem(PRESETS, "report", Preset(SMALL_GRID, REPORT.recipe, varied=False))
    convert(saved(checkpoint, tmp_path), tmp_path / "model", heads=2)
    data = bestiary.prepare(corpus / "bear/brown.glb", tmp_path / "data", poses=4, preset="report", up="y", forward="z")
    options = {"base": tmp_path / "model", "stage": ["autoencoder", "unet"], "steps": 100, "rate": 3e-3, "batch": 4}
    model = bestiary.train(data, tmp_path / "run", **options)
    for stage in ("autoencoder", "unet"):
        losses = [
            sum(entry["loss"].values()) for entry in read_log(log_path(tmp_path / "run", stage)) if "loss" in entry
        ]
        assert sum(losses[-8:]) < 0.6 * sum(losses[:8])
    assert model.generate(seed=0, steps=10)[0].is_watertight
    low, high = horse.bounds
    (whole,) = model.complete(horse, seed=0, up="+y", forward="+z", keep=[*low[:2] - 1, 0, *high + 1], steps=10)
    assert whole.bounds[1, 2] == pytest.approx(high[2], abs=0.2 * horse.extents[2]) and whole.bounds[0, 2] < 0
    with pytest.raises(BestiaryError, match="unconditional"):
        model.generate(species="bear")


def test_a_run_too_large_or_too_long_says_so_at_the_start(corpus, dataset, tmp_path, monkeypatch, capsys):
    data = bestiary.prepare(corpus / "zebra", tmp_path / "data", preset="report", up="y", forward="z")
    with monkeypatch.context() as patch, pytest.raises(BestiaryError, match="unet needs at least 14.9 GB"):
        patch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=8e9))
        bestiary.train(data, tmp_path / "large", device="cpu")
    assert not (tmp_path / "large").exists()

    def stop(self, _):
        self.step += 1
        if self.step > 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(Learner, "update", stop)
    with pytest.raises(KeyboardInterrupt):
        bestiary.train(dataset, tmp_path / "long", steps=10**9)
    assert " days." in capsys.readouterr().err
