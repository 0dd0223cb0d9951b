"""Time each feature, beside its peers where it has any.

Usage: python benchmarks/speed.py [python] [commands] [published] [field] [sets] [prepare] [scan]
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import torch
from common import CORPUS, command, cube_around, header, row, seconds
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

import bestiary
from bestiary.body.frames import rotated
from bestiary.body.partial_shape import PartialShape
from bestiary.evaluation.completions import kept_box
from bestiary.mesh.rendering import draw
from bestiary.model.config import Config
from bestiary.networks.hardware import Hardware
from bestiary.presets import PRESETS
from bestiary.sdf.cleanup import finished
from bestiary.training.stages.registry import STAGES

DEMO_STEPS = 100  # of SDFusion's unconditional demo, with no guidance


def closed_animal(faces):
    field = bestiary.signed_distance(CORPUS / "cow/hornless.glb", 200)
    return finished(field, faces)


def mean_seconds(call, seeds=80, **options):
    """Over many seeds, and so over every species, since a redraw costs as much again."""
    call(seed=seeds, **options)
    return np.mean([seconds(partial(call, seed=seed, **options), 1, warm=False) for seed in range(seeds)])


def game_asset(model, seed):
    return model.generator("horse", "stand", seed).rigged().as_bytes()


def inputs(folder):
    """A picture and a front half, small and large."""
    for name, side in (("small", 400), ("large", 4000)):
        draw(bestiary.load().generate(species="tiger", seed=0)[0], size=400).resize((side, side)).save(
            folder / f"{name}.jpg"
        )
    for name, mesh in (("small", closed_animal(8000)), ("large", closed_animal(62_500).subdivide().subdivide())):
        bestiary.save(PartialShape.of(mesh, kept_box(mesh, "front half")).mesh, folder / f"{name}.stl")


def python(folder):
    header("Python, warm", "Seconds")
    inputs(folder)
    model, full = bestiary.load(), bestiary.load(precision="float32")
    first, second = model.generate(2, seed=0)
    row("`generate`, uncoloured", mean_seconds(model.generate, colour=False))
    row("The same in float32", mean_seconds(full.generate, colour=False))
    row("Coloured", mean_seconds(model.generate))
    row("With `faces=2000`", mean_seconds(model.generate, 20, faces=2000))
    row("A game asset", mean_seconds(game_asset, 20, model=model))
    row("A blend of two", mean_seconds(model.generate, 20, species=["horse", "giraffe"]))
    row("From a text", mean_seconds(model.generate, 10, text="a stocky grazing horse"))
    for size in ("small", "large"):
        row(f"From a {size} picture", mean_seconds(model.generate, 10, image=folder / f"{size}.jpg"))
        row(f"Ten completions of a {size} half", mean_seconds(partial(model.complete, folder / f"{size}.stl", 10), 4))
    row("`vary`", mean_seconds(partial(model.vary, first), 10))
    row("`interpolate`, five steps", seconds(partial(model.interpolate, first, second)))
    row("`reconstruct`, 8,000 faces", seconds(partial(model.reconstruct, closed_animal(8000))))


def commands(folder):
    header("Command, cold", "Seconds", "Peak GB")
    inputs(folder)
    calls = {f"generate -n {count}": ["generate", "-n", count] for count in (1, 100, 1000)} | {
        "generate --rig": ["generate", "--species", "horse", "--rig"],
        "generate --text": ["generate", "--text", "a stocky grazing horse"],
        "generate --image": ["generate", "--image", folder / "large.jpg"],
        **{f"complete -n 10, {size}": ["complete", folder / f"{size}.stl", "-n", 10] for size in ("small", "large")},
        "reconstruct": ["reconstruct", CORPUS / "horse/pony.glb"],
    }
    for name, words in calls.items():
        row(f"`{name}`", *command(*words, "-o", folder / name))


def published(folder):
    """SDFusion's networks at full size, with random weights, against plain float32 with PyTorch's default layout."""
    header("Network", "Float32, s", "Bestiary, s", "Times faster", "Relative error")
    torch.manual_seed(0)
    preset, hardware, latents = PRESETS["report"], Hardware.choose("cpu"), torch.randn(1, 3, 16, 16, 16)
    calls = {
        "unet": lambda unet: unet(latents, torch.tensor([500]), None),
        "autoencoder": lambda vq: vq.decode(latents),
    }
    times = {}
    for name, call in calls.items():
        network = STAGES[name].network(preset.recipe, Config(preset.grid)).requires_grad_(False)
        for weight in network.parameters():
            # Layers that start at zero would hide the error of all before them.
            if not weight.any() and weight.ndim > 1:
                weight.normal_(0, weight[0].numel() ** -0.5 / 2)
        with torch.no_grad():
            plain, truth = seconds(partial(call, network), 3), call(network)
            hardware.place(network)
            hardware.settle(network)
            with hardware.autocast():
                ours, found = seconds(partial(call, network), 3), call(network)
        row(name, plain, ours, plain / ours, ((found - truth).norm() / truth.norm()).item())
        times[name] = plain
    theirs = DEMO_STEPS * times["unet"] + times["autoencoder"]
    ours = mean_seconds(bestiary.load().generate, 20, colour=False)
    row("One shape: SDFusion's demo, and `generate`", theirs, ours, round(theirs / ours), "")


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
    benchmarks = {
        benchmark.__name__: benchmark for benchmark in (python, commands, published, field, sets, prepare, scan)
    }
    for name in sys.argv[1:] or benchmarks:
        with tempfile.TemporaryDirectory() as scratch:
            benchmarks[name](Path(scratch))
