"""From a user's part to plans for whole animals: cut it, stand it up, and complete it in the way that the model can."""

from collections.abc import Callable

import numpy as np

from bestiary.body.frames import standing_rotation
from bestiary.body.part_estimate import PartEstimate, axis_rotations
from bestiary.body.partial_shape import PartialShape
from bestiary.model.fitted_completion import FittedCompletion, part_condition
from bestiary.model.masked_completion import MaskedCompletion
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Condition, Request


def completion_of(
    pipeline: Pipeline,
    shape: PartialShape,
    up: str | None,
    forward: str | None,
    redo: str | None,
    request_with: Callable[[Condition | None], Request],
) -> FittedCompletion | MaskedCompletion:
    """`request_with` joins the part's own condition, if it has one, to the user's others."""
    animals = pipeline.config.grid.animals
    # Only a whole animal can be stood up from any rotation. A part is tried along each of its own axes.
    upright = standing_rotation(shape.points, up, forward, animal=animals and bool(redo))
    if redo:
        shape = shape.turned(upright).without(redo).turned(upright.T)
    if not pipeline.fits_parts:
        return MaskedCompletion(pipeline, request_with(None), shape, upright)
    axes_are_settled = redo or not (animals or up or forward)
    rotations = upright[np.newaxis] if axes_are_settled else axis_rotations(up, forward)
    part = PartEstimate.of(shape, rotations, pipeline.part_encoder)
    return FittedCompletion(pipeline, request_with(part_condition(part)), part)
