"""The bundled model, through Python."""

import shutil
from collections import Counter

import numpy as np
import pytest
import torch
from scipy.spatial.transform import Rotation
from shapes import overlap, raw, toy_animal

import bestiary
from bestiary import BestiaryError, metrics, signed_distance
from bestiary.model.checks import passed_in_training
from bestiary.model.config import BUNDLED, Config
from bestiary.model.request import Request, label_conditions, species_shares
from bestiary.model.sampling import Draw, Sample, raw_fields
from bestiary.sdf.grid import Grid


def likeness(first, second):
    return overlap(signed_distance(first), signed_distance(second))


def tallness(meshes):
    return np.mean([mesh.extents[1] / mesh.extents[2] for mesh in meshes])


def test_animals_are_closed_and_stand_on_the_ground_facing_forward(bundled):
    for mesh in bundled.generate(4, "giraffe", "stand", seed=0):
        assert mesh.is_watertight and mesh.volume > 0 and mesh.bounds[0, 1] == 0
        assert mesh.vertices[mesh.vertices[:, 1].argmax(), 2] > 0


def test_the_networks_alone_make_whole_walking_animals(bundled):
    fields = raw_fields(bundled, [(name, "walk") for name in ("horse", "wolf", "elephant", "deer")] * 6, 0)
    assert np.mean([metrics.is_one_piece(values) and metrics.has_four_legs(values) for values in fields]) >= 0.75


def test_redraws_stop_at_the_first_sound_animal_or_tie_up_the_best(bundled, monkeypatch):
    whole, lame, loose = toy_animal(), toy_animal(legs=3), toy_animal()
    loose[13:19, 30:44, 48:50] = False

    def delivered(action, *grids):
        draws = (Sample(np.where(grid, -1, 1).astype(np.float32)) for grid in grids)
        monkeypatch.setattr(Draw, "sample_of", lambda *_: next(draws))
        generator = bundled.generator("dog", action, 0, redraws=len(grids) - 1)
        return generator.sound_sample(generator.plan(0), 0).values < 0

    assert np.array_equal(delivered("walk", loose, lame, whole, lame), whole)
    assert np.array_equal(delivered("rest", lame, whole), lame)
    tied = delivered("walk", lame, loose)
    assert metrics.is_one_piece(tied) and (tied >= loose).all() and (tied != loose).sum() < 30


def test_samples_are_held_only_to_what_their_training_shapes_pass():
    checks = {"cow": {"walk": ["one_piece", "four_legs"], "rest": ["one_piece"]}, "seal": {"walk": ["one_piece"]}}

    def held_to(species, action):
        return passed_in_training(Config(Grid(), checks=checks), Request(dict.fromkeys(species, 1), action))

    assert held_to(["cow"], "walk") == ["one_piece", "four_legs"] and held_to([], "") == []
    assert held_to(["cow"], "rest") == held_to(["cow"], "jump") == held_to(["cow", "seal"], "walk") == ["one_piece"]


def test_what_is_left_open_follows_the_training_labels():
    config = Config(Grid(), ["walk", "graze"], {"cat": {"walk": 1, "": 3}, "cow": {"graze": 5}})

    def drawn(species, action):
        random, request = np.random.default_rng(0), Request.of(label_conditions(config, species, action), {})
        return Counter((*r.species, r.action) for r in (request.filled_in(config, random) for _ in range(800)))

    assert drawn(None, None) == pytest.approx({("cat", "walk"): 40, ("cat", ""): 360, ("cow", "graze"): 400}, abs=40)
    assert drawn(None, "Graze") == {("cow", "graze"): 800} and drawn("cow", "walk") == {("cow", "walk"): 800}


def test_animals_are_in_metres_unless_a_size_is_given(bundled):
    fox, elephant = (bundled.generate(1, name, "stand", 0)[0].extents.max() for name in ("fox", "elephant"))
    assert (fox, elephant) == pytest.approx((1, 5), rel=0.2)  # individuals differ by about 8%
    assert bundled.generate(1, "fox", seed=0, size=80, faces=500)[0].extents.max() == pytest.approx(80)


def test_a_sweep_of_a_blend_changes_the_animal_gradually(bundled):
    sweep = [tallness(bundled.generate(3, {"pig": 1 - w, "giraffe": w}, "stand", 0)) for w in np.linspace(0, 1, 6)]
    assert np.diff(sweep).min() > 0 and np.diff(sweep).max() < 0.4 * np.ptp(sweep)


def test_a_blend_is_whole_and_its_file_gives_it_back(bundled, tmp_path):
    blends = bundled.generate(4, {"horse": 0.5, "giraffe": 0.5}, "walk", 0, redraws=0)
    assert sum(m.body_count == 1 and metrics.has_four_legs(signed_distance(m, 96).values) for m in blends) >= 3
    assert likeness(blends[0], bundled.generate(1, ["giraffe", "horse"], "walk", 0, redraws=0)[0]) > 0.97
    bestiary.save(blends[0], tmp_path / "blend.glb")
    assert likeness(blends[0], bundled.vary(tmp_path / "blend.glb", amount=0)[0]) > 0.93


def test_relatives_and_steps_between_start_from_the_animal_itself(bundled, tmp_path):
    (horse,), (giraffe,) = (bundled.generate(1, name, "walk", 0) for name in ("horse", "giraffe"))
    bestiary.save(horse, tmp_path / "horse.glb")
    alike = [np.mean([likeness(horse, m) for m in bundled.vary(tmp_path / "horse.glb", 3, 1, a)]) for a in (0, 0.4, 1)]
    assert alike[0] > 0.96 > alike[1] > alike[2]
    first, middle, last = bundled.interpolate(horse, giraffe, 3)
    assert min(likeness(first, horse), likeness(last, giraffe)) > 0.93
    assert tallness([first]) < tallness([middle]) < tallness([last]) and middle.body_count == 1
    bestiary.save(horse, tmp_path / "horse.stl")
    assert bundled.vary(tmp_path / "horse.stl", amount=0)[0].metadata["bestiary"]["species"] == {"horse": 1}


def test_seed_gives_the_same_animal_whatever_the_count(bundled):
    few, many, other = bundled.generate(2, seed=5), bundled.generate(9, seed=5), bundled.generate(1, seed=6)
    assert all(np.array_equal(a.vertices, b.vertices) for a, b in zip(few, many, strict=False))
    assert max(likeness(few[0], unlike) for unlike in (few[1], many[8], other[0])) < 0.9


def test_species_blend_and_action_steer_the_shape(bundled):
    low, high = (tallness(bundled.generate(4, {"pig": 1 - w, "giraffe": w}, "stand", 0)) for w in (0.1, 0.9))
    assert low < 0.8 < 1.1 < high
    assert tallness(bundled.generate(4, "deer", "graze", 0)) < 0.85 * tallness(bundled.generate(4, "deer", "stand", 0))


@pytest.mark.parametrize("sampler", ["ddpm", "ddim", "dpm"])
def test_samplers_and_precisions_agree_on_the_animal(bundled, sampler):
    other = bestiary.load(precision="float32").generate(species="bear", seed=1, sampler=sampler, steps=6, redraws=0)
    assert likeness(bundled.generate(species="bear", seed=1, redraws=0)[0], other[0]) > 0.9


def test_reconstruction_returns_to_the_inputs_frame_and_units(bundled, horse):
    moved = raw(Rotation.random(rng=2).apply(np.array(horse.vertices)) * 1000 + 5e4, horse.faces)
    assert likeness(moved, bundled.reconstruct(moved)) > 0.94
    assert likeness(horse, bundled.reconstruct(horse, up="+y", forward="+z")) > 0.94


def test_decode_quantises_but_encode_does_not(bundled):
    latents = bundled.encode(torch.from_numpy(next(raw_fields(bundled, [("cow", "walk")], 0)))[None, None])
    snapped = bundled.autoencoder.quantiser(latents).latents
    assert latents.shape == (1, 32, 6, 14, 16) and not torch.equal(latents, snapped)
    assert torch.allclose(bundled.decode(latents), bundled.decode(snapped), atol=0.02)


@pytest.mark.parametrize("asked", [["Horse:3", "red_fox"], {"horse": 6, "RED FOX": 2}, ["horse:1,5", "red fox:.5"]])
def test_blends_are_read_as_typed(asked):
    assert species_shares(asked, ["horse", "red fox"]) == {"horse": 0.75, "red fox": 0.25}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"species": "hors"}, "Did you mean horse"),
        ({"species": "horse:lots"}, "not a number"),
        ({"species": "horse:-1"}, "weight of horse must be a number from 0"),
        ({"species": "horse:0"}, "above 0"),
        ({"action": "fly"}, "Unknown action 'fly'.*walk"),
        ({"count": 0}, "count"),
        ({"seed": -1}, "seed"),
        ({"faces": 3}, "from 100"),
        ({"weights": {"text": -1}}, "from 0 to 10"),
        ({"sampler": "euler"}, "Unknown sampler"),
    ],
)
def test_bad_request(bundled, options, cause):
    with pytest.raises(BestiaryError, match=cause):
        bundled.generate(**options)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("unet.safetensors", b"\x80\x04pickle", "unet.safetensors: it is damaged"),
        ("config.json", b'{"format": 1', "config.json: it is damaged"),
        ("config.json", b'{"format": 99}', "newer release"),
    ],
)
def test_damaged_model(tmp_path, name, content, cause):
    shutil.copytree(BUNDLED, tmp_path / "model")
    (tmp_path / "model" / name).write_bytes(content)
    with pytest.raises(BestiaryError, match=cause):
        bestiary.load(tmp_path / "model")


def test_an_action_that_a_species_never_had_is_remarked_on(bundled):
    config = Config(Grid(), ["walk", "graze"], {"elephant": {"walk": 1}})
    assert "never saw the elephant graze" in Request({"elephant": 1}, "graze").remarks(config)[0]
    assert all(bundled.generator("elephant", action).understood == [] for action in bundled.actions)


def test_the_greatest_weights_still_give_animals(bundled):
    for mesh in bundled.generate(3, "horse", "walk", 0, weights={"species": 10, "action": 3}):
        assert mesh.body_count == 1 and metrics.has_four_legs(signed_distance(mesh, 96).values)
