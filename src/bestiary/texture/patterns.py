"""Stripes, spots and patches. Lengths are in the units of a body map, in which a horse is about 120 long."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.spatial import KDTree

from bestiary.rigging.skeleton import TAIL
from bestiary.texture.body_map import BodyMap
from bestiary.texture.coat import Colour
from bestiary.texture.layers import Layer

Random = np.random.Generator
Colours = Sequence[Colour]

FINEST_PERIOD = 3.2  # of stripes that the vertices of a full mesh can still carry


def stripes(body: BodyMap, colours: Colours, size: float, random: Random) -> list[Layer]:
    """A zebra's: as wide as the gaps between them."""
    wave = _rings(body, 6.2 * size, 0.16, random)
    return [Layer(wave + 0.12 * size * body.noise(random, 14), colours[0])]


def streaks(body: BodyMap, colours: Colours, size: float, random: Random) -> list[Layer]:
    """A tiger's: narrow stripes that taper and break."""
    wave = _rings(body, 6.0 * size, 0.22, random)
    return [Layer(wave + size * (0.36 * body.noise(random, 9 * size, (1.6, 1.6, 0.6)) - 0.55), colours[0])]


def brindle(body: BodyMap, colours: Colours, size: float, random: Random) -> list[Layer]:
    return [Layer(body.noise(random, 3.2 * size, (3, 4, 1)) - 0.1, colours[0], blur=1.4, opacity=0.85)]


def spots(body: BodyMap, colours: Colours, size: float, random: Random) -> list[Layer]:
    spacing = _spacing(body, 7.5 * size)
    gaps, nearest = _scatter(body, spacing, random)
    radii = random.uniform(0.2, 0.38, len(spacing))[nearest] * spacing
    return [Layer(np.maximum(radii, 0.65) - gaps[0] + 0.12 * size * body.noise(random, 5 * size), colours[0])]


def rosettes(body: BodyMap, colours: Colours, size: float, random: Random) -> list[Layer]:
    """Broken rings round a darker middle. On the head and the legs they close into spots."""
    spacing = _spacing(body, 6.4 * size)
    gaps, _ = _scatter(body, spacing, random)
    within = 0.41 * spacing - gaps[0]
    breaks = 0.42 * body.noise(random, 3.4 * size) - 0.28
    closed = 2.5 * np.maximum(body.head, body.legs)
    middle = within - 1.05 * size - closed
    return [
        Layer(within - 0.5, colours[0], blur=1.0, opacity=0.25),
        Layer(np.minimum(within - 0.12 * closed, -np.maximum(middle, breaks - closed)), colours[0]),
    ]


def dapples(body: BodyMap, colours: Colours, size: float, random: Random) -> list[Layer]:
    gaps, _ = _scatter(body, _spacing(body, 5.0 * size), random)
    inside = (gaps[1] - gaps[0]) / 2 - 0.65 * size - 1.5 * (body.legs + body.head)
    return [Layer(inside, colours[0], blur=1.1 * size, opacity=0.8)]


def network(body: BodyMap, colours: Colours, size: float, random: Random) -> list[Layer]:
    """A giraffe's: lines between polygons, which widen down the legs until nothing else is left."""
    gaps, _ = _scatter(body, _spacing(body, 9.0 * size), random)
    heights, leg = body.above_sole
    low = np.where(body.legs > 0.1, (1 - heights / (0.75 * leg)).clip(0), 0)
    return [Layer(0.68 + 3 * low - (gaps[1] - gaps[0]) / 2, colours[0])]


def patches(body: BodyMap, colours: Colours, size: float, random: Random) -> list[Layer]:
    layers = []
    for colour in colours:
        field = body.noise(random, 38 * size) + 0.22 * body.noise(random, 11 * size) - 0.8 * body.legs
        level = np.quantile(field[::8], 1 - random.uniform(0.36, 0.58) / len(colours) ** 0.6)
        layers.append(Layer(6 * size * (field - level), colour))
    return layers


def speckles(body: BodyMap, colours: Colours, size: float, random: Random) -> list[Layer]:
    return [Layer(body.noise(random, 3 * size) - 0.7 - body.head - body.legs, colours[0], blur=1.2, opacity=0.75)]


def tail_rings(body: BodyMap) -> np.ndarray:
    return np.minimum(np.sin(body.from_waist * 0.9), 4 * body.share(TAIL[1:]) - 2)


DRAWN: dict[str, Callable[[BodyMap, Colours, float, Random], list[Layer]]] = {
    draw.__name__: draw for draw in (stripes, streaks, brindle, spots, rosettes, dapples, network, patches, speckles)
}


def _rings(body: BodyMap, period: float, wander: float, random: Random) -> np.ndarray:
    """A wave along the body, finer towards the head and the feet, with a slope of about 1 where it crosses zero."""
    distances = np.arange(-250, 250)
    periods = np.maximum(period * np.interp(np.abs(distances), [15, 55], [1.1, 0.68]), FINEST_PERIOD)
    turns = np.interp(body.from_waist, distances, np.cumsum(1 / periods)) + wander * body.noise(random, 4 * period)
    # A triangle wave is straight where it crosses zero, so interpolating it leaves the edges smooth.
    return (period * (np.abs((turns + random.random()) % 1 - 0.5) - 0.25)).astype(np.float32)


def _spacing(body: BodyMap, on_torso: float) -> np.ndarray:
    return np.maximum(on_torso * (1 - 0.45 * np.maximum(body.head, body.legs)), 2.4)


def _scatter(body: BodyMap, spacing: np.ndarray, random: Random) -> tuple[np.ndarray, np.ndarray]:
    """Scatter centres evenly. Returns each vertex's distances to the two nearest, and the vertex of the nearest."""
    points = body.points.T
    # One candidate for each cell of a grid, and then none too near to one that is already taken.
    order = random.permutation(len(points))
    cells = np.floor(points[order] / (0.5 * spacing.min() + 0.12 * spacing.max())).astype(np.int64)
    candidates = order[np.sort(np.unique((cells * (1, 1000, 1000**2)).sum(axis=1), return_index=True)[1])]
    around = KDTree(points[candidates]).query_ball_point(points[candidates], 0.78 * spacing[candidates])
    taken = np.zeros(len(candidates), bool)
    blocked: set[int] = set()
    for number, near in enumerate(around):
        if number not in blocked:
            taken[number] = True
            blocked.update(near)
    gaps, nearest = KDTree(points[candidates[taken]]).query(points, 2, workers=-1)
    return gaps.T.clip(max=2 * spacing.max()).astype(np.float32), candidates[taken][nearest[:, 0]]
