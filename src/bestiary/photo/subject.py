"""What the picture encoders are shown of a user's picture."""

from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from bestiary.io.pictures import as_picture, read_photo, silhouette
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
    remark: str = ""


def find_subject(image: Any, hardware: Hardware, animals: bool) -> Subject:
    """Of a picture or a `Cutout`. The finder runs only for a model of `animals`, and on a busy background."""
    if not isinstance(image, Cutout):
        photo = read_photo(image)
        picture = as_picture(photo.image)
        points = silhouette(picture)
        if points is not None or not animals:
            return Subject(photo.name, picture, points)
        image = cut_out(photo, hardware)
    points = image.silhouette() if image.hidden_share() < MOST_HIDDEN else None
    return Subject(image.name, image.image.crop(image.box(MARGIN)), points, image.remark)
