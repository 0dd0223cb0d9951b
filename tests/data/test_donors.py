"""Clips played on other animals."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import bestiary
from bestiary.data.augment.donors import Donor, borrowed
from bestiary.data.augment.poses import Repertoire
from bestiary.data.sources.source import Source
from bestiary.io.gltf.scene import GltfScene


def source(corpus, name):
    return Source(corpus / f"{name}.glb", name, "beast", "train", up="+y", forward="+z")


def repertoire(corpus, name):
    return Repertoire.of(GltfScene(corpus / f"{name}.glb"), source(corpus, name), animal=True)


def apart(one, other):
    return np.sqrt(np.var(one - other, axis=0).sum())


def test_a_rigid_turn_is_found_and_played_back(corpus):
    figure, turn = repertoire(corpus, "deer/stag").figure, Rotation.random(rng=0).as_matrix()
    turns = figure.turns(turned := figure.vertices @ turn.T + 5)
    assert np.median(np.abs(turns - turn)) < 1e-6 and apart(figure.posed(turns), turned) < 0.002 * np.ptp(turned)


@pytest.mark.parametrize("name", ["horse/celtic", "wolf/grey", "elephant/bush"])
def test_an_animal_lent_its_own_walk_walks_as_it_does(corpus, name):
    own = repertoire(corpus, name)
    figure, walk = own.figure, own.moves[0].at(0.3)
    played = figure.posed(figure.turns(walk)[figure.partners(figure.grips)])
    assert apart(played, walk) < 0.5 * apart(figure.vertices, walk)


def test_a_zebra_grazes_as_a_cow_does_at_any_scale_and_an_elephant_does_not(corpus):
    cow, zebra = Donor.of(source(corpus, "cow/horned")), repertoire(corpus, "zebra/plains")
    grazing, same = (
        next(move for move in borrowed(zebra, [lender]) if move.action == "graze")
        for lender in (cow, replace(cow, points=100 * cow.points + 7))
    )
    assert "graze" in {zebra.pose(grazing, phase).action for phase in (0.1, 0.4, 0.7)}
    assert apart(grazing.at(0.4), same.at(0.4)) < 0.01 * np.ptp(zebra.standing)
    edges = zebra.rig.faces[:, :2]
    before, after = (
        np.linalg.norm(np.diff(v[edges], axis=1), axis=2) for v in (zebra.figure.vertices, grazing.at(0.4))
    )
    assert np.median(np.abs(after - before)) < 0.03 * np.median(before)
    assert borrowed(repertoire(corpus, "elephant/bush"), [cow]) == []


def test_clips_with_no_telling_names_are_not_crowded_out(corpus):
    rig = GltfScene(corpus / "zebra/plains.glb")
    rig.clips = [replace(clip, name=f"Take {number}") for number, clip in enumerate(rig.clips)]
    zebra = Repertoire.of(rig, source(corpus, "zebra/plains"), animal=True)
    assert zebra.at_rest == borrowed(zebra, [Donor.of(source(corpus, "cow/horned"))]) == []


@pytest.mark.parametrize(("split", "runs"), [("train", True), ("test", False)])
def test_only_training_animals_lend(corpus, tmp_path, split, runs):
    rows = f"{corpus}/donkey/grey.glb,train,+y,+z\n{corpus}/zebra/plains.glb,{split},+y,+z"
    (tmp_path / "animals.csv").write_text(f"path,split,up,forward\n{rows}")
    dataset = bestiary.prepare(tmp_path / "animals.csv", tmp_path / "data", poses=8, preset="tiny")
    assert any(shape.action == "run" for shape in dataset.shapes if shape.species == "donkey") == runs
