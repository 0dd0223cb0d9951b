import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shapes import box, raw, sphere

from bestiary.mesh.booleans import ADDED, union
from bestiary.mesh.clipping import clipped, in_box
from bestiary.mesh.topology import welded
from bestiary.repair.lids import Lidded

BALL = sphere(subdivisions=2)
VERTICES, FACES = np.array(BALL.vertices), np.array(BALL.faces)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(0, 10**6), st.floats(-0.7, 0.7))
def test_the_two_sides_of_any_cut_close_and_add_up_to_the_whole(seed, offset):
    normal = np.random.default_rng(seed).normal(size=3)
    heights = VERTICES @ normal / np.linalg.norm(normal) - offset
    volumes = []
    for side in (heights, -heights):
        vertices, faces, _ = clipped(VERTICES, FACES, side)
        closed = raw(vertices, Lidded.of(vertices, faces).faces)
        assert closed.is_volume
        volumes.append(closed.volume)
    assert sum(volumes) == pytest.approx(BALL.volume)


def test_a_soup_is_welded_and_an_inside_out_mesh_is_turned():
    soup = VERTICES[FACES[:, ::-1]].reshape(-1, 3)
    faces = welded(soup, np.arange(len(soup)).reshape(-1, 3))
    assert raw(soup, Lidded.of(soup, faces).faces).volume == pytest.approx(BALL.volume)


def test_only_a_flat_face_with_a_sharp_rim_is_a_cap():
    vertices, faces, _ = in_box(VERTICES, FACES, np.array([[-2, -2, -0.3], [2, 2, 2]]))
    closed = Lidded.of(vertices, faces).faces
    (cap,) = Lidded.of(vertices, closed).caps
    assert cap.tolist() == list(range(len(faces), len(closed))) and not Lidded.of(VERTICES, FACES).caps


@pytest.mark.parametrize("flaw", ["none", "hole", "flipped face", "doubled face"])
def test_a_union_joins_up_despite_a_flaw_elsewhere(flaw):
    far = VERTICES[FACES].mean(axis=1)[:, 0].argmin()
    others = np.delete(FACES, far, axis=0)
    faces = {
        "none": FACES,
        "hole": others,
        "flipped face": np.vstack([others, FACES[far, ::-1]]),
        "doubled face": np.vstack([FACES, FACES[far]]),
    }[flaw]
    both = union(VERTICES, faces, box((1, 0.3, 0.3), (1.1, 0, 0)))
    assert both.vertices[:, 0].max() == 1.6 and (both.sources == ADDED).any()
    assert np.linalg.norm(both.vertices, axis=1).min() > 0.95
    assert raw(both.vertices, both.faces).is_volume == (flaw == "none")
