import base64
import json

import DracoPy
import meshopt
import numpy as np
import pytest
from mesh_files import BLUE, ORANGE, colour_at, halves
from shapes import box

from bestiary import BestiaryError, as_mesh
from bestiary.io.asset import read_asset
from bestiary.io.gltf.scene import GltfScene

TRIANGLE = [[0, 0, 0], [1, 0, 0], [0, 1, 0]]
QUARTER_TURN = [0, 0, 0.5**0.5, 0.5**0.5]


class Builder:
    """A glTF file with one triangle on node 0, to alter."""

    def __init__(self, path):
        self.path, self.buffer = path, b""
        self.json = {"asset": {"version": "2.0"}, "accessors": [], "bufferViews": [], "nodes": [{"mesh": 0}]}
        self.primitive = {"attributes": {"POSITION": self.accessor(TRIANGLE)}}
        self.json["meshes"] = [{"primitives": [self.primitive]}]

    def view(self, content, **extra):
        self.json["bufferViews"].append(
            {"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(content)} | extra
        )
        self.buffer += content + b"\0" * (-len(content) % 4)
        return len(self.json["bufferViews"]) - 1

    def accessor(self, rows, kind="<f4", **extra):
        rows = np.array(rows, kind).reshape(len(rows), -1)
        shape = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[rows.shape[1]]
        component = {"<f4": 5126, "u1": 5121, "<i2": 5122, "<u2": 5123}[kind]
        entry = {"bufferView": self.view(rows.tobytes()), "count": len(rows), "type": shape, "componentType": component}
        self.json["accessors"].append(entry | extra)
        return len(self.json["accessors"]) - 1

    def animate(self, node, path, keys, interpolation="LINEAR"):
        sampler = {"input": self.accessor([0, 2]), "output": self.accessor(keys), "interpolation": interpolation}
        channel = {"sampler": 0, "target": {"node": node, "path": path}}
        self.json["animations"] = [{"channels": [channel], "samplers": [sampler]}]

    def paint(self, image, uv, sampler=None, use=None, texture=None):
        self.primitive["material"] = 0
        self.primitive["attributes"]["TEXCOORD_0"] = self.accessor([uv] * 3)
        self.json |= {
            "images": [{"bufferView": self.view(image)}],
            "samplers": [sampler or {}],
            "textures": [{"sampler": 0} | (texture or {"source": 0})],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0} | (use or {})}}],
        }

    def write(self, uri=None):
        embedded = "data:application/octet-stream;base64," + base64.b64encode(self.buffer).decode()
        self.path.write_text(json.dumps(self.json | {"buffers": [{"uri": uri or embedded}]}))
        return self.path

    def posed(self, phase):
        rig = GltfScene(self.write())
        return rig.pose(rig.clips[0], phase)


@pytest.fixture
def gltf(tmp_path):
    return Builder(tmp_path / "model.gltf")


def test_parents_move_children_and_only_the_shown_scene_counts(gltf):
    parent = {"children": [0], "rotation": QUARTER_TURN, "scale": [-2, 1, 1], "translation": [0, 0, 5]}
    gltf.json |= {"nodes": [{"mesh": 0}, parent, {"mesh": 0}], "scenes": [{"nodes": [2]}, {"nodes": [1]}], "scene": 1}
    assert np.allclose(as_mesh(gltf.write()).vertices, [[0, 0, 5], [0, -2, 5], [-1, 0, 5]])


def test_skin_blends_joints_and_ignores_its_own_node(gltf):
    gltf.json["nodes"] = [{"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {}, {"translation": [1, 0, 0]}]
    unbind = np.eye(4)
    unbind[3, 0] = -1
    gltf.json["skins"] = [{"joints": [1, 2], "inverseBindMatrices": gltf.accessor([np.eye(4), unbind])}]
    gltf.primitive["attributes"] |= {
        "JOINTS_0": gltf.accessor([[0, 1, 0, 0]] * 3, "u1"),
        "WEIGHTS_0": gltf.accessor([[255, 0, 0, 0], [0, 255, 0, 0], [127, 127, 0, 0]], "u1", normalized=True),
    }
    gltf.animate(2, "translation", [[1, 0, 0], [1, 0, 4]])
    assert np.allclose(gltf.posed(0.5), [[0, 0, 0], [1, 0, 2], [0, 1, 1]])


def test_rotation_takes_the_short_way_at_constant_speed(gltf):
    gltf.animate(0, "rotation", [[0, 0, 0, 1], np.negative(QUARTER_TURN)])
    assert np.allclose(gltf.posed(1 / 3)[1], [np.cos(np.pi / 6), 0.5, 0], atol=1e-6)


@pytest.mark.parametrize(
    ("interpolation", "heights", "expected"),
    [("STEP", [1, 5], 1), ("LINEAR", [1, 5], 3), ("CUBICSPLINE", [0, 0, 0, 12, 8, 0], 1)],
)
def test_interpolation(gltf, interpolation, heights, expected):
    gltf.animate(0, "translation", [[0, height, 0] for height in heights], interpolation)
    assert gltf.posed(0.5)[0, 1] == pytest.approx(expected)


def test_sparse_morph_target_at_rest_and_animated(gltf):
    indices = {"bufferView": gltf.view(bytes([2])), "componentType": 5121}
    values = {"bufferView": gltf.view(np.array([0, 4, 0], "<f4").tobytes())}
    target = gltf.accessor(TRIANGLE, sparse={"count": 1, "indices": indices, "values": values})
    del gltf.json["accessors"][target]["bufferView"]
    gltf.primitive["targets"], gltf.json["meshes"][0]["weights"] = [{"POSITION": target}], [0.25]
    gltf.animate(0, "weights", [0, 1])
    assert as_mesh(gltf.write()).vertices[:, 1].tolist() == [0, 0, 2]
    assert gltf.posed(0.5)[:, 1].tolist() == [0, 0, 3]


def test_quantised_padded_positions_in_a_strip(gltf):
    corners = np.array([[0, 0, 0, 0], [1, 0, 0, 0], [0, 1, 0, 0], [1, 1, 0, 0]]) * 32767
    gltf.primitive |= {
        "attributes": {"POSITION": gltf.accessor(corners, "<i2", normalized=True, type="VEC3")},
        "mode": 5,
    }
    gltf.json["bufferViews"][-1]["byteStride"] = 8
    mesh = as_mesh(gltf.write())
    assert mesh.area == pytest.approx(1) and mesh.is_winding_consistent


def test_draco(gltf):
    mesh = box((1, 2, 3))
    packed = gltf.view(DracoPy.encode(np.array(mesh.vertices), np.array(mesh.faces)))
    gltf.primitive["extensions"] = {"KHR_draco_mesh_compression": {"bufferView": packed, "attributes": {"POSITION": 0}}}
    assert as_mesh(gltf.write()).volume == pytest.approx(6, rel=1e-3)


def test_lines_are_skipped_aloud(gltf, capsys):
    gltf.json["meshes"][0]["primitives"].append(gltf.primitive | {"mode": 3})
    assert len(as_mesh(gltf.write()).faces) == 1 and "skipped 1" in capsys.readouterr().err
    gltf.primitive["mode"] = 0
    with pytest.raises(BestiaryError, match="no triangles"):
        as_mesh(gltf.write())


def test_buffer_beside_the_file(gltf, tmp_path):
    with pytest.raises(BestiaryError, match="my data.bin is missing"):
        as_mesh(gltf.write("my%20data.bin"))
    (tmp_path / "my data.bin").write_bytes(gltf.buffer)
    assert as_mesh(gltf.path).area == 0.5


@pytest.mark.parametrize("uri", ["http://localhost:9/a.bin", "//localhost/a.bin", "file:///a.bin"])
def test_no_url_is_fetched(gltf, uri):
    with pytest.raises(BestiaryError, match="no URL is fetched"):
        as_mesh(gltf.write(uri))


def test_nodes_in_a_loop_are_refused(gltf):
    gltf.json |= {"nodes": [{"mesh": 0, "children": [1]}, {"children": [0]}], "scenes": [{"nodes": [0]}]}
    with pytest.raises(BestiaryError, match="tree"):
        as_mesh(gltf.write())


def transform(**settings):
    return {"use": {"extensions": {"KHR_texture_transform": settings}}}


@pytest.mark.parametrize(
    ("uv", "settings", "colour"),
    [
        ((0.5, 1.25), {}, ORANGE),
        ((0.5, 1.25), {"sampler": {"wrapT": 33648}}, BLUE),
        ((0.5, -0.25), {"sampler": {"wrapT": 33071}}, ORANGE),
        ((0.5, 0.25), transform(offset=[0, 0.5]), BLUE),
        ((0.5, 0.25), transform(scale=[1, 3]), BLUE),
        ((0.25, 0.25), transform(rotation=np.pi / 2), BLUE),
    ],
)
def test_textures_wrap_and_are_transformed(gltf, uv, settings, colour):
    gltf.paint(halves(), uv, **settings)
    assert colour_at(gltf.write(), (0, 0, 0)) == colour


def test_webp_texture(gltf):
    gltf.paint(halves("WEBP"), (0.5, 0.75), texture={"extensions": {"EXT_texture_webp": {"source": 0}}})
    assert colour_at(gltf.write(), (0, 0, 0)) == BLUE


@pytest.mark.parametrize("image", [b"DDS?", halves()[:45]], ids=["unknown", "cut short"])
def test_an_undecodable_texture_costs_only_a_note(gltf, capsys, image):
    gltf.paint(image, (0, 0))
    asset = read_asset(gltf.write())
    assert asset.mesh.area == 0.5 and asset.colours(np.random.default_rng(0)) is None
    assert "colours are left out" in capsys.readouterr().err


def test_meshopt(gltf):
    packed = meshopt.encode_gltf_buffer(np.array(TRIANGLE, "<f4") * 2, "ATTRIBUTES")
    view = gltf.json["bufferViews"][gltf.view(packed)] | {"count": 3, "byteStride": 12, "mode": "ATTRIBUTES"}
    gltf.json["bufferViews"][0]["extensions"] = {"EXT_meshopt_compression": view}
    assert as_mesh(gltf.write()).area == 2


def test_instancing_extension(gltf):
    places = {"TRANSLATION": gltf.accessor([[0, 0, 1], [0, 0, 3]])}
    gltf.json["nodes"][0] |= {"scale": [1, 1, 2], "extensions": {"EXT_mesh_gpu_instancing": {"attributes": places}}}
    assert as_mesh(gltf.write()).bounds[:, 2].tolist() == [2, 6]


def test_points_alone_are_a_cloud(gltf):
    gltf.primitive["mode"], gltf.json["nodes"][0]["translation"] = 0, [0, 0, 2]
    assert read_asset(gltf.write()).points.tolist() == [[0, 0, 2], [1, 0, 2], [0, 1, 2]]


def test_instances_count_towards_the_limits_before_any_is_read(gltf):
    gltf.json["accessors"][0]["count"] = 1_000_000
    gltf.primitive["indices"] = gltf.accessor([0, 1, 2], "<u2")
    gltf.json["nodes"] *= 100
    with pytest.raises(BestiaryError, match="100,000,000 vertices is over the limit"):
        as_mesh(gltf.write())


def test_a_selection_is_posed_without_what_was_left_out(gltf):
    gltf.json["nodes"].append({"mesh": 0, "translation": [5, 0, 0]})
    gltf.animate(1, "translation", [[5, 0, 0], [5, 0, 4]])
    scene = read_asset(gltf.write()).select(np.array([False, True])).scene
    assert scene.faces.tolist() == [[0, 1, 2]] and scene.skin().shape == (3, 2)
    assert np.allclose(scene.pose(scene.clips[0], 0.5), np.add(TRIANGLE, (5, 0, 2)))


def test_positions_of_two_values_are_refused(gltf):
    gltf.json["accessors"][0]["type"] = "VEC2"
    with pytest.raises(BestiaryError, match="wrong number of values"):
        as_mesh(gltf.write())


@pytest.mark.parametrize("settings", [{"sampler": "repeat"}, {"use": {"texCoord": 10**9}}, transform(scale=[1, 2, 3])])
def test_a_damaged_material_fails_while_its_file_can_be_named(gltf, settings):
    gltf.paint(halves(), (0, 0), **settings)
    with pytest.raises(BestiaryError, match="model.gltf: .*damaged"):
        as_mesh(gltf.write())
