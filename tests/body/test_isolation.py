import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation
from shapes import box, joined, raw, sphere

from bestiary.body.isolation import find_animal, find_animals, separate
from bestiary.console import collecting_notes
from bestiary.errors import BestiaryError
from bestiary.io.asset import read_asset
from bestiary.mesh.sampling import surface_points
from bestiary.sdf.distance import distance_field
from bestiary.sdf.meshing import to_mesh

TURN = Rotation.from_rotvec((0.7, -1.9, 0.4)).as_matrix()
LEGS = [box((0.25, 0.4, 0.25), (x, 0.2, z)) for x in (-0.19, 0.19) for z in (-0.37, 0.37)]
BLOCKY_PIG = joined(box((0.63, 0.5, 1), (0, 0.65, 0)), box((0.5, 0.5, 0.5), (0, 0.8, 0.65)), *LEGS)


@pytest.fixture(scope="module")
def pony(horse):
    """Of length 1, standing on y = 0 over the origin."""
    low, high = horse.bounds
    return raw((horse.vertices - (low + high) / 2 * (1, 0, 1) - (0, low[1], 0)) / horse.extents.max(), horse.faces)


def moved(mesh, offset, scale=1.0):
    return raw(mesh.vertices * scale + offset, mesh.faces)


def cloud(mesh, count=4000):
    return surface_points(mesh, count, np.random.default_rng(0))


def floor(width=3.0, noise=0.0, side=2):
    x, z = (np.indices((side, side)).reshape(2, -1) / (side - 1) - 0.5) * width
    corners = (np.arange(side - 1)[:, None] * side + np.arange(side - 1)).reshape(-1, 1)
    faces = np.concatenate([corners + [0, 1, side], corners + [1, side + 1, side]])
    return raw(np.stack([x, np.random.default_rng(0).normal(0, noise, len(x)), z], axis=1), faces)


def round_plinth(depth=0.1):
    disc = trimesh.creation.cylinder(0.55, depth)
    return raw(disc.vertices[:, [1, 2, 0]] - (0, depth / 2, 0), disc.faces)


def found(shape, part=False, scale=40.0, offset=(500, -30, 7)):
    """The corners or points of each animal in a shape that is turned, scaled and moved; and the remark."""
    is_mesh = isinstance(shape, trimesh.Trimesh)
    placed = (shape.vertices if is_mesh else shape) @ TURN.T * scale + offset
    animals, remark = separate(read_asset(raw(placed, shape.faces) if is_mesh else placed), part)
    places = [animal.mesh.triangles if is_mesh else animal.points for animal in animals]
    return [(own - offset) / scale @ TURN for own in places], remark


def is_same(places, mesh):
    return places.shape == mesh.triangles.shape and np.allclose(places, mesh.triangles, atol=1e-6)


def furthest(points, others):
    """The Hausdorff distance."""
    points = points.reshape(-1, 3)
    return max(KDTree(points).query(others)[0].max(), KDTree(others).query(points)[0].max())


def test_a_clean_animal_comes_back_itself_and_in_silence(pony):
    for asset in (read_asset(pony), read_asset(cloud(pony))):
        with collecting_notes() as notes:
            assert find_animal(asset) is asset
        assert not notes


@pytest.mark.parametrize(
    "extra, remark",
    [
        (floor(), "a floor"),
        (floor(500), "a floor"),
        (floor(2, 0.003, 50), "a floor"),
        (round_plinth(), "a plinth"),
        (round_plinth(0.015), "a plinth"),
        (box((0.35, 0.8, 1), (0, -0.4, 0)), "a plinth"),
        (box((0.22, 0.06, 0.75), (0, -0.03, -0.08)), "a plinth"),
        (joined(round_plinth(), box((1.3, 0.1, 1.3), (0, -0.15, 0))), "a plinth"),
        (joined(round_plinth(), moved(floor(5), (0, -0.1, 0))), "a floor and a plinth"),
        (joined(floor(), raw(floor().vertices[:, [1, 0, 2]] + (-1.5, 1.5, 0), floor().faces)), "a floor"),
        (sphere(0.01, (3000, 0, 0), 1), "1 stray piece"),
        (joined(sphere(0.01, (0.35, 0.5, 0), 1), sphere(0.02, (9, 9, 9), 4)), "2 stray pieces"),
        (box((0.5, 0.5, 0.5), (1.5, 0.25, 0)), "1 stray piece"),
        (sphere(60, subdivisions=2), "1 stray piece"),
    ],
)
def test_what_is_not_the_animal_is_left_out_and_named(pony, extra, remark):
    (animal,), said = found(joined(pony, extra))
    assert is_same(animal, pony) and said == f"left out {remark}."


@pytest.mark.parametrize("scale, offset", [(1e-6, (0, 0, 0)), (1e6, (0, 0, 0)), (1, (5e6, 4e6, 0))])
def test_units_and_place_do_not_matter(pony, scale, offset):
    (animal,), _ = found(joined(pony, round_plinth(), sphere(0.01, (4, 4, 4), 1)), scale=scale, offset=offset)
    assert is_same(animal, pony)


def test_a_fused_plinth_is_cut_off_at_the_feet(pony):
    (animal,), remark = found(to_mesh(distance_field(joined(pony, round_plinth()), 100)))
    assert remark.startswith("left out a plinth")
    assert animal[..., 1].min() == pytest.approx(0, abs=0.012) and furthest(animal, cloud(pony, 30_000)) < 0.06


@pytest.mark.parametrize("count", [3000, 80_000])
def test_half_a_scanned_animal_loses_its_floor_outliers_and_zeros(pony, count):
    half = cloud(pony, 2 * count)
    half = half[half[:, 2] > 0] + (0, 1, 2)
    strays = np.random.default_rng(0).uniform(-2, 2, (count // 100, 3)) + (0, 1, 2)
    scan = np.concatenate([half, cloud(floor(2, 0.002, 60), count) + (0, 1, 2), strays, np.zeros((500, 3))])
    (animal,), remark = found(scan, part=True, offset=(0, 0, 0))
    assert furthest(animal, half) < 0.04 and len(animal) == pytest.approx(len(half), rel=0.03)
    assert remark.startswith("left out 500 invalid points, a floor") and "outlying points" in remark


def test_one_stray_point_is_left_out(pony):
    (animal,), remark = found(np.concatenate([cloud(pony), [[0.4, 0.5, 0]]]))
    assert np.allclose(animal, cloud(pony)) and remark == "left out 1 outlying point."


@pytest.mark.parametrize("zeros", [False, True])
def test_spikes_to_misplaced_vertices_are_left_out(pony, zeros):
    scan = moved(to_mesh(distance_field(pony, 60)), (0, 0, 2))
    vertices, random = np.array(scan.vertices), np.random.default_rng(0)
    wrong = random.choice(len(vertices), len(vertices) // 100, replace=False)
    vertices[wrong] = 0 if zeros else random.uniform(-3, 3, (len(wrong), 3)) + (0, 0, 2)
    (animal,), remark = found(raw(vertices, scan.faces), offset=(0, 0, 0))
    assert "spike faces" in remark and furthest(animal, scan.vertices) < 0.05


def test_loose_parts_that_float_near_the_body_are_kept(pony):
    top = pony.vertices[pony.vertices[:, 1].argmax()]
    antler = box((0.02, 0.2, 0.02), top + (0, 0.14, 0))
    beads = [sphere(0.008, top + (0, 0.275 + 0.04 * step, 0), 1) for step in range(5)]
    whole = joined(pony, antler, *beads)
    (animal,), remark = found(joined(whole, sphere(0.01, (2, 0, 0), 1)))
    assert is_same(animal, whole) and remark == "left out 1 stray piece."


@pytest.mark.parametrize("as_cloud", [False, True])
def test_flat_flanks_and_lids_are_not_floors(pony, as_cloud):
    field = distance_field(pony, 50)
    shapes = [BLOCKY_PIG, joined(box((0.63, 0.2, 1), (0, 0.5, 0)), *[moved(leg, 0, (0.5, 1, 1)) for leg in LEGS])]
    for axis in range(3):
        places = field.origin[axis] + field.spacing * np.indices(field.values.shape)[axis]
        cut = np.maximum(field.values, pony.centroid[axis] - places)
        shapes.append(to_mesh(type(field)(cut, field.origin, field.spacing)))
    for shape in shapes:
        animals, remark = found(cloud(shape) if as_cloud else shape, part=True)
        assert len(animals) == 1 and not remark


@pytest.mark.parametrize("name", ["cow/hornless", "cow/horned", "giraffe/adult"])
def test_the_vertices_of_a_mesh_are_a_clean_cloud(corpus, name):
    vertices = np.array(read_asset(corpus / f"{name}.glb").mesh.vertices)
    (animal,), remark = found(vertices)
    assert len(animal) == len(vertices) and not remark


def test_an_elephants_chest_and_ears_are_not_a_plinth_for_its_head(corpus):
    elephant = read_asset(corpus / "elephant/bush.glb").mesh
    for seed in range(3):
        points = surface_points(elephant, 8000, np.random.default_rng(seed))
        assert "plinth" not in separate(read_asset(points[points[:, 2] > elephant.centroid[2]]), part=True)[1]


def test_a_blocky_animal_is_told_from_its_plinth():
    (animal,), _ = found(joined(BLOCKY_PIG, box((1, 0.2, 2), (0, -0.1, 0))))
    assert is_same(animal, BLOCKY_PIG)


def test_four_loose_legs_are_one_part(pony):
    points = cloud(pony, 20_000)
    for legs in (pony.submesh([pony.triangles_center[:, 1] < 0.25], append=True), points[points[:, 1] < 0.25]):
        animals, remark = found(legs, part=True)
        assert len(animals) == 1 and not remark


@pytest.mark.parametrize("offset, scale", [((0.35, 0, 0), 0.9), ((0.5, 0, 0.2), 0.3), ((400, 0, 0), 0.8)])
@pytest.mark.parametrize("part", [False, True])
def test_two_animals_are_two_results(pony, offset, scale, part):
    foal = moved(pony, offset, scale)
    (first, second), remark = found(joined(foal, pony), part)
    assert is_same(first, pony) and is_same(second, foal) and not remark


@pytest.mark.parametrize("shared_floor", [False, True])
def test_two_animals_each_lose_what_they_stand_on(pony, shared_floor):
    other = moved(pony, (1.5, 0 if shared_floor else 0.15, 0), 0.9)
    supports = [floor(6)] if shared_floor else [round_plinth(), moved(round_plinth(0.25), (1.5, 0.15, 0))]
    (first, second), _ = found(joined(pony, other, *supports))
    assert is_same(first, pony) and is_same(second, other)


def test_the_one_animal_of_two_is_an_error_that_names_them(pony, tmp_path):
    trimesh.Scene({"mare": pony, "foal": moved(pony, (1, 0, 0), 0.6)}).export(tmp_path / "pair.glb")
    with pytest.raises(BestiaryError, match=r"pair.glb: it holds 2 bodies \('mare', 1 long.*'foal', 0.6 long.*--as-is"):
        find_animal(read_asset(tmp_path / "pair.glb"))


def test_what_is_not_drawn_is_named_in_the_same_line(pony, tmp_path):
    parts = {"pony": pony, "UCX_pony": pony.convex_hull, "ground": floor(), "dust": sphere(0.01, (5, 5, 5), 1)}
    trimesh.Scene(parts).export(path := tmp_path / "level.glb")
    with collecting_notes() as notes:
        (animal,) = find_animals(read_asset(path))
    assert is_same(animal.mesh.triangles, pony)
    assert notes == [f"{path}: left out a collision hull, a floor and 1 stray piece."]


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(
    arrays(float, st.tuples(st.integers(1, 150), st.just(3)), elements=st.sampled_from([0, 1, 2, 0.3, -7, 1e9])),
    st.booleans(),
    st.booleans(),
)
def test_any_triangles_or_points_give_some_of_themselves(points, as_mesh, part):
    faces = np.random.default_rng(0).integers(len(points), size=(len(points), 3))
    try:
        asset = read_asset(raw(points, faces) if as_mesh else points)
    except BestiaryError:
        return
    counts = [len(own.mesh.faces if as_mesh else own.points) for own in separate(asset, part)[0]]
    assert min(counts) > 0 and sum(counts) <= len(points)


@pytest.mark.parametrize(
    "name, clean",
    [
        *[(name, "horse.ply") for name in ("far_speck.obj", "scan_floor.ply", "invisible_plane.glb", "collider.glb")],
        *[(f"{name}.ply", "half_clean.ply") for name in ("half_near_outlier", "half_outliers", "half_floor", "splat")],
        ("hair_cards.glb", "horse.ply"),
        ("fur_cards.glb", "no_cards.glb"),
    ],
)
def test_other_peoples_scans(shared, name, clean):
    (animal,), remark = separate(read_asset(shared / "faults/scans" / name))
    truth = read_asset(shared / "faults/scans" / clean)
    assert remark.startswith("left out")
    assert furthest(*(own.points if own.is_cloud else own.mesh.vertices for own in (animal, truth))) < 0.04
