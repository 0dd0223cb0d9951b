import numpy as np
import pytest
import trimesh
from PIL import Image, ImageDraw
from scipy.sparse.csgraph import connected_components

import bestiary
from bestiary import BestiaryError
from bestiary.io.asset import read_asset
from bestiary.io.gltf.writer import NOTE


def colours(mesh):
    return np.array(mesh.visual.vertex_colors[:, :3], float)


def texels(mesh, count=20_000):
    """Points spread evenly over a textured mesh, and their colours."""
    points, faces = trimesh.sample.sample_surface(mesh, count, seed=0)
    weights = trimesh.triangles.points_to_barycentric(mesh.triangles[faces], points)
    uv = np.einsum("pc,pcx->px", weights, mesh.visual.uv[mesh.faces[faces]])
    return points, trimesh.visual.uv_to_color(uv, mesh.visual.material.baseColorTexture)[:, :3].astype(float)


@pytest.fixture(scope="module")
def blue_horse(bundled):
    return bundled.generate(1, "horse", "stand", 0, coat="blue with white socks")[0]


def test_a_horse_is_the_colour_asked_for_with_socks_on_all_four_legs(blue_horse):
    assert np.median(colours(blue_horse), axis=0) == pytest.approx((52, 100, 200), abs=25)
    x, y, z = (blue_horse.vertices[colours(blue_horse).min(axis=1) > 190] - blue_horse.centroid * (1, 0, 1)).T
    assert y.max() < 0.3 * blue_horse.extents[1] and len(set(zip(x > 0, z > 0, strict=True))) == 4


@pytest.mark.parametrize("species", ["horse", "lion", {"cow": 1, "wolf": 1}])
def test_a_face_has_one_eye_on_each_side_and_no_more(bundled, species):
    (mesh,) = bundled.generate(1, species, "stand", 0, coat="white, white nose, red eyes", texture=1024, faces=3000)
    points, found = texels(mesh, 300_000)
    iris = points[(found[:, 0] > 130) & (found[:, 1] < 70)]
    count, eye = connected_components(np.linalg.norm(iris[:, None] - iris, axis=2) < 0.012 * mesh.extents.max())
    assert count == 2
    first, second = (iris[eye == number].mean(axis=0) for number in range(2))
    assert np.abs(first - second).argmax() == 0 and first[2] > mesh.bounds[1, 2] - 0.2 * mesh.extents[2]


def test_stripes_are_black_and_white_with_few_faces_and_the_sides_differ(bundled):
    (zebra,) = bundled.generate(1, "horse", "stand", 0, coat="zebra", faces=1500, texture=1024)
    points, found = texels(zebra)
    dark, light = found.mean(axis=1) < 70, found.mean(axis=1) > 180
    assert len(zebra.faces) <= 1500 and min(dark.mean(), light.mean()) > 0.3 and (dark | light).mean() > 0.85
    mirrored = trimesh.PointCloud(points).kdtree.query(points * (-1, 1, 1))[1]
    assert (dark != dark[mirrored]).mean() > 0.25
    assert trimesh.Trimesh(zebra.vertices, zebra.faces).is_watertight


def test_relatives_keep_the_coat_through_a_file(bundled, blue_horse, tmp_path):
    bestiary.save(blue_horse, tmp_path / "blue.glb")
    (relative,) = bundled.vary(tmp_path / "blue.glb", seed=0)
    assert np.median(colours(relative), axis=0) == pytest.approx(np.median(colours(blue_horse), axis=0), abs=5)
    (red,) = bundled.generate(1, "horse", "stand", 1, coat="red")
    (between,) = bundled.interpolate(blue_horse, red, shares=[0.5])
    ends = [np.median(colours(mesh), axis=0) for mesh in (blue_horse, red)]
    assert np.median(colours(between), axis=0) == pytest.approx(np.mean(ends, axis=0), abs=8)


def test_a_picture_gives_its_coat(bundled):
    picture = Image.new("RGB", (300, 200), "white")
    ImageDraw.Draw(picture).ellipse((40, 40, 260, 160), fill=(40, 140, 120))
    (cow,) = bundled.generate(1, "cow", seed=0, coat=picture)
    assert np.median(colours(cow), axis=0) == pytest.approx((40, 140, 120), abs=22)


def test_a_damaged_coat_in_a_note_is_refused(bundled, blue_horse):
    damaged = blue_horse.copy()
    damaged.metadata[NOTE]["drawn"][0]["size"] = 1e-9
    with pytest.raises(BestiaryError, match="size of the pattern"):
        bundled.vary(damaged)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"coat": "blak"}, "'blak' is not known"),
        ({"coat": ""}, "not known"),
        ({"coat": "missing.jpg"}, "missing.jpg"),
        ({"texture": 10**6}, "texture's size"),
        ({"texture": 256, "colour": False}, "either a texture or no colour"),
    ],
)
def test_bad_coats_and_textures_are_refused(bundled, options, message):
    with pytest.raises(BestiaryError, match=message):
        bundled.generator("horse", **options)


def test_an_obj_has_its_material_and_pictures_beside_it(bundled, tmp_path):
    (fox,) = bundled.generate(1, "fox", seed=0, coat="green", faces=500, texture=128)
    bestiary.save(fox, tmp_path / "my fox.obj")
    names = {"my fox.obj", "my_fox.mtl", "my_fox_colour.jpg", "my_fox_normals.jpg"}
    assert {path.name for path in tmp_path.iterdir()} == names
    asset = read_asset(tmp_path / "my fox.obj")
    found = asset.colours(np.random.default_rng(0))(asset.mesh.vertices)
    assert asset.mesh.is_watertight and np.median(found, axis=0) == pytest.approx((64, 154, 68), abs=25)
    with pytest.raises(BestiaryError, match="my_fox_colour.jpg already exists"):
        bestiary.save(fox, tmp_path / "my_fox.obj")


def test_a_game_asset_is_textured_and_small(cli, tmp_path):
    assert cli("generate", "--species", "horse", "--seed", 0, "--rig", "-o", tmp_path).returncode == 0
    (path,) = tmp_path.glob("*.glb")
    (surface,) = read_asset(path).surfaces
    assert surface.material.texture.image().size == (1024, 1024) and "normalTexture" in surface.material.slots
    assert path.stat().st_size < 1.5e6
