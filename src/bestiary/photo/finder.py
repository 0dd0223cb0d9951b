"""Find the animal in a photo, and cut it out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from PIL import Image
from scipy import ndimage

from bestiary.errors import BestiaryError
from bestiary.io.pictures import Photo, read_mask, read_photo
from bestiary.networks.animal_detector import animal_probability
from bestiary.networks.hardware import Hardware
from bestiary.networks.pretrained import PADDING_COLOUR, picture_features
from bestiary.photo.cutout import Cutout
from bestiary.photo.networks import Detections, detect, segment

SURE = 0.7  # the probability at which a detection counts
POSSIBLE = 0.2  # the probability at which the likeliest is taken, when none is sure
SAME_ANIMAL = 0.75  # the share of a box inside a more prominent one that makes it a second look at that animal
EDGE = 0.01  # the share of the frame within which a box touches its edge
CUT_OFF = 0.7  # what an animal's prominence is multiplied by, for each edge that it touches
MARGIN = 0.15  # around the animal's box, as a share of its longer side
CROP_SIDE = 768  # pixels
SMALLEST = 12  # pixels of the photo that an animal spans, each way
SPECK = 0.008  # the share of the animal below which a piece of its mask is noise
PINHOLE = 0.002  # the same for a hole in its mask
MOST_OCCLUDERS = 4
MOST_CANDIDATES = 4
HALO = 9  # pixels: closes the gap that is left between two masks
WIDEST_BAR = 45  # pixels of the crop: of a rail or a post that cuts the animal in two
NO_BOXES = np.empty((0, 4))


def cut_out(picture: Any, hardware: Hardware, box: Sequence[float] | None = None, mask: Any = None) -> Cutout:
    """The most prominent animal, or that in the box or the mask. Both are in the pixels of the upright photo.

    Where no animal is detected, this is the thing most like one: the caller asks whether it is.
    """
    photo = read_photo(picture)
    region = None if box is None else _checked_box(box, photo)
    known = photo.opaque if mask is None else read_mask(mask, photo)
    if known is not None:
        return _from_mask(photo, known if region is None else known & _inside(region, known.shape))
    if region is not None:
        return _from_box(photo, region, NO_BOXES, hardware)

    found = detect(photo.image, hardware)
    animals = by_prominence(found, photo.image.size)
    if not animals:
        return _from_box(photo, _most_like_an_animal(photo, found, hardware), NO_BOXES, hardware)
    region = found.boxes[animals[0]].clip(0, np.tile(photo.image.size, 2))
    others = found.boxes[[*animals[1:], *np.flatnonzero(found.other > SURE)]]
    cutout = _from_box(photo, region, others, hardware)
    if len(animals) == 1:
        return cutout
    corners = ",".join(str(round(value)) for value in region * np.tile(photo.scale, 2))
    remark = f"{photo.name} shows {len(animals)} animals. The most prominent is used, in the box {corners}."
    return replace(cutout, remark=remark)


def by_prominence(found: Detections, size: tuple[int, int]) -> list[int]:
    """The detections that are distinct animals, the largest, surest and most whole first."""
    sure = np.flatnonzero(found.quadruped > SURE)
    if not len(sure):
        return [int(found.quadruped.argmax())] if found.quadruped.max() > POSSIBLE else []
    shares = found.boxes[sure] / np.tile(size, 2)
    cut_sides = ((shares < EDGE) | (shares > 1 - EDGE)).sum(axis=1)
    prominence = _area(shares) * found.quadruped[sure] ** 4 * CUT_OFF**cut_sides
    animals: list[int] = []
    for row in sure[np.argsort(-prominence)]:
        box = found.boxes[row]
        if not (_overlap(found.boxes[animals], box) > SAME_ANIMAL * _area(box)).any():
            animals.append(int(row))
    return animals


def _most_like_an_animal(photo: Photo, found: Detections, hardware: Hardware) -> np.ndarray:
    """The whole picture, or a thing in it. The detector takes a squirrel or a toy horse for a bird."""
    things = found.boxes[found.other > SURE].clip(0, np.tile(photo.image.size, 2))
    things = things[(things[:, 2:] - things[:, :2]).min(axis=1) >= SMALLEST]
    boxes = np.vstack([photo.marked_box(), things[np.argsort(-_area(things))[:MOST_CANDIDATES]]])
    features = picture_features([_Crop(photo, box).of(photo.image) for box in boxes], hardware)
    return boxes[int(animal_probability(features).argmax())]


def _checked_box(box: Sequence[float], photo: Photo) -> np.ndarray:
    """In the pixels of `photo.image`."""
    corners = np.array(box, float)
    if corners.shape != (4,) or not np.isfinite(corners).all():
        raise BestiaryError("A box is four numbers of pixels: left, top, right and bottom.")
    corners = np.sort(corners.reshape(2, 2), axis=0).clip(0, photo.size)
    if (corners[1] - corners[0]).min() < SMALLEST:
        width, height = photo.size
        raise BestiaryError(f"{photo.name}: the box must span {SMALLEST} pixels or more of its {width} by {height}.")
    return (corners / photo.scale).ravel()


def _from_mask(photo: Photo, mask: np.ndarray) -> Cutout:
    rows, columns = np.nonzero(mask)
    if len(rows) < SMALLEST**2:
        raise BestiaryError(f"{photo.name}: its mask marks too little to be an animal.")
    crop = _Crop(photo, np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]))
    shown = np.asarray(crop.of(Image.fromarray(mask).convert("L"))) > 127
    return crop.cutout(shown, _between_pieces(shown))


def _from_box(photo: Photo, box: np.ndarray, others: np.ndarray, hardware: Hardware) -> Cutout:
    """Other things whose boxes overlap the animal's are cut out too, as they may stand in front of it."""
    overlaps = _overlap(others, box)
    # A thing that is much larger, such as a sofa, or that ends high up in the picture, is behind the animal.
    may_hide = (_area(others) < 1.5 * _area(box)) & (others[:, 3] > (2 * box[1] + box[3]) / 3)
    # One that is low and wide, such as a bench, is what it stands on.
    is_under = (others[:, 1] > (box[1] + box[3]) / 2) & (others[:, 2] - others[:, 0] > box[2] - box[0])
    occluders = others[(overlaps > 0) & may_hide & ~is_under][:MOST_OCCLUDERS]
    crop = _Crop(photo, box)
    own, *rest = segment(crop.of(photo.image), crop.boxes(np.vstack([box, occluders])), hardware)
    in_front = np.max([np.zeros_like(own), *rest], axis=0)
    shown = _cleaned(own > 0)
    if shown.sum() < SMALLEST**2:
        raise BestiaryError(f"{photo.name}: no four-legged animal is found in it.")
    return crop.cutout(shown, ndimage.maximum_filter(in_front > 0, HALO) & ~shown | _between_pieces(shown))


def _cleaned(mask: np.ndarray) -> np.ndarray:
    def without_specks(marked: np.ndarray, share: float) -> np.ndarray:
        pieces, _ = ndimage.label(marked)
        return marked & (np.bincount(pieces.ravel()) > share * mask.sum())[pieces]

    return ~without_specks(~without_specks(mask, SPECK), PINHOLE)


def _between_pieces(mask: np.ndarray) -> np.ndarray:
    """An animal is in one piece, so something stands in each narrow gap between two. The detector knows no fences."""
    pieces, count = ndimage.label(mask)
    reach = 2 * WIDEST_BAR + 1
    last = ndimage.maximum_filter(pieces, reach)
    first = ndimage.minimum_filter(np.where(mask, pieces, count), reach)
    closed = ndimage.minimum_filter(ndimage.maximum_filter(mask, WIDEST_BAR), WIDEST_BAR)
    return closed & ~mask & (last > first)


class _Crop:
    """The part of a photo around a box, at a set size."""

    def __init__(self, photo: Photo, box: np.ndarray) -> None:
        self.photo = photo
        wanted = box + MARGIN * (box[2:] - box[:2]).max() * np.array([-1, -1, 1, 1])
        self.within = wanted.clip(0, np.tile(photo.image.size, 2))
        zoom = CROP_SIDE / (wanted[2:] - wanted[:2]).max()
        self.size = np.rint(zoom * (self.within[2:] - self.within[:2])).astype(int).clip(1)
        self.zoom = self.size / (self.within[2:] - self.within[:2])
        self.padding = np.rint(zoom * np.abs(wanted - self.within)).astype(int)

    def of(self, image: Image.Image) -> Image.Image:
        return image.resize(tuple(self.size), Image.Resampling.BICUBIC, tuple(self.within))

    def boxes(self, boxes: np.ndarray) -> np.ndarray:
        return ((boxes.reshape(-1, 2, 2) - self.within[:2]) * self.zoom).clip(0, self.size).reshape(-1, 4)

    def cutout(self, shown: np.ndarray, hidden: np.ndarray) -> Cutout:
        """Padded where the margin lies outside the photo."""
        left, top, right, bottom = self.padding
        widths = ((top, bottom), (left, right))
        image = Image.new("RGB", tuple(self.size + (left + right, top + bottom)), PADDING_COLOUR)
        image.paste(self.of(self.photo.image), (left, top))
        to_photo = np.diag([*(self.photo.scale / self.zoom), 1])
        to_photo[:2, 2] = (self.within[:2] - (left, top) / self.zoom) * self.photo.scale
        return Cutout(
            self.photo.name, image, np.pad(shown, widths), np.pad(hidden, widths, constant_values=True), to_photo
        )


def _inside(box: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    left, top, right, bottom = np.rint(box).astype(int)
    inside = np.zeros(shape, bool)
    inside[top:bottom, left:right] = True
    return inside


def _area(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., 2:] - boxes[..., :2]).clip(0).prod(axis=-1)


def _overlap(boxes: np.ndarray, box: np.ndarray) -> np.ndarray:
    return _area(np.hstack([np.maximum(boxes[:, :2], box[:2]), np.minimum(boxes[:, 2:], box[2:])]))
