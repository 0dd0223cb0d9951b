"""How well the bundled model follows a part, a prompt, a render and a photo, none of which it was trained on.

Usage: python benchmarks/steering.py SPLIT PHOTOS [FOLDER...]

Each file in PHOTOS is named for its species, as in horse_2.jpg. The prompts in prompts.csv are model-written.
"""

import csv
import sys
from pathlib import Path

import numpy as np
from common import delivered, header, row, upright_animals

import bestiary
from bestiary import metrics
from bestiary.data.text.lexicon import entry
from bestiary.evaluation.completions import CUTS, complete
from bestiary.io.colours import colours_of
from bestiary.io.reader import read
from bestiary.mesh.rendering import View, draw

VIEWS, SAMPLES = (View(60), View(-100, 5)), 4


def species_read(model, **cue):
    try:
        return next(iter(model.generator(**cue).request.species), "any")
    except bestiary.BestiaryError:
        return ""


def parts(model, animals):
    done = [(source, complete(model, mesh, source.species, cut, 0)) for source, mesh in animals for cut in CUTS]
    names = list(done[0][1].measures)
    header("Given", "Count", *names, "median kept_gap", "whole")
    groups = {cut: [one for _, one in done if one.cut == cut] for cut in CUTS} | {"all": [one for _, one in done]}
    for source, one in done:
        groups.setdefault("over 0.5% buried" if one.buried > 0.005 else "not buried", []).append(one)
        groups.setdefault(f"all, in {source.name.partition('/')[0]}", []).append(one)
    for name, group in groups.items():
        means = (np.mean([one.measures[measure] for one in group]) for measure in names)
        row(
            name,
            len(group),
            *means,
            np.median([one.measures["kept_gap"] for one in group]),
            np.mean([one.whole for one in group]),
        )


def prompts(model):
    with Path(__file__).with_name("prompts.csv").open() as file:
        found = [
            (line["species"], line["prompt"], species_read(model, text=line["prompt"])) for line in csv.DictReader(file)
        ]
    header("Prompts", "Count", "Right", "Wrong")
    for name, group in (("Animals", [f for f in found if f[0]]), ("No animal", [f for f in found if not f[0]])):
        wrong = [f"{prompt}: {guess or 'refused'}" for truth, prompt, guess in group if guess != truth]
        row(name, len(group), 1 - len(wrong) / len(group), "; ".join(wrong))


def photos(model, folder):
    found = [(path.stem.partition("_")[0], species_read(model, image=path)) for path in sorted(folder.iterdir())]
    header("Photos", "Right species", "Right, or close kin")
    row(len(found), np.mean([a == b for a, b in found]), np.mean([b in (a, *entry(a).kin) for a, b in found]))


def renders(model, animals):
    header("Render of", "Read as", "IoU with the truth", "The same, given only the species")
    rows = []
    for source, mesh in animals:
        truth = metrics.voxel_bits(bestiary.signed_distance(mesh, 96).values)
        original, rig = read(source.path)
        while len(mesh.faces) < 20_000:
            mesh, original = mesh.subdivide(), original.subdivide()
        if colours := colours_of(source.path, rig, np.random.default_rng(0)):
            mesh.visual.vertex_colors = colours(original.vertices)

        def likeness(fields, truth=truth):
            return np.mean(metrics.nearest([*map(metrics.voxel_bits, fields)], [truth])[1])

        pictures = [draw(mesh, size=320, view=view) for view in VIEWS]
        shown = np.mean([likeness(delivered(model, SAMPLES, None, None, 0, image=picture)) for picture in pictures])
        rows.append((shown, likeness(delivered(model, 2 * SAMPLES, source.species, None, 0))))
        row(source.name, ", ".join(species_read(model, image=picture) for picture in pictures), *rows[-1])
    row("Mean", "", *np.mean(rows, axis=0))


if __name__ == "__main__":
    bundled, held_out = bestiary.load(), list(upright_animals(sys.argv[3:], sys.argv[1]))
    prompts(bundled)
    photos(bundled, Path(sys.argv[2]))
    renders(bundled, held_out)
    parts(bundled, held_out)
