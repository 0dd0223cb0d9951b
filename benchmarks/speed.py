"""Time each feature, beside its peers where it has any.

Usage: python benchmarks/speed.py [generate] [field] [sets] [prepare] [scan]
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from common import CORPUS, command, cube_around, header, row, seconds
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

import bestiary
from bestiary.geometry.finishing import finished
from bestiary.placement.frames import rotated


def closed_animal(faces):
    field = bestiary.signed_distance(CORPUS / "cow/hornless.glb", 200)
    return finished(field, faces)


def mean_seconds(model, **options):
    """Over 80 seeds and every species, since a redraw costs as much again."""
    model.generate(**options)
    return np.mean([seconds(partial(model.generate, seed=seed, **options), 1, warm=False) for seed in range(80)])


def generate(folder):
    header("Call", "Seconds", "Peak GB")
    for precision in (None, "float32"):
        model = bestiary.load(precision=precision)
        row(f"`generate()`, warm, {model.hardware.dtype}", mean_seconds(model), "")
    model = bestiary.load()
    row("With no redraws", mean_seconds(model, redraws=0), "")
    row("With `faces=2000`", mean_seconds(model, faces=2000), "")
    row("`reconstruct`, 8,000 faces", seconds(partial(model.reconstruct, closed_animal(8000))), "")
    for count in (1, 100):
        row(f"`bestiary generate -n {count}`", *command("generate", "-n", count, "-o", folder))
    row("`bestiary reconstruct`", *command("reconstruct", CORPUS / "horse/pony.glb", "-o", folder))


def field(folder):
    """The peers fill the whole 128^3 cube on every core; Bestiary needs only the band, and uses one."""
    import igl
    import open3d

    header("Faces", "Bestiary, s", "libigl, s", "Open3D, s", "Times the faster", "Error in cells, 90th percentile")
    for faces in (8_000, 100_000):
        mesh = closed_animal(faces)
        vertices, triangles = np.array(mesh.vertices), np.array(mesh.faces)
        cube = cube_around(mesh)

        def with_open3d(vertices=vertices, triangles=triangles, cube=cube):
            scene = open3d.t.geometry.RaycastingScene()
            scene.add_triangles(vertices.astype(np.float32), triangles.astype(np.uint32))
            scene.compute_signed_distance(cube.astype(np.float32))

        ours = seconds(partial(bestiary.signed_distance, mesh, 128))
        peers = [
            seconds(call, 1, warm=False)
            for call in (partial(igl.signed_distance, cube, vertices, triangles), with_open3d)
        ]
        made = bestiary.signed_distance(mesh, 128)
        near = np.abs(made.values) < 2 * made.spacing
        truth = igl.signed_distance(made.origin + np.argwhere(near) * made.spacing, vertices, triangles)[0]
        row(faces, ours, *peers, min(peers) / ours, np.quantile(np.abs(made.values[near] - truth), 0.9) / made.spacing)


def sets(folder):
    header("Clouds", "Points", "Bestiary, s", "SciPy KD-tree loop, s", "Times faster", "Largest relative difference")
    meshes = bestiary.load().generate(48, seed=0)
    for count, points in ((48, 512), (24, 2048), (8, 8192)):
        clouds, matrices = [mesh.sample(points) for mesh in meshes[:count]], {}

        def with_trees(clouds=clouds, matrices=matrices):
            trees = [KDTree(cloud) for cloud in clouds]
            one_way = np.array([[np.mean(t.query(c)[0] ** 2) if t.data is not c else 0 for t in trees] for c in clouds])
            matrices["trees"] = one_way + one_way.T

        ours, theirs = seconds(partial(bestiary.metrics.chamfer_matrix, clouds), 3), seconds(with_trees, 1, warm=False)
        difference = np.abs(bestiary.metrics.chamfer_matrix(clouds) - matrices["trees"]) / matrices["trees"].clip(1e-12)
        row(count, points, ours, theirs, theirs / ours, difference.max())


def prepare(folder, count=3385):
    """As many meshes as Animal3D has, of its size, each in a rotation that must be found."""
    header("Meshes", "Seconds", "Peak GB")
    mesh = closed_animal(8000)
    for number in range(count):
        path = folder / f"meshes/kind {number % 40}/{number}.obj"
        if number < 40:
            bestiary.save(rotated(mesh, Rotation.random(rng=number).as_matrix()), path)
        else:
            path.hardlink_to(path.with_stem(str(number % 40)))
    row(count, *command("prepare", folder / "meshes", "-o", folder / "dataset"))


def scan(folder):
    header("A scan of 5 million faces", "Seconds to reconstruct", "Peak GB")
    mesh = closed_animal(78_200).subdivide().subdivide().subdivide()
    for kind in ("ply", "stl", "obj"):
        bestiary.save(mesh, folder / f"scan.{kind}")
        row(kind, *command("reconstruct", folder / f"scan.{kind}", "-o", folder / kind))


if __name__ == "__main__":
    benchmarks = {benchmark.__name__: benchmark for benchmark in (generate, field, sets, prepare, scan)}
    for name in sys.argv[1:] or benchmarks:
        with tempfile.TemporaryDirectory() as scratch:
            benchmarks[name](Path(scratch))
