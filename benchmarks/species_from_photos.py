"""Teach the bundled model an animal that does not exist, from eight renders of it over photographs.

Usage: python benchmarks/species_from_photos.py FOLDER [--poses N] [OPTION OF TRAIN...]

The model never sees the animal's mesh. Training takes five minutes, unless an option such as `--steps 100` is given.
"""

import argparse
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import skimage.data
from common import CORPUS, command, delivered, header, row
from new_species import invented
from PIL import Image, ImageOps
from steering import in_colour

import bestiary
from bestiary import metrics
from bestiary.mesh.rendering import View, draw, render, sheet
from bestiary.sdf.rendering import draw_field

NAME = "longhorse"
VIEWS = [View(yaw, 10) for yaw in (90, -60, 40, -110, 70, -35, 125, -85)]
BACKGROUNDS = ("grass", "gravel", "brick", "rocket")  # scikit-image's sample photographs
SAMPLES = 12
SAMPLES_OF_KNOWN = 2  # of each species


def photograph(mesh, view, background):
    scene = ImageOps.fit(Image.fromarray(getattr(skimage.data, background)()).convert("RGB"), (640, 480))
    animal = render(mesh, 440, view)
    scene.paste(animal, (100, 20), animal)
    return scene


def overlaps(fields, truths):
    """Of each field with the nearest of the true poses."""
    return metrics.nearest([metrics.voxel_bits(values) for values in fields], truths)[1]


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--poses", help="as for `bestiary prepare`")
    arguments, options = parser.parse_known_args()
    folder = arguments.folder
    poses = ["--poses", arguments.poses] if arguments.poses else []
    meshes = list(invented())
    coloured = [in_colour(SimpleNamespace(path=CORPUS / "horse/pony.glb"), mesh) for mesh in meshes]
    photos = list(map(photograph, cycle(coloured), VIEWS, cycle(BACKGROUNDS)))
    (folder / NAME).mkdir(parents=True, exist_ok=True)
    for number, photo in enumerate(photos):
        photo.save(folder / NAME / f"{number}.jpg", quality=90)
    command("prepare", folder / NAME, *poses, "-o", folder / "dataset")
    command("train", folder / "dataset", "--from", "bundled", *(options or ["--minutes", 5]), "-o", folder / "run")

    truths = [metrics.voxel_bits(bestiary.signed_distance(mesh, 96).values) for mesh in meshes]
    before, after = bestiary.load(), bestiary.load(folder / "run")
    samples = delivered(after, SAMPLES, NAME, "walk", 0)
    known = {name: delivered(before, SAMPLES_OF_KNOWN, name, "walk", 0) for name in before.species}
    scores = {name: overlaps(fields, truths) for name, fields in ({NAME: samples} | known).items()}
    ranked = sorted(known, key=lambda name: -np.median(scores[name]))
    header("Species", "Median IoU with the true body", "Least", "Most")
    for name in (NAME, *ranked[:3]):
        row(name, np.median(scores[name]), scores[name].min(), scores[name].max())
    is_nearer = np.percentile(scores[NAME], 25) > max(scores[name].max() for name in known)
    print(f"\nThree quarters of its samples are nearer than every sample of a known species: {is_nearer}.")

    tiles = [ImageOps.pad(photo, (256, 256), color="white") for photo in photos[:4]]
    tiles += [draw(meshes[0], "true"), draw_field(known[ranked[0]][0], ranked[0])]
    tiles += [draw_field(values, NAME) for values in samples[:6]]
    (folder / "sheet.png").write_bytes(sheet(tiles, columns=6))
