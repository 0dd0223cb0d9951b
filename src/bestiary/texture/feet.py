"""Toes, with claws or nails. They are too small for vertex colours."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from bestiary.rigging.skeleton import LEGS
from bestiary.texture.body_map import BodyMap, direction, dot
from bestiary.texture.coat import Colour, lightness
from bestiary.texture.decals import Decal, axes_facing, oval
from bestiary.texture.features import DARK
from bestiary.texture.layers import Layer

FOOT_BONES = [bone for leg in LEGS for bone in leg[-2:]]
PLANTED = 3.0  # units above the ground, within which a foot is flat on it
TOE_HEIGHT = 2.5  # units
TOES = 4
TOE_ANGLE = 0.62  # radians round the front of a foot
PALE_HORN = (204, 190, 162)
DARK_HORN = (48, 40, 36)
DARK_FOOT = 105  # the lightness below which claws are pale


def toes(body: BodyMap, kind: str, colour: Colour | None) -> Iterator[Decal]:
    """A decal for each foot. Its origin is on the sole, half a width behind the tip, and z points ahead."""
    assert body.skeleton
    ground = body.points[1].min()
    for leg in LEGS:
        points = body.points[:, body.is_on(leg[-2:])]
        if not points.size:
            continue
        wrist, ankle, _ = body.skeleton.line(leg[-2:])
        up = np.array([0.0, 1, 0]) if points[1].min() < ground + PLANTED else direction(wrist - ankle)
        axes = axes_facing(np.cross((1, 0, 0), up), up)
        local = np.array([dot(points, axis) for axis in axes])
        x, y, z = local[:, local[1] < local[1].min() + TOE_HEIGHT]
        front = x[z >= z.max() - np.ptp(x) / 2]
        size = max(float(np.ptp(front)) / 2, 1.0)
        origin = np.array([(front.min() + front.max()) / 2, y.min(), z.max() - size]) @ axes
        yield Decal(origin, axes, size, 2.0, partial(_toes, kind=kind, colour=colour))


def _toes(points: np.ndarray, coat: np.ndarray, kind: str, colour: Colour | None) -> Iterator[Layer]:
    x, y, z = points
    turns = np.arctan2(x, z + 0.15) / TOE_ANGLE
    from_toe = TOE_ANGLE * np.abs(turns - (np.floor(turns).clip(-TOES / 2, TOES / 2 - 1) + 0.5))
    if kind == "nails":
        yield Layer(oval(from_toe, y - 0.12, 0.25, 0.34), DARK, blur=0.1, opacity=0.45)
        yield Layer(oval(from_toe, y - 0.12, 0.21, 0.29), colour or PALE_HORN, opacity=0.85)
        return
    from_gap = TOE_ANGLE * np.abs(turns - np.rint(turns).clip(1 - TOES / 2, TOES / 2 - 1))
    yield Layer(np.minimum(0.055 * (1 - y), z) - from_gap, DARK, blur=0.08, opacity=0.6)
    claws = np.minimum(oval(from_toe, y - 0.32, 0.11, 0.3), 0.3 * y - from_toe)
    yield Layer(claws, colour or (PALE_HORN if lightness(coat) < DARK_FOOT else DARK_HORN))
