"""How often the bundled model's animals are whole, of the species asked for, and new.

Usage: python benchmarks/samples.py DATASET FOLDER...

The folders are the dataset's sources, whose unaltered poses the samples are compared with.
"""

import sys
from itertools import combinations
from pathlib import Path

import numpy as np
from common import delivered, header, row

import bestiary
from bestiary import metrics
from bestiary.data.augment.variants import Augmenter
from bestiary.data.sources.discovery import find_sources
from bestiary.io.asset import read_asset
from bestiary.mesh.triangles import with_area
from bestiary.model.sampling import raw_fields
from bestiary.sdf.distance import on_grid

EACH = 20  # Samples of each species.
SEED = 2027
POSES = 96  # Of each animated source.
LOW_SLUNG = {"crocodile", "rabbit", "rat"}


def is_whole(values):
    return metrics.is_one_piece(values) and metrics.has_four_legs(values)


def report(name, outcomes):
    share, low, high = metrics.share_and_interval(outcomes)
    row(name, len(outcomes), f"{share:.1%} ({low:.1%} to {high:.1%})")


def unaltered_poses(folders, grid):
    for source in find_sources(map(Path, folders)):
        if source.split == "train":
            animal = Augmenter(source, read_asset(source.path), grid, np.random.default_rng(0))
            for pose in animal.plain(POSES if animal.animated else 1):
                yield source.species, metrics.voxel_bits(on_grid(with_area(pose.vertices, animal.faces), grid)[0])


def soundness(model, training):
    legged = [(SEED + number, name) for number, name in enumerate(model.species) if name not in LOW_SLUNG]
    real = [shape for shape in training if shape.action == "walk" and shape.species not in LOW_SLUNG][::10]
    report("Walking, one piece with four legs: training shapes", [is_whole(dataset.values(shape)) for shape in real])
    report(
        "Before any clean-up or redraw",
        [is_whole(v) for seed, name in legged for v in raw_fields(model, [(name, "walk")] * EACH, seed)],
    )
    walking = (mesh for seed, name in legged for mesh in model.generate(EACH, name, "walk", seed, colour=False))
    report(
        "As delivered",
        [m.body_count == 1 and metrics.has_four_legs(bestiary.signed_distance(m, 128).values) for m in walking],
    )
    standing = (
        values
        for number, name in enumerate(model.species)
        for values in delivered(model, EACH // 2, name, "stand", SEED + number)
    )
    report("Standing, four feet on the ground, as delivered", [*map(metrics.is_planted, standing)])


def novelty(model, action, species, known):
    bits = {
        name: [*map(metrics.voxel_bits, delivered(model, EACH // 2, name, action, SEED + n))]
        for n, name in enumerate(model.species)
    }
    nearest, overlaps = metrics.nearest([one for own in bits.values() for one in own], known)
    right = metrics.agreement([name for name, own in bits.items() for _ in own], [species[index] for index in nearest])
    pairs = [
        np.bitwise_count(a & b).sum() / np.bitwise_count(a | b).sum()
        for own in bits.values()
        for a, b in combinations(own, 2)
    ]
    row(action or "any", len(right), np.mean(right), np.median(overlaps), np.mean(overlaps > 0.9), np.median(pairs))


if __name__ == "__main__":
    model, dataset = bestiary.load(), bestiary.Dataset(sys.argv[1])
    header("", "Count", "Share (95% interval)")
    soundness(model, dataset.split("train"))
    species, known = zip(*unaltered_poses(sys.argv[2:], dataset.grid), strict=True)
    header(
        "Action", "Count", "Right species", "Median IoU with the nearest pose", "Above 0.9", "Median IoU between two"
    )
    for action in (None, "walk"):
        novelty(model, action, species, known)
