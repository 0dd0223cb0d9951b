"""A body fitted to a mesh: its anchors, proportions, age and postures."""

import numpy as np
import pytest
from scipy.spatial import KDTree

import bestiary
from bestiary.body.anchoring import AnchoredMesh
from bestiary.body.body import Body
from bestiary.body.growth import youthful_proportions
from bestiary.body.individual import Individual
from bestiary.body.parts import PARTS, ROWS, is_by_part
from bestiary.body.postures import ACTIONS, Repertoire, pose_of
from bestiary.body.proportions import as_proportions, reshaping
from bestiary.body.trimming import Head, with_horns, with_whiskers
from bestiary.data.augment.poses import AnimatedMesh
from bestiary.data.sources.source import Source
from bestiary.io.asset import read_asset
from bestiary.rigging.skeleton import LEGS, NECK, SPINE, TAIL
from bestiary.settings import ANCHORS

UNCHANGED = as_proportions({})


def anchored(path):
    animated = AnimatedMesh.of(read_asset(path).scene, Source(path, "", "", up="+y", forward="+z"), animal=True)
    return AnchoredMesh.of(animated.idle, animated.scene.faces, np.random.default_rng(0))


@pytest.fixture(scope="module")
def bodies(corpus):
    names = "horse/celtic", "goat/buck", "elephant/asian", "sheep/ewe"
    return {name.partition("/")[0]: anchored(corpus / f"{name}.glb").body.standardised() for name in names}


def reshaped(body, **factors):
    return body.moved(reshaping(body, as_proportions(factors)))


def doing(body, action, seed=0):
    posture = Repertoire.of(body, action).draw(np.random.default_rng(seed))
    return Individual(body, None, {}, UNCHANGED, UNCHANGED, 1.0, posture)


def soles(individual):
    puppet, pose = individual.body.puppet, pose_of(individual.body, individual.posture)
    return (puppet.soles(pose) - puppet.clearance(pose)) / puppet.leg_length


def test_an_anchors_number_names_the_same_part_of_every_animal(bodies):
    assert sum(part.anchors for part in PARTS.values()) == ANCHORS
    for body in bodies.values():
        middle = {name: body.anchors[rows].mean(axis=0) for name, rows in ROWS.items()}
        assert middle["face"][2] > middle["front_left"][2] > middle["hind_left"][2]
        assert middle["front_left"][0] > 0 > middle["front_right"][0] and body.weights.sum(axis=1) == pytest.approx(1)
        assert is_by_part(body.anchors) and not is_by_part(np.random.default_rng(0).permutation(body.anchors))
    horse, elephant = (bodies[name].anchors[ROWS["hind_left"], 1] for name in ("horse", "elephant"))
    assert np.corrcoef(horse, elephant)[0, 1] > 0.9
    assert "jaw" in bodies["horse"].skeleton.names and "trunk_1" in bodies["elephant"].skeleton.names


def test_a_rest_pose_that_faces_backwards_is_not_taken_for_the_body(bodies):
    ewe = bodies["sheep"]
    assert ewe.anchors[ROWS["face"], 2].mean() > 0.3 and ewe.anchors[ROWS["face"], 1].mean() > 0.35


def test_the_posture_that_a_mesh_had_gives_it_back(corpus):
    scene = read_asset(corpus / "horse/pony.glb").scene
    walking = scene.pose(next(clip for clip in scene.clips if "walk" in clip.name), 0.3)
    mesh = AnchoredMesh.of(walking, scene.faces, np.random.default_rng(0))
    errors = mesh.body.posed(pose_of(mesh.body, mesh.given_posture)) - mesh.anchors.on(walking)
    assert np.linalg.norm(errors - errors.mean(axis=0), axis=1).mean() < 0.005 * mesh.body.length


@pytest.mark.parametrize(
    ("part", "bones"), [("legs", LEGS[2][1:4]), ("neck", NECK[:-1]), ("head", NECK[-1:]), ("tail", TAIL)]
)
def test_a_factor_lengthens_its_own_bones_and_no_others(bodies, part, bones):
    plain, longer = (reshaped(bodies["horse"], **{part: factor}).skeleton for factor in (1, 1.3))
    assert longer.length(bones) == pytest.approx(1.3 * plain.length(bones))
    assert longer.length(SPINE) == pytest.approx(plain.length(SPINE))


def test_the_young_are_small_with_big_heads_and_no_horns(bodies):
    adult = bodies["goat"]
    kid = adult.moved(reshaping(adult, youthful_proportions(adult, 0)))
    heads = [body.skeleton.length(("head",)) / body.skeleton.length(SPINE) for body in (adult, kid)]
    assert kid.length < 0.45 and heads[1] > 1.3 * heads[0] and not youthful_proportions(adult, 1).any()
    polled = with_horns(adult, 0).anchors
    assert polled[:, 1].max() < 0.87 * adult.anchors[:, 1].max()
    assert np.array_equal(polled[ROWS["torso"]], adult.anchors[ROWS["torso"]])


def test_whisker_cards_are_drawn_in_to_the_muzzle(corpus):
    tiger = anchored(corpus / "tiger/bengal.glb").body
    muzzle = np.r_[ROWS["face"], ROWS["crown"]][Head.of(tiger).along > 0.7]
    assert np.ptp(with_whiskers(tiger, 0).anchors[muzzle, 0]) < 0.6 * np.ptp(tiger.anchors[muzzle, 0])


@pytest.mark.parametrize("name", ["horse", "goat", "sheep"])
def test_each_action_is_what_its_name_says(bodies, name):
    posed = {action: doing(bodies[name], action) for action in ACTIONS}
    heights = {action: one.anchors[:, 1] - one.anchors[:, 1].min() for action, one in posed.items()}
    assert soles(posed["stand"]).max() < 0.02 and soles(posed["graze"]).max() < 0.02
    assert np.sort(soles(posed["walk"]))[1] < 0.02 and soles(posed["jump"])[:2].min() > 0.3
    assert heights["graze"][ROWS["face"]].min() < 0.4 * heights["stand"][ROWS["face"]].min()
    assert heights["rest"][ROWS["torso"]].min() < 0.3 * heights["stand"][ROWS["torso"]].min()


def test_halfway_between_two_strides_the_legs_keep_their_length_and_the_ground(bodies):
    first, second = doing(bodies["horse"], "walk", 1), doing(bodies["elephant"], "walk", 2)
    middle = Individual.mean([first, second], [0.5, 0.5])
    assert soles(middle) == pytest.approx((soles(first) + soles(second)) / 2, abs=0.02)
    assert np.allclose(middle.base.anchors, Body.mean([first.base, second.base], [1, 1]).anchors)
    assert Individual.mean([first, second], [0, 1]) is second


def test_a_dataset_stores_each_sources_skeleton_and_skin(dataset):
    bodies = {shape.species: body for shape, body in dataset.bodies("train").items()}
    assert list(bodies) == ["cow", "giraffe"] and all(source["skeleton"] for source in dataset.sources)
    cow = bodies["cow"]
    assert cow.length == pytest.approx(1) and cow.puppet.ground == pytest.approx(0, abs=1e-6)
    assert KDTree(cow.anchors).query(cow.skeleton.line(LEGS[0])[2:])[0].max() < 0.06


def test_a_static_mesh_is_prepared_in_every_action(horse, tmp_path):
    bestiary.save(horse, tmp_path / "okapi/one.ply")
    made = bestiary.prepare(tmp_path / "okapi", tmp_path / "data", poses=14, preset="tiny", up="y", forward="z")
    assert {shape.action for shape in made.shapes[1:]} == set(ACTIONS)
