import numpy as np
import pytest
import trimesh
from PIL import Image
from shapes import box, sphere
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial, SimpleMaterial

import bestiary
from bestiary.io.asset import read_asset
from bestiary.io.gltf.document import Document
from bestiary.mesh.srgb import to_linear, to_srgb


def colours(mesh):
    return np.array(mesh.visual.vertex_colors[:, :3], float)


def test_known_values_of_srgb():
    assert to_linear(np.array([0, 0.04, 0.5, 1])) == pytest.approx([0, 0.003096, 0.214041, 1], abs=1e-6)
    assert to_srgb(to_linear(levels := np.arange(256) / 255)) == pytest.approx(levels)


@pytest.mark.parametrize("faces", [None, 3000])
def test_tigers_are_orange_and_zebras_striped(bundled, faces):
    tiger, zebra = (colours(bundled.generate(1, name, "walk", 0, faces=faces)[0]) for name in ("tiger", "zebra"))
    red, green, blue = np.median(tiger, axis=0)
    assert red > 1.15 * green > 1.3 * blue and np.percentile(tiger[:, 0], 3) < 0.65 * red
    assert min((zebra.mean(axis=1) < 90).mean(), (zebra.mean(axis=1) > 150).mean()) > 0.15


def test_horses_come_in_several_coats_and_colour_leaves_the_shape_alone(bundled):
    horses, (plain,) = bundled.generate(10, "horse", seed=0), bundled.generate(1, "horse", seed=0, colour=False)
    assert len({tuple(colours(horse).mean(axis=0) // 25) for horse in horses}) >= 3
    assert plain.visual.kind is None and np.array_equal(plain.vertices, horses[0].vertices)


def test_each_format_has_its_own_colour_space(bundled, tmp_path):
    (tiger,) = bundled.generate(1, "tiger", seed=0, faces=400)
    for suffix in ("glb", "ply", "obj"):
        bestiary.save(tiger, tmp_path / f"tiger.{suffix}")
    for suffix in ("ply", "obj"):
        assert np.array_equal(colours(trimesh.load_mesh(tmp_path / f"tiger.{suffix}", process=False)), colours(tiger))
    document = Document(tmp_path / "tiger.glb")
    stored = document.array(document.json["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"])
    assert stored == pytest.approx(to_linear(colours(tiger) / 255), abs=1e-6)


@pytest.mark.parametrize("suffix", ["glb", "obj", "ply"])
def test_sources_colours_are_read_the_right_way_up(tmp_path, suffix):
    ball, picture = sphere(), Image.new("RGB", (4, 4), (200, 100, 20))
    picture.paste((10, 60, 250), (0, 2, 4, 4))
    if suffix == "ply":
        ball.visual.vertex_colors = np.where(ball.vertices[:, 1:2] > 0, (200, 100, 20), (10, 60, 250))
    else:
        material = PBRMaterial(baseColorTexture=picture) if suffix == "glb" else SimpleMaterial(picture)
        ball.visual = TextureVisuals(ball.vertices[:, :2] * 0.45 + 0.5, material)
    ball.export(path := tmp_path / f"ball.{suffix}")
    found = read_asset(path).colours(np.random.default_rng(0))(np.array([[0, 1, 0], [0, -1, 0]]))
    assert found.tolist() == [[200, 100, 20], [10, 60, 250]]


def test_a_model_of_plain_meshes_has_no_colour(tmp_path):
    box((1, 2, 3)).export(tmp_path / "brick.glb")
    data = bestiary.prepare(tmp_path / "brick.glb", tmp_path / "data", poses=2, preset="tiny", up="y", forward="z")
    assert "colour" not in bestiary.train(data, tmp_path / "run", steps=1, batch=2).stages
