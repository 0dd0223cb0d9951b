"""The bundled model's bodies: individuals, kinds, ages, builds, and meshes that it did not make."""

from itertools import pairwise

import numpy as np
import pytest
from scipy.ndimage import map_coordinates
from shapes import box, overlap, raw

import bestiary
from bestiary import BestiaryError, metrics, signed_distance
from bestiary.body.densifying import WIDEST_GAP, densified
from bestiary.model.sampling import Draw
from bestiary.model.window import Window


def individual(model, *arguments, number=0, **options):
    """Before it has a surface, which is most of the cost."""
    generator = model.generator(*arguments, **options)
    plan = generator.plan(number)
    return plan.individual(Draw(model, plan.request, generator.sampling, np.random.default_rng(number)))


def test_a_seed_is_one_body_at_every_action(bundled):
    first, *others = (individual(bundled, "cow", action, 3) for action in bundled.actions)
    assert all(np.array_equal(first.body.anchors, other.body.anchors) for other in others)
    volumes = [bundled.generate(1, "cow", action, 3, colour=False)[0].volume for action in ("stand", "run", "graze")]
    assert max(volumes) < 1.1 * min(volumes)


def test_sizes_vary_within_a_kind(bundled):
    lengths = [individual(bundled, "zebu", "stand", 0, number=number).body.length for number in range(12)]
    assert np.mean(lengths) == pytest.approx(1, abs=0.07) and 0.03 < np.std(lengths) < 0.13


def test_a_kind_has_its_own_body_coat_and_size(bundled, cli):
    (pug,), (polar,) = (bundled.generate(1, kind, "stand", 0) for kind in ("Pug", "polar_bear"))
    assert pug.metadata["bestiary"]["species"] == {"dog": 1} and pug.extents.max() < 0.65
    assert list(polar.metadata["bestiary"]["coats"]) == ["corpus/bear/polar.glb"]
    assert np.median(polar.visual.vertex_colors[:, :3]) > 150
    assert "beagle (dog)" in cli("info").stdout


def test_age_and_build_reach_the_file(cli, tmp_path):
    def made(name, *options):
        cli("generate", "--species", "zebra", "--action", "stand", "--seed", 0, *options, "-o", tmp_path / name)
        return bestiary.as_mesh(next((tmp_path / name).glob("*.glb"))).extents

    adult, foal, leggy = made("adult"), made("foal", "--age", 0), made("leggy", "--build", "Legs:1,4")
    assert 0.3 < foal[2] / adult[2] < 0.5 and foal[1] / foal[2] > adult[1] / adult[2]
    assert leggy[1] > 1.12 * adult[1] and leggy[2] == pytest.approx(adult[2], rel=0.08)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"age": 2}, "age must be a number from 0 to 1"),
        ({"build": "wings:2"}, "Unknown part 'wings'.*legs"),
        ({"build": "legs"}, "PART:FACTOR"),
        ({"build": {"legs": 9}}, "from 0.5 to 2"),
    ],
)
def test_a_bad_age_or_build(bundled, options, cause):
    with pytest.raises(BestiaryError, match=cause):
        bundled.generate(**options)


def test_a_model_with_no_bodies_refuses_an_age(corpus):
    with pytest.raises(BestiaryError, match="needs a skeleton"):
        bestiary.load(corpus.parent / "tests/stored/format-1/model").generate(age=0.5)


def test_a_text_sets_kind_age_build_and_shares(bundled):
    def request(text):
        return bundled.generator(text=text).request

    puppy = request("a stocky baby beagle with long legs")
    assert (puppy.kinds, puppy.age, puppy.build) == ({"beagle": 1}, 0.1, {"girth": 1.22, "legs": 1.3})
    assert request("an elephant's calf").species == {"elephant": 1} and request("a foal").age < 0.3
    assert request("70% horse and the rest girafe").species == pytest.approx({"horse": 0.7, "giraffe": 0.3})
    assert request("a black horse with white stockings").species == {"horse": 1}
    generator = bundled.generator(text="a goat with a jetpack, not walking", seed=0)
    assert "ignored: jetpack." in generator.understood[0]
    assert "walk" not in {generator.plan(number).request.action for number in range(30)}


def test_the_head_changes_as_gradually_as_the_rest_in_a_sweep(bundled):
    sweep = [individual(bundled, {"horse": 1 - w, "elephant": w}, "walk", 0).anchors for w in np.linspace(0, 1, 9)]
    steps = [np.linalg.norm(after - before, axis=1).max() for before, after in pairwise(sweep)]
    assert max(steps) < 2 * np.median(steps)


def test_halfway_between_two_walking_horses_is_a_whole_horse(bundled):
    for first, second in pairwise(bundled.generate(4, "horse", "walk", 0, colour=False)):
        (middle,) = bundled.interpolate(first, second, 1, redraws=0, colour=False)
        values = signed_distance(middle, 96).values
        assert middle.body_count == 1 and metrics.has_four_legs(values)


def test_any_quadruped_is_varied_in_its_own_frame_and_anything_else_is_refused(bundled, horse):
    scan = raw(horse.vertices[:, [2, 0, 1]] * 1000 + 50, horse.faces)
    (same,) = bundled.vary(scan, amount=0, seed=0)
    assert overlap(signed_distance(same), signed_distance(scan)) > 0.8
    assert list(same.metadata["bestiary"]["species"]) in (["horse"], ["donkey"], ["zebra"])
    with pytest.raises(BestiaryError, match="four-legged|animal"):
        bundled.vary(box((1, 2, 3)))


def test_a_window_holds_the_points_with_a_margin_and_lies_on_the_grid():
    random, cells = np.random.default_rng(0), (48, 112, 128)
    for _ in range(100):
        points = random.uniform(2, np.subtract(cells, 3), (2, 3))
        inside = Window.around(points, cells).on_grid(np.zeros(Window.around(points, cells).size)) == 0
        low, high = np.floor(points.min(axis=0) - 1.9).astype(int), np.ceil(points.max(axis=0) + 1.9).astype(int)
        assert inside[tuple(map(slice, low, high + 1))].all()
    assert Window.around(np.array([[20, 2, 60], [28, 25, 70]]), cells).size.tolist() == [16, 32, 16]


def test_the_surface_goes_through_an_individuals_anchors(bundled):
    generator = bundled.generator("wolf", "walk", 0)
    sample = generator.sound_sample(generator.plan(0), 0)
    cells = bundled.config.grid.truncation * map_coordinates(sample.values, sample.anchors[0].numpy().T, order=1)
    assert np.median(np.abs(cells)) < 0.25 and cells.max() < 1.5


def test_wide_gaps_between_anchors_are_filled_and_close_ones_are_left():
    line = np.outer(np.arange(9), (1, 0, 0))
    assert len(densified(2.0 * line)) == 9
    assert np.diff(np.sort(densified(10.0 * line)[:, 0])).max() < WIDEST_GAP
