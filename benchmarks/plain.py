"""Train SDFusion's own method, with no outline, on the corpus, and draw its animals under the bundled model's.

Usage: python benchmarks/plain.py FOLDER [MINUTES]

Running it again resumes.
"""

import sys
from pathlib import Path

from common import CORPUS, header
from samples import SEED, is_whole, report

import bestiary
from bestiary.mesh.rendering import sheet
from bestiary.model.sampling import raw_fields
from bestiary.sdf.rendering import draw_field

EACH = 6  # samples of each species
COLUMNS = 12
SIZE = 132  # pixels of a tile
PICTURE = Path(__file__).parents[1] / "docs/images/plain.png"

if __name__ == "__main__":
    folder, minutes = Path(sys.argv[1]), float(sys.argv[2]) if sys.argv[2:] else 30
    dataset = bestiary.prepare(CORPUS, folder / "dataset", preset="plain")
    plain = bestiary.train(dataset, folder / "run", minutes=minutes)
    labels = [(name, "walk") for name in plain.species]
    fields = list(raw_fields(plain, labels * EACH, SEED))

    header("Walking, one piece with four legs", "Count", "Share (95% interval)")
    walks = [shape for shape in dataset.split("train") if shape.action == "walk"]
    report("Training shapes", [is_whole(dataset.values(shape)) for shape in walks])
    report("Before any clean-up or redraw", [*map(is_whole, fields)])

    rows = fields, list(raw_fields(bestiary.load(), labels, SEED))
    tiles = [
        draw_field(row[number], labels[number][0], SIZE)
        for start in range(0, len(labels), COLUMNS)
        for row in rows
        for number in range(start, min(start + COLUMNS, len(labels)))
    ]
    PICTURE.write_bytes(sheet(tiles, COLUMNS))
