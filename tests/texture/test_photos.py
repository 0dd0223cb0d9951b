import numpy as np
import pytest
from PIL import Image

from bestiary.texture.photos import coat_in

Y, X = np.mgrid[:240, :320]
ANIMAL = np.hypot((X - 160) / 150, (Y - 120) / 100) < 1
ORANGE, BLACK, WHITE = (210, 120, 40), (25, 25, 25), (230, 230, 230)


def photo(marks, ground, colour):
    """On grass, and shaded towards the bottom."""
    coat = np.where(marks[..., None], colour, ground) * (1.1 - Y[..., None] / 800)
    return Image.fromarray(np.where(ANIMAL[..., None], coat, (40, 160, 40)).clip(0, 255).astype(np.uint8))


@pytest.mark.parametrize(
    ("marks", "ground", "pattern"),
    [
        (X < 0, ORANGE, "plain"),
        (X % 14 < 7, WHITE, "stripes"),
        ((X + Y // 3) % 16 < 4, ORANGE, "streaks"),
        (np.hypot(X % 16 - 8, Y % 16 - 8) < 4, ORANGE, "spots"),
        (np.sin(X / 30) * np.sin(Y / 30) > 0.1, WHITE, "patches"),
    ],
)
def test_a_photo_gives_its_colours_and_pattern(marks, ground, pattern):
    coat = coat_in(photo(marks, ground, BLACK), ANIMAL)
    assert coat.pattern == pattern and coat.colour == pytest.approx(ground, abs=20)
    assert coat.pattern_colours == ((pytest.approx(BLACK, abs=20),) if marks.any() else ())
