"""What a fit must match. Lengths are in square roots of the mask's area, from its centre, rightwards and downwards."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from bestiary.photo.cutout import NEAR, Cutout
from bestiary.photo.outline import sampled
from bestiary.photo.parts import PART_NAMES, PartMap

OUTLINE_POINTS = 300
INNER_POINTS = 200
STRIDE = 3  # pixels of the cut-out to one of the map of distances
BORDER = 48  # pixels by which that map reaches beyond the cut-out
EVENNESS = 0.5  # at 1 every part gets as many inner points as any other, and at 0 as many as its area
FEWEST_PAWS = 0.09  # the share of the lower legs that are paws, below which grass or the like hides them
GRASS = 0.04  # how far above the lowest pixel the grass is then taken to begin
# Lying where the animal may be hidden costs a share of the distance, so that it is a last resort.
UNSEEN = 0.1
MOST_UNSEEN = 0.005  # the limit of that cost
IN_GRASS = 0.3  # the share where grass is only guessed

PAWS = [name.startswith("paw") for name in PART_NAMES]
LOWER_LEGS = [name.startswith(("paw", "lower")) for name in PART_NAMES]


@dataclass(frozen=True)
class Target:
    """Its points are in random order, so the first few are a fair sample."""

    outline: np.ndarray
    """`[point, 2]`, where the animal borders on the background."""
    normals: np.ndarray
    outline_parts: np.ndarray
    """`[point, part]`: probabilities."""
    inner: np.ndarray
    inner_parts: np.ndarray
    views: np.ndarray
    """As in `PartMap`."""
    distances: np.ndarray
    """`[3, row, column]`: how far it is to where the animal may be, and the slopes of that across and down."""
    hidden: np.ndarray
    """`[row, column]` of the same map: where the animal may lie unseen."""
    to_pixels: np.ndarray
    """The 3x3 matrix to the cut-out's pixels."""

    @classmethod
    def of(cls, cutout: Cutout, parts: PartMap) -> "Target":
        random, mask = np.random.default_rng(0), cutout.mask
        pixels = np.argwhere(mask)[:, ::-1] + 0.5
        centre, unit = pixels.mean(axis=0), len(pixels) ** 0.5

        inner = random.choice(pixels, 20 * INNER_POINTS)
        inner_parts = parts.at(inner)
        areas = inner_parts.mean(axis=0)
        odds = inner_parts**2 @ (areas + 0.005) ** -EVENNESS
        chosen = random.permutation(random.choice(len(inner), INNER_POINTS, replace=False, p=odds / odds.sum()))

        hidden = cutout.hidden.copy()
        if areas[PAWS].sum() < FEWEST_PAWS * areas[LOWER_LEGS].sum():
            hidden[int(pixels[:, 1].max() - GRASS * unit) :] = True
        outline, normals = _outline(mask, hidden & ~mask, random)
        to_animal, to_allowed = (ndimage.distance_transform_edt(~_on_map(one)) for one in (mask, mask | hidden))
        unseen = np.minimum(UNSEEN * to_animal, MOST_UNSEEN * unit / STRIDE)
        distances = np.maximum(to_allowed, np.where(_on_map(cutout.hidden), unseen, IN_GRASS * to_animal))
        down, across = np.gradient(distances)
        return cls(
            outline=(outline - centre) / unit,
            normals=normals,
            outline_parts=parts.at(outline).astype(np.float32),
            inner=(inner[chosen] - centre) / unit,
            inner_parts=inner_parts[chosen].astype(np.float32),
            views=parts.views,
            distances=np.array([distances * STRIDE / unit, across, down]),
            hidden=_on_map(hidden & ~mask),
            to_pixels=np.array([[unit, 0, centre[0]], [0, unit, centre[1]], [0, 0, 1]]),
        )

    def outside(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How far each point lies on the background, and `[point, 2]` slopes of that."""
        places = self._places(points)
        distances, *slopes = (sampled(plane, places) for plane in self.distances)
        return distances, np.column_stack(slopes)

    def is_hidden(self, points: np.ndarray) -> np.ndarray:
        columns, rows = self._places(points).astype(int).clip(0, np.array(self.hidden.shape[::-1]) - 1).T
        return self.hidden[rows, columns]

    def _places(self, points: np.ndarray) -> np.ndarray:
        return (points * self.to_pixels[0, 0] + self.to_pixels[:2, 2]) / STRIDE + BORDER


def _on_map(marked: np.ndarray) -> np.ndarray:
    return np.pad(marked[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE], BORDER, mode="edge")


def _outline(mask: np.ndarray, hidden: np.ndarray, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Pixels, and the outward normals there."""
    edge = mask & ~ndimage.binary_erosion(mask)
    own = edge & ~ndimage.maximum_filter(hidden, 2 * NEAR + 1)
    rows, columns = random.choice(np.argwhere(own if own.any() else edge), OUTLINE_POINTS).T
    down, across = np.gradient(ndimage.gaussian_filter(mask.astype(np.float32), 3))
    normals = -np.column_stack([across[rows, columns], down[rows, columns]])
    return np.column_stack([columns, rows]) + 0.5, normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-9)
