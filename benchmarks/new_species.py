"""Teach the bundled model an animal that does not exist, from one static mesh in five minutes.

Usage: python benchmarks/new_species.py FOLDER [striding]

The mesh stands, or is in mid-stride with its tail against a leg.
"""

import sys
from pathlib import Path

import numpy as np
from common import CORPUS, command, delivered, header, row
from trimesh import Trimesh

import bestiary
from bestiary import metrics
from bestiary.io.gltf.scene import GltfScene
from bestiary.mesh.rendering import draw, sheet
from bestiary.sdf.rendering import draw_field

SAMPLES = 16


def invented(walking=True):
    """A held-out pony, made long and wide, on short legs: in five poses of its walk, or else standing."""
    rig = GltfScene(CORPUS / "horse/pony.glb")
    walk = next(clip for clip in rig.clips if "walk" in clip.name)
    for vertices in [rig.pose(walk, phase) for phase in np.arange(5) / 5] if walking else [rig.pose()]:
        x, y, z = vertices.T
        height = np.interp(y, y.min() + np.ptp(y) * np.array([0, 0.4, 1]), np.ptp(y) * np.array([0, 0.2, 0.95]))
        yield Trimesh(np.column_stack([1.6 * x, height, 1.4 * z]), rig.faces, process=False)


def likeness(fields, known):
    return np.median(metrics.nearest([metrics.voxel_bits(values) for values in fields], known)[1])


if __name__ == "__main__":
    folder, meshes = Path(sys.argv[1]), list(invented())
    given = next(invented(walking="striding" in sys.argv[2:]))
    bestiary.save(given, folder / "longhorse/only.obj")
    command("prepare", folder / "longhorse", "-o", folder / "dataset")
    seconds, _ = command("train", folder / "dataset", "--from", "bundled", "--minutes", 5, "-o", folder / "run")
    before, after = bestiary.load(), bestiary.load(folder / "run")
    known = [metrics.voxel_bits(bestiary.signed_distance(mesh, 96).values) for mesh in meshes]
    samples = delivered(after, SAMPLES, "longhorse", "walk", 0)
    closest = max(likeness(delivered(before, 1, name, "walk", 0), known) for name in before.species)
    header("Seconds", "Four legs", "Median IoU with the nearest true pose", "The same for the closest old species")
    row(seconds, np.mean([*map(metrics.has_four_legs, samples)]), likeness(samples, known), closest)
    old = [draw(after.generate(1, name, "walk", 0)[0], name) for name in before.species[::4]]
    (folder / "sheet.png").write_bytes(sheet([draw(given, "given"), *map(draw_field, samples[:8]), *old]))
