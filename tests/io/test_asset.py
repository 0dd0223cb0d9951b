from dataclasses import replace

import numpy as np
import pytest
import trimesh
from mesh_files import ORANGE, colour_at, written
from PIL import Image
from shapes import box

from bestiary import BestiaryError
from bestiary.io.asset import Asset, read_asset
from bestiary.io.from_trimesh import surface_of
from bestiary.io.materials import Material, Texture
from bestiary.io.surfaces import Surface
from bestiary.io.visibility import CLEAR_SPLATS, CLEAR_TEXELS, COLLISION_HULL, INVISIBLE_MATERIAL

BODY = surface_of(box((1, 1, 1)))
SQUARE = np.array([[0.0, 0, 2], [1, 0, 2], [1, 1, 2], [0, 1, 2]])


def card(solid_columns, alpha_mode="MASK", states_alpha=True):
    """Of ten columns, some are orange and the rest clear green."""
    image = Image.new("RGBA", (10, 1), (0, 255, 0, 0))
    image.paste((*ORANGE, 255), (0, 0, solid_columns, 1))
    material = Material("", Material.of(texture=Texture.of(image)).settings | {"alphaMode": alpha_mode}, states_alpha)
    return Surface(SQUARE, np.array([[0, 1, 2], [0, 2, 3]]), material, uvs=(SQUARE[:, :2],))


def hidden(*surfaces):
    visibility = Asset("a", "a", list(surfaces)).visibility
    assert np.array_equal(~visibility.mask, sum(visibility.hidden.values(), np.zeros_like(visibility.mask)))
    return {reason: int(mask.sum()) for reason, mask in visibility.hidden.items()}


@pytest.mark.parametrize(
    "name", ["UCX_Horse_01", "horse-convcolonly", "Horse_colonly.001", "BodyCollider", "collision"]
)
def test_collision_hulls_are_known_by_their_names(name):
    assert hidden(BODY, replace(BODY, node_name=name)) == {COLLISION_HULL: 12}


@pytest.mark.parametrize("name", ["collie", "collar", "horse-col", "Colt", "coat_colour"])
def test_other_names_are_visible(name):
    assert hidden(BODY, replace(BODY, mesh_name=name)) == {}


def test_materials_and_texels_that_do_not_show():
    assert hidden(BODY, replace(BODY, material=Material.of(opacity=0))) == {INVISIBLE_MATERIAL: 12}
    assert hidden(BODY, card(2)) == hidden(BODY, card(2, "BLEND")) == {CLEAR_TEXELS: 2}
    assert hidden(BODY, card(9), card(0, "OPAQUE"), replace(BODY, material=Material.of(opacity=0.3))) == {}


def test_an_alpha_of_no_stated_meaning_counts_only_where_it_looks_like_a_card():
    assert hidden(BODY, card(2, "OPAQUE", states_alpha=False)) == {CLEAR_TEXELS: 2}
    assert hidden(BODY, card(2, "OPAQUE"), card(0, "OPAQUE", states_alpha=False)) == {}


def test_a_file_with_nothing_visible_counts_whole():
    assert hidden(replace(BODY, node_name="collision")) == hidden(card(0)) == {}


def test_clear_texels_lend_no_colour():
    assert colour_at(Asset("a", "a", [card(2)]), (1, 0.5, 2)) == ORANGE


def test_splats_have_a_colour_and_may_be_clear(tmp_path):
    names = ["x", "y", "z", "f_dc_0", "f_dc_1", "f_dc_2", "opacity"]
    header = "ply\nformat ascii 1.0\nelement vertex 3\n" + "".join(f"property float {name}\n" for name in names)
    rows = "end_header\n0 0 0 2 -2 -2 3\nnan 0 0 0 0 0 3\n1 0 0 0 0 0 -6\n"
    asset = read_asset(written(tmp_path, {"a.ply": header + rows}))
    assert asset.mesh is None and asset.visibility.hidden[CLEAR_SPLATS].tolist() == [False, True]
    kept = asset.select(asset.visibility.mask)
    assert kept.points.tolist() == [[0, 0, 0]] and colour_at(kept, (1, 0, 0)) == [255, 0, 0]


def test_masks_follow_the_mesh_past_faces_of_no_area():
    spoilt = replace(BODY, faces=np.vstack([[[0, 0, 1]], BODY.faces]))
    asset = Asset("a", "a", [spoilt, card(1), BODY])
    assert asset.visibility.mask.tolist() == [True] * 12 + [False] * 2 + [True] * 12
    mask = np.random.default_rng(0).random(26) < 0.5
    assert np.array_equal(asset.select(mask).mesh.triangles, asset.mesh.triangles[mask])


def test_a_mirrored_instance_keeps_its_outside_out():
    scene = trimesh.Scene()
    scene.add_geometry(box((1, 2, 3)), transform=np.diag([-2.0, 1, 1, 1]))
    assert read_asset(scene).mesh.volume == pytest.approx(12)
    surface = BODY.with_normals().transformed(np.diag([-2.0, 1, 1, 1]))
    assert ((surface.normals * surface.vertices).sum(axis=1) > 0).all()


def test_arrays_are_clouds():
    assert read_asset([[0, 1, 2, 9], [np.nan, 0, 0, 9]]).points.tolist() == [[0, 1, 2]]
    assert len(read_asset(trimesh.PointCloud(SQUARE)).points) == 4
    with pytest.raises(BestiaryError, match=r"rows of x, y and z, not an array of shape \(4, 2\)"):
        read_asset(SQUARE[:, :2])
    with pytest.raises(BestiaryError, match="no triangles, only points"):
        read_asset(SQUARE).require_mesh()
