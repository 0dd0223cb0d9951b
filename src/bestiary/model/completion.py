"""From a user's file to a part to complete: find it, cut it, stand it up, and see that it is an animal's."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bestiary.body.frames import standing_rotation
from bestiary.body.isolation import find_animal
from bestiary.body.part_estimate import PartEstimate, axis_rotations
from bestiary.body.partial_shape import Box, PartialShape, as_box, reaching_into
from bestiary.body.plausibility import require_asymmetry
from bestiary.errors import BestiaryError
from bestiary.io.asset import Asset, read_asset
from bestiary.mesh.axes import check_axes
from bestiary.model.fitted_completion import FittedCompletion, part_condition
from bestiary.model.masked_completion import MaskedCompletion
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Condition, Request


def completion_of(
    pipeline: Pipeline,
    source: Any,
    request_with: Callable[[Condition | None], Request],
    *,
    up: str | None,
    forward: str | None,
    redo: str | None,
    keep: Box | None,
    as_is: bool,
) -> FittedCompletion | MaskedCompletion:
    """`request_with` joins the part's own condition, if it has one, to the user's others."""
    if redo and keep is not None:
        raise BestiaryError("Give a part to redo or a box to keep, not both.")
    check_axes(up, forward)
    of_animals = pipeline.config.grid.animals
    expects_animal = of_animals and not as_is
    asset = read_asset(source)
    shape = _animal_part(asset, keep, is_whole=bool(redo)) if expects_animal else PartialShape.of(asset, keep)

    # Only a whole animal can be stood up from any rotation. A part is tried along each of its own axes.
    upright = standing_rotation(shape.points, up, forward, animal=of_animals and bool(redo))
    if redo:
        shape = shape.turned(upright).without(redo).turned(upright.T)
    if not pipeline.fits_parts:
        return MaskedCompletion(pipeline, request_with(None), shape, upright)

    axes_are_settled = redo or not (of_animals or up or forward)
    rotations = upright[np.newaxis] if axes_are_settled else axis_rotations(up, forward)
    part = PartEstimate.of(shape, rotations, pipeline.part_encoder)
    completion = FittedCompletion(pipeline, request_with(part_condition(part)), part)
    if expects_animal:
        completion.require_animal(asset.label)
    return completion


def _animal_part(asset: Asset, keep: Box | None, is_whole: bool) -> PartialShape:
    if keep is not None:
        # Before the animal is looked for, so that what is hidden has no effect, and a box can pick one animal of two.
        asset = reaching_into(asset, as_box(keep))
    shape = PartialShape.of(find_animal(asset, part=not is_whole), keep)
    require_asymmetry(asset.label, shape.points)
    return shape
