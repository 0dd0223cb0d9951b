import io

import numpy as np
import pytest
import trimesh
from PIL import Image
from scipy.ndimage import gaussian_filter
from shapes import box, joined, raw, sphere, toy_animal

from bestiary import BestiaryError, save, signed_distance
from bestiary.mesh.rendering import draw, sheet
from bestiary.sdf.cleanup import finished, without_specks
from bestiary.sdf.grid import Field
from bestiary.sdf.meshing import NoSurface, to_mesh


def welded(mesh):
    return trimesh.Trimesh(mesh.vertices.astype(np.float32), mesh.faces)


@pytest.mark.parametrize("resolution", [16, 32])
def test_sphere_comes_back_where_it_was(resolution):
    field = signed_distance(sphere(2, (10, -3, 7)), resolution)
    radii = np.linalg.norm(to_mesh(field).vertices - (10, -3, 7), axis=1)
    assert np.abs(radii - 2).max() < 0.1 * field.spacing


@pytest.mark.parametrize("seed", range(12))
def test_noise_that_reaches_the_border_gives_a_closed_mesh(seed):
    values = gaussian_filter(np.random.default_rng(seed).normal(size=(14, 14, 14)), seed % 3 * 0.5)
    mesh = welded(to_mesh(Field((values * 4).round(seed % 2 * 3).astype(np.float32), np.zeros(3), 1.0)))
    assert mesh.is_watertight and mesh.is_winding_consistent and mesh.volume > 0


@pytest.mark.parametrize("value", [1, -1, np.nan])
def test_field_without_a_surface_is_refused(value):
    with pytest.raises(NoSurface):
        finished(Field(np.full((8, 8, 8), value, np.float32), np.zeros(3), 1.0))


def test_clean_up_removes_specks_and_cavities_but_no_limb():
    grid = toy_animal()
    grid[2, 40, 30], grid[14:17, 27:30, 25:30], grid[9:13, 18:20, 42:46] = True, False, False
    mesh = finished(Field(without_specks(np.where(grid, -1, 1).astype(np.float32)), np.zeros(3), 1.0))
    assert mesh.body_count == 2 and all(part.volume > 100 for part in mesh.split())


@pytest.mark.parametrize("budget", [100, 501, 3000])
def test_face_budget_keeps_the_mesh_closed_and_its_shape(horse, budget):
    field = signed_distance(horse, 64)
    full, lean = finished(field), welded(finished(field, budget))
    assert budget - 2 < len(lean.faces) <= budget
    assert lean.is_watertight and lean.euler_number == full.euler_number
    assert lean.volume == pytest.approx(full.volume, rel=0.2 if budget == 100 else 0.04)


@pytest.mark.parametrize("kind", ["glb", "obj", "stl", "ply"])
def test_files_are_closed_outward_and_not_mirrored(tmp_path, kind):
    knobbed = joined(box((1, 2, 3)), sphere(0.4, (0.5, 1, 1.5)))
    save(to_mesh(signed_distance(knobbed, 32)), tmp_path / f"shape.{kind}")
    mesh = welded(trimesh.load_mesh(tmp_path / f"shape.{kind}"))
    assert mesh.is_watertight and mesh.volume > 5.5
    assert np.allclose(mesh.bounds, knobbed.bounds, atol=0.05)
    with pytest.raises(BestiaryError, match="already exists"):
        save(knobbed, tmp_path / f"shape.{kind}")


def test_drawing_shows_a_disc_for_a_sphere_however_it_is_wound():
    ball = sphere()
    for mesh in (ball, raw(ball.vertices, ball.faces[:, ::-1])):
        covered = (np.asarray(draw(mesh)) < 250).any(axis=2)
        assert covered.mean() == pytest.approx(np.pi * 0.44**2, abs=0.02)
    assert Image.open(io.BytesIO(sheet([draw(ball, size=50)] * 5, 3))).size == (150, 100)
