"""What a fit must match. Lengths are in square roots of the mask's area, from its centre, rightwards and downwards."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from torch import Tensor
from torch.nn import functional as F

from bestiary.photo.body import float_tensor
from bestiary.photo.cutout import NEAR, Cutout
from bestiary.photo.parts import PART_NAMES, PartMap

OUTLINE_POINTS = 600
INNER_POINTS = 200
STRIDE = 2  # pixels of the cut-out to one of the map of distances
BORDER = 64  # pixels by which that map reaches beyond the cut-out
EVENNESS = 0.5  # at 1 every part gets as many inner points as any other, and at 0 as many as its area
FEWEST_PAWS = 0.09  # the share of the lower legs that are paws, below which grass or the like hides them
GRASS = 0.04  # how far above the lowest pixel the grass is then taken to begin
# Lying where the animal may be hidden costs this share of the distance, up to a limit, so that it is a last resort.
UNSEEN = 0.1
MOST_UNSEEN = 0.005

PAWS = [name.startswith("paw") for name in PART_NAMES]
LOWER_LEGS = [name.startswith(("paw", "lower")) for name in PART_NAMES]


@dataclass(frozen=True)
class Target:
    """Its points are in random order, so the first few are a fair sample."""

    outline: Tensor
    """`[point, 2]`, where the animal borders on the background."""
    normals: Tensor
    outline_parts: Tensor
    """`[point, part]`: probabilities."""
    inner: Tensor
    inner_parts: Tensor
    views: Tensor
    """As in `PartMap`."""
    distances: Tensor
    """`[row, column]`: how far it is to where the animal may be."""
    to_map: Tensor
    """A scale and a shift, to where -1 and 1 are the edges of `distances`."""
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
        to_animal, to_allowed = _distances_to(mask) / unit, _distances_to(mask | hidden) / unit
        half = np.array(to_animal.shape[::-1]) * STRIDE / 2
        return cls(
            outline=float_tensor((outline - centre) / unit),
            normals=float_tensor(normals),
            outline_parts=float_tensor(parts.at(outline)),
            inner=float_tensor((inner[chosen] - centre) / unit),
            inner_parts=float_tensor(inner_parts[chosen]),
            views=float_tensor(parts.views),
            distances=float_tensor(np.maximum(to_allowed, np.minimum(UNSEEN * to_animal, MOST_UNSEEN))),
            to_map=float_tensor(np.array([unit / half, (centre + BORDER * STRIDE - 0.5) / half - 1])),
            to_pixels=np.array([[unit, 0, centre[0]], [0, unit, centre[1]], [0, 0, 1]]),
        )

    def outside(self, points: Tensor) -> Tensor:
        """How far each of `[trial, point, 2]` lies on the background."""
        places = points * self.to_map[0] + self.to_map[1]
        return F.grid_sample(self.distances[None, None], places[None], padding_mode="border", align_corners=False)[0, 0]


def _distances_to(marked: np.ndarray) -> np.ndarray:
    """In the cut-out's pixels."""
    coarse = np.pad(marked[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE], BORDER, mode="edge")
    return STRIDE * ndimage.distance_transform_edt(~coarse)


def _outline(mask: np.ndarray, hidden: np.ndarray, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Pixels, and the outward normals there."""
    edge = mask & ~ndimage.binary_erosion(mask)
    own = edge & ~ndimage.maximum_filter(hidden, 2 * NEAR + 1)
    rows, columns = random.choice(np.argwhere(own if own.any() else edge), OUTLINE_POINTS).T
    down, across = np.gradient(ndimage.gaussian_filter(mask.astype(np.float32), 3))
    normals = -np.column_stack([across[rows, columns], down[rows, columns]])
    return np.column_stack([columns, rows]) + 0.5, normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-9)
