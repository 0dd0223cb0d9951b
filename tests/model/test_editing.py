"""Variations and steps between animals keep their parents' size and frame."""

import numpy as np
import pytest
from shapes import overlap, raw

import bestiary
from bestiary import BestiaryError, signed_distance

Z_UP = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])


@pytest.fixture(scope="module")
def figurine(bundled):
    return bundled.generate(1, "horse", "walk", 0, size=80)[0]


@pytest.fixture(scope="module")
def completion(bundled, horse):
    """Of a scan in millimetres, with +Z up, far from the origin."""
    scan = raw(horse.vertices @ Z_UP.T * 1000 + 7e4, horse.faces)
    return bundled.complete(scan, seed=0, up="+z", forward="-y", redo="hind")[0]


def as_format_1(mesh):
    old = mesh.copy()
    old.metadata["bestiary"] = {k: v for k, v in mesh.metadata["bestiary"].items() if k not in ("format", "frame")}
    return old


@pytest.mark.parametrize("stored_as", [lambda mesh: mesh, as_format_1], ids=["today", "format 1"])
@pytest.mark.parametrize(("kind", "least_overlap"), [("figurine", 0.95), ("completion", 0.75)])
def test_no_variation_gives_the_animal_where_it_was(bundled, request, tmp_path, stored_as, kind, least_overlap):
    parent = request.getfixturevalue(kind)
    bestiary.save(stored_as(parent), tmp_path / "parent.glb")
    (same,) = bundled.vary(tmp_path / "parent.glb", amount=0, seed=0)
    assert same.extents.max() == pytest.approx(parent.extents.max(), rel=1e-4) and same.volume > 0
    assert np.allclose(same.bounds, parent.bounds, rtol=0, atol=0.03 * parent.extents.max())
    assert overlap(signed_distance(same), signed_distance(parent)) > least_overlap


def test_a_size_that_is_given_wins_and_is_inherited(bundled, figurine):
    (small,) = bundled.vary(figurine, seed=0, size=20)
    steps = bundled.interpolate(figurine, small, shares=np.linspace(0, 1, 3))
    assert [step.extents.max() for step in steps] == pytest.approx([80, 40, 20])


def test_steps_keep_a_shared_frame_and_otherwise_stand_upright(bundled, figurine, completion):
    (shared,) = bundled.interpolate(completion, completion, 1)
    assert np.allclose(shared.bounds, completion.bounds, rtol=0, atol=0.03 * completion.extents.max())
    (mixed,) = bundled.interpolate(completion, figurine, 1)
    assert mixed.bounds[0, 1] == 0 and mixed.extents.argmax() == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "newer release"),
        ({"body": {"places": []}}, "damaged"),
        ({"species": {"dragon": 1}}, "Unknown species"),
        ({"frame": {"size": 1}}, "damaged"),
    ],
)
def test_a_note_that_cannot_be_used(bundled, figurine, change, cause):
    changed = figurine.copy()
    changed.metadata["bestiary"] = figurine.metadata["bestiary"] | change
    with pytest.raises(BestiaryError, match=cause):
        bundled.vary(changed)


def test_an_animal_of_another_model_is_fitted_where_there_are_bodies_and_else_refused(bundled, figurine, corpus):
    changed, note = figurine.copy(), figurine.metadata["bestiary"]
    changed.metadata["bestiary"] = note | {"body": note["body"] | {"components": "0"}}
    (same,) = bundled.vary(changed, amount=0, seed=0)
    assert overlap(signed_distance(same), signed_distance(figurine)) > 0.85
    with pytest.raises(BestiaryError, match="another model"):
        bestiary.load(corpus.parent / "tests/stored/format-1/model").vary(figurine)
