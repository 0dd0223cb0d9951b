import numpy as np
import pytest
import trimesh
from shapes import sphere

import bestiary
from bestiary.io.asset import read_asset
from bestiary.mesh.decimation import decimate
from bestiary.mesh.rendering import View, render
from bestiary.mesh.srgb import to_srgb
from bestiary.mesh.vectors import unit
from bestiary.texture.atlas import unwrap
from bestiary.texture.baking import textured, textured_from


def by_position(points, normals=None):
    return 128 + 100 * points


def ramp():
    """A flat strip that winds twice round, so that from above it covers itself."""
    turn = np.linspace(0, 4 * np.pi, 120).repeat(2)
    radius = np.tile([0.1, 0.2], 120)
    vertices = np.column_stack([radius * np.cos(turn), 0.015 * turn, radius * np.sin(turn)])
    faces = np.concatenate([np.arange(0, 238, 2)[:, None] + corners for corners in ([0, 2, 1], [1, 2, 3])])
    # A far triangle makes the ramp small enough for one chart to reach all of it.
    far = [[3, 0, 0], [3, 0.1, 0], [3, 0, 0.1]]
    return trimesh.Trimesh(np.vstack([vertices, far]), np.vstack([faces, [240, 241, 242]]), process=False)


def random_places(surface, count=3000):
    random = np.random.default_rng(0)
    faces, weights = random.integers(len(surface.faces), size=count), random.dirichlet([0.3] * 3, count)
    return faces, weights, np.einsum("pc,pcx->px", weights, surface.vertices[surface.faces[faces]])


def uv_areas(uv):
    (du1, du2), (dv1, dv2) = (uv[:, 1:] - uv[:, :1]).T
    return (du1 * dv2 - du2 * dv1) / 2


@pytest.mark.parametrize("mesh", [sphere(), trimesh.creation.torus(0.7, 0.25), trimesh.creation.box(), ramp()])
def test_every_place_has_its_own_colour(mesh):
    size = np.abs(mesh.vertices[:240]).max()
    (surface,) = read_asset(textured(mesh, lambda points, _: by_position(points / size), 512)).surfaces
    faces, weights, points = random_places(surface)
    found = 255 * to_srgb(surface.colour_at(faces, weights)[:, :3])
    assert np.abs(found - by_position(points / size).clip(0, 255)).max() < 12


def test_charts_are_inside_the_square_and_none_is_mirrored():
    mesh = trimesh.creation.torus(0.7, 0.25)
    uv = unwrap(mesh.vertices, mesh.faces, 256)
    assert uv.min() > 0 and uv.max() < 1
    assert (uv_areas(uv) < 0).all() and -uv_areas(uv).sum() > 0.35


def test_many_loose_triangles_still_fit():
    vertices = np.random.default_rng(0).random((3000, 3))
    assert unwrap(vertices, np.arange(3000).reshape(-1, 3), 64).max() < 1


def test_twice_the_detail_is_four_times_the_texels():
    mesh = sphere()
    top = mesh.triangles_center[:, 1] > 0
    areas = uv_areas(unwrap(mesh.vertices, mesh.faces, 256, np.where(top, 2.0, 1.0))) / mesh.area_faces
    assert areas[top].mean() / areas[~top].mean() == pytest.approx(4, rel=0.1)


def test_seams_do_not_show_in_the_third_mipmap():
    mesh = textured(sphere(), by_position)
    small = np.asarray(mesh.visual.material.baseColorTexture.reduce(8), float)
    columns, rows = (mesh.visual.uv * 128).astype(int).T
    assert np.abs(small[127 - rows, columns] - by_position(mesh.vertices)).max() < 8


def test_a_saved_glb_is_closed_and_smooth_across_its_seams(tmp_path):
    bestiary.save(mesh := textured(sphere(), by_position, 128), tmp_path / "ball.glb")
    asset = read_asset(tmp_path / "ball.glb")
    (surface,) = asset.surfaces
    assert len(surface.vertices) > len(sphere().vertices) and trimesh.Trimesh(mesh.vertices, mesh.faces).is_watertight
    assert surface.normals == pytest.approx(unit(surface.vertices), abs=0.02)
    assert surface.material.texture.content.startswith(b"\xff\xd8")


def test_a_normal_map_gives_back_the_full_surface(tmp_path):
    full = sphere(subdivisions=5)
    full.vertices *= 1 + 0.015 * np.sin(14 * full.vertices[:, 1:2])
    coarse = decimate(sphere(), 300)
    bestiary.save(textured_from(coarse, full, lambda at: at(full.vertices.T).T + 9, 256, None), tmp_path / "a.glb")
    (surface,) = read_asset(tmp_path / "a.glb").surfaces
    faces, weights, points = random_places(surface)
    uv, normals, tangents = (
        np.einsum("pc,pcx->px", weights, values[surface.faces[faces]])
        for values in (surface.uvs[0], surface.normals, surface.tangents)
    )
    x, y, z = (2 * surface.material.slots["normalTexture"].at(uv)[:, :3] - 1).T[..., None]
    mapped = unit(x * tangents[:, :3] + y * np.cross(normals, tangents[:, :3]) * tangents[:, 3:] + z * normals)
    true = full.vertex_normals[full.kdtree.query(points)[1]]
    assert np.linalg.norm(mapped - true, axis=1).mean() < 0.4 * np.linalg.norm(unit(normals) - true, axis=1).mean()


def test_a_texture_is_drawn_like_the_same_colours_on_vertices():
    plain = sphere()
    plain.visual.vertex_colors = by_position(plain.vertices).astype(np.uint8)
    pictures = [render(mesh, 64, View()) for mesh in (plain, textured(sphere(), by_position, 256))]
    assert np.abs(np.subtract(*pictures, dtype=int)).max() < 6
