"""A user's picture, as the encoders should see it."""

import io
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from scipy import ndimage

from bestiary.errors import BestiaryError, reading

# Named, because Pillow would also hand a PostScript file to an interpreter.
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "BMP", "GIF", "TIFF", "TGA", "PPM")
MOST_PIXELS = 120_000_000
SIDE = 448  # pixels: twice what the encoders see, which leaves room to crop
SILHOUETTE_SIDE = 224  # pixels
PLAIN = 6  # levels out of 255, within which a picture is blank or a border is plain
PALE = 225  # the mean level above which a cut-out would vanish on white
FEWEST_MARKED_PIXELS = 16  # in a picture that is not blank
MOST_BUSY_BORDER = 0.1  # the share of its border that a subject on a plain background may touch
PHOTO_SIDE = 2048  # pixels that are kept of a photo's longer side, so that a small animal in it is still sharp
QUARTER_TURNS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
LEAST_CLEAR = 0.05  # the share of a picture that is transparent, if its subject is already cut out
MASK_STRETCH = 0.02  # how much a mask's width over its height may differ from its photo's


@dataclass(frozen=True, eq=False)
class Photo:
    """Upright, as viewers show it."""

    name: str
    image: Image.Image
    """In RGB, and smaller than the file's if that is very large."""
    size: tuple[int, int]
    """The width and height in the file."""
    opaque: np.ndarray | None
    """`[row, column]`, of a picture with a transparent background."""

    @property
    def scale(self) -> np.ndarray:
        """The file's pixels to one of `image`, across and down."""
        return np.divide(self.size, self.image.size)

    def marked_box(self) -> np.ndarray:
        """Left, top, right and bottom of all but a plain margin."""
        return _marked_box(self.image)


def read_photo(picture: Any) -> Photo:
    """From anything that `as_picture` takes."""
    if isinstance(picture, Photo):
        return picture
    with reading(picture_name(picture)):
        stored, (width, height) = _open(picture, PHOTO_SIDE // 2)
        is_turned = stored.getexif().get(ExifTags.Base.Orientation) in QUARTER_TURNS
        upright = _in_bytes(ImageOps.exif_transpose(stored)).convert("RGBA")
        upright.thumbnail((PHOTO_SIDE, PHOTO_SIDE))
        image = _on_background(upright)
        _marked_box(image)
    opaque = np.asarray(upright)[..., 3] > 127
    is_cut_out = 0 < opaque.mean() < 1 - LEAST_CLEAR and _on_border(opaque) < 0.5
    size = (height, width) if is_turned else (width, height)
    return Photo(picture_name(picture), image, size, opaque if is_cut_out else None)


def read_mask(mask: Any, photo: Photo) -> np.ndarray:
    """`[row, column]` of `photo.image`. The animal is what is opaque, or else what differs from most of the border."""
    name = os.fspath(mask) if isinstance(mask, str | os.PathLike) else "The mask"
    with reading(name):
        stored, _ = _open(mask, PHOTO_SIDE // 2)
        image = _in_bytes(ImageOps.exif_transpose(stored)).convert("RGBA")
        if abs(np.log(image.width / image.height * photo.size[1] / photo.size[0])) > MASK_STRETCH:
            raise BestiaryError(
                f"it has not the shape of its photo, which is {photo.size[0]} by {photo.size[1]} pixels"
            )
        pixels = np.asarray(image.resize(photo.image.size, Image.Resampling.NEAREST))
        levels = pixels[..., 3] if np.ptp(pixels[..., 3]) else pixels[..., :3].max(axis=2)
        if not np.ptp(levels):
            raise BestiaryError("it is blank; the animal should be white, and the rest black")
    marked = levels > (int(levels.min()) + int(levels.max())) / 2
    return ~marked if _on_border(marked) > 0.5 else marked


def as_picture(picture: Any) -> Image.Image:
    """From a path, a file's bytes, a PIL image or an array: upright, in RGB, on white, and without a plain margin."""
    with reading(picture_name(picture)):
        image = _on_background(_in_bytes(ImageOps.exif_transpose(_open(picture, SIDE)[0])))
        image.thumbnail((2 * SIDE, 2 * SIDE))
        return _without_margin(image)


def picture_name(picture: Any) -> str:
    return os.fspath(picture) if isinstance(picture, str | os.PathLike) else "The picture"


def silhouette(picture: Image.Image) -> np.ndarray | None:
    """Points, rightwards and upwards, that fill the largest thing on a plain background. None for any other."""
    mask = plain_mask(picture)
    return None if mask is None else np.argwhere(mask)[:, ::-1] * (1.0, -1.0)


def plain_mask(picture: Image.Image) -> np.ndarray | None:
    """The same as `[row, column]`, at `SILHOUETTE_SIDE` pixels."""
    pixels = np.asarray(ImageOps.contain(picture, (SILHOUETTE_SIDE, SILHOUETTE_SIDE)), np.int16)
    foreground = (np.abs(pixels - np.median(pixels[0], axis=0)) > 2 * PLAIN).any(axis=2)
    if not foreground.any() or _on_border(foreground) > MOST_BUSY_BORDER:
        return None
    pieces, _ = ndimage.label(foreground, np.ones((3, 3)))
    mask = pieces == np.bincount(pieces[foreground]).argmax()
    return mask if mask.sum() > SILHOUETTE_SIDE else None


def _on_border(marked: np.ndarray) -> float:
    """The share of the border that is marked."""
    return float(np.concatenate([marked[0], marked[-1], marked[:, 0], marked[:, -1]]).mean())


def _open(picture: Any, side: int) -> tuple[Image.Image, tuple[int, int]]:
    """The image, which may be reduced as far as `side` pixels, and its size before that."""
    if isinstance(picture, np.ndarray):
        picture = _from_array(picture)
    if isinstance(picture, Image.Image):
        return picture, picture.size
    if isinstance(picture, str | os.PathLike):
        with Path(picture).open("rb") as file:
            return _from_file(file, side)
    return _from_file(io.BytesIO(picture) if isinstance(picture, bytes) else picture, side)


def _from_array(pixels: np.ndarray) -> Image.Image:
    if not pixels.size or not (pixels.ndim == 2 or pixels.ndim == 3 and pixels.shape[2] in (2, 3, 4)):
        raise BestiaryError(f"an array of shape {pixels.shape} is not rows of grey, RGB or RGBA pixels")
    scale = 255 if pixels.dtype.kind == "f" and pixels.max() <= 1 else 1
    return Image.fromarray((pixels * scale).astype(np.uint8))


def _from_file(file: BinaryIO, side: int) -> tuple[Image.Image, tuple[int, int]]:
    # Imported here so that a run with no picture never loads the codec.
    from pi_heif import register_heif_opener

    if not file.read(1):
        raise BestiaryError("the file is empty")
    register_heif_opener()
    too_large = BestiaryError(f"it has over {MOST_PIXELS // 10**6} million pixels; save it smaller")
    try:
        image = Image.open(file, formats=FORMATS)
    except UnidentifiedImageError:
        raise BestiaryError("not a picture that can be read; save it as JPEG or PNG") from None
    except Image.DecompressionBombError:
        raise too_large from None
    size = image.size
    # A JPEG can be decoded at a fraction of its size.
    image.draft("RGB", (side, side))
    if image.width * image.height > MOST_PIXELS:
        raise too_large
    image.load()
    return image, size


def _in_bytes(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit and floating-point levels at 255."""
    if not image.mode.startswith(("I", "F")):
        return image
    levels = np.asarray(image, np.float32)
    return Image.fromarray((255 * levels / max(levels.max(), 1e-9)).clip(0).astype(np.uint8))


def _on_background(image: Image.Image) -> Image.Image:
    image = image.convert("RGBA")
    sample = np.asarray(image.resize((64, 64), Image.Resampling.NEAREST))
    opaque = sample[sample[..., 3] > 127, :3]
    background = "grey" if len(opaque) and opaque.mean() > PALE else "white"
    return Image.alpha_composite(Image.new("RGBA", image.size, background), image).convert("RGB")


def _without_margin(image: Image.Image) -> Image.Image:
    box = _marked_box(image)
    margin = ((box[2:] - box[:2]).max() - 1) // 8
    return image.crop(tuple((box + margin * np.array([-1, -1, 1, 1])).clip(0, np.tile(image.size, 2))))


def _marked_box(image: Image.Image) -> np.ndarray:
    pixels = np.asarray(image, np.int16)
    marked = (np.abs(pixels - pixels[0, 0]) > PLAIN).any(axis=2)
    if marked.sum() < FEWEST_MARKED_PIXELS:
        raise BestiaryError("it is blank; give a picture that shows an animal")
    rows = np.flatnonzero(marked.any(axis=1))
    columns = np.flatnonzero(marked.any(axis=0))
    return np.array([columns[0], rows[0], columns[-1] + 1, rows[-1] + 1])
