import json

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from shapes import box, overlap, raw, sphere, value_at

import bestiary
from bestiary import BestiaryError, Dataset, prepare
from bestiary.mesh.rendering import TILE

UPRIGHT = {"up": "+y", "forward": "+z", "preset": "tiny"}


def folder_of(tmp_path, **meshes):
    (tmp_path / "things").mkdir(exist_ok=True)
    for name, mesh in meshes.items():
        mesh.export(tmp_path / "things" / f"{name}.ply")
    return tmp_path / "things"


def test_points_lie_on_the_stored_surface_and_poses_differ(dataset):
    shapes = dataset.split("train")
    for shape in shapes:
        field, (points,) = dataset.field(shape), dataset.read(shape, "points")
        assert np.abs(np.median(value_at(field, points))) < 0.8 * field.spacing
    assert len({dataset.values(shape).tobytes() for shape in shapes}) == 16
    assert {shape.action for shape in shapes} >= {"walk", "stand", "run"}


def test_summary_counts_shapes_by_species_and_split(dataset):
    summary = bestiary.info(dataset.folder)
    assert (summary["format"], summary["sources"], summary["shapes"]) == (1, 4, 32)
    assert summary["species"]["cow"] == {"train": 8, "val": 8, "test": 8}
    assert summary["splits"]["val"] == {"shapes": 8, "mean": 4, "deviation": 4}


def test_an_idle_clip_that_grazes_or_sits_is_labelled_so(corpus, tmp_path):
    made = prepare([corpus / "deer/gazelle.glb", corpus / "dog/mastiff.glb"], tmp_path, poses=32, **UPRIGHT)
    assert {("deer", "graze"), ("deer", "stand"), ("dog", "rest")} <= {(s.species, s.action) for s in made.shapes}


def test_given_and_found_axes_give_the_upright_shape(horse, tmp_path):
    lying = raw(horse.vertices[:, [2, 0, 1]] * 1000, horse.faces)
    turned = raw(Rotation.random(rng=1).apply(np.array(horse.vertices)), horse.faces)
    folder = folder_of(tmp_path, clean=horse, lying=lying, turned=turned)
    clean, given, found = (
        prepare(folder / f"{name}.ply", tmp_path / name, poses=1, **axes)
        for name, axes in [
            ("clean", {"up": "y", "forward": "z"}),
            ("lying", {"up": "Z", "forward": "+x"}),
            ("turned", {}),
        ]
    )
    assert overlap(clean.field(clean.shapes[0]), given.field(given.shapes[0])) > 0.995
    assert overlap(clean.field(clean.shapes[0]), found.field(found.shapes[0])) > 0.85


def test_objects_keep_their_axes_proportions_and_hand(tmp_path):
    wedge = raw([[0, 0, 0], [3, 0, 0], [0, 1, 0], [0, 0, 2]], [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]])
    made = prepare(folder_of(tmp_path, wedge=wedge), tmp_path / "data", poses=2, preset="objects")
    assert made.grid.cells == (64, 64, 64)
    for shape in made.shapes:
        points, centre, scale = made.read(shape, "points", "centre", "scale")
        assert np.allclose((points * scale + centre).mean(axis=0), wedge.centroid, atol=0.05)


def test_bad_file_is_named_the_rest_kept_and_a_mended_one_added(cli, tmp_path):
    folder = folder_of(tmp_path, ball=sphere(), brick=box((1, 2, 3)))
    (folder / "cut.ply").write_bytes((folder / "ball.ply").read_bytes()[:900])
    command = "prepare", folder, "--preset", "objects", "-o", tmp_path / "data"
    first = cli(*command)
    assert first.returncode == 1 and "cut.ply: truncated" in first.stderr and "standard deviation" in first.stdout
    assert json.loads(cli("info", tmp_path / "data", "--json").stdout)["sources"] == 2

    kept = {path: path.stat().st_mtime_ns for path in (tmp_path / "data/shapes").iterdir()}
    sphere(2).export(folder / "cut.ply")
    assert cli(*command).returncode == 0 and len(Dataset(tmp_path / "data").sources) == 3
    assert kept == {path: path.stat().st_mtime_ns for path in kept}


def test_interrupted_run_resumes_to_the_same_dataset(corpus, tmp_path, monkeypatch):
    from bestiary.data import preparation

    sources, write = [corpus / "goat", corpus / "fox"], preparation.write_atomically
    whole = prepare(sources, tmp_path / "whole", poses=2, **UPRIGHT)

    def write_then_stop(path, content):
        write(path, content)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(preparation, "write_atomically", write_then_stop)
        prepare(sources, tmp_path / "parts", poses=2, **UPRIGHT)
    with pytest.raises(BestiaryError, match="unfinished"):
        Dataset(tmp_path / "parts")
    parts = prepare(sources, tmp_path / "parts", poses=2, **UPRIGHT)
    assert parts.shapes == whole.shapes
    assert all(np.array_equal(parts.values(shape), whole.values(shape)) for shape in whole.shapes)


def test_other_work_is_never_replaced(dataset, corpus, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    for folder in (tmp_path, dataset.folder):
        with pytest.raises(BestiaryError, match="already"):
            prepare(corpus / "fox", folder, **UPRIGHT)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]
    assert Dataset(dataset.folder).shapes == dataset.shapes


def test_sheet_has_a_tile_for_each_source(dataset):
    from PIL import Image

    assert Image.open(dataset.folder / "sheet.png").size == (4 * TILE, TILE)


def test_a_damaged_texture_is_named_and_the_other_files_are_kept(corpus, tmp_path):
    whole = (corpus / "fox/red.glb").read_bytes()
    (tmp_path / "fox").mkdir()
    (tmp_path / "fox/whole.glb").write_bytes(whole)
    (tmp_path / "fox/spoilt.glb").write_bytes(whole.replace(b"\x89PNG", b"nope").replace(b"\xff\xd8\xff\xe0", b"nope"))
    made = prepare(tmp_path / "fox", tmp_path / "data", poses=1, **UPRIGHT)
    assert len(made.sources) == 1 and "spoilt.glb: damaged" in made.failures[0]
