"""How well the animal is found in a file: python benchmarks/scans.py FOLDER... [--split test] [--sheet misses.png]

Each animal of the split is spoilt in each way, as a mesh and as a cloud, then turned, scaled and moved at random. What
is found is compared with the clean animal. Then every clean animal, whole and cut in half, must come back unchanged.
`--only files` checks instead that every file in the folders does.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
import trimesh
from common import CORPUS, header, row, upright_animals
from scipy import ndimage
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation
from trimesh import Trimesh

from bestiary.body.isolation import separate
from bestiary.data.sources.discovery import find_sources
from bestiary.io.asset import read_asset
from bestiary.mesh.rendering import draw, sheet
from bestiary.mesh.sampling import surface_points
from bestiary.metrics import iou
from bestiary.sdf.distance import distance_field, on_grid
from bestiary.sdf.grid import Field, Grid
from bestiary.sdf.meshing import to_mesh

TARGET = 0.9  # IoU
CLOUD_POINTS = 8000
CLOUD_CELLS = 64

# Each function below takes an upright animal of length 1 that stands on y = 0 over the origin.


def floor(animal, random):
    """Two triangles, up to twenty times as wide as the animal."""
    corners = np.array([[-1, 0, -1], [1, 0, -1], [1, 0, 1], [-1, 0, 1]]) * 0.6 * 16 ** random.random()
    return animal + Trimesh(corners, [[0, 2, 1], [0, 3, 2]])


def rough_floor(animal, random):
    """Noisy, uneven, tilted by up to 2 degrees, off centre, and with a ragged edge and holes."""
    side = 70
    x, z = (np.indices((side, side)) / (side - 1) - 0.5) * random.uniform(1.4, 3)
    y = random.normal(0, random.uniform(0.001, 0.004), x.shape) + 0.002 * smooth_noise(x.shape, 6, random)
    y += random.uniform(-0.035, 0.035) * x
    corners = (np.arange(side - 1)[:, None] * side + np.arange(side - 1)).reshape(-1, 1)
    faces = np.concatenate([corners + [0, 1, side], corners + [1, side + 1, side]])
    inside = np.hypot(x, z) < x.max() * (0.9 + 0.12 * smooth_noise(x.shape, 3, random))
    faces = faces[inside.ravel()[faces].all(axis=1) & (random.random(len(faces)) > 0.03)]
    vertices = np.stack([x, y, z], axis=2).reshape(-1, 3) + random.uniform(-0.1, 0.1, 3) * (1, 0, 1)
    return animal + Trimesh(vertices, faces)


def round_plinth(animal, random):
    depth = random.uniform(0.02, 0.25)
    plinth = trimesh.creation.cylinder(random.uniform(0.45, 0.7), depth, sections=48)
    plinth.apply_transform(trimesh.transformations.rotation_matrix(np.pi / 2, (1, 0, 0)))
    return animal + plinth.apply_translation((0, -depth / 2, 0))


def square_plinth(animal, random):
    depth = random.uniform(0.02, 0.25)
    width, _, length = animal.extents * random.uniform(1, 1.4) + 0.04
    plinth = trimesh.creation.box((width, depth, length))
    return animal + plinth.apply_translation((0, -depth / 2, 0))


def fused_floor(animal, random):
    """One noisy skin over the animal and the ground, open underneath, as a scanner makes it."""
    scan = fused(animal + trimesh.creation.box((1.4, 0.06, 1.4)).apply_translation((0, -0.03, 0)), random)
    return scan.submesh([scan.triangles_center[:, 1] > -0.01], append=True)


def fused_plinth(animal, random):
    return fused((round_plinth, square_plinth)[random.integers(2)](animal, random), random)


def specks(animal, random):
    """Up to twenty, from a tenth of its length away to fifty lengths."""
    spoilt = animal
    for _ in range(random.integers(1, 21)):
        direction = Rotation.random(rng=random).apply((0, 0, 1))
        reach = (animal.vertices @ direction).max() + 0.1 * 500 ** (random.random() ** 2)
        speck = trimesh.creation.icosphere(1, random.uniform(0.003, 0.02))
        spoilt = spoilt + speck.apply_translation(direction * reach)
    return spoilt


def outliers(points, random):
    """1% more points, in a box up to five times as large."""
    reach = random.uniform(0.75, 2.5)
    return np.concatenate([points, points.mean(axis=0) + random.uniform(-reach, reach, (len(points) // 100, 3))])


def zeros(points, random):
    """Up to a third more points, all where the camera is."""
    camera = points.mean(axis=0) + Rotation.random(rng=random).apply((0, 0, random.uniform(0.6, 3)))
    return np.concatenate([points, np.tile(camera, (int(len(points) * random.uniform(0.01, 0.3)), 1))])


def smooth_noise(shape, width, random):
    noise = ndimage.gaussian_filter(random.normal(size=shape), width)
    return noise / noise.std()


def fused(mesh, random):
    field = distance_field(mesh, round(120 * mesh.extents.max()))
    scan = to_mesh(Field(field.values - 0.2 * field.spacing, field.origin, field.spacing))
    return Trimesh(scan.vertices + random.normal(0, 0.0007, scan.vertices.shape), scan.faces, process=False)


def standard(mesh):
    low, high = mesh.bounds
    vertices = (mesh.vertices - ((low[0] + high[0]) / 2, low[1], (low[2] + high[2]) / 2)) / mesh.extents.max()
    return Trimesh(vertices, mesh.faces, process=False)


def found_in(shape, random, part=False, origin=None):
    """The animals in a mesh or a cloud that is turned, scaled and moved at random, put back in its own frame."""
    rotation = Rotation.random(rng=random).as_matrix()
    scale = 10 ** random.uniform(-2, 3)
    origin = random.normal(size=3) if origin is None else origin
    if isinstance(shape, Trimesh):
        moved = Trimesh((shape.vertices - origin) @ rotation.T * scale, shape.faces, process=False)
        animals, remark = separate(read_asset(moved), part)
        return [
            Trimesh(a.mesh.vertices @ rotation / scale + origin, a.mesh.faces, process=False) for a in animals
        ], remark
    animals, remark = separate(read_asset((shape - origin) @ rotation.T * scale), part)
    return [animal.points @ rotation / scale + origin for animal in animals], remark


def mesh_iou(found, clean):
    """Of the fields that `prepare` would store. Each is fitted to the grid alone, so one stray face is costly."""
    return iou(on_grid(found, Grid())[0], on_grid(clean, Grid())[0])


def cloud_iou(found, clean):
    """Of the cells within two of a point, on a grid that is fitted to each cloud alone."""
    nodes = np.indices((CLOUD_CELLS,) * 3).reshape(3, -1).T / (CLOUD_CELLS - 1) - 0.5
    shells = []
    for points in (found, clean):
        low, high = points.min(axis=0), points.max(axis=0)
        tree = KDTree((points - (low + high) / 2) / (high - low).max())
        shells.append(np.isfinite(tree.query(nodes, distance_upper_bound=2 / CLOUD_CELLS)[0]))
    return iou(*shells)


def spoilt_cases(animal, random):
    """Each case's name, what is spoilt, and the clean answer."""
    for spoil in (floor, rough_floor, round_plinth, square_plinth, specks):
        yield f"mesh, {spoil.__name__}", spoil(animal, random), animal
    remeshed = fused(animal, random)
    for spoil in (fused_floor, fused_plinth):
        yield f"mesh, {spoil.__name__}", spoil(animal, random), remeshed
    whole = surface_points(animal, CLOUD_POINTS, random)
    for kind, points in (
        ("cloud", whole),
        ("half cloud", whole[(whole[:, 2] - animal.centroid[2]) * random.choice([-1, 1]) > 0]),
    ):
        for spoil in (rough_floor, round_plinth, square_plinth):
            extra = spoil(animal, random)
            extra = extra.submesh([np.arange(len(animal.faces), len(extra.faces))], append=True)
            count = int(len(points) * random.uniform(0.4, 2))
            yield f"{kind}, {spoil.__name__}", np.concatenate([points, surface_points(extra, count, random)]), points
        for spoil in (outliers, zeros):
            yield f"{kind}, {spoil.__name__}", spoil(points, random), points


def clean_cases(animal, random):
    """Each case's name, the shape, and whether it is only a part."""
    yield "mesh", animal, False
    yield "cloud", surface_points(animal, CLOUD_POINTS, random), False
    values, origin, spacing = on_grid(animal, Grid())
    field = Grid().field(values, origin, spacing)
    for name, axis in (("one side", 0), ("top or bottom", 1), ("front or hind", 2)):
        side = random.choice([-1, 1])
        places = field.origin[axis] + field.spacing * np.indices(field.values.shape)[axis]
        cut = np.maximum(field.values, side * (places - animal.centroid[axis]))
        yield f"{name}, with a flat lid", to_mesh(Field(cut, field.origin, field.spacing)), True


def picture(shape, label):
    if not isinstance(shape, Trimesh):
        corners = shape[:, None] + np.eye(3) * 0.008 * np.ptp(shape, axis=0).max()
        shape = Trimesh(corners.reshape(-1, 3), np.arange(shape.size).reshape(-1, 3), process=False)
    return draw(shape, label)


def measure_spoilt(animals, repeats, misses):
    scores = defaultdict(list)
    for number, (name, animal) in enumerate(animals * repeats):
        random = np.random.default_rng(number)
        for case, spoilt, clean in spoilt_cases(animal, random):
            found, remark = found_in(spoilt, random, "half" in case, spoilt[-1] if "zeros" in case else None)
            score = (mesh_iou if "mesh" in case else cloud_iou)(found[0], clean) if len(found) == 1 else 0.0
            scores[case].append(score)
            if score < TARGET:
                misses.append(picture(found[0], f"{name} {score:.2f} ({len(found)})\n{case}\n{remark}"))
    header("Input", "Cases", f"IoU {TARGET} or more", "Median IoU", "Least")
    for case, own in [*scores.items(), ("All", sum(scores.values(), []))]:
        row(case.replace("_", " "), len(own), f"{np.mean(np.array(own) >= TARGET):.1%}", np.median(own), min(own))


def measure_clean(animals, misses):
    outcomes = defaultdict(list)
    for number, (name, animal) in enumerate(animals):
        random = np.random.default_rng(number)
        for case, shape, part in clean_cases(animal, random):
            found, remark = found_in(shape, random, part)
            outcomes[case].append(
                (not remark and len(found) == 1, "floor" in remark or "plinth" in remark, len(found) > 1)
            )
            if not outcomes[case][-1][0]:
                misses.append(picture(shape, f"{name} ({len(found)})\n{case}\n{remark}"))
    header("Clean input", "Cases", "Unchanged", "Taken for a floor or plinth", "Split")
    for case, own in outcomes.items():
        row(case, len(own), *np.sum(own, axis=0))


def measure_files(folders):
    """Every file as it is stored, whatever its split."""
    paths = [source.path for source in find_sources(map(Path, folders or [CORPUS]))]
    changed = 0
    for path in paths:
        found, remark = separate(read_asset(path))
        if remark or len(found) > 1:
            changed += 1
            print(f"{path}: {len(found)} found; {remark}")
    header("Clean files", "Unchanged")
    row(len(paths), len(paths) - changed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*")
    parser.add_argument("--split", default="test")
    parser.add_argument("--only", choices=["spoilt", "clean", "files"])
    parser.add_argument("--every", type=int, default=1, help="use only every nth animal")
    parser.add_argument("--repeats", type=int, default=1)
    parser.add_argument("--sheet", type=Path, help="where to draw the misses")
    options = parser.parse_args()
    if options.only == "files":
        measure_files(options.folders)
        return
    animals = [
        (f"{source.path.parent.name}/{source.path.stem}", standard(mesh))
        for source, mesh in upright_animals(options.folders, options.split)
    ][:: options.every]
    misses = []
    if options.only != "clean":
        measure_spoilt(animals, options.repeats, misses)
    if options.only != "spoilt":
        measure_clean(animals, misses)
    if options.sheet and misses:
        options.sheet.write_bytes(sheet(misses))


if __name__ == "__main__":
    main()
