import importlib.util
import io
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import trimesh
from mesh_files import BLUE, ORANGE, SQUARES, colour_at, halves, square, written
from scipy.spatial.transform import Rotation
from shapes import box, sphere

from bestiary import as_mesh, save
from bestiary.io.asset import read_asset
from bestiary.io.from_trimesh import surface_of
from bestiary.io.gltf.document import Document
from bestiary.io.gltf.writer import NOTE, Animation, GltfSkin, glb_bytes
from bestiary.io.materials import Material, Texture, map_textures

ROOT = Path(__file__).parents[2]
FAR = np.array([5e6, -3e6, 400])
STILL, QUARTER_TURN = [0, 0, 0, 1], [0, 0, 0.5**0.5, 0.5**0.5]


def reread(folder, *arguments, **options):
    return read_asset(written(folder, {"out.glb": glb_bytes(*arguments, **options)}))


@pytest.mark.parametrize("name", [name for name in SQUARES if name != "square.fbx"])
def test_every_format_keeps_its_texture_in_a_glb(tmp_path, name):
    save(square(tmp_path, name), tmp_path / "out.glb")
    asset = read_asset(tmp_path / "out.glb")
    assert asset.mesh.area == 1 and asset.surfaces[0].material.texture.content == halves()
    assert [colour_at(asset, (0.5, height, 0)) for height in (0.9, 0.1)] == [ORANGE, BLUE]


def test_a_material_survives_whole(tmp_path):
    placed = {"texCoord": 1, "extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "rotation": 1}}}
    settings = {
        "pbrMetallicRoughness": {"baseColorTexture": Texture(halves("JPEG"), {"wrapS": 33071}, placed)},
        "normalTexture": Texture(halves(), settings={"scale": 0.5}),
        "extensions": {"KHR_materials_sheen": {"sheenColorTexture": Texture(halves("WEBP"))}},
        "alphaMode": "MASK",
        "alphaCutoff": 0.3,
        "doubleSided": True,
    }
    (surface,) = read_asset(square(tmp_path, "square.obj")).surfaces
    surface = replace(surface, material=Material("Mane", settings), uvs=(*surface.uvs, surface.uvs[0] / 2))
    (found,) = reread(tmp_path, "horse", [surface]).surfaces

    def plain(material):
        return material.name, map_textures(material.settings, lambda one: (one.content, one.sampler, one.settings))

    assert plain(found.material) == plain(surface.material)
    assert np.array_equal(found.uvs[1][found.faces], surface.uvs[1])
    assert np.array_equal(found.normals[found.faces], surface.normals)
    assert found.tangents.tolist() == [[1, 0, 0, 1]] * 4
    used = Document(tmp_path / "out.glb").json["extensionsUsed"]
    assert used == ["EXT_texture_webp", "KHR_materials_sheen", "KHR_texture_transform"]


def test_an_image_that_gltf_does_not_allow_becomes_png(tmp_path):
    surface = replace(surface_of(box((1, 1, 1))), material=Material.of(texture=Texture(halves("BMP"))))
    texture = reread(tmp_path, "a", [surface]).surfaces[0].material.texture
    assert texture.content.startswith(b"\x89PNG") and texture.texels[0, 0, :3].tolist() == ORANGE


def test_things_are_named_for_the_animal(tmp_path):
    mesh = box((1, 1, 1))
    save(mesh, tmp_path / "brick.glb")
    mesh.metadata[NOTE] = {"species": {"horse": 0.5, "zebra": 0.5}}
    save(mesh, tmp_path / "a.glb")
    for file, name in (("brick.glb", "brick"), ("a.glb", "horse-zebra")):
        (one,) = read_asset(tmp_path / file).surfaces
        assert (one.node_name, one.mesh_name, one.material.name) == (name, name, f"{name}_coat")
    parts = [replace(surface_of(mesh), material=Material(name)) for name in ("Material.001", "Eyes", "")]
    names = [one.material.name for one in reread(tmp_path, "cat", parts).surfaces]
    assert names == ["cat_coat", "Eyes", "cat_coat_3"]


@pytest.mark.parametrize("offset", [np.zeros(3), FAR])
@pytest.mark.parametrize("turned_at_rest", [False, True])
def test_a_clip_bends_a_skin_across_its_seams(tmp_path, offset, turned_at_rest):
    """The top of a post hangs from a joint at its middle, which turns a quarter as the root rises by 1."""
    post = surface_of(box((0.2, 2, 0.2), offset))
    post = replace(post, uvs=(np.random.default_rng(0).random((12, 3, 2)),))
    top = post.vertices[:, 1] > offset[1]
    rest = Rotation.from_quat([STILL, QUARTER_TURN if turned_at_rest else STILL])
    places = offset + [[0, -1, 0], [0, 0, 0]]
    skin = GltfSkin(["root", "neck"], [-1, 0], places, top[:, None].astype(int), np.full((8, 1), 0.5), rest.as_quat())
    rotations = np.array([rest.as_quat(), (Rotation.from_quat([STILL, QUARTER_TURN]) * rest).as_quat()])
    clip = Animation("nod", np.array([0, 1]), rotations, places[0] + [[0, 0, 0], [0, 1, 0]], {"speed": 2})
    scene = reread(tmp_path, "post", [post], skin=skin, clips=[clip]).scene

    local = post.vertices - offset
    bent = np.where(top[:, None], Rotation.from_quat(QUARTER_TURN).apply(local), local) + (0, 1, 0)
    assert np.allclose(scene.pose()[scene.faces] - offset, local[post.faces], atol=1e-6)
    assert np.allclose(scene.pose(scene.clips[0], 1)[scene.faces] - offset, bent[post.faces], atol=1e-6)
    assert Document(tmp_path / "out.glb").json["animations"][0]["extras"] == {"speed": 2}


@pytest.mark.parametrize("suffix", ["glb", "obj", "ply", "stl"])
def test_a_mesh_far_from_the_origin_stays_whole(tmp_path, capsys, suffix):
    ball = sphere(1, FAR, 2)
    ball.visual.vertex_colors = ORANGE
    save(ball, path := tmp_path / f"far.{suffix}")
    moved = suffix == "stl"
    assert np.allclose(as_mesh(path).triangles + moved * FAR, ball.triangles, rtol=0, atol=1e-6)
    assert ("moved to the origin" in capsys.readouterr().err) == moved
    assert moved or colour_at(path, FAR) == ORANGE


def test_a_tiny_mesh_keeps_its_digits(tmp_path):
    save(sphere(1e-8, subdivisions=1), tmp_path / "a.obj")
    assert np.allclose(np.linalg.norm(as_mesh(tmp_path / "a.obj").vertices * 1e8, axis=1), 1)


@pytest.mark.parametrize("suffix", ["glb", "ply", "stl"])
def test_save_takes_a_scene_or_a_path(tmp_path, suffix):
    parts = [box((1, 1, 1)), box((1, 2, 3), (5, 0, 0))]
    parts[1].visual.face_colors = BLUE
    save(trimesh.Scene(parts), tmp_path / "scene.glb")
    save(str(tmp_path / "scene.glb"), path := tmp_path / f"copy.{suffix}")
    assert as_mesh(path).volume == pytest.approx(7)
    assert suffix == "stl" or colour_at(path, (5, 0, 0)) == BLUE


def test_a_generated_glb_of_format_1_keeps_its_extras(tmp_path):
    stored = ROOT / "tests/stored/format-1/bundled-horse.glb"
    save(stored, tmp_path / "copy.glb")
    assert read_asset(tmp_path / "copy.glb").extras == Document(stored).json["meshes"][0]["extras"] != {}


def test_the_converter_of_0_ad_moves_vertices_with_their_bones(tmp_path):
    spec = importlib.util.spec_from_file_location("zero_ad_to_glb", ROOT / "tools/zero_ad_to_glb.py")
    spec.loader.exec_module(tool := importlib.util.module_from_spec(spec))
    bones = np.array([[0, 255, 255, 255], [0, 255, 255, 255], [255] * 4], "u1")
    rest = np.array([[1.0, 0, 0, *QUARTER_TURN]])
    model = tool.Model(np.eye(3), np.zeros((3, 2)), bones, np.ones((3, 4)), np.array([[0, 1, 2]]), rest, {})
    clip = tool.animation_of("walk", np.array([rest, rest + [0, 2, 0, 0, 0, 0, 0]]))
    surfaces = [tool.Surface(model.positions, model.faces)]
    scene = reread(tmp_path, "a", surfaces, skin=tool.skin_of([model]), clips=[clip]).scene
    assert np.allclose(scene.pose(scene.clips[0], 1), np.eye(3) + [[0, 2, 0], [0, 2, 0], [0, 0, 0]], atol=1e-6)


def test_trimesh_keeps_the_colours_of_several_textures_when_it_joins_them(corpus):
    content = glb_bytes("horse", read_asset(corpus / "horse/bay.glb").surfaces)
    joined = trimesh.load_scene(io.BytesIO(content), "glb").to_mesh()
    red, _, blue, _ = joined.visual.to_color().vertex_colors.mean(axis=0)
    assert blue < red < 128
