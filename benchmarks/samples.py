"""How often the bundled model's walking animals are whole, and of the species asked for.

Usage: python benchmarks/samples.py DATASET
"""

import sys

from common import header, row

import bestiary
from bestiary import metrics

EACH, SEED = 20, 2027
LOW_SLUNG = {"crocodile", "rabbit", "rat"}


def is_whole(values):
    return metrics.is_one_piece(values) and metrics.has_four_legs(values)


def report(name, outcomes):
    share, low, high = metrics.share_and_interval(outcomes)
    row(name, len(outcomes), f"{share:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    model, dataset = bestiary.load(), bestiary.Dataset(sys.argv[1])
    training, asked, bits, whole, raw = dataset.split("train"), [], [], [], []
    for number, species in enumerate(model.species):
        delivered = list(model.sample(EACH, species, "walk", SEED + number))
        asked += [species] * EACH
        bits += map(metrics.voxel_bits, delivered)
        if species not in LOW_SLUNG:
            whole += [metrics.has_four_legs(values) and model.mesh(values).body_count == 1 for values in delivered]
            conditions = model.config.conditions([species] * EACH, ["walk"] * EACH)
            raw += map(is_whole, model.fields(conditions, SEED + number))
    real = [shape for shape in training if shape.action == "walk" and shape.species not in LOW_SLUNG][::7]
    nearest, _ = metrics.nearest(bits, (metrics.voxel_bits(dataset.values(shape)) for shape in training))
    header("Walking", "Count", "Share (95% interval)")
    report("One piece with four legs, as delivered", whole)
    report("The same before any clean-up or redraw", raw)
    report("The same for training shapes", [is_whole(dataset.values(shape)) for shape in real])
    report("Samples of the species asked for", metrics.agreement(asked, [training[i].species for i in nearest]))
