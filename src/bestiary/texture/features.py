"""How an eye, a nose and a mouth are drawn. Each function yields the layers of one decal, in that decal's frame."""

from collections.abc import Iterator

import numpy as np

from bestiary.texture.coat import Colour, between, lightness
from bestiary.texture.decals import flattened, oval
from bestiary.texture.layers import Layer

DARK = (14, 11, 11)
PALE = (222, 206, 182)
WHITE = (248, 248, 248)
FLESH = (196, 138, 132)
EYE_CORNER = (172, 158, 142)
EYE_HALF_WIDTH = 1.25  # radii of the iris
ROUND_EYE = 0.95  # the opening from which an eye has no pointed corner
PUPILS = {"round": (0.47, 0.47), "slit": (0.27, 0.68), "bar": (0.62, 0.27)}  # half the width and height
DARK_COAT = (95, 45)  # the lightness at which dark features begin to be lost, and at which they are


def eye(points: np.ndarray, coat: np.ndarray, iris: Colour, pupil: str, opening: float) -> Iterator[Layer]:
    """x runs to the outer corner. `opening` is half the height between the lids."""
    x, y = flattened(points)
    lids = _between_lids(x, y, opening)
    darkness = _darkness(coat)
    yield _eye_surround(x, y, coat)
    yield Layer(lids + 0.25, DARK, blur=0.8, opacity=0.4 * (1 - darkness))
    if opening < ROUND_EYE:
        tear_duct = oval(x + EYE_HALF_WIDTH, y + 0.2 - 0.5 * (x + EYE_HALF_WIDTH), 0.5, 0.2)
        yield Layer(tear_duct, DARK, blur=0.25, opacity=0.7)
    yield Layer(lids + 0.1 + 0.12 * y.clip(0), DARK)
    yield Layer(lids - 0.08, EYE_CORNER, opacity=0.25 + 0.6 * darkness)
    yield Layer(np.minimum(lids, oval(x, y, 0.98, 0.98)), DARK)
    yield Layer(np.minimum(lids - 0.06, oval(x, y, 0.88, 0.88)), iris)
    # Light that enters from above falls on the bottom of the iris.
    glow = tuple(min(1.45 * level + 12, 255) for level in iris)
    yield Layer(np.minimum(lids - 0.25, oval(x, y + 0.4, 0.6, 0.45)), glow, blur=0.35, opacity=0.5 + 0.4 * darkness)
    yield Layer(np.minimum(lids, oval(x, y - 0.06, *PUPILS[pupil])), DARK)
    yield Layer(np.minimum(lids + 0.1, y - 0.45 * opening), DARK, blur=0.4, opacity=0.5)  # the upper lid's shadow
    yield Layer(oval(x + 0.28, y - 0.36 * opening, 0.2, 0.17), WHITE, opacity=0.92)


def eye_dot(points: np.ndarray, coat: np.ndarray, iris: Colour | None, has_pupil: bool) -> Iterator[Layer]:
    """All of an eye that vertex colours can show."""
    x, y = flattened(points)
    yield _eye_surround(x, y, coat)
    yield Layer(oval(x, y, EYE_HALF_WIDTH, 1.05), DARK)
    if iris:
        yield Layer(oval(x, y, 0.9, 0.8), iris)
    if has_pupil:
        yield Layer(oval(x, y, 0.5, 0.55), DARK)


def pad(points: np.ndarray, coat: np.ndarray, colour: Colour) -> Iterator[Layer]:
    """A dog's or a cat's nose: wide above, and narrowing to a point."""
    x, y = flattened(points)
    aside = np.abs(x)
    yield Layer(oval(x, y + 0.3, 1.9, 1.7), _paler(coat), blur=1.2, opacity=0.75 * _darkness(coat))
    inside = np.minimum(oval(x, y + 0.05, 1.05, 0.75), 0.7 * (y + 0.82 - 0.72 * aside))
    yield Layer(inside + 0.05, between(colour, DARK, 0.6))
    yield Layer(inside - 0.06, colour, blur=0.12)
    yield Layer(oval(x, y - 0.36, 0.5, 0.15), WHITE, blur=0.25, opacity=0.25)
    yield Layer(oval(aside - 0.47, y + 0.08 - 0.3 * (aside - 0.47), 0.28, 0.18), DARK, blur=0.08)


def snout(points: np.ndarray, coat: np.ndarray, colour: Colour | None) -> Iterator[Layer]:
    """A pig's or a cow's: a plate of bare skin, with the nostrils in it."""
    x, y = flattened(points)
    skin = colour or between(FLESH, tuple(coat), 0.3 + 0.35 * _darkness(coat))
    inside = oval(x, y, 0.95, 0.68)
    yield Layer(inside + 0.05, between(skin, DARK, 0.35), blur=0.14, opacity=0.8)
    yield Layer(inside - 0.04, skin, blur=0.12)
    yield Layer(oval(np.abs(x) - 0.42, y - 0.04, 0.18, 0.23), between(skin, DARK, 0.88), blur=0.1)


def nostrils(points: np.ndarray, coat: np.ndarray, colour: Colour | None) -> Iterator[Layer]:
    """In a soft muzzle. They slant up and outwards."""
    x, y = flattened(points)
    skin = colour or between(tuple(coat), (84, 74, 72), 0.5)
    yield Layer(oval(x, y + 0.15, 1.15, 0.95), skin, blur=0.7, opacity=0.85)
    aside = np.abs(x) - 0.56
    above = y - 0.18 - 0.55 * aside
    yield Layer(oval(aside, above - 0.05, 0.32, 0.27), _paler(np.array(skin)), blur=0.14, opacity=0.4)
    yield Layer(oval(aside, above, 0.24, 0.17), DARK, blur=0.08, opacity=0.95)


def mouth(points: np.ndarray, coat: np.ndarray, depth: float, cleft: float, half_width: float) -> Iterator[Layer]:
    """A line from the lips, `depth` back along the muzzle. The upper lip is split for the height of `cleft`."""
    x, y, z = points
    aside = np.abs(x)
    behind = (-z / depth).clip(0)
    line = 0.22 * behind**3 - 0.16 * behind + (0.2 * np.exp(-5 * aside) - 0.08 if cleft else 0)
    past_corner = 3 * (behind - 1).clip(0)
    inside = half_width * np.minimum(3.5 * (1 - behind), 1) - past_corner - np.abs(y - line)
    lower_lip = 0.14 - np.abs(y - line + 0.17) - 0.25 * behind**2 - past_corner
    yield Layer(lower_lip, _paler(coat), blur=0.25, opacity=0.25 + 0.5 * _darkness(coat))
    if cleft:
        inside = np.maximum(inside, np.minimum(0.8 * half_width - aside, np.minimum(y - line, cleft - y)) - past_corner)
    yield Layer(inside + 0.03, DARK, blur=0.22, opacity=0.2)
    yield Layer(inside, DARK, opacity=0.72)


def _between_lids(x: np.ndarray, y: np.ndarray, opening: float) -> np.ndarray:
    """Each lid is an arc of a circle."""
    offset = (EYE_HALF_WIDTH**2 - opening**2) / (2 * opening)
    return offset + opening - np.sqrt(x**2 + (np.abs(y) + offset) ** 2)


def _eye_surround(x: np.ndarray, y: np.ndarray, coat: np.ndarray) -> Layer:
    """Most animals are paler round the eye, and on a dark coat nothing else would show it."""
    return Layer(oval(x, y, 2.15, 1.75), _paler(coat), blur=1.1, opacity=0.45 + 0.4 * _darkness(coat))


def _paler(coat: np.ndarray) -> Colour:
    return tuple(np.maximum(coat, between(tuple(coat), PALE, 0.33)))


def _darkness(coat: np.ndarray) -> float:
    begins, lost = DARK_COAT
    return min(max((begins - float(lightness(coat))) / (begins - lost), 0), 1)
