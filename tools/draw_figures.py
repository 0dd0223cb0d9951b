"""Draw the pictures of the README and the manual. None is picked."""

from pathlib import Path

import bestiary
from bestiary.body.partial_shape import PartialShape
from bestiary.evaluation.completions import CUTS, kept_box
from bestiary.mesh.rendering import draw, sheet
from bestiary.rigging.preview import film, gif

ROOT = Path(__file__).parents[1]
SIZE = 176  # Pixels of a tile.

model = bestiary.load()
pony = bestiary.as_mesh(ROOT / "corpus/horse/pony.glb")


def write(name, tiles, columns):
    (ROOT / f"docs/images/{name}.png").write_bytes(sheet(tiles, columns))


def first(label, **options):
    return draw(model.generate(seed=0, **options)[0], label, SIZE)


write(
    "gallery",
    [draw(model.generate(1, name, "walk", seed)[0], name, SIZE) for seed, name in enumerate(sorted(model.species))],
    9,
)

walkers = ["horse", "tiger", "elephant", "dog", "giraffe", "cow", "fox", "zebra", "bear", "camel", "moose", "pig"]
films = [film(model.generator(name, seed=seed).rigged(), "walk") for seed, name in enumerate(walkers)]
(ROOT / "docs/images/walking.gif").write_bytes(gif(films, 4))

pairs = [("horse", "giraffe"), ("wolf", "elephant")]
shares = [0, 0.2, 0.4, 0.6, 0.8, 1]
write("blends", [first(f"{b} {s}", species={a: 1 - s, b: s}, action="walk") for a, b in pairs for s in shares], 6)

weights = [0, 0.25, 0.5, 1, 2, 4]
against = [first(f"text:{w}", species="pig", action="stand", text="a giraffe", weights={"text": w}) for w in weights]
alone = [first(f"text:{w}", species="horse", action="stand", text="stocky", weights={"text": w}) for w in weights]
write("weights", against + alone, 6)

tiles = []
for cut in CUTS:
    given = PartialShape.of(pony, kept_box(pony, cut)).mesh
    tiles += [draw(given, cut, SIZE), *(draw(mesh, "", SIZE) for mesh in model.complete(given, 5, 0, colour=False))]
write("completions", tiles, 6)
