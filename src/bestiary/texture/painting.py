"""One animal's coat and face, ready to be laid on its vertices or baked into a texture."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bestiary.texture.body_map import BodyMap, ramp
from bestiary.texture.coat import MARKINGS, Coat, Colour, lightness
from bestiary.texture.decals import Decal
from bestiary.texture.face import Face
from bestiary.texture.feet import FOOT_BONES, toes
from bestiary.texture.layers import Layer, paint_over
from bestiary.texture.learned import edges_of, raised, sharpen, without_face
from bestiary.texture.markings import bare_parts, marking
from bestiary.texture.patterns import DRAWN, patches, stripes

VERTEX_GRAIN = 0.8  # units between the vertices of a full mesh
TEXEL_GRAIN = 0.16  # units between texels, at 1,024
DECAL_GRAIN = 0.6  # of the body's, as the head has more texels
FEWEST_EDGES = 0.03  # the share of a learned coat that is near a bold edge, if it is to be sharpened
CLAY = (200.0, 185.0, 165.0)  # the ground where no colour is learned or asked for
ON_LIGHT = (32.0, 27.0, 25.0)
ON_DARK = (236.0, 232.0, 222.0)
DARK_COAT = 95  # the lightness below which a pattern is light unless told otherwise
# The most that individuals differ by, as shares.
TONE = 0.14
WARMTH = 0.06
DARKER_ABOVE = 0.2
DARKER_LEGS = 0.25
# Standard deviations over one coat, as shares.
MOTTLING = 0.035
FUR = 0.022


@dataclass(frozen=True)
class Painting:
    body: BodyMap
    ground: np.ndarray
    """`[RGB, vertex]`."""
    layers: list[Layer]
    face: Face | None
    colours: dict[str, Colour]
    """Those of the markings, by name."""
    is_learned: bool
    """Whether the ground is."""

    @classmethod
    def of(
        cls, body: BodyMap, face: Face | None, learned: np.ndarray | None, coats: Sequence[tuple[Coat, float]]
    ) -> "Painting":
        """`coats` have shares that add up to 1, and `learned` is `[vertex, RGB]` for those with no colour."""
        under = np.array(CLAY, np.float32)[:, None]
        if learned is not None:
            under = raised(np.ascontiguousarray(learned.T, np.float32))
            under = without_face(under, face) if face else under
        ground = np.zeros_like(body.points)
        layers: list[Layer] = []
        for coat, share in coats:
            random = np.random.default_rng(coat.seed)
            own = _ground(body, coat, under, random)
            ground += share * own
            layers += [one._replace(opacity=share * one.opacity) for one in _layers(body, face, coat, own, random)]
        colours = max(coats, key=lambda pair: pair[1])[0].markings
        layers += bare_parts(face, colours) if face else ()
        return cls(body, ground, layers, face, colours, learned is not None)

    def on_vertices(self) -> np.ndarray:
        """`[vertex, RGB]`, in bytes."""
        return np.rint(self.at(np.copy, VERTEX_GRAIN).clip(0, 255)).astype(np.uint8)

    def at(self, sample: Callable[[np.ndarray], np.ndarray], grain: float = TEXEL_GRAIN) -> np.ndarray:
        """`[point, RGB]`. `sample` takes `[value, vertex]` to `[value, point]`."""
        fine = grain < VERTEX_GRAIN / 2
        sites = list(self._sites(fine))
        groups = [
            [*self.ground],
            [*self.body.points],
            self._edges() if fine else [],
            [layer.inside for layer in self.layers],
            [on_site for on_site, _ in sites],
        ]
        sampled = sample(np.array([field for group in groups for field in group], np.float32))
        colours, points, edges, insides, on_sites = np.split(sampled, np.cumsum([len(one) for one in groups[:-1]]))
        if len(edges):
            sharpen(colours, edges)
        for layer, inside in zip(self.layers, insides, strict=True):
            paint_over(colours, layer._replace(inside=inside), grain)
        for (_, decals), on_site in zip(sites, on_sites, strict=True):
            own = np.flatnonzero(on_site > 0.5)
            patch, places = colours.take(own, axis=1), points.take(own, axis=1)
            for decal in decals:
                decal.paint(patch, places, DECAL_GRAIN * grain)
            colours[:, own] = patch
        return colours.T

    def _edges(self) -> list[np.ndarray]:
        """None on a coat with hardly any, which then bakes sooner."""
        if not self.is_learned:
            return []
        middle, half_step = edges_of(self.ground, self.body)
        return [middle, half_step] if np.mean(half_step > 1) > FEWEST_EDGES else []

    def _sites(self, fine: bool) -> Iterator[tuple[np.ndarray, list[Decal]]]:
        """The face and the feet: the vertices that their decals may touch, and those decals."""
        if not self.face:
            return
        yield self._site(self.face.head.vertices, list(self.face.decals(self.colours, fine)))
        feet = "claws" if "claws" in self.colours and self.face.traits.feet != "nails" else self.face.traits.feet
        if fine and feet in ("claws", "nails"):
            decals = list(toes(self.body, feet, self.colours.get("claws")))
            yield self._site(np.flatnonzero(self.body.is_on(FOOT_BONES)), decals)

    def _site(self, vertices: np.ndarray, decals: list[Decal]) -> tuple[np.ndarray, list[Decal]]:
        points, covered = self.body.points[:, vertices], np.zeros(len(self.body.bones), bool)
        for decal in decals:
            covered[vertices] |= decal.covers(points, VERTEX_GRAIN)
        return covered, decals


def _ground(body: BodyMap, coat: Coat, learned: np.ndarray, random: np.random.Generator) -> np.ndarray:
    tone, warmth = random.uniform(-1, 1, 2) * (TONE, WARMTH)
    shading = 1 + MOTTLING * body.noise(random, 30) + FUR * random.standard_normal(len(body.bones), np.float32)
    lowness = ramp(body.points[1], 0, body.points[1].min() - 1)
    shading -= random.uniform(0, DARKER_ABOVE) * body.normals[1] + random.uniform(0, DARKER_LEGS) * lowness
    colour = np.array(coat.colour, np.float32)[:, None] if coat.colour else learned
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
            yield (
                layer
                if draw is patches
                else layer._replace(inside=_clear_of_face(layer.inside, face, draw is not stripes))
            )
    yield from markings(MARKINGS[1:])


def _clear_of_face(inside: np.ndarray, face: Face | None, fades: bool) -> np.ndarray:
    """A stripe through an eye would hide it. A pattern that `fades` also thins out towards the nose."""
    if face:
        head = face.head
        thinning = fades * ramp(face.from_nose(head.points), 2.4 * head.radius, 0.5 * head.radius) ** 2
        from_eyes = face.from_eyes(head.points) - 1.6 * face.eye_radius
        inside[head.vertices] = np.minimum(inside[head.vertices] - 1.1 * thinning, from_eyes)
    return inside
