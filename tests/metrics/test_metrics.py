import numpy as np
import pytest
from scipy.ndimage import gaussian_filter
from shapes import box, sphere, toy_animal

from bestiary import BestiaryError, metrics, signed_distance

ORIGIN = np.zeros((1, 3))


def line(*places):
    return np.outer(places, [1, 0, 0])


def blobs(count, seed):
    """Clouds on ellipsoids of random proportions."""
    random = np.random.default_rng(seed)
    directions = random.normal(size=(count, 200, 3))
    return directions / np.linalg.norm(directions, axis=2, keepdims=True) * random.uniform(0.3, 2, (count, 1, 3))


def test_field_measures():
    first, second = np.array([-1, -1, -1, 1.0]), np.array([1, -1, -1, -1.0])
    assert metrics.iou(first, second) == metrics.iou(first < 0, second < 0) == 0.5
    assert metrics.field_error(first, second) == 1
    assert metrics.code_usage([[0, 0, 1], [3, 3, 3]], 4) == 3 / 8


def test_uncertainty():
    assert metrics.mean_and_error([1, 3]) == (2, 1)
    assert metrics.share_and_interval([True] * 8 + [False] * 2) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)


def test_cloud_measures():
    assert metrics.chamfer(line(0, 1), line(0, 4)) == 1 / 2 + 9 / 2
    assert metrics.f_score(line(0, 1, 2, 9), line(0, 1, 2), 0.1) == pytest.approx(2 * 0.75 / 1.75)
    assert metrics.f_score(line(0), line(1)) == 0
    assert metrics.trimmed_mean_distance(line(1, 1, 1, 100), ORIGIN, trim=0.2) == 1


def test_completion_measures():
    assert metrics.uhd(line(0, 3), [line(0, 50), line(0, 2)]) == (3 + 1) / 2
    # The pairs' chamfer distances are 2, 8 and 18.
    assert metrics.tmd([line(0), line(1), line(3)]) == pytest.approx(2 / (3 - 1) * 28)
    assert metrics.tmd([line(0, 1)] * 4) == 0


@pytest.mark.parametrize("seed", range(3))
def test_chamfer_matrix_equals_the_tree_at_any_size_and_place(seed):
    random = np.random.default_rng(seed)
    clouds = [random.normal(size=(size, 3)) + 1e6 for size in (1, 7, 33, 500)]
    expected = [[metrics.chamfer(a, b) for b in clouds] for a in clouds]
    assert np.allclose(metrics.chamfer_matrix(clouds), expected, rtol=1e-5)
    assert np.allclose(metrics.chamfer_matrix(clouds[:2], clouds), expected[:2], rtol=1e-5)


def test_set_measures():
    generated, real = [line(0), line(0.5), line(9)], [line(2), line(10), line(30)]
    expected = {"mmd": 2 * (1.5**2 + 1 + 21**2) / 3, "coverage": 2 / 3, "one_nna": 3 / 6}
    assert metrics.set_measures(generated, real) == pytest.approx(expected)
    assert {name: getattr(metrics, name)(generated, real) for name in expected} == pytest.approx(expected)


def test_one_shape_repeated_fails_coverage_and_one_nna():
    real = blobs(40, 0)
    fair, repeated = metrics.set_measures(blobs(40, 1), real), metrics.set_measures(blobs(1, 1).repeat(40, 0), real)
    assert fair["coverage"] > 0.4 and 0.3 < fair["one_nna"] < 0.7
    assert repeated["coverage"] == 1 / 40 and repeated["one_nna"] > 0.9 and repeated["mmd"] > 2 * fair["mmd"]


def test_a_copy_fails_novelty_even_mirrored_or_at_another_size(horse):
    known = [signed_distance(mesh).values for mesh in (sphere(), horse, box((1, 2, 3)))]
    queries = [known[1], known[1][::-1], signed_distance(horse, 96).values, signed_distance(box((1, 1, 1))).values]
    index, overlap = metrics.nearest([metrics.voxel_bits(q) for q in queries], map(metrics.voxel_bits, known))
    assert index.tolist() == [1, 1, 1, 0]
    assert overlap[:2].tolist() == [1, 1] and overlap[2] > 0.9 and overlap[3] == pytest.approx(np.pi / 6, abs=0.02)


def test_agreement_leaves_out_what_was_not_asked():
    assert metrics.agreement(["cat", "", "dog"], ["cat", "cow", "fox"]) == [True, False]


def test_three_legs_fail_and_a_tail_does_not_stand_in():
    assert metrics.has_four_legs(toy_animal()) and metrics.is_one_piece(toy_animal())
    assert not metrics.has_four_legs(toy_animal(legs=3)) and not metrics.has_four_legs(toy_animal(legs=2))


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("end", [-1, 1])
def test_real_horse_fails_without_any_one_of_its_legs(horse, side, end):
    solid = signed_distance(horse, 96).values < 0
    assert metrics.has_four_legs(solid)
    x, y, z = np.indices(solid.shape) - np.mean(np.nonzero(solid), axis=1)[:, None, None, None]
    assert not metrics.has_four_legs(solid & ~((side * x > 1) & (end * z > 0) & (y < -20)))


@pytest.mark.parametrize("bridge", [np.s_[9:23, 4:7, 42:46], np.s_[9:13, 2:5, 14:46]])
def test_legs_that_run_into_each_other_are_not_apart(bridge):
    assert metrics.has_legs_apart(animal := toy_animal())
    animal[bridge] = True
    assert metrics.is_one_piece(animal) and not metrics.has_legs_apart(animal)


def test_loose_leg_is_a_second_piece():
    grid = toy_animal()
    grid[9:13, 18:20, 42:46] = False
    assert not metrics.is_one_piece(grid) and not metrics.has_four_legs(grid)


@pytest.mark.parametrize("seed", range(6))
def test_blobs_have_no_legs(seed):
    bumps = gaussian_filter(np.random.default_rng(seed).normal(size=(40, 40, 40)), 3) * 40
    assert not metrics.has_four_legs(np.linalg.norm(np.indices((40, 40, 40)) - 20, axis=0) - 14 + bumps)


def test_nothing_is_not_sound():
    assert not metrics.is_one_piece(np.ones((8, 8, 8))) and not metrics.has_four_legs(np.ones((8, 8, 8)))


@pytest.mark.parametrize("call", [lambda: metrics.tmd([ORIGIN]), lambda: metrics.uhd(np.empty((0, 3)), [ORIGIN])])
def test_too_little_to_measure(call):
    with pytest.raises(BestiaryError):
        call()
