"""Completion for a model that never learned from parts: the latent cells of the part are held while sampling."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import torch
from scipy import ndimage
from torch import Tensor

from bestiary.body.partial_shape import PartialShape
from bestiary.errors import BestiaryError
from bestiary.model.completion import from_cells
from bestiary.model.generation import Creature, Generator
from bestiary.model.sampling import Draw
from bestiary.sdf.distance import values_at
from bestiary.sdf.repair import through

# A side of the part's box is a cut if the part's section there fills this much of it.
SECTION, SLAB, RASTER = 0.1, 0.01, 20


class Known(NamedTuple):
    latents: Tensor
    held: Tensor
    skin: np.ndarray
    placing: np.ndarray


@dataclass(frozen=True)
class Masking(Generator):
    part: PartialShape = field(kw_only=True)
    """Upright."""
    rotation: np.ndarray = field(kw_only=True)

    def __post_init__(self) -> None:
        if not self.part.mesh:
            raise BestiaryError(
                "This model completes only meshes. For point clouds it needs `bestiary train --stage partial`."
            )

    def attempt(self, draw: Draw, number: int) -> Creature:
        known, truncation = self._known, np.float32(self.pipeline.config.grid.truncation)
        values = draw.values(draw.anchors(), lambda clean: torch.where(known.held, known.latents, clean))
        return Creature(through(values * truncation, known.skin, known.skin[:0]) / truncation, placing=known.placing)

    @cached_property
    def _known(self) -> Known:
        """Past each cut, the whole is taken to go on as far again as the part does."""
        assert self.part.mesh
        grid, points = self.pipeline.config.grid, self.part.points
        box, cuts = np.array([points.min(axis=0), points.max(axis=0)]), _cuts(points)
        whole = box + np.array([[-1], [1]]) * cuts * np.ptp(box, axis=0) / cuts.sum(axis=0).clip(1)
        origin, spacing = grid.fit(whole, whole.mean(axis=0))
        latents = self.pipeline.latents_of(values_at(self.part.mesh, grid, origin, spacing)[None])
        low, high = (
            np.where(cuts, (box - origin) / spacing, [[-np.inf], [np.inf]]) if cuts.any() else (box - origin) / spacing
        )
        nodes = np.moveaxis(np.indices(grid.cells), 0, -1)
        autoencoder, seen = self.pipeline.autoencoder, ((nodes >= low) & (nodes <= high)).all(axis=-1)
        unseen = autoencoder.fields_of(self.pipeline.tensor(~seen)[None])
        held = torch.nn.functional.max_pool3d(unseen, autoencoder.stride) == 0
        placing = from_cells(1 / spacing, -origin / spacing)
        placing[:3] = self.rotation.T @ placing[:3]
        skin = (points[~self.part.caps()] - origin) / spacing
        return Known(self.pipeline.unet.scaling.standardise(latents), held, skin, placing)


def _cuts(points: np.ndarray) -> np.ndarray:
    """`[low or high, axis]`."""
    unit = (points - points.min(axis=0)) / np.ptp(points, axis=0).clip(1e-30)
    cuts = np.zeros((2, 3), bool)
    for side, axis in np.ndindex(2, 3):
        rim = np.delete(unit[np.abs(unit[:, axis] - side) < SLAB], axis, axis=1)
        section = np.histogramdd(rim, RASTER, [(0, 1)] * 2)[0] > 0
        cuts[side, axis] = (
            ndimage.binary_erosion(
                ndimage.binary_fill_holes(ndimage.binary_dilation(np.pad(section, 1))), iterations=2
            ).mean()
            > SECTION / 2
        )
    return cuts
