"""How well the bundled model follows a part, a prompt, a render and a photo, and refuses those with no animal.

Usage: python benchmarks/steering.py SPLIT PHOTOS [FOLDER...] [--refusals-only] [--others PICTURE...]

Each file in PHOTOS is named for its species, as in horse_2.jpg. PHOTOS/masked may hold more, each NAME.jpg with a
NAME.mask.png. --others are further pictures with no animal. The model was trained on none of them.
The prompts are model-written; those in refusals.csv were written after the rule for refusing was fixed.
"""

import argparse
import csv
from pathlib import Path

import numpy as np
import skimage.data
from common import delivered, header, row, upright_animals
from PIL import Image

import bestiary
from bestiary import metrics
from bestiary.data.text.lexicon import entry
from bestiary.evaluation.completions import CUTS, complete
from bestiary.io.asset import read_asset
from bestiary.mesh.rendering import View, draw

VIEWS = (View(60), View(-100, 5))
SAMPLES = 4  # for each view
SMOOTH_FACES = 20_000  # enough for vertex colours to show a texture
NARROWEST_BACKGROUND = 160  # pixels
# scikit-image's sample pictures that show no animal and need no download.
SAMPLE_PICTURES = (
    "astronaut brick camera cell checkerboard clock coffee coins colorwheel grass gravel hubble_deep_field "
    "immunohistochemistry logo moon page retina rocket shepp_logan_phantom text"
)


def species_read(model, **condition):
    """Empty if it is refused."""
    try:
        return next(iter(model.generator(**condition).request.species), "any")
    except bestiary.BestiaryError:
        return ""


def table(name):
    with Path(__file__).with_name(name).open() as file:
        return list(csv.DictReader(file))


def parts(model, animals):
    done = [(source, complete(model, mesh, source.species, cut, 0)) for source, mesh in animals for cut in CUTS]
    names = list(done[0][1].measures)
    header("Given", "Count", *names, "median kept_gap", "whole")
    groups = {cut: [one for _, one in done if one.cut == cut] for cut in CUTS} | {"all": [one for _, one in done]}
    for source, one in done:
        groups.setdefault("over 0.5% buried" if one.buried > 0.005 else "not buried", []).append(one)
        groups.setdefault(f"all, in {source.name.partition('/')[0]}", []).append(one)
    for name, group in groups.items():
        means = [np.mean([one.measures[measure] for one in group]) for measure in names]
        median_gap = np.median([one.measures["kept_gap"] for one in group])
        row(name, len(group), *means, median_gap, np.mean([one.whole for one in group]))


def prompts(model):
    lines = table("prompts.csv")
    guesses = [(line, species_read(model, text=line["prompt"])) for line in lines]
    wrong = [f"{line['prompt']}: {guess or 'refused'}" for line, guess in guesses if guess != line["species"]]
    header("Prompts", "Right species", "Wrong")
    row(len(lines), 1 - len(wrong) / len(lines), "; ".join(wrong))


def photos(model, folder):
    found = [(path.stem.partition("_")[0], species_read(model, image=path)) for path in sorted(folder.glob("*.jpg"))]
    header("Photos", "Right species", "Right, or close kin")
    right = [guess == truth for truth, guess in found]
    close = [guess in (truth, *entry(truth).kin) for truth, guess in found]
    row(len(found), np.mean(right), np.mean(close))


def backgrounds(folder):
    """Of each masked photo, the wider of the strips to the left and right of the animal."""
    for path in sorted(folder.glob("masked/*.jpg")):
        photo = Image.open(path)
        left, _, right, _ = Image.open(path.with_suffix(".mask.png")).convert("L").getbbox()
        start, stop = (0, left) if left > photo.width - right else (right, photo.width)
        if stop - start >= NARROWEST_BACKGROUND:
            yield f"beside {path.stem}", photo.crop((start, 0, stop, photo.height))


def refusals(model, folder, others):
    texts = {answer: {} for answer in ("yes", "no")}
    for line in table("refusals.csv"):
        texts[line["animal"]][line["prompt"]] = line["prompt"]
    samples = {name: getattr(skimage.data, name)() for name in SAMPLE_PICTURES.split()}
    groups = [
        ("Prompts with no animal", "text", False, texts["no"]),
        ("Animal prompts", "text", True, texts["yes"]),
        ("Sample pictures with no animal", "image", False, samples),
        ("Backgrounds of the photos", "image", False, dict(backgrounds(folder))),
        ("Other pictures with no animal", "image", False, {str(path): path for path in others}),
        ("Animal photos", "image", True, {path.stem: path for path in sorted(folder.rglob("*.jpg"))}),
    ]
    header("Input", "Count", "Refused", "Wrong")
    for title, kind, has_animal, inputs in groups:
        refused = {name: not species_read(model, **{kind: given}) for name, given in inputs.items()}
        row(
            title, len(inputs), sum(refused.values()), "; ".join(name for name in inputs if refused[name] == has_animal)
        )


def in_colour(source, mesh):
    """The upright mesh, subdivided, with the colours of its file."""
    asset = read_asset(source.path)
    original = asset.require_mesh()
    while len(mesh.faces) < SMOOTH_FACES:
        mesh, original = mesh.subdivide(), original.subdivide()
    if colours := asset.colours(np.random.default_rng(0)):
        mesh.visual.vertex_colors = colours(original.vertices)
    return mesh


def mean_iou(fields, truth):
    return np.mean(metrics.nearest([*map(metrics.voxel_bits, fields)], [truth])[1])


def renders(model, animals):
    header("Render of", "Read as", "IoU with the truth", "The same, given only the species")
    rows = []
    for source, mesh in animals:
        truth = metrics.voxel_bits(bestiary.signed_distance(mesh, 96).values)
        pictures = [draw(in_colour(source, mesh), size=320, view=view) for view in VIEWS]
        shown = np.mean([mean_iou(delivered(model, SAMPLES, None, None, 0, image=image), truth) for image in pictures])
        told = mean_iou(delivered(model, len(VIEWS) * SAMPLES, source.species, None, 0), truth)
        rows.append((shown, told))
        row(source.name, ", ".join(species_read(model, image=picture) for picture in pictures), shown, told)
    row("Mean", "", *np.mean(rows, axis=0))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split")
    parser.add_argument("photos", type=Path)
    parser.add_argument("folders", nargs="*")
    parser.add_argument("--refusals-only", action="store_true")
    parser.add_argument("--others", type=Path, nargs="+", default=[])
    arguments = parser.parse_args()
    bundled = bestiary.load()
    refusals(bundled, arguments.photos, arguments.others)
    prompts(bundled)
    photos(bundled, arguments.photos)
    if not arguments.refusals_only:
        held_out = list(upright_animals(arguments.folders, arguments.split))
        renders(bundled, held_out)
        parts(bundled, held_out)
