"""Read a coat from the pixels of an animal in a photo: its colours, and the pattern that they make."""

from collections.abc import Callable

import numpy as np
from PIL import Image
from scipy import ndimage

from bestiary.texture.coat import Coat, Colour, between, lightness

AREA = 40_000  # pixels that the animal is scaled to cover
RIM = 3  # pixels along its edge, which may be background
SURROUNDINGS = 6  # pixels over which light and shade are taken to be even
# Gloss and shaggy fur have contrast here and there. Stripes and spots have at least this over most of the body.
MARKED = 0.11
FAINTLY_MARKED = 0.05  # as a tabby is, and as shaggy fur can be too
MOST_OF_BODY = 0.83
ALIGNED = 0.42  # the share of a neighbourhood's edges that run one way, from which its marks are stripes
STRIPED = 0.36  # the dark share, below which stripes are streaks
NETTED = 0.48  # the same, above which spots are the gaps in a network
# Patches lie on white: the least share of either colour, and the most of the shades between them.
LEAST_PATCH = 0.2
MOST_BETWEEN = 0.25
# White in the shade lies between them too. Patches then show by their borders: this share of the animal, this steep.
LEAST_BORDER = 0.06
STEEP = 0.2  # in the logarithm of whiteness, for each pixel
WHITISH = 0.3  # saturation
WHITE_IN_SHADE = 125  # lightness
WHITE_IN_LIGHT = 228
LIT = (55, 92)  # the percentiles of lightness that show a colour as it is in the light
CAST = 40  # levels between the channels, within which blue or green in fur is light from the sky or the grass
GLOSSY_BLACK = 62  # the lightness below which a grey is black fur that shines
BLACK = 30  # lightness
FEET = 0.16  # the lowest share of an animal's height
SOCKS = 65  # how much lighter than the coat its feet must be
TABBY_SIZE = 0.7
WHITE_ON_TABBY = ("belly", "chest", "socks", "muzzle")


def coat_in(image: Image.Image, mask: np.ndarray, is_tabby: Callable[[], bool] = lambda: False) -> Coat:
    """`mask` is true on the animal. `is_tabby` is asked only where the marks are too faint to tell."""
    width, height = (max(round(side * np.sqrt(AREA / mask.sum())), 2) for side in image.size)
    scaled = image.convert("RGB").resize((width, height), Image.Resampling.LANCZOS)
    pixels = np.moveaxis(np.asarray(scaled, float), 2, 0)
    whole = np.asarray(Image.fromarray(mask).resize(scaled.size))
    inner = ndimage.binary_erosion(whole, iterations=RIM)
    animal = inner if inner.any() else whole
    marks = _marks(pixels, animal)
    if _contrast(marks, animal) > MARKED:
        return _marked(pixels, marks, animal)

    is_white = _white_patches(pixels, animal)
    coloured = animal & ~is_white
    white = _as_white(_lit(pixels[:, is_white])) if is_white.any() else None
    marks = _marks(pixels, coloured)
    if _contrast(marks, coloured) > FAINTLY_MARKED and is_tabby():
        pale, dark, _ = _pale_and_dark(pixels, marks, coloured)
        # Fine stripes blur into their ground.
        streaks = between(dark, (0, 0, 0), 0.25)
        return Coat(pale, "streaks", (streaks,), TABBY_SIZE, dict.fromkeys(WHITE_ON_TABBY, white) if white else {})
    if white:
        # The paler of the other pixels may be white in the shade.
        is_darker = coloured & (lightness(pixels) <= np.median(lightness(pixels)[coloured]))
        return Coat(white, "patches", (_lit(pixels[:, is_darker]),))
    colour = _lit(pixels[:, coloured])
    return Coat(colour, "plain", markings=_socks(pixels, whole, colour))


def _marks(pixels: np.ndarray, animal: np.ndarray) -> np.ndarray:
    """How much lighter each pixel is than its surroundings, as a share."""
    light = lightness(pixels)
    around = _blurred(light, animal, SURROUNDINGS)
    return (_blurred(light, animal, 0.7) - around) / (around + 50)


def _contrast(marks: np.ndarray, animal: np.ndarray) -> float:
    """That which most of the body has."""
    return float(np.quantile(np.sqrt(_blurred(marks**2, animal, SURROUNDINGS + 2)[animal]), 1 - MOST_OF_BODY))


def _pale_and_dark(pixels: np.ndarray, marks: np.ndarray, animal: np.ndarray) -> tuple[Colour, Colour, float]:
    """The two colours of a pattern, and the share that is dark."""
    low, high = np.percentile(marks[animal], [8, 92])
    is_dark = marks < (low + high) / 2
    dark = _typical(pixels[:, animal & (marks <= low + 0.25 * (high - low))])
    return _lit(pixels[:, animal & ~is_dark]), dark, float(is_dark[animal].mean())


def _marked(pixels: np.ndarray, marks: np.ndarray, animal: np.ndarray) -> Coat:
    """Stripes, spots or a network: marks that are much smaller than the body, all over it."""
    pale, dark, dark_share = _pale_and_dark(pixels, marks, animal)
    if _is_whitish(pale, WHITISH / 2):
        pale = _as_white(pale)
    if _alignment(marks, animal) > ALIGNED:
        return Coat(pale, "stripes" if dark_share > STRIPED else "streaks", (dark,))
    return Coat(dark, "network", (pale,)) if dark_share > NETTED else Coat(pale, "spots", (dark,))


def _alignment(marks: np.ndarray, animal: np.ndarray) -> float:
    down, across = np.gradient(marks)
    # Squared, so that the two edges of a stripe agree.
    slopes = (across + 1j * down) ** 2
    agreed = np.abs(_blurred(slopes, animal, SURROUNDINGS + 2))
    return agreed[animal].sum() / _blurred(np.abs(slopes), animal, SURROUNDINGS + 2)[animal].sum()


def _white_patches(pixels: np.ndarray, animal: np.ndarray) -> np.ndarray:
    """Where it is white, if it is white and another colour with little between them. Otherwise nowhere."""
    whiteness = _blurred(pixels.min(axis=0), animal, 1.5)
    low, high = np.percentile(whiteness[animal], [10, 90])
    if high < max(WHITE_IN_SHADE, 3 * low):
        return np.zeros_like(animal)
    dark, middling, pale = np.histogram(whiteness[animal].clip(low, high), 3)[0] / animal.sum()
    is_pale = animal & (whiteness > (low + high) / 2)
    border = np.mean(np.hypot(*np.gradient(np.log(whiteness + BLACK)))[animal] > STEEP)
    is_patched = min(dark, pale) > LEAST_PATCH and (middling < MOST_BETWEEN or border > LEAST_BORDER)
    return is_pale & (is_patched and _is_whitish(_lit(pixels[:, is_pale]), WHITISH))


def _socks(pixels: np.ndarray, animal: np.ndarray, coat: Colour) -> dict[str, Colour]:
    """Feet that are much lighter than the coat. Darker ones may only be in its shadow."""
    rows = np.flatnonzero(animal.any(axis=1))
    feet = ndimage.binary_erosion(animal)
    feet[: round(rows[-1] - FEET * len(rows))] = False
    # An animal that lies down has no gaps between its legs.
    if not feet.any() or feet.sum(axis=1).max() > 0.5 * animal.sum(axis=1).max():
        return {}
    colour = _lit(pixels[:, feet])
    if lightness(colour) < lightness(coat) + SOCKS:
        return {}
    return {"socks": _as_white(colour) if _is_whitish(colour, WHITISH) else colour}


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
    """Their median, as the fur would be in white light and without its gloss."""
    colour = np.median(colours, axis=1)
    if np.ptp(colour) < CAST:
        # Real fur runs from grey to brown: it has less blue than green, and less green than red.
        red, green, blue = colour
        warm = np.array([max(red, green), green, min(green - 0.4 * max(red - green, 0), blue)])
        colour = warm * lightness(colour) / max(lightness(warm), 1)
    if BLACK < lightness(colour) < GLOSSY_BLACK and np.ptp(colour) < WHITISH * colour.max():
        colour *= BLACK / lightness(colour)
    return tuple(colour.clip(0, 255).round(1).tolist())
