"""Many shapes from one source, and anchors that stay on the same places."""

import numpy as np
import pytest
import torch
from scipy.spatial import KDTree
from shapes import raw, sphere

from bestiary.body.blending import morphed
from bestiary.body.nearest import closest, sums_near
from bestiary.data.augment.variants import Augmenter
from bestiary.data.shard import best_attempt
from bestiary.data.sources.source import Source
from bestiary.io.asset import read_asset
from bestiary.mesh.matching import matched
from bestiary.mesh.sampling import detail, farthest_points
from bestiary.mesh.subdivision import Subdivision
from bestiary.mesh.triangles import with_area
from bestiary.metrics import has_four_legs, has_legs_apart, is_one_piece, is_planted, nearest, voxel_bits
from bestiary.sdf.cleanup import without_specks
from bestiary.sdf.distance import on_grid
from bestiary.sdf.grid import Grid


def animal(path):
    return Augmenter(
        Source(path, "a/b", "beast", up="+y", forward="+z"), read_asset(path), Grid(), np.random.default_rng(0)
    )


def fields(source, variants):
    return [(on_grid(with_area(v.vertices, source.faces), Grid())[0], v.action) for v in variants]


@pytest.mark.parametrize("name", ["horse/celtic", "giraffe/adult", "pig/adult"])
def test_varied_poses_are_whole_new_and_on_their_feet(corpus, name):
    source = animal(corpus / f"{name}.glb")
    varied, plain = (
        fields(source, [best_attempt(source, tries).variant for tries in source.varied(9)]),
        fields(source, source.plain(20)),
    )
    assert sum(is_one_piece(without_specks(values)) for values, _ in varied) >= 8
    assert all(is_planted(values) for values, action in varied if action == "stand")
    overlaps = nearest([voxel_bits(values) for values, _ in varied], [voxel_bits(values) for values, _ in plain])[1]
    assert 0.45 < np.median(overlaps) < 0.85


def test_a_static_mesh_is_kept_once_and_then_varied_and_mirrored(horse, tmp_path):
    horse.export(tmp_path / "pony.ply")
    source = animal(tmp_path / "pony.ply")
    first, others = next(source.plain(1)), [*map(next, source.varied(4))]
    assert np.ptp(first.vertices, axis=0) == pytest.approx(horse.extents, rel=1e-5)
    assert [other.mirrored for other in others] == [True, False] * 2
    assert all(0 < np.abs(np.ptp(other.vertices, axis=0) / horse.extents - 1)[1:].max() < 0.3 for other in others)


def test_a_run_whose_legs_merge_or_fold_is_tried_again(corpus):
    def share_with_legs(grids):
        return np.mean([has_four_legs(grid) and has_legs_apart(grid) for grid in grids])

    source = animal(corpus / "deer/gazelle.glb")
    runs = [own for own in map(list, source.varied(50)) if own[0].action == "run"]
    first = share_with_legs(values for values, _ in fields(source, [own[0] for own in runs]))
    assert share_with_legs(best_attempt(source, own).values for own in runs) > first + 0.15


def test_morphing_takes_the_proportions_and_does_not_tear():
    random = np.random.default_rng(0)
    ball = np.array(sphere(20).vertices)
    aims = ball * (1, 1.4, 1) + 30
    strays = random.choice(len(ball), 40, replace=False)
    torn = aims.copy()
    torn[strays] = aims[strays[::-1]]
    assert np.abs(morphed(ball, ball, 0 * ball) - ball).max() < 1e-6
    assert np.linalg.norm(morphed(ball, torn, 0 * ball) - aims, axis=1).max() < 1


@pytest.mark.parametrize("seed", range(3))
def test_closest_points_and_sums_agree_with_the_whole_matrix(seed):
    torch.manual_seed(seed)
    points, among, values, penalties = torch.randn(37, 3), torch.randn(50, 3), torch.rand(50, 4), torch.rand(50)
    gaps = torch.cdist(points, among).square()
    assert closest(points, among, penalties)[0].equal((gaps + penalties).argmin(dim=1))
    least = closest(points, among)[1]
    sums = sums_near(points, among, values, least, torch.full((37,), 2.0))
    assert torch.allclose(sums, (1 - (gaps - least[:, None]) / 16).clamp(min=0) ** 8 @ values, atol=1e-3)


def test_rounding_makes_a_ball_of_a_coarse_one_without_shrinking_it():
    coarse = sphere(subdivisions=1)
    soup = raw(coarse.triangles.reshape(-1, 3), np.arange(3 * len(coarse.faces)).reshape(-1, 3))
    rounding = Subdivision.of(np.array(soup.vertices), np.array(soup.faces))
    faceted, rounded = (raw(matrix @ soup.vertices, rounding.faces) for matrix in (rounding.faceted, rounding.rounded))
    assert faceted.volume == pytest.approx(coarse.volume) and rounded.is_watertight
    assert rounded.volume == pytest.approx(4.19, rel=0.06)
    assert np.linalg.norm(rounded.vertices, axis=1).std() < 0.3 * np.linalg.norm(faceted.vertices, axis=1).std()


def test_anchors_cover_evenly_and_crowd_onto_a_thin_part():
    random = np.random.default_rng(0)
    plate, wire = random.random((6000, 3)) * (1, 1, 0), random.random((200, 3)) * (0.005, 0.005, 0.5) + (0.5, 0.5, 0.1)
    even = plate[farthest_points(plate, 100)]
    assert KDTree(even).query(plate)[0].max() <= KDTree(even).query(even, 2)[0][:, 1].min() + 1e-6
    both = random.permutation(np.concatenate([plate, wire]))
    on_wire = [(both[farthest_points(both, 400, closeness), 2] > 0).sum() for closeness in (1.0, detail(both))]
    assert on_wire[1] > 2 * on_wire[0]


def test_matching_undoes_a_shuffle_whatever_the_proportions():
    random = np.random.default_rng(0)
    template = random.normal(size=(300, 3)).astype(np.float32)
    shuffle = random.permutation(300)
    order = matched(template[shuffle] * (1, 3, 2) + 9, template * (1, 1, 1.5))
    assert sorted(order) == list(range(300)) and (shuffle[order] == np.arange(300)).mean() > 0.9
