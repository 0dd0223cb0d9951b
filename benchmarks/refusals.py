"""How often `complete` refuses parts of real animals, and things that are no animal. No axes are given.

Usage: python benchmarks/refusals.py SPLIT [FOLDER...]
"""

import sys

import made_up
import numpy as np
from common import header, row, upright_animals
from trimesh import creation

import bestiary
from bestiary.body.partial_shape import PartialShape
from bestiary.evaluation.completions import CUTS, kept_box

EACH = 10  # Things of each kind, in random proportions.
EACH_BUILT = 2  # Of the kinds that only a fit can refuse, which takes longer.
CLOUD_POINTS = 2000


def parts_of(mesh, number):
    """One of an animal's three parts is given as a cloud, and which one goes round with its number."""
    yield "Whole animals", mesh
    for cut in CUTS:
        part = PartialShape.of(mesh, kept_box(mesh, cut))
        if cut == CUTS[number % len(CUTS)]:
            yield "Halves and legless bodies, as clouds", part.points[:CLOUD_POINTS]
        else:
            yield "Halves and legless bodies, as meshes", part.mesh


def things(random):
    for _ in range(EACH):
        yield "Rings", creation.torus(1, random.uniform(0.08, 0.45))
        yield "Noise", random.uniform(size=(CLOUD_POINTS, 3)) * random.uniform(0.3, 1, 3)
        yield "Boxes", creation.box(random.uniform(0.1, 1, 3))
        yield "Balls and eggs", creation.icosphere().apply_scale(random.uniform(0.5, 1, 3))
    for _ in range(EACH_BUILT):
        for kind in (made_up.hammer, made_up.teapot, made_up.chair, made_up.aeroplane, made_up.boot):
            yield kind.__name__, made_up.built(kind, random)
        # The rule was set without these.
        for kind in (made_up.mug, made_up.car, made_up.lamp, made_up.watering_can):
            yield kind.__name__, made_up.built(kind, random)
    for _ in range(EACH):
        yield "Animals built of blocks", made_up.built(made_up.block_animal, random)


def is_refused(model, shape):
    try:
        model.completer(shape, seed=0, colour=False)
    except bestiary.BestiaryError:
        return True
    return False


if __name__ == "__main__":
    model = bestiary.load()
    animals = upright_animals(sys.argv[2:], sys.argv[1])
    parts = [part for number, (_, mesh) in enumerate(animals) for part in parts_of(mesh, number)]
    outcomes = {}
    for kind, shape in [*parts, *things(np.random.default_rng(2027))]:
        outcomes.setdefault(kind, []).append(is_refused(model, shape))
    header("Input", "Refused", "Of")
    for kind, refused in outcomes.items():
        row(kind, sum(refused), len(refused))
