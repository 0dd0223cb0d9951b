import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from shapes import raw, sphere

import bestiary
from bestiary import BestiaryError
from bestiary.io.asset import read_asset


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def clips_of(path):
    return [clip.name.removesuffix("_loop") for clip in read_asset(path).scene.clips]


def test_rig_writes_the_clips_asked_for_and_carries_on_past_what_is_no_animal(corpus, tmp_path):
    sphere().export(ball := tmp_path / "ball.ply")
    words = "rig", ball, corpus / "fox/red.glb", "--up", "+y", "--forward", "+z", "--clip", "run", "--clip", "Idle"
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "bestiary", *words, "-o", tmp_path / "out"],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and "Skipped ball.glb" in done.stderr and " torch\n" not in done.stderr
    assert names(tmp_path / "out") == ["ball-sheet.gif", "ball-sheet.png", "red.glb"]
    assert clips_of(tmp_path / "out/red.glb") == ["run", "idle"]
    with Image.open(tmp_path / "out/ball-sheet.gif") as film:
        assert film.n_frames > 8


def test_rig_never_replaces_its_input(cli, corpus, tmp_path):
    done = cli("rig", shutil.copy(corpus / "fox/red.glb", tmp_path), "-o", tmp_path, "--overwrite")
    assert done.returncode == 1 and "is an input" in done.stderr


def test_a_rigged_animal_is_drawn_standing_and_its_action_is_its_first_clip(cli, bundled, tmp_path):
    assert (
        cli("generate", "--rig", "--species", "horse", "--action", "run", "--seed", 1, "-o", tmp_path).returncode == 0
    )
    assert names(tmp_path) == ["horse-run-1-000.glb", "horse-run-1.gif", "horse-run-1.png"]
    asset = read_asset(tmp_path / "horse-run-1-000.glb")
    assert len(asset.mesh.faces) == 6000 and asset.extras["bestiary"]["action"] == "stand"
    first, *others = clips_of(tmp_path / "horse-run-1-000.glb")
    assert first == "run" and {"idle", "walk"} <= set(others)
    assert bundled.generator("horse", "run", 1).rigged().as_bytes() == (tmp_path / "horse-run-1-000.glb").read_bytes()


def test_standing_keeps_each_numbers_species_and_coat(bundled):
    asked = bundled.generator(action="graze", seed=0)
    for number in range(8):
        plan, standing = asked.plan(number), asked.standing().plan(number)
        assert (standing.request.species, standing.coats) == (plan.request.species, plan.coats)
        assert standing.request.action == "stand"


def test_a_rigged_completion_is_upright_and_so_are_its_variations(cli, bundled, horse, tmp_path):
    raw(horse.vertices[:, [0, 2, 1]] * (1, -1, 1), horse.faces).export(scan := tmp_path / "scan.ply")
    words = "--redo", "tail", "--up", "+z", "--forward", "-y", "-n", 1, "--seed", 0, "--faces", 2000
    assert cli("complete", scan, "--rig", *words, "-o", tmp_path).returncode == 0
    rigged = tmp_path / "scan-0-000.glb"
    assert "pose" in clips_of(rigged) and len(bestiary.as_mesh(rigged).faces) == 2000
    for mesh in (bestiary.as_mesh(rigged), *bundled.vary(rigged, amount=0, seed=0)):
        assert np.allclose(mesh.bounds, horse.bounds, atol=0.12 * horse.extents.max())


@pytest.mark.parametrize("redraws", [0, 1])
def test_an_animal_with_no_body_that_cannot_be_rigged_is_drawn_again(cli, tmp_path, monkeypatch, redraws):
    rig, offered = bestiary.rig, []

    def refuse_the_first(mesh, **options):
        offered.append(mesh.volume)
        if len(offered) == 1:
            raise BestiaryError("it has three legs")
        return rig(mesh, **options)

    monkeypatch.setattr("bestiary.model.plan.makes_individuals", lambda *_: False)
    monkeypatch.setattr("bestiary.geometry.rig", refuse_the_first)
    words = "--species", "cow", "--seed", 0, "--redraws", redraws, "--no-colour"
    done = cli("generate", "--rig", *words, "-o", tmp_path)
    assert len(set(offered)) == 1 + redraws and (tmp_path / "cow-0-000.glb").exists() == bool(redraws)
    assert ("three legs" in done.stderr) == (done.returncode == 1) == (not redraws)


def test_a_rig_needs_glb_and_an_animal(cli, bundled, tmp_path, monkeypatch):
    assert "Only GLB" in cli("generate", "--rig", "--format", "stl", "-o", tmp_path).stderr
    objects = replace(bundled, config=replace(bundled.config, grid=replace(bundled.config.grid, animals=False)))
    monkeypatch.setattr(bestiary, "load", lambda *_: objects, raising=False)
    assert "model of objects" in cli("generate", "--rig", "-o", tmp_path).stderr and names(tmp_path) == []
