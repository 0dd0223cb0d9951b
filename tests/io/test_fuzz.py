"""A damaged file is read, or refused in plain words. Whatever is read can be used. FUZZ_ROUNDS=2000 looks harder."""

import base64
import json
import os
import random
import re
from dataclasses import replace

import numpy as np
import pytest
from mesh_files import SQUARE_DAE, SQUARE_MODEL, SQUARE_MTL, SQUARE_OBJ, SQUARE_PLY, halves, square, written, zipped
from shapes import box

from bestiary import BestiaryError
from bestiary.io.asset import read_asset
from bestiary.io.gltf.writer import Animation, GltfSkin, glb_bytes
from bestiary.io.materials import Material, Texture

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))
WORDS = [b"", b"0", b"-1", b"2", b"7", b"255", b"0.5", b"1e300", b"nan", b"99999999999", b"9" * 30, b"x", b"/", b"\n"]
VALUES = [None, 0, 1, 2, -1, 10**12, 0.5, 1e300, "", "VEC2", "SCALAR", "MASK", [], [0], [1, 2], {}, True]


def spoilt_bytes(content, chance):
    for _ in range(chance.randint(1, 2)):
        start = chance.randrange(len(content) + 1)
        numbers = [found.span() for found in re.finditer(rb"\d+", content)]
        if numbers and chance.random() < 0.6:
            start, end = chance.choice(numbers)
            content = content[:start] + chance.choice(WORDS) + content[end:]
        else:
            content = (
                content[:start]
                + chance.randbytes(chance.choice([0, 1, 4]))
                + content[start + chance.choice([1, 4, 30]) :]
            )
    return content


def spoilt_json(value, chance):
    if not isinstance(value, dict | list) or not value or chance.random() < 0.1:
        return chance.choice(VALUES)
    value = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.1:
        del value[key]
    else:
        value[key] = spoilt_json(value[key], chance)
    return value


def rigged_gltf(folder):
    (surface,) = read_asset(square(folder, "square.obj")).surfaces
    texture = Texture(halves(), {"wrapS": 33071}, {"extensions": {"KHR_texture_transform": {"scale": [1, 2]}}})
    material = Material.of(texture=texture, normal=texture, cut_out=True)
    skin = GltfSkin(["a", "b"], [-1, 0], np.eye(3)[:2], np.array([[0, 1]] * 4), np.ones((4, 2)))
    clip = Animation("walk", np.arange(2), np.tile([0, 0, 0, 1], (2, 2, 1)), np.eye(3)[:2])
    surface = replace(surface, material=material, colours=np.ones((4, 4)))
    content = glb_bytes("a", [surface], skin=skin, clips=[clip], extras={"a": 1})
    end = 20 + int.from_bytes(content[12:16], "little")
    buffer = {"uri": "data:," + base64.b64encode(content[end + 8 :]).decode()}
    return json.loads(content[20:end]) | {"buffers": [buffer]}


def exported(kind):
    content = box((1, 2, 3)).export(file_type=kind)
    return content.encode() if isinstance(content, str) else content


SEEDS = {
    "square.obj": SQUARE_OBJ.encode(),
    "square.mtl": (SQUARE_MTL + "d 1\nNs 10\nKe 0 0 0\nmap_d -s 1 1 -o 0 0 fur.png\nmap_Pr fur.png\n").encode(),
    "fur.png": halves(),
    "text.ply": SQUARE_PLY.encode(),
    "binary.ply": exported("ply"),
    "a.off": exported("off"),
    "text.stl": exported("stl_ascii"),
    "binary.stl": exported("stl"),
    "a.glb": exported("glb"),
    "a.dae": SQUARE_DAE.replace("instance_geometry", "instance_controller").replace('l="#square', 'l="#skin').encode(),
    "a.3mf": SQUARE_MODEL.encode(),
    "a.zip": zipped({"a.obj": SQUARE_OBJ}),
}


def assert_usable_or_refused(path):
    try:
        asset = read_asset(path)
    except BestiaryError as error:
        assert str(error).startswith(f"{path}: ") and "Error" not in str(error)
        return
    asset = asset.select(asset.visibility.mask)
    asset.colours(np.random.default_rng(0))
    assert np.isfinite(asset.points if asset.is_cloud else asset.mesh.vertices).all()
    if not asset.is_cloud:
        assert glb_bytes("a", asset.surfaces).startswith(b"glTF")


@pytest.fixture(autouse=True)
def few_colour_samples(monkeypatch):
    monkeypatch.setattr("bestiary.io.colours.SAMPLES", 50)
    monkeypatch.setattr("bestiary.io.visibility.PROBES_PER_FACE", 2)


@pytest.mark.parametrize("name", SEEDS)
def test_spoilt_bytes(tmp_path, name):
    obj = square(tmp_path, "square.obj")
    for seed in range(ROUNDS):
        content = spoilt_bytes(SEEDS[name], random.Random(seed))
        if name.endswith(".3mf"):
            content = zipped({"3D/3dmodel.model": content, "3D/fur.png": halves()})
        path = written(tmp_path, {name: content})
        assert_usable_or_refused(obj if name.endswith((".mtl", ".png")) else path)


def test_spoilt_gltf(tmp_path):
    document = rigged_gltf(tmp_path)
    for seed in range(4 * ROUNDS):
        assert_usable_or_refused(written(tmp_path, {"a.gltf": json.dumps(spoilt_json(document, random.Random(seed)))}))
