import io

import numpy as np
import pytest
import trimesh
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation
from shapes import box, joined, raw, sphere

import bestiary
from bestiary.console import collecting_notes
from bestiary.io.asset import read_asset
from bestiary.io.gltf.scene import GltfScene
from bestiary.mesh.clipping import clipped
from bestiary.metrics import has_four_legs
from bestiary.repair.damage import Damage
from bestiary.repair.diagnosis import Diagnosis
from bestiary.repair.lids import Lidded
from bestiary.repair.regions import region_named
from bestiary.repair.remnant import Remnant
from bestiary.sdf.cleanup import on_ground, without_specks
from bestiary.sdf.grid import Field
from bestiary.sdf.meshing import to_mesh

UPRIGHT = {"up": "+y", "forward": "+z"}
GREEN = (40, 160, 60)


@pytest.fixture(scope="module")
def scan(corpus):
    """One closed surface, 1 long, that stands over the origin."""
    pieces = to_mesh(bestiary.signed_distance(corpus / "donkey/grey.glb", 90)).split()
    mesh = max(pieces, key=lambda piece: len(piece.faces))
    return raw(on_ground(np.array(mesh.vertices)) / mesh.extents.max(), mesh.faces)


def cut(mesh, kept, capped=False):
    vertices, faces, _ = clipped(np.array(mesh.vertices), np.array(mesh.faces), np.array(kept))
    return raw(vertices, Lidded.of(vertices, faces).faces if capped else faces)


def without_foreleg(mesh, capped=False):
    x, y, z = mesh.vertices.T
    return cut(mesh, np.where((x > 0) & (z > 0), y - 0.21, 1), capped)


def worn(mesh, lost, roughness):
    """Closed again by a rounded or a jagged end. `lost` is how deep some places lie in what breaks off."""
    field = bestiary.signed_distance(mesh, 90)
    places = field.origin + field.spacing * np.moveaxis(np.indices(field.values.shape), 0, -1)
    depths = lost(*np.moveaxis(places, -1, 0)) + roughness * np.random.default_rng(0).uniform(-1, 1, places.shape[:3])
    rounding = 0 if roughness else 0.008
    values = np.hypot((field.values + rounding).clip(0), (depths + rounding).clip(0)) - rounding
    values += np.maximum(field.values + rounding, depths + rounding).clip(max=0)
    return to_mesh(Field(without_specks(values.astype(np.float32)), field.origin, field.spacing))


def diagnosis_of(mesh):
    return Diagnosis.of(Remnant.of(read_asset(mesh)), np.eye(3))


def girth(mesh, z):
    loops = mesh.section((0, 0, 1), (0, 0, z)).discrete
    return max(np.linalg.norm(np.diff(loop, axis=0), axis=1).sum() for loop in loops)


@pytest.mark.parametrize("capped", [False, True])
def test_a_lost_leg_comes_back_and_the_rest_is_untouched(bundled, scan, capped):
    given = without_foreleg(scan, capped)
    given.visual.vertex_colors = np.where(given.vertices[:, 1:2] < 0.08, 255, GREEN)
    generator = bundled.completer(given, 0, **UPRIGHT)
    whole = generator(0)
    assert "front left leg is missing" in " ".join(generator.understood)
    assert whole.is_volume and whole.body_count == 1 and has_four_legs(bestiary.signed_distance(whole, 96).values)
    assert np.mean(KDTree(whole.vertices).query(given.vertices)[0] == 0) > 0.98

    is_new = KDTree(given.vertices).query(whole.vertices)[0] > 0
    x, y, z = whole.vertices[is_new].T
    assert x.min() > 0 and z.min() > 0 and y.min() < 0.015 and y.max() < 0.26
    colours = whole.visual.vertex_colors[is_new, :3]
    assert (colours[y < 0.05] > 240).all() and np.abs(colours[y > 0.12].astype(int) - GREEN).max() < 5


@pytest.mark.parametrize(("height", "roughness"), [(0.07, 0), (0.1, 0.012), (0.3, 0)])
def test_a_stump_with_no_flat_end_is_found(scan, height, roughness):
    diagnosis = diagnosis_of(worn(scan, lambda x, y, z: np.minimum(np.minimum(-x, z), height - y), roughness))
    (twin,) = diagnosis.twins
    x, y, z = trimesh.transform_points(twin.points, diagnosis.damage.to_input).T
    assert twin.name == "front right leg" and x.mean() < 0 < z.min() and y.min() == pytest.approx(0, abs=0.01)


def test_the_seam_has_no_ridge(bundled, scan):
    (whole,) = bundled.complete(cut(scan, scan.vertices[:, 2] + 0.02), seed=0, **UPRIGHT)
    assert whole.is_volume and whole.body_count == 1 and whole.visual.kind is None
    assert girth(whole, -0.023) == pytest.approx(girth(whole, -0.017), rel=0.015)
    near = np.abs(whole.triangles_center[:, 2] + 0.02) < 0.01
    is_ledge = np.abs(whole.face_normals[near, 2]) > 0.8
    assert np.average(is_ledge, weights=whole.area_faces[near]) < 0.02


def test_a_whole_animal_is_said_to_be_whole(bundled, scan):
    with collecting_notes() as notes:
        (same,) = bundled.complete(scan, seed=0)
    assert "nothing is missing" in notes[0] and np.array_equal(same.vertices, scan.vertices)


@pytest.mark.parametrize("is_open", [True, False])
def test_a_lost_ear_is_modelled_on_the_other(is_open):
    ears = [box((0.05, 0.2, 0.03), (x, 0.68, 0.4)) for x in (-0.07, 0.07)]
    head = sphere(0.15, (0, 0.5, 0.4)), box((0.1, 0.1, 0.2), (0, 0.45, 0.55))
    bust = to_mesh(bestiary.signed_distance(joined(*head, *ears, box((0.25, 0.3, 0.9), (0, 0.3, 0))), 70))
    given = cut(bust, np.where(bust.vertices[:, 0] > 0, 0.665 - bust.vertices[:, 1], 1))
    diagnosis = diagnosis_of(given if is_open else worn(bust, lambda x, y, z: np.minimum(x, y - 0.665), 0))
    (twin,) = diagnosis.twins
    points = trimesh.transform_points(twin.points, diagnosis.damage.to_input)
    assert points.mean(axis=0) == pytest.approx((0.07, 0.73, 0.4), abs=0.02)


def test_buried_faces_are_neither_surface_nor_breaks():
    inner = sphere(0.5, subdivisions=2)
    damage = Damage.of(Remnant.of(read_asset(joined(sphere(), cut(inner, inner.vertices[:, 1] + 0.1)))), np.eye(3))
    assert not damage.breaks
    assert np.linalg.norm(trimesh.transform_points(damage.points, damage.to_input), axis=1).min() > 0.99


def test_redoing_a_leg_keeps_the_texture_and_a_budget_of_faces(bundled, corpus):
    path = corpus / "horse/pony.glb"
    (whole,) = bundled.complete(path, seed=0, redo="right hind leg", faces=4000, **UPRIGHT)
    saved = trimesh.load_scene(io.BytesIO(bestiary.as_bytes(whole, "glb")), "glb")
    *own, added = read_asset(whole).surfaces
    textures = {surface.material.texture.content for surface in read_asset(path).surfaces}
    assert len(whole.faces) <= 4000 and len(saved.geometry) == len(own) + 1
    assert own and all(surface.material.texture.content in textures for surface in own)
    assert np.median(added.vertices, axis=0)[[0, 2]].max() < 0
    whole.apply_scale(2)
    assert len(read_asset(whole).surfaces) == 1


def test_a_budget_below_the_inputs_own_faces_holds(bundled, scan):
    (whole,) = bundled.complete(without_foreleg(scan), seed=0, faces=1500, size=50, **UPRIGHT)
    assert len(whole.faces) <= 1500 and whole.is_volume and whole.extents.max() == pytest.approx(50)


@pytest.mark.parametrize("turn", [(0, -90, 0), (25, 40, -70)], ids=["facing -x", "askew"])
def test_the_axes_of_a_front_half_are_found_and_named(bundled, scan, turn):
    rotation = Rotation.from_euler("xyz", turn, degrees=True)
    half = cut(scan, scan.vertices[:, 2])
    generator = bundled.completer(raw(rotation.apply(np.array(half.vertices)), half.faces), 0)
    found = Rotation.from_matrix(generator(0).metadata["upright"])
    assert np.degrees((found * rotation).magnitude()) < 15
    assert ("+y up, and to face -x" in generator.understood[-1]) == (turn[0] == 0)


@pytest.mark.parametrize("typed", ["front-left-leg", "Left foreleg", "front_leg_L", " left front "])
def test_a_leg_is_named_as_people_name_it(typed):
    assert region_named(typed) == "front-left-leg"


def test_a_lost_tail_grows_back(bundled, horse):
    (whole,) = bundled.complete(horse, seed=0, redo="tail", **UPRIGHT)
    added = whole.vertices[KDTree(horse.vertices).query(whole.vertices)[0] > 0]
    assert np.ptp(added[:, 1]) > 0.3 * horse.extents[1] and added[:, 2].max() < horse.centroid[2]


def test_a_whole_animal_in_mid_stride_lacks_no_leg(corpus):
    scene = GltfScene(corpus / "horse/pony.glb")
    walking = raw(scene.pose(next(clip for clip in scene.clips if "walk" in clip.name), 0.5), scene.faces)
    assert not diagnosis_of(walking).twins


def test_the_edge_of_a_large_card_is_no_break():
    card = sphere(1.2, subdivisions=2)
    card = cut(card, card.vertices[:, 1] - 0.8)
    assert not Damage.of(Remnant.of(read_asset(joined(sphere(), card))), np.eye(3)).breaks
