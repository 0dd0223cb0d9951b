"""What the picture encoders are shown of a user's picture."""

from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from bestiary.io.pictures import as_picture, plain_mask, read_photo, silhouette
from bestiary.networks.hardware import Hardware
from bestiary.photo.cutout import Cutout
from bestiary.photo.finder import cut_out

MARGIN = 0.08  # around the animal, as a share of its longer side
MOST_HIDDEN = 0.1  # the share of an outline that may be hidden, if it is to tell the build


class Subject(NamedTuple):
    name: str
    picture: Image.Image
    """Cropped to the animal, with what is behind it."""
    silhouette: np.ndarray | None
    """Points, rightwards and upwards, that fill the animal, if all of it shows."""
    mask: np.ndarray | None = None
    """`[row, column]` of the picture: where the animal is, if that is known."""
    remark: str = ""


def find_subject(image: Any, hardware: Hardware, animals: bool) -> Subject:
    """Of a picture or a `Cutout`. The finder runs only for a model of `animals`, and on a busy background."""
    if isinstance(image, Subject):
        return image
    if isinstance(image, Cutout):
        return _of_cutout(image)
    photo = read_photo(image)
    picture = as_picture(photo.image)
    if (mask := plain_mask(picture)) is not None:
        filled = Image.fromarray(ndimage.binary_fill_holes(mask)).resize(picture.size)
        return Subject(photo.name, picture, silhouette(picture), np.array(filled))
    return _of_cutout(cut_out(photo, hardware)) if animals else Subject(photo.name, picture, None)


def _of_cutout(cutout: Cutout) -> Subject:
    points = cutout.silhouette() if cutout.hidden_share() < MOST_HIDDEN else None
    left, top, right, bottom = box = cutout.box(MARGIN)
    return Subject(cutout.name, cutout.image.crop(box), points, cutout.mask[top:bottom, left:right], cutout.remark)
