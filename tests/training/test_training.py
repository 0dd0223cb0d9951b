import json
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from shapes import box, sphere

import bestiary
from bestiary import BestiaryError, load, train
from bestiary.settings import Recipe
from bestiary.training import loop
from bestiary.training.columns import template
from bestiary.training.example_cache import ExampleCache
from bestiary.training.learner import Learner
from bestiary.training.logger import log_path, read_log
from bestiary.training.planning import config_for
from bestiary.training.run import Run

QUICK = {"steps": 12, "batch": 4, "device": "cpu"}


def weights(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.safetensors")}


def losses(folder, stage):
    return [
        (entry["step"], sum(entry["loss"].values())) for entry in read_log(log_path(folder, stage)) if "loss" in entry
    ]


@pytest.fixture(scope="module")
def uninterrupted(dataset, tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    train(dataset, folder, **QUICK)
    return folder


@pytest.mark.parametrize("stage", ["autoencoder", "outline", "unet", "partial", "colour"])
def test_every_loss_falls(run, stage):
    values = [value for _, value in losses(run, stage)]
    assert sum(values[-8:]) < (0.9 if stage == "partial" else 0.7) * sum(values[:8])


def test_run_leaves_validation_sheets_and_a_model(run):
    last = read_log(log_path(run, "autoencoder"))[-1]["validation"]
    assert last["iou"] > 0.6 and last["code_usage"] > 0.02
    assert {path.name for path in (run / "samples").iterdir()} >= {"autoencoder-0000120.png", "unet-0000120.png"}
    assert load(run).generate(species="giraffe", seed=0)[0].is_watertight


def test_tensorboard_gets_the_same_losses(run):
    events = pytest.importorskip("tensorboard.backend.event_processing.event_accumulator")
    scalars = events.EventAccumulator(str(run / "tensorboard/outline")).Reload().Scalars("loss/denoising")
    assert [event.value for event in scalars] == pytest.approx([value for _, value in losses(run, "outline")])


@pytest.mark.parametrize("updates", [5, 17, 31])
def test_interrupted_in_any_stage_resumes_to_the_same_weights(dataset, uninterrupted, tmp_path, monkeypatch, updates):
    update, left = Learner.update, iter(range(updates, -1, -1))

    def update_then_stop(self, rate):
        update(self, rate)
        if not next(left):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "CHECKPOINT_SECONDS", 0)
        patch.setattr(Learner, "update", update_then_stop)
        train(dataset, tmp_path, **QUICK)
    train(dataset, tmp_path, **QUICK)
    assert weights(tmp_path) == weights(uninterrupted)
    assert losses(tmp_path, "unet") == losses(uninterrupted, "unet")


def test_killed_process_resumes_to_the_same_weights(dataset, uninterrupted, tmp_path, cli):
    words = ["train", str(dataset.folder), "--steps", "12", "--batch", "4", "--device", "cpu", "-o", str(tmp_path)]
    with subprocess.Popen([sys.executable, "-m", "bestiary", *words]) as process:
        while not log_path(tmp_path, "outline").exists() and process.poll() is None:
            time.sleep(0.005)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    assert cli(*words).returncode == 0 and weights(tmp_path) == weights(uninterrupted)


def test_stage_by_stage_equals_all_at_once(dataset, uninterrupted, tmp_path):
    with pytest.raises(BestiaryError, match="needs the autoencoder"):
        train(dataset, tmp_path, stage="unet", **QUICK)
    with pytest.raises(BestiaryError, match="no unet stage"):
        train(dataset, tmp_path, stage="autoencoder", **QUICK).generate()
    for stage in ("unet", "outline", "body", "colour", "partial"):
        train(dataset, tmp_path, stage=stage, **QUICK)
    assert weights(tmp_path) == weights(uninterrupted)


def test_non_finite_loss_stops_and_keeps_good_weights(dataset, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    with pytest.raises(BestiaryError, match="not finite"):
        train(dataset, tmp_path, rate=1e6, **QUICK)
    saved = torch.load(tmp_path / "checkpoints/autoencoder.pt", weights_only=True)
    assert all(value.isfinite().all() for value in saved["parts"][0].values())
    assert load(tmp_path).encode(torch.ones(1, 1, 32, 32, 32)).isfinite().all()


def test_fine_tuning_adds_a_species_and_keeps_the_rest(dataset, run, corpus, tmp_path):
    before = weights(run)
    added = bestiary.prepare(
        corpus / "elephant/asian.glb", tmp_path / "added", poses=4, preset="tiny", up="y", forward="z"
    )
    tuned = train(added, tmp_path / "tuned", base=run, steps=100, batch=8, rate=0.01)
    after = weights(tmp_path / "tuned")
    assert tuned.species == ["cow", "giraffe", "elephant"] and weights(run) == before
    assert {name for name in before if before[name] != after[name]} == set(before) - {"autoencoder.safetensors"}
    known = [(s.species, data.read(s, "anchors")[0]) for data in (added, dataset) for s in data.split("train")]
    for name in tuned.species:
        generator = tuned.generator(name, "walk", seed=0, redraws=0)
        anchors = generator.sound_sample(generator.plan(0), 0).anchors[0].cpu().numpy()
        assert min(known, key=lambda pair: bestiary.metrics.chamfer(pair[1], anchors))[0] == name
    colours = [
        model.generate(1, "giraffe", seed=0)[0].visual.vertex_colors.mean(axis=0) for model in (load(run), tuned)
    ]
    assert colours[0] == pytest.approx(colours[1], abs=20)


def test_stages_trained_on_another_autoencoder_are_refused(dataset, run, tmp_path):
    train(dataset, tmp_path, base=run, stage="autoencoder", **QUICK)
    for name in ("basis", "outline", "unet"):
        (tmp_path / f"{name}.safetensors").write_bytes(weights(run)[f"{name}.safetensors"])
    with pytest.raises(BestiaryError, match="trained on another autoencoder"):
        load(tmp_path).generate()


def test_fine_tuning_stage_by_stage_follows_the_new_autoencoder(dataset, run, tmp_path):
    for stage in ("autoencoder", "outline", "unet"):
        model = train(dataset, tmp_path / "all", base=run, stage=stage, **QUICK)
    changed = {name for name, content in weights(tmp_path / "all").items() if content != weights(run)[name]}
    assert model.can_generate() and changed >= {"autoencoder.safetensors", "outline.safetensors", "unet.safetensors"}

    train(dataset, tmp_path / "denoiser", base=run, stage="unet", **QUICK)
    with pytest.raises(BestiaryError, match="would void"):
        train(dataset, tmp_path / "denoiser", base=run, stage="autoencoder", **QUICK)


def test_shapes_that_fail_their_own_kinds_checks_are_seldom_drawn(tmp_path):
    dataset = bestiary.Dataset(Path(__file__).parents[1] / "stored/format-1/dataset")
    config = config_for(dataset, Recipe(), None)
    config = replace(config, checks={"giraffe": {action: ["planted"] for action in config.actions}})
    examples = ExampleCache(Run(tmp_path, "", "", True), dataset, config, None, 0, 0).own(template(dataset))
    unsound = [shape.species == "giraffe" and not dataset.read(shape, "planted")[0] for shape in examples.shapes]
    assert any(unsound) and (examples.chances < 0.1 * examples.chances.max()).tolist() == unsound


def test_unet_alone_learns_to_predict_noise(dataset, run, tmp_path):
    model = train(
        dataset, tmp_path, base=run, outline=False, schedule="linear", target="noise", steps=150, batch=8, rate=0.012
    )
    latents = model.encode(torch.from_numpy(dataset.values(dataset.shapes[0]))[None, None])
    noise = torch.randn(latents.shape, generator=torch.Generator().manual_seed(0))
    kept = torch.cumprod(1 - torch.linspace(1e-4, 2e-2, 1000), 0)[300]
    predicted = model.predict_noise(kept.sqrt() * latents + (1 - kept).sqrt() * noise, torch.tensor([300]))
    assert (predicted - noise).square().mean() < 0.15
    with pytest.raises(BestiaryError, match="needs an outline"):
        load(run).predict_noise(latents, torch.tensor([300]))


def test_the_plain_preset_is_a_unet_alone_on_a_small_latent(corpus, tmp_path):
    dataset = bestiary.prepare(corpus / "zebra/plains.glb", tmp_path / "data", preset="plain", poses=2)
    model = train(dataset, tmp_path / "run", steps=1, batch=2)
    assert list(model.stages) == ["autoencoder", "unet"] and not model.outlines
    assert model.latents_of(dataset.values(dataset.shapes[0])[None]).shape == (1, 8, 4, 8, 10)


def test_objects_train_generate_and_are_not_asked_for_legs(cli, tmp_path):
    for name, mesh in {"train/ball/a": sphere(), "train/plank/a": box((3, 1, 1)), "test/ball/b": sphere(2)}.items():
        (tmp_path / "in" / name).parent.mkdir(parents=True)
        mesh.export(tmp_path / "in" / f"{name}.stl")
    data, run = tmp_path / "data", tmp_path / "run"
    assert cli("prepare", tmp_path / "in", "--preset", "objects", "-o", data).returncode == 0
    small = "--unet-width", 32, "--unet-depth", 1, "--autoencoder-width", 24, "--outline-width", 32, "--batch", 4
    for stage, steps in {"autoencoder": 120, "outline": 500, "unet": 120}.items():
        assert (
            cli("train", data, "--stage", stage, "--steps", steps, "--rate", 0.012, *small, "-o", run).returncode == 0
        )
    width, height, depth = load(run).generate(species="plank", seed=0)[0].extents
    assert width > 2 * max(height, depth)
    assert cli("evaluate", data, "--model", run, "--samples", 1, "-o", tmp_path / "report").returncode == 0
    assert "legs" not in json.dumps(json.loads((tmp_path / "report/metrics.json").read_text())["soundness"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"steps": 120, "batch": 8, "rate": 1e-3}, "other settings \\(rate"),
        ({"steps": 5, "minutes": 1}, "not both"),
        ({"minutes": 0}, "above 0"),
        ({"batch": 0}, "batch must be a whole number from 1"),
        ({"shedule": "linear"}, "Did you mean schedule"),
        ({"schedule": "steep"}, "Unknown schedule"),
        ({"preset": "objects"}, "another grid"),
        ({"base": "bundled"}, "another grid"),
    ],
)
def test_bad_request_changes_nothing(dataset, run, options, cause):
    before = weights(run), (run / "run.json").read_text()
    with pytest.raises(BestiaryError, match=cause):
        train(dataset, run, **options)
    assert (weights(run), (run / "run.json").read_text()) == before


def test_dataset_with_nothing_to_train_on(corpus, tmp_path):
    (tmp_path / "list.csv").write_text(f"path,split,up,forward\n{corpus}/fox/red.glb,test,y,z")
    held_out = bestiary.prepare(tmp_path / "list.csv", tmp_path / "data", poses=1, preset="tiny")
    with pytest.raises(BestiaryError, match="train split .* is empty"):
        train(held_out, tmp_path / "run")
