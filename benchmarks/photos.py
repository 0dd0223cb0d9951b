"""Measure `fit`: on photos with true masks and keypoints, and on renders of held-out animals over real backgrounds.

Usage: python benchmarks/photos.py PHOTOS OUTPUT [SOURCE...]
       python benchmarks/photos.py speed PHOTO
       python benchmarks/photos.py picture docs/images/fits.jpg

PHOTOS/masked holds NAME.jpg, NAME.mask.png and truth.csv, with the columns path, species and keypoints. Every third
photo in order of name, from the first, was used for tuning and is left out. OUTPUT gets sheets of the fits.
"""

import csv
import json
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

import numpy as np
from common import command, header, row, seconds, upright_animals
from PIL import Image, ImageOps
from species_from_photos import photograph
from steering import backgrounds, in_colour

import bestiary
from bestiary import metrics
from bestiary.mesh.rendering import View, render, sheet
from bestiary.photo.camera import projected
from bestiary.photo.fit import OVERLAY_SIDE
from bestiary.photo.outline import silhouette

PCK_RADIUS = 0.15  # in square roots of the mask's area
VIEWS = (View(yaw=60), View(yaw=-100))
TILE = 200  # pixels


def tiles_of(fit):
    overlay = fit.overlay().resize((3 * TILE, TILE))
    return [overlay.crop((place * TILE, 0, (place + 1) * TILE, TILE)) for place in range(3)]


def photos(model, folder, output):
    with (folder / "truth.csv").open() as file:
        records = sorted(csv.DictReader(file), key=lambda record: record["path"])
    header("Photo", "Read as", "Silhouette IoU", "Keypoints within reach", "CPU seconds")
    overlaps, hits, named, tiles = [], [], [], []
    for record in (record for number, record in enumerate(records) if number % 3):
        path, start = folder / record["path"], time.process_time()
        fit = model.fit(path)
        mesh, spent = fit.mesh, time.process_time() - start
        truth = np.asarray(Image.open(path.with_suffix(".mask.png")).convert("L")) > 127
        own = silhouette(projected(np.asarray(mesh.vertices), fit.camera), mesh.faces, truth.shape[::-1])
        gaps = [np.linalg.norm(fit.keypoints[name] - true) for name, true in json.loads(record["keypoints"]).items()]
        near = [gap < PCK_RADIUS * truth.sum() ** 0.5 for gap in gaps]
        overlaps.append((own & truth).sum() / (own | truth).sum())
        hits += near
        named.append(fit.species == record["species"])
        tiles += tiles_of(fit)
        row(path.stem, fit.species + ", poor" * fit.is_poor, overlaps[-1], f"{sum(near)} of {len(near)}", spent)
    row("All", f"{sum(named)} of {len(named)} right", np.mean(overlaps), f"{sum(hits)} of {len(hits)}", "")
    (output / "photos.png").write_bytes(sheet(tiles, columns=9))


def solid(mesh):
    return metrics.voxel_bits(bestiary.signed_distance(mesh, 96).values)


def renders(model, animals, folder, output):
    header("Render of", "Read as", "3D IoU")
    scenes, overlaps, tiles = cycle(image for _, image in backgrounds(folder)), [], []
    for source, mesh in animals:
        truth, coloured = solid(mesh), in_colour(source, mesh)
        for view in VIEWS:
            scene, animal = ImageOps.fit(next(scenes).convert("RGB"), (640, 480)), render(coloured, 400, view)
            scene.paste(animal, (120, 40), animal)
            fit = model.fit(scene)
            overlaps.append(float(metrics.nearest([solid(fit.mesh)], [truth])[1][0]))
            tiles += tiles_of(fit)
            row(source.name, fit.species, overlaps[-1])
    row("Mean", "", np.mean(overlaps))
    (output / "renders.png").write_bytes(sheet(tiles, columns=9))


def speed(photo):
    with tempfile.TemporaryDirectory() as folder:
        whole, gigabytes = command("fit", photo, "-o", folder)
    model = bestiary.load()
    header("Warm seconds, from the file to the coloured mesh", "The whole command", "Its peak memory in GB")
    row(seconds(lambda: model.fit(photo).mesh, repeats=3), whole, gigabytes)


def picture(path):
    """The corpus's test animals, over a photograph that may be published."""
    model, rows = bestiary.load(), []
    for source, mesh in upright_animals([], "test"):
        fit = model.fit(photograph(in_colour(source, mesh), VIEWS[0], "grass"))
        photo = ImageOps.pad(fit.cutout.image, (OVERLAY_SIDE, OVERLAY_SIDE), color="white")
        rows.append(np.hstack([photo, fit.overlay()]))
    Image.fromarray(np.vstack(rows)).reduce(2).save(path, quality=85)


def accuracy(folder, output, *sources):
    output.mkdir(parents=True, exist_ok=True)
    model = bestiary.load()
    photos(model, folder / "masked", output)
    renders(model, upright_animals(sources, "test"), folder, output)


if __name__ == "__main__":
    if sys.argv[1] == "speed":
        speed(sys.argv[2])
    elif sys.argv[1] == "picture":
        picture(sys.argv[2])
    else:
        accuracy(*map(Path, sys.argv[1:]))
