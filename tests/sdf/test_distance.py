import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation
from shapes import box, joined, nodes, overlap, raw, sphere, value_at

from bestiary import BestiaryError, signed_distance
from bestiary.metrics import is_one_piece
from bestiary.sdf.distance import on_grid
from bestiary.sdf.grid import Grid


def truncated(distances, field):
    return distances.clip(-3 * field.spacing, 3 * field.spacing)


def box_distance(points, extents):
    beyond = np.abs(points) - np.array(extents) / 2
    return np.linalg.norm(beyond.clip(0), axis=-1) + beyond.max(axis=-1).clip(max=0)


def test_sphere_has_its_true_distances():
    field = signed_distance(sphere(2, (5, -1, 3), 5), 48)
    truth = np.linalg.norm(nodes(field) - (5, -1, 3), axis=-1) - 2
    assert field.spacing == pytest.approx(4 / 48)
    assert np.abs(field.values - truncated(truth, field)).max() < 0.05 * field.spacing


@pytest.mark.parametrize("seed", range(4))
def test_turned_box_has_its_true_distances(seed):
    extents, turn = (1, 2, 3), Rotation.random(rng=seed)
    mesh = box(extents)
    field = signed_distance(raw(turn.apply(np.array(mesh.vertices)), mesh.faces), 40)
    truth = box_distance(nodes(field) @ turn.as_matrix(), extents)
    errors = np.abs(field.values - truncated(truth, field)) / field.spacing
    assert np.quantile(errors[np.abs(truth) < 2 * field.spacing], 0.99) < 0.01
    assert errors.max() < 0.3


@pytest.mark.parametrize("resolution", [15, 16, 17])
def test_sides_and_diagonals_that_meet_the_grid_flip_no_sign(resolution):
    field = signed_distance(box((1, 1, 1)), resolution)
    assert np.allclose(field.values, truncated(box_distance(nodes(field), (1, 1, 1)), field), atol=1e-5)


def without(mesh, gone):
    return raw(mesh.vertices, mesh.faces[~gone])


def soup(mesh, shake=0.0):
    corners = mesh.triangles.reshape(-1, 3)
    corners = corners + np.random.default_rng(0).normal(size=corners.shape) * shake * mesh.scale
    return raw(corners, np.arange(len(corners)).reshape(-1, 3))


def mixed(mesh):
    return raw(mesh.vertices, np.where(np.arange(len(mesh.faces))[:, None] % 3 == 0, mesh.faces[:, ::-1], mesh.faces))


def doubled(mesh):
    return raw(mesh.vertices, np.vstack([mesh.faces, mesh.faces[:, ::-1]]))


def holed(mesh):
    places = mesh.triangles_center[:: len(mesh.faces) // 5]
    return without(
        mesh, np.linalg.norm(mesh.triangles_center[:, None] - places, axis=2).min(axis=1) < 0.05 * mesh.scale
    )


def with_inner(mesh, inverted):
    inner = sphere(0.04 * mesh.scale, mesh.center_mass, 2)
    return joined(mesh, raw(inner.vertices, inner.faces[:, ::-1]) if inverted else inner)


def degenerate(mesh):
    far = mesh.bounds[1] + mesh.extents
    vertices, end = np.vstack([mesh.vertices, far, 2 * far - mesh.vertices[0]]), len(mesh.vertices)
    return raw(vertices, np.vstack([mesh.faces, [[0, 0, 0], [0, end, end], [0, end, end + 1]]]))


DAMAGE = {
    "holes": holed,
    "missing faces": lambda mesh: without(mesh, np.random.default_rng(0).random(len(mesh.faces)) < 0.05),
    "soup": soup,
    "shaken soup": lambda mesh: soup(mesh, 2e-4),
    "inverted": lambda mesh: raw(mesh.vertices, mesh.faces[:, ::-1]),
    "mixed": mixed,
    "doubled": doubled,
    "buried part": lambda mesh: with_inner(mesh, inverted=False),
    "cavity": lambda mesh: with_inner(mesh, inverted=True),
    "degenerate": degenerate,
    "all but holes at once": lambda mesh: soup(mixed(doubled(degenerate(with_inner(mesh, inverted=True))))),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_leaves_the_field_as_it_was(horse, kind):
    clean = horse.subdivide()
    assert overlap(signed_distance(clean, 96), signed_distance(DAMAGE[kind](clean), 96)) >= 0.97


@pytest.mark.parametrize(("scale", "offset"), [(1e-9, 0), (1e6, 0), (1, 1e7)])
def test_units_and_offset_do_not_matter(horse, scale, offset):
    clean, moved = signed_distance(horse), signed_distance(raw(horse.vertices * scale + offset, horse.faces))
    assert np.allclose(moved.origin, clean.origin * scale + offset, rtol=1e-9, atol=1e-6 * scale)
    assert np.quantile(np.abs(moved.values / moved.spacing - clean.values / clean.spacing), 0.9999) < 1e-3


def test_overlapping_parts_are_measured_to_their_outer_skin():
    field = signed_distance(joined(sphere(1, (-0.5, 0, 0)), sphere(1, (0.5, 0, 0))), 48)
    assert np.allclose(value_at(field, [[-0.5, 0, 0], [0, 0, 0], [0.5, 0, 0]]), -3 * field.spacing)


@pytest.mark.parametrize("wall", [0.002, 0.02, 0.3])
def test_hollow_shell_is_filled(wall):
    inner = sphere(1 - wall)
    shell = joined(sphere(), raw(inner.vertices, inner.faces[:, ::-1]))
    assert overlap(signed_distance(sphere()), signed_distance(shell)) > 0.995


def test_a_cup_and_a_ring_stay_open():
    cup = trimesh.creation.revolve([[0, 0], [1, 0], [1, 3], [0.8, 3], [0.8, 0.2], [0, 0.2]])
    assert (value_at(signed_distance(cup), [[0, 0, 0.5], [0.9, 0, 1.5]]) > 0).tolist() == [True, False]
    assert value_at(signed_distance(trimesh.creation.torus(1, 0.3)), [0, 0, 0]) > 0


def test_detached_parts_are_kept():
    horns = [(-1.5, 1, 0), (1.5, 1, 0)]
    assert (value_at(signed_distance(joined(sphere(), *(sphere(0.2, at) for at in horns))), horns) < 0).all()


def test_thin_parts_grow_and_thick_ones_do_not():
    ear = raw([[0, 0.5, -0.3], [0, 0.5, 0.3], [0.1, 1.8, 0.3], [0.1, 1.8, -0.3]], [[0, 1, 2], [0, 2, 3]])
    tail = trimesh.creation.cylinder(0.005, segment=[[0, 0, 0.9], [0.2, 0.3, 3]])
    mesh, grid = joined(sphere(), ear, tail), Grid()
    values, origin, spacing = on_grid(mesh, grid)
    field = grid.field(values, origin, spacing)
    assert is_one_piece(values)
    assert (value_at(field, [[0.09, 1.7, 0], [0.19, 0.285, 2.895]]) < 0).all()
    assert np.abs(value_at(field, [[1, 0, 0], [0, -1, 0], [0, 0, -1]])).max() < 0.05 * spacing
    assert value_at(signed_distance(mesh), [0.09, 1.7, 0]) >= 0


@pytest.mark.parametrize("resolution", [0, 513])
def test_resolution_has_limits(resolution):
    with pytest.raises(BestiaryError, match="resolution"):
        signed_distance(sphere(), resolution)
