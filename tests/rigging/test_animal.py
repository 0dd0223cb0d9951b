import io

import numpy as np
import pytest
from PIL import Image, ImageSequence

import bestiary
from bestiary.io.asset import read_asset
from bestiary.io.gltf.document import Document
from bestiary.rigging.preview import FRAMES, film, gif


@pytest.fixture(scope="module")
def zebra(corpus):
    return bestiary.rig(corpus / "zebra/plains.glb", "+y", "+z")


@pytest.fixture(scope="module")
def saved(zebra, tmp_path_factory):
    zebra.save(path := tmp_path_factory.mktemp("rigged") / "zebra.glb")
    return path


def test_the_file_keeps_the_users_triangles_and_texture(corpus, saved):
    before, after = (read_asset(path).surfaces[0] for path in (corpus / "zebra/plains.glb", saved))
    assert np.allclose(before.vertices[before.faces], after.vertices[after.faces], atol=1e-5)
    assert np.allclose(before.uvs[0][before.faces], after.uvs[0][after.faces])
    assert np.array_equal(before.material.texture.texels, after.material.texture.texels)


def test_the_file_plays_as_the_animal_is_posed(zebra, saved):
    scene = read_asset(saved).scene
    for stored, clip in zip(scene.clips, zebra.clips.values(), strict=True):
        posed = zebra.posed(clip.name, 0.37 * clip.seconds).mesh
        assert np.allclose(scene.pose(stored, 0.37)[scene.faces], posed.triangles, atol=1e-4)


def test_the_file_is_what_engines_expect(zebra, saved):
    document = Document(saved).json
    (skin,) = document["skins"]
    names = [document["nodes"][joint]["name"] for joint in skin["joints"]]
    assert names[0] == "root" and len(set(names)) == len(names) <= 64
    assert {name[:-2] for name in names if name.endswith("_L")} == {name[:-2] for name in names if name.endswith("_R")}
    walk = next(clip for clip in document["animations"] if clip["name"] == "walk_loop")
    assert walk["extras"] == {"loop": True, "ground_speed": zebra.clips["walk"].ground_speed}
    assert np.allclose(zebra.skin.weights.sum(axis=1), 1) and zebra.skin.weights.min() >= 0


def test_a_loop_goes_round_and_other_clips_hold_their_end(zebra):
    def nose(clip, cycles):
        return zebra.posed(clip, cycles * zebra.clips[clip].seconds).keypoints["nose"]

    assert np.allclose(nose("walk", 0.3), nose("walk", 2.3)) and not np.allclose(nose("walk", 0.3), nose("walk", 0.6))
    assert np.allclose(nose("death", 1), nose("death", 5))


def test_saving_never_replaces_a_file_or_drops_the_rig(zebra, saved):
    with pytest.raises(bestiary.BestiaryError, match="already exists"):
        zebra.save(saved)
    with pytest.raises(bestiary.BestiaryError, match="only a .glb"):
        zebra.save(saved.with_suffix(".obj"))


def test_the_picture_moves(zebra):
    frames = ImageSequence.all_frames(Image.open(io.BytesIO(gif([film(zebra, "walk")]))))
    assert len({frame.convert("RGB").tobytes() for frame in frames}) == FRAMES
