"""Whether standing animals print as they are: their meshes are measured, and some are sliced with PrusaSlicer.

Usage: python benchmarks/printing.py [ANIMALS [SLICED]]. It needs `apt install prusa-slicer`.
"""

import io
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import trimesh
from common import header, row
from manifold3d import Manifold, Mesh64
from scipy.spatial import Delaunay

import bestiary

SIZES = (28, 80)  # millimetres
WALL = 0.8  # millimetres
RAYS = 1500
GRAZING = 0.5  # A ray that leaves at a smaller cosine than this has cut a corner, and has not crossed a wall.
REPAIRS = re.compile(
    r"(open_edges|degenerate_facets|edges_fixed|facets_removed|facets_reversed|backwards_edges) = [1-9]"
)


def thin_share(mesh):
    """Of rays straight into the surface, the share that come out of its far side within a wall."""
    solid = Manifold(Mesh64(np.array(mesh.vertices), np.array(mesh.faces, np.uint64)))
    points, faces = trimesh.sample.sample_surface(mesh, RAYS, seed=0)
    thin = 0
    for point, inwards in zip(points, -mesh.face_normals[faces], strict=True):
        hits = solid.ray_cast(point + 1e-3 * inwards, point + WALL * inwards)
        thin += any(np.dot(hit.normal, inwards) > GRAZING for hit in hits)
    return thin / RAYS


def is_over_soles(mesh):
    soles = mesh.vertices[mesh.vertices[:, 2] < 1e-3, :2]
    return Delaunay(soles, qhull_options="QJ").find_simplex(mesh.center_mass[:2]) >= 0


def slices(path):
    """Whether PrusaSlicer finds nothing to repair, and writes G-code."""
    info = subprocess.run(["prusa-slicer", "--info", path], capture_output=True, text=True, check=False).stdout
    gcode = path.with_suffix(".gcode")
    words = "--export-gcode", "--support-material", "--layer-height", "0.3", "--output", gcode
    done = subprocess.run(["prusa-slicer", *words, path], capture_output=True, check=False)
    return "manifold = yes" in info and not REPAIRS.search(info) and done.returncode == 0 and gcode.exists()


def sliced_share(animals):
    """As STL, and as 3MF on a base, in turn."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.{'3mf' if number % 2 else 'stl'}") for number in range(len(animals))]
        for animal, path in zip(animals, paths, strict=True):
            bestiary.save(animal, path, base=path.suffix == ".3mf")
        return f"{sum(map(slices, paths))} of {len(paths)}"


if __name__ == "__main__":
    count, sliced = [*map(int, sys.argv[1:]), *(50, 4)[len(sys.argv) - 1 :]]
    model = bestiary.load()
    kinds = np.resize(np.random.default_rng(0).permutation(model.species), count)
    header("Millimetres", "Closed", "One piece", "No thin wall", "Most thin rays", "Over its soles", "Sliced")
    for size in SIZES:
        animals = [model.generate(1, str(kind), "stand", seed, size=size)[0] for seed, kind in enumerate(kinds)]
        meshes = [trimesh.load_mesh(io.BytesIO(bestiary.as_bytes(animal, "stl")), "stl") for animal in animals]
        thin = np.array([thin_share(mesh) for mesh in meshes])
        closed = np.mean([mesh.is_volume for mesh in meshes])
        whole = np.mean([mesh.body_count == 1 for mesh in meshes])
        standing = np.mean([is_over_soles(mesh) for mesh in meshes])
        row(size, closed, whole, np.mean(thin == 0), thin.max(), standing, sliced_share(animals[:sliced]))
