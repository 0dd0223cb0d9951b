"""Compiled code does not check its indices, so any input must give a result or a clear error.

Run with NUMBA_BOUNDSCHECK=1, these tests also catch a stray index that happens not to crash.
"""

from contextlib import suppress

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from shapes import box, raw, sphere

from bestiary.body.nearest import closest, sums_near
from bestiary.errors import BestiaryError
from bestiary.mesh.decimation import decimate
from bestiary.mesh.sampling import farthest_points
from bestiary.mesh.triangles import face_areas
from bestiary.mesh.voxels import Voxels
from bestiary.metrics import chamfer, chamfer_matrix
from bestiary.sdf.interior import edge_crossings
from bestiary.sdf.narrow_band import BAND, signed
from bestiary.sdf.repair import joined, through
from bestiary.sdf.thickening import thicken

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)

ORDINARY = st.floats(-3, 12) | st.integers(-1, 9).map(float)
FINITE = ORDINARY | st.sampled_from([1e-300, -40.0, 1e9, -1e19, 1e39, -1e300])
NUMBERS = FINITE | st.sampled_from([np.nan, np.inf, -np.inf])
CELLS = st.tuples(*[st.integers(1, 9)] * 3)
FIELDS = arrays(np.float32, CELLS, elements=st.floats(-3, 3, width=32) | st.sampled_from([np.nan, np.inf]))


def clouds(fewest=0):
    rows = st.tuples(st.integers(fewest, 10), st.just(3))
    return st.one_of([arrays(float, rows, elements=kind, fill=st.nothing()) for kind in (ORDINARY, FINITE, NUMBERS)])


@st.composite
def soups(draw):
    vertices = draw(clouds(1))
    corners = st.integers(0, len(vertices) - 1)
    return vertices, draw(arrays(np.int64, (draw(st.integers(0, 14)), 3), elements=corners, fill=st.nothing()))


@pytest.mark.parametrize(
    "radius, centre", [(14, (9.5, 9.5, 9.5)), (8, (0, 19, 3)), (9.4, (9.5, 9.5, 9.5)), (4, (90,) * 3)]
)
def test_a_sphere_that_leaves_the_grid_has_its_true_distances(radius, centre):
    mesh = sphere(radius, centre)
    truth = np.linalg.norm(np.moveaxis(np.indices((20, 20, 20)), 0, -1) - centre, axis=3) - radius
    assert signed(np.array(mesh.vertices), np.array(mesh.faces), (20, 20, 20)) == pytest.approx(
        truth.clip(-BAND, BAND), abs=0.1
    )


def test_a_grid_deep_within_a_huge_box_is_all_inside():
    mesh = box((1e12,) * 3)
    assert (signed(np.array(mesh.vertices), np.array(mesh.faces), (4, 5, 6)) == -BAND).all()


@seeded
@given(soups(), CELLS)
def test_any_triangles_give_a_truncated_field_or_an_error(soup, cells):
    vertices, faces = soup
    assert edge_crossings(vertices, faces, cells).shape == (3, *cells)
    if np.isfinite(vertices[faces]).all():
        values = signed(vertices, faces, cells)
        assert values.shape == cells and np.abs(values).max() <= BAND
    else:
        with pytest.raises(BestiaryError, match="NaN or infinite"):
            signed(vertices, faces, cells)


@pytest.mark.parametrize("corner", [-1, 3, 2**40])
def test_a_face_with_a_missing_vertex_is_an_error(corner):
    vertices, faces = np.eye(3), np.array([[0, 1, corner]])
    for call in (
        lambda: face_areas(vertices, faces),
        lambda: signed(vertices, faces, (4, 4, 4)),
        lambda: Voxels.of(vertices, faces, 4),
        lambda: decimate(raw(vertices, faces), 0),
    ):
        with pytest.raises(BestiaryError, match="does not exist"):
            call()


@seeded
@given(soups(), st.integers(0, 14))
def test_any_triangles_are_measured_voxelised_and_decimated(soup, budget):
    vertices, faces = soup
    assert (face_areas(vertices, faces) >= 0).all()
    voxels = Voxels.of(vertices, faces, 8)
    assert voxels.occupied.flat[voxels.cells].all()
    with suppress(BestiaryError):
        assert len(decimate(raw(vertices, faces), budget).faces) <= budget


@seeded
@given(clouds(), st.integers(0, 12), NUMBERS)
def test_farthest_points_are_rows_that_exist(points, count, closeness):
    with suppress(BestiaryError):
        rows = farthest_points(points, count, closeness)
        assert len(rows) == count and set(rows) <= set(range(len(points)))


@seeded
@given(FIELDS, clouds(), clouds(), NUMBERS)
def test_any_field_is_thickened_and_repaired(values, points, extra, radius):
    assert thicken(values, radius).shape == joined(values).shape == values.shape
    assert np.isfinite(through(np.nan_to_num(values, posinf=3), points, extra)).all()


@seeded
@given(clouds(), clouds(), NUMBERS)
def test_closest_points_are_rows_that_exist(points, among, spread):
    points, among = torch.from_numpy(points).float(), torch.from_numpy(among).float()
    rows, gaps = closest(points, among)
    assert set(rows.tolist()) <= {0, *range(len(among))}
    sums = sums_near(points, among, torch.ones(len(among), 4), gaps, torch.ones(len(points)) * spread)
    assert sums.shape == (len(points), 4)
    with pytest.raises(BestiaryError, match="shape"):
        closest(points, among, torch.zeros(len(among) + 1))


@pytest.mark.parametrize("scale", [1e-30, 1, 1e30])
def test_the_chamfer_matrix_holds_in_any_units(scale):
    first, second = np.random.default_rng(0).normal(size=(2, 50, 3)) * scale
    assert chamfer_matrix([first], [second])[0, 0] / chamfer(first, second) == pytest.approx(1, rel=1e-5)
