"""Eyes, a nose and a mouth. They are smaller than a mesh's triangles, so they are drawn point by point."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from PIL import ImageColor

from bestiary.texture.body_map import direction, dot, length
from bestiary.texture.coat import Colour
from bestiary.texture.head import Head
from bestiary.texture.layers import Layer
from bestiary.texture.species import Traits

# For each way that eyes are set: how far from the skull's middle to the muzzle's they lie, and in which direction.
EYE_RAYS = {
    "side": (0.12, (1, 0.75, 0.3)),
    "front": (0.1, (0.62, 0.6, 0.85)),
    "top": (0.1, (0.85, 0.95, 0.3)),
    "low": (0.3, (1, 0.25, 0.65)),
}
EYE_RADIUS = 0.2  # of the skull's
SMALLEST_EYE = 0.7  # units
DARK = (20, 16, 16)
GLINT = (245, 245, 245)
NOSE = (34, 28, 28)


@dataclass(frozen=True)
class Face:
    """Places are in the head's frame."""

    head: Head
    traits: Traits
    eyes: tuple[np.ndarray, np.ndarray]
    eye_radius: float
    nose: np.ndarray
    lips: np.ndarray

    @classmethod
    def of(cls, head: Head, traits: Traits) -> "Face":
        muzzle, _ = head.muzzle
        along, (aside, up, ahead) = EYE_RAYS[traits.eyes]
        left, right = (head.surface_towards(along * muzzle, (side, up, ahead)) for side in (aside, -aside))
        radius = max(EYE_RADIUS * traits.eye * head.radius, SMALLEST_EYE)
        nose, lips = (head.surface_towards(muzzle, (0, rise, 1)) for rise in (0.3, -0.5))
        return cls(head, traits, (left, right), radius, nose, lips)

    def from_eyes(self, points: np.ndarray) -> np.ndarray:
        return np.minimum(*(length(points - eye[:, None].astype(np.float32)) for eye in self.eyes))

    def layers(
        self, points: np.ndarray, skin: np.ndarray, colours: Mapping[str, Colour], fine: bool
    ) -> Iterator[Layer]:
        """`skin` is the colour of the muzzle. Without `fine`, what is too small for vertex colours is left out."""
        if self.traits.nose != "none":
            yield self._mouth(points)
            yield from self._nose(points, skin, colours.get("nose"))
        for eye in self.eyes:
            yield from self._eye(points, eye, colours.get("eyes"), fine)

    def _eye(self, points: np.ndarray, eye: np.ndarray, iris: Colour | None, fine: bool) -> Iterator[Layer]:
        radius = self.eye_radius
        offsets = points - eye[:, None].astype(np.float32)
        gaps = length(offsets)
        almond = radius - np.hypot(gaps, 0.75 * offsets[1]) / 1.15
        if not fine:
            yield Layer(almond + 0.15, iris or DARK)
            return
        # A pale rim shows a dark eye on a dark coat.
        yield Layer(almond + 0.3 * radius, (170, 155, 135), blur=0.5 * radius, opacity=0.3)
        yield Layer(almond, DARK)
        yield Layer(
            np.minimum(almond - 0.18 * radius, 0.82 * radius - gaps), iris or ImageColor.getrgb(self.traits.iris)
        )
        yield Layer(0.5 * radius - gaps, DARK)
        outward = direction(eye * (1, 0.3, 0.5))
        glint = direction(np.array([0, 1, 0.6]) - outward * (outward @ (0, 1, 0.6))) * 0.35 * radius
        from_glint = offsets - glint[:, None].astype(np.float32)
        across = np.sqrt((length(from_glint) ** 2 - dot(from_glint, outward) ** 2).clip(0))
        yield Layer(np.minimum(0.17 * radius - across, almond), GLINT, opacity=0.85)

    def _nose(self, points: np.ndarray, skin: np.ndarray, colour: Colour | None) -> Iterator[Layer]:
        centre, radius = self.head.muzzle
        kind = self.traits.nose
        offsets = points - self.nose[:, None].astype(np.float32)
        if kind == "pad":
            # Wider above than below.
            width = 0.55 * min(radius, 0.6 * self.head.radius)
            gaps = length(offsets * [[1], [1.25], [1]]) - 0.3 * offsets[1].clip(max=0)
            yield Layer(max(width, 0.8) - gaps, colour or NOSE)
            return
        bare = colour or skin * ((0.85, 0.66, 0.66) if kind == "snout" else 0.6)
        yield Layer(0.85 * radius - length(offsets), bare, (0.1 if kind == "snout" else 0.7) * radius, 0.85)
        for side in (1, -1):
            heading = (0.36 * side, 0.3, 1) if kind == "snout" else (0.55 * side, 0.45, 1)
            nostril = self.head.surface_towards(centre, heading)
            gaps = length(points - nostril[:, None].astype(np.float32))
            yield Layer(max(0.21 * radius, 0.35) - gaps, DARK, blur=0.12 * radius, opacity=0.92)

    def _mouth(self, points: np.ndarray) -> Layer:
        """A line from the lips, back along both sides of the muzzle."""
        _, radius = self.head.muzzle
        depth = (0.42 if self.traits.eyes in ("front", "top") else 0.27) * self.lips[2]
        behind = (self.lips[2] - points[2]) / max(depth, 1.0)
        line = self.lips[1] - 0.12 * radius * behind
        half_width = (0.1 + 0.02 * radius) * np.minimum(3 * (1 - behind), 1) - 3 * (behind - 1).clip(0)
        return Layer(half_width - np.abs(points[1] - line), DARK, opacity=0.7)
