"""A user's picture, as the encoders should see it."""

import io
import os
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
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


def as_picture(picture: Any) -> Image.Image:
    """From a path, a file's bytes, a PIL image or an array: upright, in RGB, on white, and without a plain margin."""
    with reading(picture_name(picture)):
        image = _on_background(_in_bytes(ImageOps.exif_transpose(_open(picture))))
        image.thumbnail((2 * SIDE, 2 * SIDE))
        return _without_margin(image)


def picture_name(picture: Any) -> str:
    return os.fspath(picture) if isinstance(picture, str | os.PathLike) else "The picture"


def silhouette(picture: Image.Image) -> np.ndarray | None:
    """Points, rightwards and upwards, that fill the largest thing on a plain background. None for any other."""
    pixels = np.asarray(ImageOps.contain(picture, (SILHOUETTE_SIDE, SILHOUETTE_SIDE)), np.int16)
    foreground = (np.abs(pixels - np.median(pixels[0], axis=0)) > 2 * PLAIN).any(axis=2)
    border = np.concatenate([foreground[0], foreground[-1], foreground[:, 0], foreground[:, -1]])
    if not foreground.any() or border.mean() > MOST_BUSY_BORDER:
        return None
    pieces, _ = ndimage.label(foreground, np.ones((3, 3)))
    points = np.argwhere(pieces == np.bincount(pieces[foreground]).argmax())[:, ::-1] * (1.0, -1.0)
    return points if len(points) > SILHOUETTE_SIDE else None


def _open(picture: Any) -> Image.Image:
    if isinstance(picture, Image.Image):
        return picture
    if isinstance(picture, np.ndarray):
        return _from_array(picture)
    if isinstance(picture, str | os.PathLike):
        with Path(picture).open("rb") as file:
            return _from_file(file)
    return _from_file(io.BytesIO(picture) if isinstance(picture, bytes) else picture)


def _from_array(pixels: np.ndarray) -> Image.Image:
    if not pixels.size or not (pixels.ndim == 2 or pixels.ndim == 3 and pixels.shape[2] in (2, 3, 4)):
        raise BestiaryError(f"an array of shape {pixels.shape} is not rows of grey, RGB or RGBA pixels")
    scale = 255 if pixels.dtype.kind == "f" and pixels.max() <= 1 else 1
    return Image.fromarray((pixels * scale).astype(np.uint8))


def _from_file(file: BinaryIO) -> Image.Image:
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
    # A JPEG can be decoded at a fraction of its size.
    image.draft("RGB", (SIDE, SIDE))
    if image.width * image.height > MOST_PIXELS:
        raise too_large
    image.load()
    return image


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
    pixels = np.asarray(image, np.int16)
    marked = (np.abs(pixels - pixels[0, 0]) > PLAIN).any(axis=2)
    if marked.sum() < FEWEST_MARKED_PIXELS:
        raise BestiaryError("it is blank; give a picture that shows an animal")
    rows = np.flatnonzero(marked.any(axis=1))
    columns = np.flatnonzero(marked.any(axis=0))
    margin = max(np.ptp(rows), np.ptp(columns)) // 8
    left, right = np.clip([columns[0] - margin, columns[-1] + 1 + margin], 0, image.width)
    top, bottom = np.clip([rows[0] - margin, rows[-1] + 1 + margin], 0, image.height)
    return image.crop((left, top, right, bottom))
