import errno
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import trimesh

from bestiary.model.generation import Generator
from bestiary.model.sampling import Sample


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("words", [["--help"], ["train", "--help"], ["generate", "-n", "many"], ["dance"]])
def test_help_and_usage_errors_do_not_import_torch(words):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "bestiary", *words], capture_output=True, text=True
    )
    assert "bestiary.cli.main" in done.stderr and "torch" not in done.stderr
    assert (done.returncode == 0) == ("--help" in words)


def test_generate_writes_meshes_and_a_sheet_and_replaces_nothing_unasked(cli, tmp_path):
    words = "generate", "-n", 2, "--seed", 7, "--species", "Fox", "--format", "STL", "--faces", 800, "-o", tmp_path
    assert cli(*words).returncode == 0
    assert names(tmp_path) == ["fox-7-000.stl", "fox-7-001.stl", "fox-7.png"]
    mesh = trimesh.load_mesh(tmp_path / "fox-7-001.stl")
    assert mesh.is_watertight and len(mesh.faces) == 800

    (tmp_path / "fox-7-001.stl").write_text("edited")
    again = cli(*words)
    assert again.returncode == 1 and "already exists" in again.stderr
    assert (tmp_path / "fox-7-001.stl").read_text() == "edited"
    assert cli(*words, "--overwrite").returncode == 0 and (tmp_path / "fox-7-001.stl").stat().st_size > 1000


def test_without_a_folder_each_run_gets_a_fresh_one(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [cli("generate").stdout.split()[-1] for _ in range(2)] == names(tmp_path) == ["animals", "animals-2"]


def test_empty_sample_is_named_and_the_others_are_written(cli, tmp_path, monkeypatch):
    sound_sample, empty = Generator.sound_sample, Sample(np.ones((48, 96, 112), np.float32))
    monkeypatch.setattr(Generator, "sound_sample", lambda *args: sound_sample(*args) if args[2] else empty)
    done = cli("generate", "-n", 2, "--seed", 0, "-o", tmp_path)
    assert done.returncode == 1 and "animal-0-000.glb: Sample 0 of seed 0 is empty" in done.stderr
    assert names(tmp_path) == ["animal-0-001.glb", "animal-0.png"]


def test_full_disk_is_named_and_leaves_no_half_file(cli, tmp_path, monkeypatch):
    def half_write(path, content):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", half_write)
    done = cli("generate", "-o", tmp_path)
    assert done.returncode == 1 and ".glb: No space left on device" in done.stderr and names(tmp_path) == []


def test_reconstruct_takes_negative_axes_and_carries_on_past_a_bad_file(cli, horse, tmp_path):
    backwards = trimesh.Trimesh(horse.vertices * (-1, 1, -1), horse.faces)
    backwards.export(tmp_path / "pony.ply")
    done = cli(
        "reconstruct", tmp_path / "gone.obj", tmp_path / "pony.ply", "--up", "+y", "--forward", "-z", "-o", tmp_path
    )
    assert done.returncode == 1 and "gone.obj: No such file" in done.stderr
    assert np.allclose(trimesh.load_mesh(tmp_path / "pony.glb").bounds, backwards.bounds, atol=0.02 * horse.scale)


def test_info(cli, run):
    assert len(json.loads(cli("info", "--json").stdout)["species"]) == 54
    summary = json.loads(cli("info", run, "--json").stdout)
    assert (summary["kind"], summary["format"], summary["stages"]["unet"]["steps"]) == ("run", 2, 120)
    assert "Species: cow, giraffe" in cli("info", run).stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["generate", "--species", "dragon"], "Unknown species 'dragon'"),
        (["generate", "--model", "gone"], "gone is not a model"),
        (["generate", "--weight", "text"], "CONDITION:WEIGHT"),
        (["generate", "--weight", "txt:2"], "Did you mean text"),
        (["generate", "--size", "0"], "size must be"),
        (["generate", "--image", "gone.jpg"], "gone.jpg: No such file"),
        (["complete", "gone.xyz"], "gone.xyz: No such file"),
        (["vary", "gone.glb"], "gone.glb: No such file"),
        (["convert", "gone.pth"], "gone.pth: No such file"),
        (["prepare", "gone"], "gone does not exist"),
        (["prepare", "."], "has no meshes"),
        (["train", "."], "is not a dataset"),
        (["info", "."], "is not a dataset, a model or a run"),
    ],
)
def test_errors_are_one_line_on_standard_error_and_leave_nothing(cli, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    done = cli(*words)
    assert done.returncode == 1 and cause in done.stderr and done.stderr.count("\n") == 1
    assert names(tmp_path) == []
