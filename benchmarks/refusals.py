"""How often `complete` refuses parts of real animals, and things that are no animal. No axes are given.

Usage: python benchmarks/refusals.py SPLIT [FOLDER...]
"""

import sys

import numpy as np
from common import header, row, upright_animals
from trimesh import creation, util

import bestiary
from bestiary.body.partial_shape import PartialShape
from bestiary.evaluation.completions import CUTS, kept_box

EACH = 10  # Things of each kind, in random proportions.
CLOUD_POINTS = 2000


def parts_of(mesh):
    yield "Whole animals", mesh
    for cut in CUTS:
        part = PartialShape.of(mesh, kept_box(mesh, cut))
        yield "Halves and legless bodies, as meshes", part.mesh
        yield "The same, as clouds", part.points[:CLOUD_POINTS]


def chair(random):
    half_width, half_depth = random.uniform(0.18, 0.28, 2)
    height, back = random.uniform(0.35, 0.6, 2)
    thickness = random.uniform(0.03, 0.08)
    blocks = [
        ((2 * half_width + thickness, thickness, 2 * half_depth + thickness), (0, height, 0)),
        ((2 * half_width + thickness, back, thickness), (0, height + back / 2, -half_depth)),
    ]
    blocks += [
        ((thickness, height, thickness), (x, height / 2, z))
        for x in (-half_width, half_width)
        for z in (-half_depth, half_depth)
    ]
    return util.concatenate([creation.box(sides).apply_translation(centre) for sides, centre in blocks])


def things(random):
    for _ in range(EACH):
        yield "Rings", creation.torus(1, random.uniform(0.08, 0.45))
        yield "Noise", random.uniform(size=(CLOUD_POINTS, 3)) * random.uniform(0.3, 1, 3)
        yield "Boxes", creation.box(random.uniform(0.1, 1, 3))
        yield "Balls and eggs", creation.icosphere().apply_scale(random.uniform(0.5, 1, 3))
        yield "Chairs", chair(random)


def is_refused(model, shape):
    try:
        model.complete(shape, seed=0, redraws=0, colour=False)
    except bestiary.BestiaryError:
        return True
    return False


if __name__ == "__main__":
    model = bestiary.load()
    parts = [part for _, mesh in upright_animals(sys.argv[2:], sys.argv[1]) for part in parts_of(mesh)]
    outcomes = {}
    for kind, shape in [*parts, *things(np.random.default_rng(2027))]:
        outcomes.setdefault(kind, []).append(is_refused(model, shape))
    header("Input", "Refused", "Of")
    for kind, refused in outcomes.items():
        row(kind, sum(refused), len(refused))
