import io
from zipfile import ZipFile

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold, Mesh64
from scipy import ndimage
from shapes import box, joined, raw, sphere

import bestiary
from bestiary.console import collecting_notes
from bestiary.printing.base import on_base, stands
from bestiary.printing.figurine import WALL, figurine
from bestiary.sdf.meshing import to_mesh


@pytest.fixture(scope="module")
def deer(bundled):
    return bundled.generate(species="deer", action="stand", seed=1)[0]


def loaded(mesh, format="stl", **options):
    return trimesh.load_mesh(io.BytesIO(bestiary.as_bytes(mesh, format, **options)), file_type=format)


def table(short_by=0.0, top=(0, 0.55, 0)):
    """Two of its thin legs may stop short of the ground."""
    legs = [box((0.02, 0.5, 0.02), (x, 0.25 + short_by * (z > 0), z)) for x in (-0.1, 0.1) for z in (-0.2, 0.2)]
    return to_mesh(bestiary.signed_distance(joined(box((0.3, 0.2, 1), top), *legs), 120))


@pytest.mark.parametrize("format", ["stl", "3mf"])
def test_a_generated_animal_stands_on_the_bed_in_millimetres(deer, format):
    mesh = loaded(deer, format)
    assert mesh.is_volume and mesh.body_count == 1
    assert mesh.bounds[0, 2] == 0 and mesh.extents.max() == pytest.approx(100)
    assert mesh.extents == pytest.approx(100 * deer.extents[[0, 2, 1]] / deer.extents.max(), abs=1.5)
    antlers = mesh.vertices[mesh.vertices[:, 2].argmax()]
    assert antlers[1] < 0


def test_the_size_is_the_one_asked_for_or_scaled_to_and_a_turned_mesh_stays_as_it_is(bundled, deer):
    (small,) = bundled.generate(species="deer", action="stand", seed=1, size=28, faces=3000)
    based = loaded(small, base=True)
    assert loaded(small).extents.max() == pytest.approx(28) and len(based.faces) <= 3000
    assert based.is_volume and based.body_count == 1 and based.bounds[0, 2] == 0
    assert loaded(deer.copy().apply_scale(40 / deer.extents.max())).extents.max() == pytest.approx(40)
    turned = deer.copy().apply_transform(trimesh.transformations.rotation_matrix(np.pi / 2, (1, 0, 0)))
    assert np.allclose(loaded(turned).bounds, turned.bounds, atol=1e-6)


def test_other_formats_and_a_users_mesh_keep_their_frame(deer):
    assert np.allclose(loaded(deer, "ply").bounds, deer.bounds, atol=1e-6)
    assert np.allclose(loaded(sphere(2, (1, 2, 3)), "3mf").bounds, [[-1, 0, 1], [3, 4, 5]])


def test_3mf_keeps_colours(tmp_path):
    ball = sphere(subdivisions=2)
    ball.visual.vertex_colors = np.where(ball.vertices[:, :1] > 0, (255, 0, 0), (0, 0, 255))
    bestiary.save(ball, tmp_path / "a <b>.3mf")
    bestiary.save(tmp_path / "a <b>.3mf", tmp_path / "back.ply")
    back = trimesh.load_mesh(tmp_path / "back.ply")
    assert back.visual.vertex_colors[back.vertices[:, 0].argmax(), :3].tolist() == [255, 0, 0]


def test_thin_legs_grow_to_a_wall_and_the_body_does_not():
    printed = figurine(table(), 20)
    knee = printed.section((0, 0, 1), (0, 0, 5)).discrete
    assert len(knee) == 4 and all(WALL <= np.ptp(loop[:, :2], axis=0).min() < 1.5 * WALL for loop in knee)
    assert printed.extents[0] == pytest.approx(6, abs=0.2)


def test_no_ray_crosses_a_thin_ear_or_leg_within_a_wall():
    ear = box((0.2, 0.3, 0.008)).apply_transform(trimesh.transformations.euler_matrix(0.4, 0.5, 0))
    printed = figurine(joined(table(), ear.apply_translation((0, 0.72, 0.3))), 20)
    solid = Manifold(Mesh64(np.array(printed.vertices), np.array(printed.faces, np.uint64)))
    points, faces = trimesh.sample.sample_surface(printed, 1500, seed=0)
    for point, inwards in zip(points, -printed.face_normals[faces], strict=True):
        hits = solid.ray_cast(point + 1e-3 * inwards, point + WALL * inwards)
        assert not any(np.dot(hit.normal, inwards) > 0.5 for hit in hits)


def test_feet_near_the_bed_get_flat_soles_on_it():
    uneven = table(short_by=0.02)
    printed = figurine(uneven, 80)
    soles = printed.vertices[printed.vertices[:, 2] < 1e-9]
    feet = np.histogram2d(*soles[:, :2].T, bins=12)[0] > 0
    assert ndimage.label(feet)[1] == 4 and stands(printed) and not stands(uneven)


def test_an_animal_that_would_fall_is_named_and_a_base_holds_it(deer):
    leaning = table(top=(0, 0.55, 0.28))
    leaning.metadata["print_order"] = {"extents": leaning.extents.tolist(), "millimetres": 30}
    for base in (False, True):
        with collecting_notes() as notes:
            bestiary.as_bytes(leaning, "stl", name="leaning", base=base)
        assert any("leaning would fall over" in note for note in notes) != base
    assert stands(on_base(leaning)) and on_base(leaning).body_count == 1


def test_a_base_goes_under_an_open_mesh_in_its_own_frame():
    ball = sphere(1, (5, 5, 5), 2)
    opened = raw(ball.vertices, ball.faces[1:])
    opened.metadata["upright"] = [[1, 0, 0], [0, 0, 1], [0, -1, 0]]
    based = on_base(opened)
    assert based.body_count == 1 and based.bounds[1, 2] == 6 and 3.9 < based.bounds[0, 2] < 4


def test_command_writes_3mf_on_a_base_but_no_rig(cli, tmp_path):
    assert cli("generate", "--seed", 1, "--species", "fox", "--format", "3MF", "--base", "-o", tmp_path).returncode == 0
    assert trimesh.load_mesh(tmp_path / "fox-1-000.3mf").bounds[0, 2] == 0
    assert "either --rig or --base" in cli("generate", "--rig", "--base").stderr


def test_a_textured_animal_prints_in_colour_and_keeps_its_texture_on_a_base(bundled):
    (fox,) = bundled.generate(species="fox", seed=1, faces=600, texture=128)
    printed = bestiary.as_bytes(fox, "3mf", base=True)
    assert trimesh.load_mesh(io.BytesIO(printed), "3mf").is_volume
    assert b"colorgroup" in ZipFile(io.BytesIO(printed)).read("3D/3dmodel.model")
    animal, plate = trimesh.load_scene(io.BytesIO(bestiary.as_bytes(fox, "glb", base=True)), "glb").geometry.values()
    assert animal.visual.material.baseColorTexture.size == (128, 128) and plate.bounds[0, 1] < 0
