"""Read a coat from the pixels of an animal in a photo: its colours, and the pattern that they make."""

import numpy as np
from PIL import Image
from scipy import ndimage

from bestiary.texture.coat import Coat, Colour, lightness

AREA = 40_000  # pixels that the animal is scaled to cover
RIM = 3  # pixels along its edge, which may be background
SURROUNDINGS = 6  # pixels over which light and shade are taken to be even
# Gloss and shaggy fur have contrast here and there. Stripes and spots have at least this over most of the body.
MARKED = 0.11
MOST_OF_BODY = 0.83
ALIGNED = 0.42  # the share of a neighbourhood's edges that run one way, from which its marks are stripes
STRIPED = 0.36  # the dark share, below which stripes are streaks
NETTED = 0.48  # the same, above which spots are the gaps in a network
# Patches lie on white: the least share of either colour, and the most of the shades between them.
LEAST_PATCH = 0.2
MOST_BETWEEN = 0.25
WHITISH = 0.3  # saturation
WHITE_IN_SHADE = 125  # lightness
WHITE_IN_LIGHT = 228
LIT = (45, 85)  # the percentiles of lightness that show a colour as it is in the light


def coat_in(image: Image.Image, mask: np.ndarray) -> Coat:
    """`mask` is true on the animal."""
    width, height = (max(round(side * np.sqrt(AREA / mask.sum())), 2) for side in image.size)
    scaled = image.convert("RGB").resize((width, height), Image.Resampling.LANCZOS)
    pixels = np.moveaxis(np.asarray(scaled, float), 2, 0)
    whole = np.asarray(Image.fromarray(mask).resize(scaled.size))
    inner = ndimage.binary_erosion(whole, iterations=RIM)
    animal = inner if inner.any() else whole
    return _marked(pixels, animal) or _patched(pixels, animal) or Coat(_lit(pixels[:, animal]), "plain")


def _marked(pixels: np.ndarray, animal: np.ndarray) -> Coat | None:
    """Stripes, spots or a network: marks that are much smaller than the body, all over it."""
    light = lightness(pixels)
    around = _blurred(light, animal, SURROUNDINGS)
    relative = (_blurred(light, animal, 0.7) - around) / (around + 50)
    contrast = np.sqrt(_blurred(relative**2, animal, SURROUNDINGS + 2))
    if np.quantile(contrast[animal], 1 - MOST_OF_BODY) < MARKED:
        return None
    low, high = np.percentile(relative[animal], [8, 92])
    dark = relative < (low + high) / 2
    dark_colour = _typical(pixels[:, animal & (relative <= low + 0.25 * (high - low))])
    pale_colour = _lit(pixels[:, animal & ~dark])
    if _is_whitish(pale_colour, WHITISH / 2):
        pale_colour = _as_white(pale_colour)
    if _alignment(relative, animal) > ALIGNED:
        return Coat(pale_colour, "stripes" if dark[animal].mean() > STRIPED else "streaks", (dark_colour,))
    if dark[animal].mean() > NETTED:
        return Coat(dark_colour, "network", (pale_colour,))
    return Coat(pale_colour, "spots", (dark_colour,))


def _alignment(relative: np.ndarray, animal: np.ndarray) -> float:
    down, across = np.gradient(relative)
    # Squared, so that the two edges of a stripe agree.
    slopes = (across + 1j * down) ** 2
    agreed = np.abs(_blurred(slopes, animal, SURROUNDINGS + 2))
    return agreed[animal].sum() / _blurred(np.abs(slopes), animal, SURROUNDINGS + 2)[animal].sum()


def _patched(pixels: np.ndarray, animal: np.ndarray) -> Coat | None:
    """White and another colour, with little between them."""
    whiteness = _blurred(pixels.min(axis=0), animal, 1.5)[animal]
    low, high = np.percentile(whiteness, [10, 90])
    if high < max(WHITE_IN_SHADE, 3 * low):
        return None
    dark, between, pale = np.histogram(whiteness.clip(low, high), 3)[0] / len(whiteness)
    is_pale = whiteness > (low + high) / 2
    white = _lit(pixels[:, animal][:, is_pale])
    if min(dark, pale) < LEAST_PATCH or between > MOST_BETWEEN or not _is_whitish(white, WHITISH):
        return None
    return Coat(_as_white(white), "patches", (_lit(pixels[:, animal][:, ~is_pale]),))


def _blurred(values: np.ndarray, animal: np.ndarray, width: float) -> np.ndarray:
    return ndimage.gaussian_filter(values * animal, width) / ndimage.gaussian_filter(1.0 * animal, width).clip(1e-6)


def _is_whitish(colour: Colour, saturation: float) -> bool:
    return lightness(colour) > WHITE_IN_SHADE and min(colour) > (1 - saturation) * max(colour)


def _as_white(colour: Colour) -> Colour:
    """Beside a dark pattern, a pale grey is white in the shade."""
    return tuple(round(WHITE_IN_LIGHT + 0.5 * (channel - lightness(colour))) for channel in colour)


def _lit(colours: np.ndarray) -> Colour:
    light = lightness(colours)
    low, high = np.percentile(light, LIT, method="nearest")
    return _typical(colours[:, (low <= light) & (light <= high)])


def _typical(colours: np.ndarray) -> Colour:
    return tuple(np.median(colours, axis=1).tolist())
