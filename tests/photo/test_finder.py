import io

import numpy as np
import pytest
from PIL import Image, ImageOps

from bestiary import BestiaryError
from bestiary.photo import finder
from bestiary.photo.finder import by_prominence, cut_out
from bestiary.photo.networks import Detections

ANIMAL = (100, 60, 220, 140)  # left, top, right and bottom


def scene(size=(400, 300), animal=ANIMAL):
    """A red block on noise, and its mask."""
    photo = Image.fromarray(np.random.default_rng(0).integers(0, 100, (*size[::-1], 3), np.uint8))
    mask = Image.new("L", size)
    photo.paste("red", animal)
    mask.paste(255, animal)
    return photo, mask


def box_in_photo(cutout):
    return (np.reshape(cutout.box(), (2, 2)) @ cutout.to_photo[:2, :2] + cutout.to_photo[:2, 2]).ravel()


def detections(*things):
    rows = np.array(things, float)
    return Detections(rows[:, :4], rows[:, 4], rows[:, 5])


@pytest.fixture
def boxes_as_masks(monkeypatch):
    def segment(image, boxes, hardware):
        return np.array([np.where(finder._inside(box, image.size[::-1]), 1.0, -1.0) for box in boxes])

    monkeypatch.setattr(finder, "segment", segment)


@pytest.mark.parametrize(
    "saved",
    [
        lambda mask: mask,
        ImageOps.invert,
        lambda mask: np.asarray(mask) > 0,
        lambda mask: np.asarray(mask) // 255,
        lambda mask: mask.resize((200, 150)),
        lambda mask: Image.merge("RGBA", [Image.new("L", mask.size)] * 3 + [mask]),
    ],
    ids=["white", "black", "booleans", "ones", "smaller", "alpha"],
)
def test_a_mask_is_read_however_it_was_saved(saved):
    photo, mask = scene()
    cutout = cut_out(photo, None, mask=saved(mask))
    assert box_in_photo(cutout) == pytest.approx(ANIMAL, abs=1)
    assert np.median(np.asarray(cutout.image)[cutout.mask], axis=0).tolist() == [255, 0, 0]


def test_a_transparent_background_is_a_mask():
    photo, mask = scene()
    photo.putalpha(mask)
    assert box_in_photo(cut_out(photo, None)) == pytest.approx(ANIMAL, abs=1)


def test_a_box_is_in_the_pixels_of_a_large_sideways_photo_as_it_is_shown(boxes_as_masks):
    animal = (1000, 600, 2200, 1400)
    photo = Image.new("RGB", (4400, 2400), "green")
    photo.paste("red", animal)
    exif = Image.Exif()
    exif[0x0112] = 6
    photo.rotate(90, expand=True).save(file := io.BytesIO(), "JPEG", exif=exif)
    cutout = cut_out(file.getvalue(), None, box=animal)
    assert box_in_photo(cutout) == pytest.approx(animal, abs=3)
    assert np.asarray(cutout.image)[cutout.mask].mean(axis=0) == pytest.approx((255, 0, 0), abs=5)


def test_what_lies_beyond_the_frame_is_hidden():
    photo, mask = scene(animal=(0, 60, 120, 140))
    assert cut_out(photo, None, mask=mask).hidden_share() == pytest.approx(80 / 400, abs=0.02)


def test_a_post_in_front_hides_the_animal_but_a_gap_between_legs_does_not():
    photo, mask = scene()
    mask.paste(0, (150, 100, 156, 140))
    assert not cut_out(photo, None, mask=mask).hidden.any()
    mask.paste(0, (150, 60, 156, 100))
    cutout = cut_out(photo, None, mask=mask)
    assert cutout.hidden.sum() / cutout.mask.sum() == pytest.approx(6 / 114, rel=0.1)


def test_the_most_prominent_animal_is_taken_and_its_rider_hides_it(monkeypatch, boxes_as_masks):
    found = detections((300, 200, 340, 230, 0.99, 0), (*ANIMAL, 0.99, 0), (150, 20, 170, 100, 0, 0.99))
    monkeypatch.setattr(finder, "detect", lambda *_: found)
    cutout = cut_out(scene()[0], None)
    assert box_in_photo(cutout) == pytest.approx(ANIMAL, abs=1)
    assert "2 animals" in cutout.remark and "100,60,220,140" in cutout.remark
    assert 0.03 < cutout.hidden_share() < 0.08


def test_a_second_box_on_one_animal_is_no_second_animal():
    assert by_prominence(detections((110, 70, 160, 130, 0.9, 0), (*ANIMAL, 0.99, 0)), (400, 300)) == [1]


def test_a_whole_animal_comes_before_a_slightly_larger_one_that_is_cut_off():
    assert by_prominence(detections((270, 0, 400, 90, 0.99, 0), (*ANIMAL, 0.99, 0)), (400, 300)) == [1, 0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"box": (1, 2, 3)}, "four numbers"),
        ({"box": (0, 0, np.nan, 50)}, "four numbers"),
        ({"box": (0.1, 0.2, 0.8, 0.9)}, "12 pixels or more of its 400 by 300"),
        ({"box": (500, 0, 600, 100)}, "12 pixels"),
        ({"mask": Image.new("L", (400, 300))}, "blank"),
        ({"mask": Image.new("L", (300, 400))}, "not the shape of its photo"),
        ({"mask": scene(animal=(5, 5, 8, 8))[1]}, "too little"),
    ],
)
def test_a_bad_box_or_mask_is_named(options, cause):
    with pytest.raises(BestiaryError, match=cause):
        cut_out(scene()[0], None, **options)
