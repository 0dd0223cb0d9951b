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


def test_patches_show_through_a_shaded_flank_and_a_shadow_alone_makes_none():
    light = np.interp(Y, [110, 140], [1, 0.5])[..., None]
    for marks, pattern in ((np.sin(X / 18) * np.sin(Y / 18) > 0.15, "patches"), (X < 0, "plain")):
        coat = coat_in(Image.fromarray((np.where(marks[..., None], BLACK, WHITE) * light).astype(np.uint8)), ANIMAL)
        assert coat.pattern == pattern and all(max(colour) < 40 for colour in coat.pattern_colours)


def test_black_fur_under_a_blue_sky_is_black_and_a_pale_blue_toy_is_blue():
    assert coat_in(photo(X < 0, (42, 48, 64), BLACK), ANIMAL).colour == pytest.approx((30, 30, 30), abs=1)
    assert coat_in(photo(X < 0, (150, 190, 235), BLACK), ANIMAL).colour == pytest.approx((150, 190, 235), abs=10)


def test_faint_stripes_are_kept_only_on_a_tabby():
    faint = photo(X % 14 < 5, (140, 120, 100), (108, 92, 76))
    assert coat_in(faint, ANIMAL).pattern == "plain"
    tabby = coat_in(faint, ANIMAL, lambda: True)
    assert tabby.pattern == "streaks" and tabby.colour == pytest.approx((140, 120, 100), abs=12)


@pytest.mark.parametrize(("feet", "markings"), [(WHITE, ["socks"]), (BLACK, [])])
def test_pale_feet_are_socks(feet, markings):
    standing = (abs(X - 160) < 140) & (Y > 20) & ((Y < 130) | (X % 80 < 18) & (Y < 230))
    picture = Image.fromarray(np.where((Y > 195)[..., None], feet, (110, 60, 30)).astype(np.uint8))
    assert list(coat_in(picture, standing).markings) == markings
