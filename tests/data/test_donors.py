"""Clips played on other animals."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from bestiary.data.augment.donors import Donor, borrowed_motions
from bestiary.data.augment.poses import AnimatedMesh
from bestiary.data.sources.source import Source
from bestiary.io.asset import read_asset


def source(corpus, name):
    return Source(corpus / f"{name}.glb", name, "beast", "train", up="+y", forward="+z")


def animated(corpus, name):
    return AnimatedMesh.of(read_asset(corpus / f"{name}.glb").scene, source(corpus, name), animal=True)


def donor(corpus, name):
    return Donor.of(source(corpus, name), read_asset(corpus / f"{name}.glb"))


def apart(one, other):
    return np.sqrt(np.var(one - other, axis=0).sum())


def test_a_rigid_turn_is_found_and_played_back(corpus):
    skinned, turn = animated(corpus, "deer/stag").skinned, Rotation.random(rng=0).as_matrix()
    turns = skinned.joint_rotations(turned := skinned.vertices @ turn.T + 5)
    assert np.median(np.abs(turns - turn)) < 1e-6 and apart(skinned.posed(turns), turned) < 0.002 * np.ptp(turned)


@pytest.mark.parametrize("name", ["horse/celtic", "wolf/grey", "elephant/bush"])
def test_an_animal_lent_its_own_walk_walks_as_it_does(corpus, name):
    own = animated(corpus, name)
    skinned, walk = own.skinned, own.motions[0].at(0.3)
    played = skinned.posed(skinned.joint_rotations(walk)[skinned.matching_joints(skinned.point_weights)])
    assert apart(played, walk) < 0.5 * apart(skinned.vertices, walk)


def test_a_zebra_grazes_as_a_cow_does_at_any_scale_and_an_elephant_does_not(corpus):
    cow, zebra = donor(corpus, "cow/horned"), animated(corpus, "zebra/plains")
    grazing, same = (
        next(move for move in borrowed_motions(zebra, [lender]) if move.action == "graze")
        for lender in (cow, replace(cow, points=100 * cow.points + 7))
    )
    assert "graze" in {zebra.pose(grazing, phase).action for phase in (0.1, 0.4, 0.7)}
    assert apart(grazing.at(0.4), same.at(0.4)) < 0.01 * np.ptp(zebra.standing)
    edges = zebra.scene.faces[:, :2]
    before, after = (
        np.linalg.norm(np.diff(v[edges], axis=1), axis=2) for v in (zebra.skinned.vertices, grazing.at(0.4))
    )
    assert np.median(np.abs(after - before)) < 0.03 * np.median(before)
    assert borrowed_motions(animated(corpus, "elephant/bush"), [cow]) == []


def test_clips_with_no_telling_names_are_not_crowded_out(corpus):
    rig = read_asset(corpus / "zebra/plains.glb").scene
    rig.clips = [replace(clip, name=f"Take {number}") for number, clip in enumerate(rig.clips)]
    zebra = AnimatedMesh.of(rig, source(corpus, "zebra/plains"), animal=True)
    assert zebra.rest_motions == borrowed_motions(zebra, [donor(corpus, "cow/horned")]) == []
