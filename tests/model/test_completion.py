import numpy as np
import pytest
import trimesh
from scipy.spatial import Delaunay, KDTree
from shapes import box, joined, overlap, raw, sphere

import bestiary
from bestiary import BestiaryError, signed_distance
from bestiary.body.part_estimate import PartEstimate
from bestiary.body.partial_shape import PartialShape, as_box
from bestiary.evaluation.completions import CUTS, complete, kept_box
from bestiary.io.gltf.scene import GltfScene
from bestiary.mesh.sampling import surface_points
from bestiary.model.body_codes import body_at, typical_places
from bestiary.model.body_matches import BodyMatches
from bestiary.model.request import Request
from bestiary.repair.regions import cloud_without
from bestiary.sdf.repair import through

UPRIGHT = {"up": "+y", "forward": "+z"}
CLOUD = np.random.default_rng(0).uniform(-9, 9, (80, 3)).round(3)


@pytest.fixture(scope="module")
def front(horse):
    return PartialShape.of(horse, kept_box(horse, "front half")).mesh


def points_on(mesh, count=2000):
    return surface_points(mesh, count, np.random.default_rng(1))


def gaps(points, mesh):
    return KDTree(points_on(mesh, 60_000)).query(points)[0]


def likeness(first, second):
    return overlap(signed_distance(first), signed_distance(second))


def rows(pattern):
    return "\n".join(pattern.format(*row) for row in CLOUD)


@pytest.mark.parametrize("cut", CUTS)
def test_completions_keep_the_part_and_are_whole_and_different(bundled, horse, cut):
    done = complete(bundled, horse, "horse", cut, seed=0, count=4)
    assert done.measures["kept_gap"] < 0.02 and done.measures["mutual_iou"] < 0.95 and sum(done.whole) >= 3
    assert done.measures["hidden_iou"] > (0.3 if cut == "no legs" else 0.5)


def test_the_waist_is_not_pinched_behind_the_cut(bundled, horse, front):
    for mesh in bundled.complete(front, 4, 0, **UPRIGHT, colour=False):
        field = signed_distance(mesh, 96)
        cut, sections = int((front.bounds[0, 2] - field.origin[2]) / field.spacing), (field.values < 0).sum(axis=(0, 1))
        assert sections[cut - 12 : cut].min() > 0.65 * sections[cut + 2]


def test_a_running_half_is_completed_running_and_a_standing_one_standing(bundled, corpus):
    rig = GltfScene(corpus / "cow/hornless.glb")
    for action, clip in (("stand", None), ("run", next(clip for clip in rig.clips if "run" in clip.name))):
        cow = raw(rig.pose(clip, 0.4), rig.faces)
        generator = bundled.completer(cow, 0, keep=kept_box(cow, "front half"), **UPRIGHT)
        assert sum(generator.plan(number).request.action == action for number in range(20)) > 10


@pytest.mark.parametrize("learned", [True, False])
def test_what_is_hidden_has_no_effect(bundled, run, horse, learned):
    model = bundled if learned else bestiary.load(run)
    if not learned:
        del model.stages["partial"]
    keep, vertices = kept_box(horse, "front half"), np.array(horse.vertices)
    straddling = horse.faces[(vertices[horse.faces, 2] >= keep[0, 2]).any(axis=1)]
    hidden = np.setdiff1d(np.arange(len(vertices)), straddling)
    vertices[hidden] += np.random.default_rng(0).uniform(-3, 0, (len(hidden), 3))
    other = raw(vertices, horse.faces[::-1]) + sphere(centre=(0, 0, -50))
    first, second = (model.complete(mesh, seed=3, keep=keep)[0] for mesh in (horse, other))
    assert np.array_equal(first.vertices, second.vertices)
    assert np.percentile(gaps(points_on(PartialShape.of(horse, keep).mesh), first), 90) < 0.04 * horse.extents.max()


def test_any_frame_and_units_give_the_same_animal(bundled, front):
    turn = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])
    moved = raw(front.vertices @ turn.T * 1000 + 7e4, front.faces)
    (plain,) = bundled.complete(front, seed=0, **UPRIGHT)
    for axes in ({"up": "+z", "forward": "-y"}, {}):
        (found,) = bundled.complete(moved, seed=0, **axes)
        assert found.volume > 0 and likeness(plain, raw((found.vertices - 7e4) / 1000 @ turn, found.faces)) > 0.97


def test_capped_meshes_and_point_clouds_complete_as_open_ones_do(bundled, horse, front):
    rim = np.array(front.vertices)[np.isclose(front.vertices[:, 2], front.bounds[0, 2])]
    lid = trimesh.Trimesh(rim, Delaunay(rim[:, :2]).simplices)
    for given in (front + lid, points_on(front, 2048)):
        (found,) = bundled.complete(given, seed=0, remesh=True, **UPRIGHT)
        assert found.body_count == 1 and likeness(horse, found) > 0.65


def test_only_a_lid_is_taken_for_a_cap():
    ball = sphere(subdivisions=2)
    lidded = PartialShape.of(trimesh.convex.convex_hull(ball.vertices[ball.vertices[:, 2] > -1e-9]))
    assert (lidded.caps() != (lidded.points[:, 2] < 1e-9)).mean() < 0.002
    assert not PartialShape.of(ball).caps().any()


@pytest.mark.parametrize("region", ["head", "front", "hind", "legs", "tail"])
def test_redo_changes_its_part_and_keeps_the_rest(bundled, horse, region):
    points = PartialShape.of(horse).points
    kept = cloud_without(PartialShape(points), region, np.eye(3)).points
    removed = points[KDTree(kept).query(points)[0] > 0]
    place = (removed.mean(axis=0) - horse.bounds[0]) / horse.extents
    assert {
        "head": place[2] > 0.8,
        "front": place[2] > 0.65,
        "hind": place[2] < 0.35,
        "legs": place[1] < 0.3,
        "tail": place[2] < 0.15,
    }[region]
    (found,) = bundled.complete(horse, seed=0, redo=region, **UPRIGHT)
    assert np.median(gaps(kept, found)) < 0.006 * horse.extents.max() < gaps(removed, found).mean()


def test_a_species_steers_what_is_added(bundled, horse):
    hind = PartialShape.of(horse, kept_box(horse, "hind half")).mesh
    heights = [
        np.mean([m.extents[1] for m in bundled.complete(hind, 3, 0, species=s, action="stand", **UPRIGHT)])
        for s in ("cow", "giraffe")
    ]
    assert heights[1] > 1.2 * heights[0]


def test_a_body_is_fitted_back_to_its_own_front_half(bundled):
    name = "corpus/camel/dromedary.glb"
    anchors = body_at(bundled.body_prior, typical_places(bundled, [name])[0]).anchors
    given = PartialShape(np.random.default_rng(0).permutation(anchors[anchors[:, 2] > 0]) * 7 + 3)
    part = PartEstimate.of(given, np.eye(3), bundled.part_encoder)
    matches = BodyMatches.of(bundled, Request({}, ""), part)
    assert matches.pick("camel", None) == name and matches.species_chances["camel"] > 0.9
    found = matches.fitted.anchors[matches.names.index(name)].numpy() / matches.fit.scale
    assert np.linalg.norm(trimesh.transform_points(found, part.to_input) - (anchors * 7 + 3), axis=1).mean() < 0.03 * 7


def test_an_animal_of_blocks_is_taken_and_a_hammer_is_not(bundled):
    legs = [box((0.09, 0.4, 0.09), (x, 0.2, z)) for x in (-0.1, 0.1) for z in (-0.35, 0.35)]
    neck_and_head = box((0.13, 0.35, 0.15), (0, 0.68, 0.4)), box((0.19, 0.19, 0.28), (0, 0.86, 0.5))
    animal = joined(box((0.3, 0.3, 0.8), (0, 0.51, 0)), *legs, *neck_and_head, box((0.04, 0.04, 0.25), (0, 0.6, -0.5)))
    assert bundled.completer(animal, 0, **UPRIGHT).completion.diagnosis.is_whole
    hammer = joined(
        box((0.08, 1, 0.1), (0, 0.5, 0)), box((0.14, 0.14, 0.2), (0, 1, 0.06)), box((0.1, 0.06, 0.2), (0, 1, -0.14))
    )
    with pytest.raises(BestiaryError, match="no part of an animal"):
        bundled.completer(hammer, 0)


def test_a_surface_is_drawn_through_given_points():
    field = signed_distance(sphere(), 24)
    values, points = field.values / field.spacing, (points_on(sphere(1.09), 6000) - field.origin) / field.spacing
    assert (through(values, points, points[:0]) < 0).sum() / (values < 0).sum() == pytest.approx(1.08**3, rel=0.05)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.xyz", rows("{} {} {}")),
        ("a.XYZ", rows("{}\t{}\t{}\t0 1 0").replace("\n", "\r\n\r\n")),
        ("a.pts", "80\n" + rows("{} {} {} 255")),
        ("a.csv", "\ufeffScan of 3 May\nid,Z,X,Y\n" + rows("7,{2},{0},{1}")),
        ("a.csv", "x;y;z\n" + rows("{};{};{}").replace(".", ",")),
        ("a.csv", rows("{}, {}, {}") + "\nnan,nan,nan"),
        ("a.pcd", "VERSION .7\nFIELDS x y z\nSIZE 4 4 4\nPOINTS 80\nDATA ascii\n" + rows("{} {} {}")),
        ("a.obj", "# points\n" + rows("v {} {} {}")),
    ],
    ids=lambda value: value[:8],
)
def test_point_clouds_are_read_as_people_save_them(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert np.array_equal(PartialShape.of(tmp_path / name).points, PartialShape.of(CLOUD).points)


@pytest.mark.parametrize("suffix", ["ply", "glb", "npy"])
def test_binary_point_clouds(tmp_path, suffix):
    path = tmp_path / f"cloud.{suffix}"
    np.save(path, CLOUD) if suffix == "npy" else trimesh.PointCloud(CLOUD).export(path)
    assert np.allclose(PartialShape.of(path).points, PartialShape.of(CLOUD).points, atol=1e-5)


@pytest.mark.parametrize("typed", ["-1,0,2,3,4,5", "3 4 5 -1 0 2", "[−1; 4; 2; 3; 0; 5]", [[-1, 0, 2], [3, 4, 5]]])
def test_boxes_are_read_as_typed(typed):
    assert as_box(typed).tolist() == [[-1, 0, 2], [3, 4, 5]]


@pytest.mark.parametrize(
    ("given", "options", "cause"),
    [
        (box((1, 2, 3)), {"keep": "5,5,5,6,6,6"}, "empty.*-0.5,-1,-1.5,0.5,1,1.5"),
        (CLOUD, {"keep": "50,5,5,60,6,6"}, "empty"),
        (CLOUD, {"keep": "1,2,3"}, "six numbers"),
        (CLOUD, {"keep": "0,0,0,1,1,1", "redo": "head"}, "not both"),
        (CLOUD, {"redo": "wings"}, "Unknown part 'wings'.*head"),
        (CLOUD[:9], {}, "too few"),
        (CLOUD[:, :2], {}, "rows of x, y and z"),
        (CLOUD * (1, 0, 1), {}, "flat"),
    ],
)
def test_bad_part(bundled, given, options, cause):
    with pytest.raises(BestiaryError, match=cause):
        bundled.complete(given, **options)


def test_command_takes_a_box_with_negative_corners(cli, corpus, horse, tmp_path):
    done = cli("complete", corpus / "horse/pony.glb", "--keep", "-9,-9,0,9,9,9", "-n", 2, "--seed", 1, "-o", tmp_path)
    assert done.returncode == 0 and likeness(horse, bestiary.as_mesh(tmp_path / "pony-1-001.glb")) > 0.65
