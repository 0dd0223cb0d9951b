"""How often the bundled model's animals are whole, of the species asked for, and new.

Usage: python benchmarks/samples.py DATASET FOLDER... [--model DIR] [--each N] [--poses N]

The folders are the dataset's sources, whose unaltered poses the samples are compared with.
"""

from argparse import ArgumentParser
from itertools import combinations, pairwise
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

SEED = 2027
# A species is left out of the count of legs if fewer of its training shapes than this pass that test when walking.
LEAST_PASSING = 0.7
SWEEPS = [("horse", "elephant"), ("horse", "giraffe"), ("wolf", "elephant"), ("pig", "deer"), ("cat", "rhino")]
SWEEP_STEPS = 17


def is_whole(values):
    return metrics.is_one_piece(values) and metrics.has_four_legs(values)


def report(name, outcomes):
    share, low, high = metrics.share_and_interval(outcomes)
    row(name, len(outcomes), f"{share:.1%} ({low:.1%} to {high:.1%})")


def unaltered_poses(folders, grid, poses):
    for source in find_sources(map(Path, folders)):
        if source.split == "train":
            animal = Augmenter(source, read_asset(source.path), grid, np.random.default_rng(0))
            for pose in animal.plain(poses if animal.animated else 1):
                yield source.species, metrics.voxel_bits(on_grid(with_area(pose.vertices, animal.faces), grid)[0])


def soundness(model, dataset, each):
    walks = {name: [] for name in model.species}
    for shape in dataset.split("train"):
        if shape.action == "walk" and shape.species in walks:
            walks[shape.species].append(is_whole(dataset.values(shape)))
    left_out = [name for name, passed in walks.items() if np.mean(passed) < LEAST_PASSING]
    legged = [(SEED + number, name) for number, name in enumerate(model.species) if name not in left_out]
    row("Left out", len(left_out), ", ".join(left_out))
    report("Walking, one piece with four legs: training shapes", [one for _, name in legged for one in walks[name]])
    report(
        "Before any clean-up or redraw",
        [is_whole(v) for seed, name in legged for v in raw_fields(model, [(name, "walk")] * each, seed)],
    )
    walking = (mesh for seed, name in legged for mesh in model.generate(each, name, "walk", seed, colour=False))
    report(
        "As delivered",
        [m.body_count == 1 and metrics.has_four_legs(bestiary.signed_distance(m, 128).values) for m in walking],
    )
    standing = (
        values
        for number, name in enumerate(model.species)
        for values in delivered(model, each // 2, name, "stand", SEED + number)
    )
    report("Standing, four feet on the ground, as delivered", [*map(metrics.is_planted, standing)])


def novelty(model, action, species, known, each):
    bits = {
        name: [*map(metrics.voxel_bits, delivered(model, each // 2, name, action, SEED + n))]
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


def control(model, dataset, each):
    """Whether the nearest training shape, of all that the dataset holds, has the labels that were asked for."""
    asked, bits = [], []
    for seed, name in enumerate(model.species, SEED):
        generator = model.generator(name, None, seed)
        for number in range(each // 2):
            plan = generator.plan(number)
            asked.append((name, plan.request.action))
            bits.append(metrics.voxel_bits(generator.sound_sample(plan, number).values))
    shapes = dataset.split("train")
    nearest, _ = metrics.nearest(bits, (metrics.voxel_bits(dataset.values(shape)) for shape in shapes))
    found = [shapes[index] for index in nearest]
    report("Right species", [name == shape.species for (name, _), shape in zip(asked, found, strict=True)])
    report("Right action", [action == shape.action for (_, action), shape in zip(asked, found, strict=True)])


def volume_spreads(model):
    """For one seed of each species, how far its volume strays from its mean over four actions."""
    for seed, name in enumerate(model.species):
        actions = ("stand", "walk", "run", "graze")
        volumes = np.array([model.generate(1, name, action, seed, colour=False)[0].volume for action in actions])
        yield np.abs(volumes / volumes.mean() - 1).max()


def largest_step(model, first, second):
    """Of a sweep, over its median step. A step is one less the IoU of neighbours on the grid."""
    shares = np.linspace(0, 1, SWEEP_STEPS)
    solids = [delivered(model, 1, {first: 1 - share, second: share}, "walk", SEED)[0] < 0 for share in shares]
    steps = [1 - (one & other).sum() / (one | other).sum() for one, other in pairwise(solids)]
    return float(max(steps) / np.median(steps))


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("dataset")
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--model")
    parser.add_argument("--each", type=int, default=20, help="samples of each species")
    parser.add_argument("--poses", type=int, default=96, help="unaltered poses of each animated source")
    options = parser.parse_args()
    model, dataset = bestiary.load(options.model), bestiary.Dataset(options.dataset)

    header("", "Count", "Share (95% interval)")
    soundness(model, dataset, options.each)
    control(model, dataset, options.each)
    spreads = np.array([*volume_spreads(model)])
    report(f"One seed's volume within 10% over four actions (median {np.median(spreads):.1%})", spreads < 0.1)
    header("Sweep", "Largest step over the median")
    for pair in SWEEPS:
        row(" to ".join(pair), largest_step(model, *pair))
    species, known = zip(*unaltered_poses(options.folders, dataset.grid, options.poses), strict=True)
    header(
        "Action", "Count", "Right species", "Median IoU with the nearest pose", "Above 0.9", "Median IoU between two"
    )
    for action in (None, "walk"):
        novelty(model, action, species, known, options.each)
