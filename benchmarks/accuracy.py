"""Reconstruction and orientation, on the held-out meshes themselves rather than on their fields.

Usage: python benchmarks/accuracy.py SPLIT [FOLDER...]
"""

import sys

import igl
import numpy as np
from common import cube_around, header, row, upright_animals
from scipy.spatial.transform import Rotation

import bestiary
from bestiary.body.frames import rotated

ROTATIONS = 20


def inside(mesh, points):
    """By libigl's winding number, so that the truth owes nothing to Bestiary's own fields."""
    return np.abs(igl.fast_winding_number(np.array(mesh.vertices), np.array(mesh.faces), points)) > 0.5


def reconstruction_iou(model, mesh):
    cube = cube_around(mesh, 1.05)
    rebuilt = model.reconstruct(mesh, up="+y", forward="+z")
    low, high = np.minimum(mesh.bounds, rebuilt.bounds)[0], np.maximum(mesh.bounds, rebuilt.bounds)[1]
    points = cube[((cube >= low) & (cube <= high)).all(axis=1)]
    return bestiary.metrics.iou(inside(mesh, points), inside(rebuilt, points))


def orientation_errors(mesh):
    turns = Rotation.random(ROTATIONS, rng=0).as_matrix()
    found = [bestiary.orient(rotated(mesh, turn))[:3, :3] @ turn for turn in turns]
    return np.degrees(Rotation.from_matrix(found).magnitude())


if __name__ == "__main__":
    header("Animal", "Reconstruction IoU", "Upright within 20°", "Median error, °")
    model, rows = bestiary.load(), []
    for source, mesh in upright_animals(sys.argv[2:], sys.argv[1]):
        errors = orientation_errors(mesh)
        rows.append((reconstruction_iou(model, mesh), np.mean(errors < 20), np.median(errors)))
        row(source.name, *rows[-1])
    row("Mean", *np.mean(rows, axis=0))
