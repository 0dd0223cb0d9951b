"""One animal's coat and face, ready to be laid on its vertices or baked into a texture."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bestiary.texture.body_map import BodyMap, length, ramp
from bestiary.texture.coat import MARKINGS, Coat, Colour, lightness
from bestiary.texture.face import Face
from bestiary.texture.layers import Layer, paint_over
from bestiary.texture.markings import bare_parts, marking
from bestiary.texture.patterns import DRAWN, patches

VERTEX_GRAIN = 0.8  # units between the vertices of a full mesh
TEXEL_GRAIN = 0.16  # units between texels, at 1,024
CLAY = (200.0, 185.0, 165.0)  # the ground where no colour is learned or asked for
ON_LIGHT = (32.0, 27.0, 25.0)
ON_DARK = (236.0, 232.0, 222.0)
DARK_COAT = 95  # the lightness below which a pattern is light unless told otherwise
# Standard deviations, as shares: between individuals' lightness and warmth, and of the mottling on one.
TONE = 0.07
WARMTH = 0.035
MOTTLING = 0.035
FUR = 0.022
PALER_BELOW = 0.07
ERASING = 24  # rounds of smoothing that take the learned eyes off a face


@dataclass(frozen=True)
class Painting:
    body: BodyMap
    ground: np.ndarray
    """`[RGB, vertex]`."""
    layers: list[Layer]
    face: Face | None
    colours: dict[str, Colour]
    """Those of the markings, by name."""

    @classmethod
    def of(
        cls, body: BodyMap, face: Face | None, learned: np.ndarray | None, coats: Sequence[tuple[Coat, float]]
    ) -> "Painting":
        """`coats` have shares that add up to 1, and `learned` is `[vertex, RGB]` for those with no colour."""
        under = np.array(CLAY, np.float32)[:, None] if learned is None else _without_eyes(learned, face)
        ground = np.zeros_like(body.points)
        layers: list[Layer] = []
        for coat, share in coats:
            random = np.random.default_rng(coat.seed)
            own = _ground(body, coat, under, random)
            ground += share * own
            layers += [one._replace(opacity=share * one.opacity) for one in _layers(body, face, coat, own, random)]
        colours = max(coats, key=lambda pair: pair[1])[0].markings
        return cls(body, ground, layers + list(bare_parts(face, colours) if face else ()), face, colours)

    def on_vertices(self) -> np.ndarray:
        """`[vertex, RGB]`, in bytes."""
        return np.rint(self.at(np.copy, VERTEX_GRAIN).clip(0, 255)).astype(np.uint8)

    def at(self, sample: Callable[[np.ndarray], np.ndarray], grain: float = TEXEL_GRAIN) -> np.ndarray:
        """`[point, RGB]`. `sample` takes `[value, vertex]` to `[value, point]`."""
        fields = [self.ground, *(layer.inside for layer in self.layers), self.body.head, self.body.points]
        sampled = sample(np.vstack(fields, dtype=np.float32))
        colours, insides, head, points = sampled[:3], sampled[3:-4], sampled[-4], sampled[-3:]
        for layer, inside in zip(self.layers, insides, strict=True):
            paint_over(colours, layer._replace(inside=inside), grain)
        if self.face:
            own = np.flatnonzero(head > 0.3)
            on_head, local = colours.take(own, axis=1), self.face.head.local(points.take(own, axis=1))
            skin = on_head[:, length(local - self.face.nose[:, None]).argsort()[: len(own) // 20 + 1]].mean(axis=1)
            for layer in self.face.layers(local, skin, self.colours, fine=grain < VERTEX_GRAIN / 2):
                paint_over(on_head, layer, 0.6 * grain)
            colours[:, own] = on_head
        return colours.T


def _ground(body: BodyMap, coat: Coat, learned: np.ndarray, random: np.random.Generator) -> np.ndarray:
    tone, warmth = random.normal(0, (TONE, WARMTH)).clip((-2 * TONE, -2 * WARMTH), (2 * TONE, 2 * WARMTH))
    shading = 1 + MOTTLING * body.noise(random, 30) + FUR * random.standard_normal(len(body.bones), np.float32)
    colour = learned
    if coat.colour:
        colour = np.array(coat.colour, np.float32)[:, None]
        shading -= PALER_BELOW * body.normals[1]
    # What is nearly white or grey stays so.
    room = (1.25 - lightness(colour) / 255).clip(max=1)
    vivid = (3 * np.ptp(colour, axis=0) / colour.max(axis=0).clip(1)).clip(0.2, 1)
    return colour * (1 + room * (shading - 1 + float(tone))) * (1 + vivid * np.array([[warmth], [0], [-warmth]], "f4"))


def _layers(
    body: BodyMap, face: Face | None, coat: Coat, ground: np.ndarray, random: np.random.Generator
) -> Iterator[Layer]:
    def markings(names: Sequence[str]) -> Iterator[Layer]:
        drawn = (
            marking(name, coat.markings[name], body, face, random) for name in names if face and name in coat.markings
        )
        return filter(None, drawn)

    yield from markings(MARKINGS[:1])
    # Two colours with no word for their pattern, as in "black and white", are patches.
    if draw := DRAWN.get(coat.pattern or "patches" * bool(coat.pattern_colours)):
        is_dark = np.median(lightness(ground[:, ::16])) < DARK_COAT
        is_light = is_dark and coat.pattern != "brindle" or coat.pattern in ("dapples", "network")
        contrast = ON_DARK if is_light else ON_LIGHT
        for layer in draw(body, coat.pattern_colours or [contrast], coat.size * random.uniform(0.9, 1.12), random):
            yield layer if draw is patches else layer._replace(inside=_clear_of_eyes(layer.inside, face))
    yield from markings(MARKINGS[1:])


def _clear_of_eyes(inside: np.ndarray, face: Face | None) -> np.ndarray:
    """A stripe through an eye would hide it."""
    if face:
        own = face.head.vertices
        inside[own] = np.minimum(inside[own], face.from_eyes(face.head.points) - 1.5 * face.eye_radius)
    return inside


def _without_eyes(learned: np.ndarray, face: Face | None) -> np.ndarray:
    """`[RGB, vertex]`. A learned coat has blurred eyes, which would be a second pair beside the drawn ones."""
    colours = np.ascontiguousarray(learned.T, np.float32)
    if face:
        head = face.head
        neighbours = head.body.neighbours[head.vertices][:, head.vertices]
        own = colours[:, head.vertices]
        # Light colours count for more, so that a dark dot goes and leaves no smudge.
        weighted = (np.vstack([own, np.ones(own.shape[1])]) * (lightness(own) + 10) ** 2).T
        for _ in range(ERASING):
            weighted = neighbours @ weighted
        share = ramp(face.from_eyes(head.points), 1.2 * head.radius, 0.8 * head.radius)
        colours[:, head.vertices] = own + share * (weighted.T[:3] / weighted.T[3].clip(1e-9) - own)
    return colours
