"""Where on a head the eyes, the nose and the mouth are."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np
from PIL import ImageColor

from bestiary.texture import features
from bestiary.texture.body_map import direction, length
from bestiary.texture.coat import Colour
from bestiary.texture.decals import Decal, Drawing, axes_facing
from bestiary.texture.head import Head
from bestiary.texture.species import Traits

# For each way that eyes are set, the direction of the left one from the middle of the head.
EYE_RAYS = {"side": (1, 0.66, 0.38), "front": (0.56, 0.56, 0.88), "top": (0.9, 0.85, 0.35), "low": (1, 0.38, 0.6)}
EYE_RADIUS = 0.165  # of the head's, where the eyes are
SMALLEST_EYE = 0.7  # units
SMALLEST_DOT = 0.9  # units, so that an eye falls on several vertices
LARGE_EYE = 1.45  # units, from which vertex colours can show a pupil
SMALLEST_PAD = 0.9  # units
LIP_LINE = 0.11  # units: half its width
LEFT, UP, AHEAD = np.eye(3)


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
        start = traits.eyes_ahead * muzzle
        aside, up, ahead = EYE_RAYS[traits.eyes]
        left, right = (head.surface_towards(start, (side, up, ahead)) for side in (aside, -aside))
        # A ray may run up an ear or a horn, so the nearer of the two tells the head's size.
        girth = min(*(float(np.linalg.norm(eye - start)) for eye in (left, right)), 1.2 * head.radius)
        nose, lips = (head.surface_towards(muzzle, (0, rise, 1)) for rise in (0.3, -0.55))
        return cls(head, traits, (left, right), max(EYE_RADIUS * traits.eye_size * girth, SMALLEST_EYE), nose, lips)

    def from_eyes(self, points: np.ndarray) -> np.ndarray:
        return np.minimum(*(length(points - eye[:, None].astype(np.float32)) for eye in self.eyes))

    def from_nose(self, points: np.ndarray) -> np.ndarray:
        return length(points - self.nose[:, None].astype(np.float32))

    def decals(self, colours: Mapping[str, Colour], fine: bool) -> Iterator[Decal]:
        """Without `fine`, what is too small for vertex colours is left out."""
        if self.traits.nose != "none":
            yield self._mouth()
            yield self._nose(colours.get("nose"))
        for side, eye in zip((1, -1), self.eyes, strict=True):
            yield self._eye(eye, side, colours.get("eyes"), fine)

    def _eye(self, eye: np.ndarray, side: int, iris: Colour | None, fine: bool) -> Decal:
        around = length(self.head.points - eye[:, None].astype(np.float32)) < 2 * self.eye_radius
        outward = direction(self.head.normals[:, around].sum(axis=1)) + 0.5 * side * LEFT
        # A head that hangs still holds its eyes nearer to level.
        axes = axes_facing(outward, UP + self.head.axes @ UP) * [[side], [1], [1]]
        usual = ImageColor.getrgb(self.traits.iris)
        if not fine:
            is_large = self.eye_radius > LARGE_EYE
            dot = partial(features.eye_dot, iris=iris or (usual if is_large else None), has_pupil=is_large)
            return self._decal(eye, axes, max(self.eye_radius, SMALLEST_DOT), 2.9, dot)
        draw = partial(features.eye, iris=iris or usual, pupil=self.traits.pupil, opening=self.traits.eye_opening)
        return self._decal(eye, axes, self.eye_radius, 2.9, draw)

    def _nose(self, colour: Colour | None) -> Decal:
        _, radius = self.head.muzzle
        axes = axes_facing(AHEAD + 0.3 * UP, UP)
        if self.traits.nose != "pad":
            draw = features.snout if self.traits.nose == "snout" else features.nostrils
            return self._decal(self.nose, axes, radius * self.traits.nose_size, 1.7, partial(draw, colour=colour))
        size = max(0.58 * self.traits.nose_size * min(radius, 0.6 * self.head.radius), SMALLEST_PAD)
        axes[1] /= self.traits.nose_height
        pad = partial(features.pad, colour=colour or ImageColor.getrgb(self.traits.nose_colour))
        return self._decal(self.nose, axes, size, 2.7 * self.traits.nose_height, pad)

    def _mouth(self) -> Decal:
        _, radius = self.head.muzzle
        eyes = (self.eyes[0][2] + self.eyes[1][2]) / 2
        depth = max(self.traits.gape * (self.lips[2] - eyes) / radius, 0.4)
        cleft = (self.nose[1] - self.lips[1]) / radius if self.traits.nose == "pad" else 0.0
        draw = partial(features.mouth, depth=depth, cleft=cleft, half_width=LIP_LINE / radius + 0.012)
        return self._decal(self.lips, np.eye(3), radius, 1.5 * depth + 1.2, draw)

    def _decal(self, centre: np.ndarray, axes: np.ndarray, size: float, reach: float, draw: Drawing) -> Decal:
        """From the head's frame to the body's."""
        return Decal(self.head.centre + centre @ self.head.axes, axes @ self.head.axes, size, reach, draw)
