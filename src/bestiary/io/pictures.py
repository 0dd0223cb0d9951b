"""A user's picture, as the encoders should see it."""

import io
import os
from typing import Any

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
from scipy import ndimage

from bestiary.errors import BestiaryError, reading

SIDE, SILHOUETTE = 448, 224
MOST_PIXELS = 120_000_000
# Levels of grey within which a picture is blank, or a border is plain.
PLAIN = 6


def as_picture(picture: Any) -> Image.Image:
    """From a path, a file's bytes, a PIL image or an array: upright, in RGB, on white, and without a plain margin."""
    with reading(picture if isinstance(picture, str | os.PathLike) else "The picture"):
        image = _opened(picture)
        if image.width * image.height > MOST_PIXELS:
            raise BestiaryError(f"it has over {MOST_PIXELS // 10**6} million pixels; save it smaller")
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith(("I", "F")):
            levels = np.asarray(image, np.float32)
            image = Image.fromarray((255 * levels / max(levels.max(), 1e-9)).clip(0).astype(np.uint8))
        image = image.convert("RGBA")
        # A white cut-out would vanish on white.
        seen = np.asarray(image.resize((64, 64), Image.Resampling.NEAREST))
        pale = (seen[..., 3] > 127).any() and seen[seen[..., 3] > 127, :3].mean() > 225
        image = Image.alpha_composite(Image.new("RGBA", image.size, "grey" if pale else "white"), image).convert("RGB")
        image.thumbnail((2 * SIDE, 2 * SIDE))
        return _cropped(image)


def silhouette(picture: Image.Image) -> np.ndarray | None:
    """Points, rightwards and upwards, that fill the largest thing on a plain background. None for any other."""
    pixels = np.asarray(ImageOps.contain(picture, (SILHOUETTE, SILHOUETTE)), np.int16)
    differs = (np.abs(pixels - np.median(pixels[0], axis=0)) > 2 * PLAIN).any(axis=2)
    pieces, count = ndimage.label(differs, np.ones((3, 3)))
    if not count or np.concatenate([differs[0], differs[-1], differs[:, 0], differs[:, -1]]).mean() > 0.1:
        return None
    points = np.argwhere(pieces == np.bincount(pieces[pieces > 0]).argmax())[:, ::-1] * (1.0, -1.0)
    return points if len(points) > SILHOUETTE else None


def _opened(picture: Any) -> Image.Image:
    if isinstance(picture, Image.Image):
        return picture
    if isinstance(picture, np.ndarray):
        scale = 255 if picture.dtype.kind == "f" and picture.max() <= 1 else 1
        return Image.fromarray((picture * scale).astype(np.uint8))
    try:
        # Named, because PIL would also hand a PostScript file to an interpreter.
        image = Image.open(
            io.BytesIO(picture) if isinstance(picture, bytes) else picture,
            formats=("JPEG", "PNG", "WEBP", "AVIF", "BMP", "GIF", "TIFF", "TGA", "PPM"),
        )
    except UnidentifiedImageError:
        raise BestiaryError("not a picture that can be read; save it as JPEG or PNG") from None
    image.draft("RGB", (SIDE, SIDE))
    return image


def _cropped(image: Image.Image) -> Image.Image:
    pixels = np.asarray(image, np.int16)
    differs = (np.abs(pixels - pixels[0, 0]) > PLAIN).any(axis=2)
    if differs.sum() < 16:
        raise BestiaryError("it is blank; give a picture that shows an animal")
    rows, columns = np.flatnonzero(differs.any(axis=1)), np.flatnonzero(differs.any(axis=0))
    margin = max(np.ptp(rows), np.ptp(columns)) // 8
    top, left = max(rows[0] - margin, 0), max(columns[0] - margin, 0)
    return image.crop((left, top, min(columns[-1] + 1 + margin, image.width), min(rows[-1] + 1 + margin, image.height)))
