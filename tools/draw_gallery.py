"""Draw the README's picture: the first walking animal of seed 0, for every species."""

from pathlib import Path

import bestiary
from bestiary.geometry.drawing import draw, sheet

model = bestiary.load()
tiles = [draw(model.generate(species=name, action="walk", seed=0)[0], name, 176) for name in model.species]
(Path(__file__).parents[1] / "docs/images/gallery.png").write_bytes(sheet(tiles, columns=9))
