"""What users stored with a release opens, whole, in every later one."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
import trimesh

import bestiary

STORED = Path(__file__).parent / "stored/format-1"
RUN_SETTINGS = {
    "steps": 12,
    "batch": 8,
    "rate": 0.012,
    "components": 6,
    "outline_width": 32,
    "unet_width": 32,
    "unet_depth": 1,
    "unet_fine_width": 16,
    "autoencoder_width": 12,
    "device": "cpu",
    "precision": "float32",
}


@pytest.fixture(scope="module")
def model():
    return bestiary.load(STORED / "model", "cpu", "float32")


def keys_of(figures, prefix=""):
    inner = (keys_of(value, f"{prefix}{key}/") for key, value in figures.items() if isinstance(value, dict))
    return {prefix + key for key in figures}.union(*inner)


def test_dataset_keeps_its_shapes_labels_and_credits():
    dataset = bestiary.Dataset(STORED / "dataset")
    means = [0.90524, 0.90061, 0.91971, 0.95094, 0.94443, 0.95235, 0.90787, 0.89229, 0.91945, 0.89756, 0.91556, 0.92733]
    assert [dataset.values(shape).mean() for shape in dataset.shapes] == pytest.approx(means, abs=1e-5)
    assert bestiary.info(dataset.folder)["species"]["cow"] == {"train": 3, "val": 3, "test": 3}
    assert {source["author"] for source in dataset.sources} == {"Wildfire Games"}
    for shape in dataset.shapes:
        assert [rows.shape for rows in dataset.read(shape, "points", "anchors", "colours")] == [(2048, 3)] * 3


def test_model_has_every_stage_and_makes_the_animal_that_it_made(model):
    stages = {"autoencoder", "basis", "outline", "unet", "partial", "colour", "text", "image"}
    assert set(bestiary.info(STORED / "model")["stages"]) == stages and model.species == ["cow", "giraffe"]
    (giraffe,), stored = model.generate(1, "giraffe", "walk", 0), trimesh.load_mesh(STORED / "giraffe.glb")
    assert giraffe.volume == pytest.approx(3.0036, rel=0.01)
    assert np.allclose(giraffe.bounds, stored.bounds, atol=0.01) and giraffe.visual.kind == "vertex"
    assert model.generate(text="a giraffe", seed=0)[0].metadata["bestiary"]["species"] == {"giraffe": 1}


def test_generated_file_is_read_and_varied(model):
    assert bestiary.as_mesh(STORED / "bundled-horse.glb").volume == pytest.approx(0.47848, rel=1e-4)
    (same,) = model.vary(STORED / "giraffe.glb", amount=0, seed=0)
    assert np.allclose(same.bounds, bestiary.as_mesh(STORED / "giraffe.glb").bounds, atol=0.25)


def test_generated_file_of_the_bundled_model_is_varied(bundled):
    (same,) = bundled.vary(STORED / "bundled-horse.glb", amount=0, seed=0)
    assert same.metadata["bestiary"]["species"] == {"horse": 1}
    assert same.extents == pytest.approx([0.629, 1.914, 2.5], rel=0.05)


def test_half_done_run_is_plotted_and_resumes_where_it_stopped(tmp_path, capsys):
    run = shutil.copytree(STORED / "run", tmp_path / "run")
    assert not bestiary.info(run)["training"]["outline"]["done"] and bestiary.plot(run, tmp_path / "plots")
    fields = torch.linspace(-1, 1, 32**3).view(1, 1, 32, 32, 32)
    latents = bestiary.load(run, "cpu", "float32").encode(fields)
    resumed = bestiary.train(STORED / "dataset", run, **RUN_SETTINGS)
    assert "Resuming the outline at step 5" in capsys.readouterr().err
    assert resumed.encode(fields).equal(latents)
    assert all(stage["done"] for stage in bestiary.info(run)["training"].values())
    last = json.loads((run / "logs/outline.jsonl").read_text().splitlines()[-1])
    assert last["validation"]["denoising"] == pytest.approx(1.0607, rel=0.01)


def test_an_evaluation_has_every_figure_that_the_stored_one_has(model, tmp_path):
    stored = json.loads((STORED / "metrics.json").read_text())
    figures = bestiary.evaluate(STORED / "dataset", tmp_path, model=model, samples=1)
    assert keys_of(stored) <= keys_of(figures)
    assert figures["reconstruction"]["iou"] == pytest.approx(stored["reconstruction"]["iou"], abs=1e-3)
