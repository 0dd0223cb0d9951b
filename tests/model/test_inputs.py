"""The animal is found in an input before it is used, and an input that has none is refused."""

from dataclasses import replace

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation
from shapes import box, joined, overlap, raw, sphere

import bestiary
from bestiary import BestiaryError, signed_distance
from bestiary.body.partial_shape import PartialShape
from bestiary.evaluation.completions import CUTS, kept_box
from bestiary.model.checks import require_on_input
from bestiary.model.sampling import Draw

RANDOM = np.random.default_rng(0)
LEGS = [box((0.05, 0.45, 0.05), (x, 0.225, z)) for x in (-0.2, 0.2) for z in (-0.2, 0.2)]
NO_ANIMALS = {
    "ring": trimesh.creation.torus(1, 0.2),
    "tilted ring": trimesh.creation.torus(1, 0.3).apply_transform(trimesh.transformations.euler_matrix(1, 2, 3)),
    "noise": RANDOM.uniform(size=(4000, 3)),
    "sparse noise": RANDOM.normal(size=(800, 3)),
    "box": box((1, 2, 3)),
    "sphere": sphere(),
    "chair": joined(*LEGS, box((0.45, 0.05, 0.45), (0, 0.475, 0)), box((0.45, 0.5, 0.05), (0, 0.75, -0.2))),
}


@pytest.fixture(scope="module")
def front(horse):
    return PartialShape.of(horse, kept_box(horse, "front half"))


@pytest.fixture(scope="module")
def with_speck(horse):
    return joined(horse, sphere(0.01, (30, 0, 0), subdivisions=1))


@pytest.fixture(scope="module")
def of_objects(bundled):
    return replace(bundled, config=replace(bundled.config, grid=replace(bundled.config.grid, animals=False)))


def likeness(first, second):
    return overlap(signed_distance(first), signed_distance(second))


def test_a_stray_point_is_left_out_of_a_completion_and_named(bundled, front, capsys):
    (clean,) = bundled.complete(front.points[:4000], seed=0)
    assert not capsys.readouterr().err
    (found,) = bundled.complete(np.vstack([front.points[:4000], [3, 0, 0]]), seed=0)
    assert "left out 1 " in capsys.readouterr().err and likeness(clean, found) > 0.99


def test_a_speck_is_left_out_of_a_reconstruction_unless_it_is_taken_as_it_is(cli, horse, with_speck, tmp_path):
    with_speck.export(scan := tmp_path / "scan.ply")
    done = cli("reconstruct", scan, "-o", tmp_path / "found")
    assert done.stderr.count("scan.ply: left out") == 1
    assert likeness(horse, bestiary.as_mesh(tmp_path / "found/scan.glb")) > 0.9
    done = cli("reconstruct", scan, "--as-is", "-o", tmp_path / "all")
    assert "left out" not in done.stderr and len(bestiary.as_mesh(tmp_path / "all/scan.glb").faces) < 2000


def test_of_two_animals_a_box_picks_one(bundled, horse):
    pair = joined(horse, raw(horse.vertices + (4, 0, 0), horse.faces))
    for call in (bundled.complete, bundled.reconstruct):
        with pytest.raises(BestiaryError, match="2 bodies"):
            call(pair)
    assert likeness(horse, bundled.complete(pair, seed=0, keep=(-2, -9, 0, 2, 9, 9))[0]) > 0.65


@pytest.mark.parametrize("name", NO_ANIMALS)
def test_what_is_no_part_of_an_animal_is_refused(bundled, name):
    with pytest.raises(BestiaryError, match="no part of an animal"):
        bundled.completer(NO_ANIMALS[name])


def test_objects_and_inputs_taken_as_they_are_are_neither_searched_nor_refused(bundled, of_objects, with_speck, capsys):
    for generator in (bundled.completer(sphere(), 0, as_is=True), of_objects.completer(sphere(), 0)):
        assert generator(0).is_watertight
    of_objects.reconstruct(with_speck)
    assert not capsys.readouterr().err


@pytest.mark.parametrize("cut", CUTS)
def test_parts_of_a_held_out_animal_are_accepted_on_any_of_their_axes(bundled, corpus, cut):
    cow = bestiary.as_mesh(corpus / "cow/hornless.glb")
    points = PartialShape.of(cow, kept_box(cow, cut)).points[:2000]
    turn = Rotation.from_euler("x", 90, degrees=True)
    assert "cow" in bundled.completer(turn.apply(points), 0, species="cow").plan(0).request.species


def test_a_completion_must_lie_on_its_input():
    distances = np.broadcast_to(np.arange(20.0) - 10, (20, 20, 20))
    on, buried, off_grid = [5, 5, 10.5], [5, 5, 2], [5, 5, 50]
    require_on_input(distances, np.array([on, on, buried]))
    with pytest.raises(BestiaryError, match="only 33% of the input"):
        require_on_input(distances, np.array([on, buried, off_grid]))


def test_a_model_that_buries_the_part_says_so(bundled, front, monkeypatch):
    block = np.pad(np.full(np.subtract(bundled.config.grid.cells, 2), -1, np.float32), 1, constant_values=1)
    monkeypatch.setattr(Draw, "values", lambda *_, **__: block)
    with pytest.raises(BestiaryError, match="does not lie on its input"):
        bundled.complete(front.mesh, seed=0, redraws=0)
