import json
from zipfile import ZipFile

import numpy as np
import pytest
import trimesh
from PIL import Image
from scipy.spatial.transform import Rotation
from shapes import box, joined, overlap, raw, sphere, value_at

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
    assert (summary["format"], summary["sources"], summary["shapes"]) == (2, 4, 32)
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
    assert first.returncode == 1 and "cut.ply: it is truncated" in first.stderr and "standard deviation" in first.stdout
    assert json.loads(cli("info", tmp_path / "data", "--json").stdout)["sources"] == 2

    kept = {path: path.stat().st_mtime_ns for path in (tmp_path / "data/shapes").iterdir()}
    sphere(2).export(folder / "cut.ply")
    assert cli(*command).returncode == 0 and len(Dataset(tmp_path / "data").sources) == 3
    assert kept == {path: path.stat().st_mtime_ns for path in kept}


def test_interrupted_run_resumes_to_the_same_dataset(corpus, tmp_path, monkeypatch):
    from bestiary.data import shard_builder

    sources, write = [corpus / "goat", corpus / "zebra"], shard_builder.write_atomically
    whole = prepare(sources, tmp_path / "whole", poses=2, **UPRIGHT)

    def write_then_stop(path, content):
        write(path, content)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(shard_builder, "write_atomically", write_then_stop)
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
            prepare(corpus / "zebra", folder, **UPRIGHT)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]
    assert Dataset(dataset.folder).shapes == dataset.shapes


def test_sheet_has_a_tile_for_each_source_in_its_colours(tmp_path):
    blue = box((1, 1, 2))
    blue.visual.vertex_colors = (20, 40, 220, 255)
    made = prepare(folder_of(tmp_path, blue=blue, plain=box((1, 1, 2))), tmp_path / "data", poses=1, **UPRIGHT)
    sheet = Image.open(made.folder / "sheet.png")
    painted, clay = (sheet.getpixel((left + TILE // 2, TILE // 2)) for left in (0, TILE))
    assert sheet.size == (2 * TILE, TILE) and painted[2] > 3 * painted[0] and clay[0] > clay[2]


def test_no_sources_is_an_error_that_writes_nothing(tmp_path):
    with pytest.raises(BestiaryError, match="No sources"):
        prepare([], tmp_path / "data")
    assert not (tmp_path / "data").exists()


def test_a_damaged_texture_is_named_once_though_workers_read_it_twice(corpus, tmp_path, capfd):
    whole = (corpus / "fox/red.glb").read_bytes()
    (tmp_path / "fox").mkdir()
    (tmp_path / "fox/whole.glb").write_bytes(whole)
    (tmp_path / "fox/spoilt.glb").write_bytes(whole.replace(b"\x89PNG", b"nope").replace(b"\xff\xd8\xff\xe0", b"nope"))
    made = prepare(tmp_path / "fox", tmp_path / "data", poses=2, **UPRIGHT)
    assert [source["coloured"] for source in made.sources] == [False, True] and not made.failures
    (note,) = (line for line in capfd.readouterr().err.splitlines() if "spoilt.glb" in line)
    assert "texture" in note


def test_two_animals_in_a_file_are_two_sources_without_the_floor_unless_as_is(horse, tmp_path, capsys):
    (left, ground, _), (right, _, _) = horse.bounds
    length = horse.extents.max()
    floor = box((4 * length, 0.001 * length, 4 * length), (0, ground, 0))
    pair = joined(horse, horse.copy().apply_translation((4 * (right - left), 0, 0)), floor)
    (tmp_path / "horses/test").mkdir(parents=True)
    pair.export(tmp_path / "horses/test/pair.ply")
    horse.export(tmp_path / "horses/alone.ply")

    made = prepare(tmp_path / "horses", tmp_path / "data", poses=1, **UPRIGHT)
    alone, *two = made.shapes
    assert [(shape.source, shape.split) for shape in two] == [(f"horses/test/pair.ply #{n}", "test") for n in (1, 2)]
    assert all(overlap(made.field(alone), made.field(shape)) > 0.9 for shape in two)
    assert capsys.readouterr().err.count("floor") == 1
    assert len(prepare(tmp_path / "horses", tmp_path / "data", poses=1, as_is=True, **UPRIGHT).sources) == 2
    assert len(prepare(tmp_path / "horses", tmp_path / "objects", preset="objects").sources) == 2


def test_sources_that_are_not_whole_animals_are_named(cli, horse, tmp_path):
    folder = folder_of(tmp_path, ball=sphere(subdivisions=2), pony=horse)
    made = cli("prepare", folder, "--poses", 1, "--up", "y", "--forward", "z", "-o", tmp_path / "data")
    for told in (made.stdout, cli("info", tmp_path / "data").stdout):
        assert "things/ball.ply: four legs not found" in told and "pony.ply" not in told
    assert bestiary.info(tmp_path / "data")["unsound"] == {"things/ball.ply": ["four_legs"]}


def test_a_neighbours_clips_are_not_an_animals_own(corpus, tmp_path):
    """The file has a goat that walks, and beside it a copy that no joint moves."""
    content = (corpus / "goat/doe.glb").read_bytes()
    end = 20 + int.from_bytes(content[12:16], "little")
    document = json.loads(content[20:end])
    mesh = next(node["mesh"] for node in document["nodes"] if "mesh" in node)
    document["scenes"][0]["nodes"].append(len(document["nodes"]))
    document["nodes"].append(
        {"mesh": mesh, "translation": [bestiary.as_mesh(corpus / "goat/doe.glb").extents.max(), 0, 0]}
    )
    document["buffers"][0]["uri"] = "pair.bin"
    for animation in document["animations"]:
        animation["name"] = "walk"
    (tmp_path / "pair.gltf").write_text(json.dumps(document))
    (tmp_path / "pair.bin").write_bytes(content[end + 8 :])
    made = prepare(tmp_path / "pair.gltf", tmp_path / "data", poses=1, **UPRIGHT)
    assert sorted(shape.action for shape in made.shapes) == ["", "walk"]


def test_a_zip_is_read_and_a_3d_file_that_is_not_is_named(tmp_path):
    (tmp_path / "horse").mkdir()
    (tmp_path / "horse/third.usdz").write_bytes(b"PK")
    with ZipFile(tmp_path / "horse/second.zip", "w") as archive:
        archive.writestr("source/model.glb", trimesh.Scene(box((1, 1, 2))).export(file_type="glb"))
    with ZipFile(tmp_path / "horse/textures.zip", "w") as archive:
        archive.writestr("fur.png", b"")
    made = prepare(tmp_path / "horse", tmp_path / "data", poses=1, **UPRIGHT)
    assert [source["name"] for source in made.sources] == ["horse/second.zip"]
    assert len(made.failures) == 1 and "third.usdz" in made.failures[0]
