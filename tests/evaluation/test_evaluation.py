import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from shapes import sphere

import bestiary
from bestiary import BestiaryError, evaluate, plot
from bestiary.evaluation import completions
from bestiary.sdf.meshing import to_mesh

MARKUP = "<img src=x onerror=alert(1)>"


def test_evaluation_is_seeded_complete_and_self_contained(dataset, run, tmp_path):
    first, again, other = (
        evaluate(dataset, tmp_path / name, model=run, samples=samples, seed=seed)
        for name, seed, samples in [("a", 0, 3), ("b", 1, 1), ("c", 1, 1)]
    )
    assert first == json.loads((tmp_path / "a/metrics.json").read_text()) and again == other
    assert first["novelty"] != other["novelty"]
    assert first["reconstruction"]["iou"]["mean"] > 0.6 and first["reconstruction"]["iou"]["count"] == 8
    assert first["control"]["samples"]["right_species"]["share"] > 0.8
    assert list(first["soundness"]["samples"]["species"]) == ["cow", "giraffe"]
    page = (tmp_path / "a/report.html").read_text()
    assert re.findall(r'(?:src|href)="(.{5})', page) == ["data:"] * 2 * (6 + 8 + 6)
    assert first["completion"]["cuts"]["front half"]["hidden_iou"]["mean"] > 0.2
    with pytest.raises(BestiaryError, match="already exists"):
        evaluate(dataset, tmp_path / "a", model=run)


def test_folder_of_copies_or_blobs_scores_badly(dataset, tmp_path):
    for number, shape in enumerate(dataset.split("train")[:6]):
        bestiary.save(to_mesh(dataset.field(shape)), tmp_path / f"copies/{shape.species}/{number}.ply")
        bestiary.save(sphere(subdivisions=2), tmp_path / f"blobs/{number}.ply")
    copies, blobs = (
        evaluate(dataset, tmp_path / f"{name} report", meshes=tmp_path / name, up="y", forward="z")
        for name in ("copies", "blobs")
    )
    nearest = {name: figures["nearest_iou"]["median"] for name, figures in copies["novelty"].items()}
    assert nearest["samples"] > nearest["held_out"] + 0.1
    assert copies["control"]["samples"]["right_species"]["share"] == 1
    assert blobs["soundness"]["samples"]["four_legs"]["share"] == 0
    assert blobs["generation"]["samples"]["mmd"] > 5 * blobs["generation"]["training_shapes"]["mmd"]


def test_names_stay_text_in_the_page(corpus, tmp_path):
    for split in ("train", "test"):
        (tmp_path / "in" / split / MARKUP).mkdir(parents=True)
        shutil.copy(corpus / "fox/red.glb", tmp_path / "in" / split / MARKUP / f"{MARKUP}.glb")
    made = bestiary.prepare(tmp_path / "in", tmp_path / "data", poses=2, preset="tiny", up="y", forward="z")
    evaluate(made, tmp_path / "report", meshes=tmp_path / "in")
    page = (tmp_path / "report/report.html").read_text()
    assert MARKUP not in page and page.count("&lt;img src=x") >= 3


def test_empty_split_and_other_grid(dataset, corpus, tmp_path):
    alone = bestiary.prepare(corpus / "zebra", tmp_path / "data", poses=1, preset="tiny", up="y", forward="z")
    with pytest.raises(BestiaryError, match="test split .* is empty"):
        evaluate(alone, tmp_path / "report")
    with pytest.raises(BestiaryError, match="another grid"):
        evaluate(dataset, tmp_path / "report")
    assert not (tmp_path / "report").exists()


def test_plot_overlays_runs_in_their_own_colours(dataset, run, tmp_path):
    short = tmp_path / "$\\short^$"
    bestiary.train(dataset, short, steps=1, batch=2)
    files = plot([run, short], tmp_path / "plots")
    assert [file.stem for file in files] == ["losses", "validation", "gradients", "gradients-by-depth", "samples"]
    colours = {colour for _, colour in Image.open(files[1]).convert("RGB").getcolors(1 << 20)}
    assert {(31, 119, 180), (255, 127, 14)} <= colours
    with pytest.raises(BestiaryError, match="no logs"):
        plot(dataset.folder, tmp_path / "other")


WEAK_DECODERS = {
    "empty": lambda shape: np.ones(shape),
    "solid": lambda shape: -np.ones(shape),
}


@pytest.mark.parametrize("kind", WEAK_DECODERS)
def test_a_model_that_makes_nothing_like_an_animal_scores_badly(tmp_path, monkeypatch, kind):
    stored = Path(__file__).parents[1] / "stored/format-1"
    shape = (1, *bestiary.Dataset(stored / "dataset").grid.cells)
    monkeypatch.setattr(bestiary.Model, "values_of", lambda *_: WEAK_DECODERS[kind](shape).astype(np.float32))
    figures = evaluate(stored / "dataset", tmp_path, model=stored / "model", samples=np.int64(1), seed=np.int64(0))
    assert figures["reconstruction"]["iou"]["mean"] < 0.2 and figures["soundness"]["samples"]["whole"]["share"] == 0
    scored = figures["completion"]["whole"]["count"] // completions.COMPLETIONS if "completion" in figures else 0
    assert scored + len(figures["skipped"]) == 3
    assert json.loads((tmp_path / "metrics.json").read_text()) == json.loads(json.dumps(figures, allow_nan=False))
