"""Completion for a model that never learned from parts: the part's latent cells are held while the rest is sampled."""

from dataclasses import replace

import numpy as np
import torch
from scipy import ndimage
from torch import Tensor

from bestiary.body.partial_shape import PartialShape
from bestiary.errors import BestiaryError
from bestiary.model.frame import inverse_matrix
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan, plan_new_animal
from bestiary.model.request import Request
from bestiary.model.sampling import Draw, Sample
from bestiary.sdf.distance import values_at
from bestiary.sdf.repair import through

SLAB = 0.01  # Of the part's box: how near a side a point must be to lie on it.
RASTER = 20  # Bins along each edge of a side.
CUT_AREA = 0.05  # A side is a cut if the part's section fills this share of it.


class MaskedCompletion:
    assumed: tuple[str, ...] = ()

    def __init__(self, pipeline: Pipeline, request: Request, part: PartialShape, upright: np.ndarray) -> None:
        """`upright` is the rotation that stands the part up."""
        part = part.turned(upright)
        if not part.mesh:
            raise BestiaryError(
                "This model completes only meshes. For point clouds it needs `bestiary train --stage partial`."
            )
        self.pipeline = pipeline
        self.request = request
        box = np.array([part.points.min(axis=0), part.points.max(axis=0)])
        cuts = _cut_sides(part.points)
        # Past each cut, the whole is taken to go on as far again as the part does.
        whole = box + np.array([[-1], [1]]) * cuts * np.ptp(box, axis=0) / cuts.sum(axis=0).clip(1)
        origin, spacing = pipeline.config.grid.fit(whole, whole.mean(axis=0))

        latents = pipeline.latents_of(values_at(part.mesh, pipeline.config.grid, origin, spacing)[None])
        self.latents = pipeline.unet.scaling.standardise(latents)
        self.held = _known_latent_cells(pipeline, (box - origin) / spacing, cuts)
        self.surface = (part.points[~part.caps()] - origin) / spacing
        self.to_input = inverse_matrix(1 / spacing, -origin / spacing)
        self.to_input[:3] = upright.T @ self.to_input[:3]

    def plan(self, seed: int, number: int) -> Plan:
        return replace(plan_new_animal(self.pipeline, self.request, seed, number), complete_part=self.sample)

    def sample(self, draw: Draw) -> Sample:
        truncation = np.float32(self.pipeline.config.grid.truncation)
        values = draw.values(draw.anchors(), lambda sampled: torch.where(self.held, self.latents, sampled))
        in_cells = through(values * truncation, self.surface, self.surface[:0])
        return Sample(in_cells / truncation, to_input=self.to_input, given=self.surface)


def _cut_sides(points: np.ndarray) -> np.ndarray:
    """Which sides of their box the points were cut at, as `[low or high, axis]`."""
    in_box = (points - points.min(axis=0)) / np.ptp(points, axis=0).clip(1e-30)
    cuts = np.zeros((2, 3), bool)
    for side, axis in np.ndindex(2, 3):
        on_side = np.delete(in_box[np.abs(in_box[:, axis] - side) < SLAB], axis, axis=1)
        rim = np.histogramdd(on_side, RASTER, [(0, 1)] * 2)[0] > 0
        section = ndimage.binary_fill_holes(ndimage.binary_dilation(np.pad(rim, 2), iterations=2))
        cuts[side, axis] = ndimage.binary_erosion(section, iterations=3).mean() > CUT_AREA
    return cuts


def _known_latent_cells(pipeline: Pipeline, box: np.ndarray, cuts: np.ndarray) -> Tensor:
    """Those wholly on the part's side of every cut or, if it has none, wholly in its box, which is in cells."""
    low, high = np.where(cuts, box, [[-np.inf], [np.inf]]) if cuts.any() else box
    nodes = np.moveaxis(np.indices(pipeline.config.grid.cells), 0, -1)
    known = ((nodes >= low) & (nodes <= high)).all(axis=-1)
    unknown = pipeline.autoencoder.fields_of(pipeline.tensor(~known)[None])
    return torch.nn.functional.max_pool3d(unknown, pipeline.autoencoder.stride) == 0
