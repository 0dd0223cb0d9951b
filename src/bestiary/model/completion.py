"""From a user's file to a part to complete: find it, cut it, stand it up, and see that it is an animal's."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from bestiary.body.frames import stand, standing_rotation
from bestiary.body.isolation import find_animal, separate
from bestiary.body.part_estimate import PartEstimate
from bestiary.body.partial_shape import Box, PartialShape, as_box, reaching_into
from bestiary.body.plausibility import require_asymmetry
from bestiary.console import say
from bestiary.errors import BestiaryError
from bestiary.io.asset import Asset, read_asset
from bestiary.mesh.axes import check_axes
from bestiary.model.fitted_completion import FittedCompletion, part_condition
from bestiary.model.masked_completion import MaskedCompletion
from bestiary.model.part_axes import best_rotation
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Condition, Request
from bestiary.repair.diagnosis import Diagnosis
from bestiary.repair.regions import cloud_without, mesh_without, region_named
from bestiary.repair.remnant import Remnant
from bestiary.rigging.limbs import NotQuadruped
from bestiary.sdf.soundness import has_four_legs

NOTHING_MISSING = (
    "nothing is missing that shows, so it stays as it is. "
    "To replace a part, such as a short tail, use --redo or --keep."
)
LEG_IN_DOUBT = (
    "no break shows, so it stays as it is. But four legs could not be made out. "
    "If one is lost, and not only lifted, cut its stump flat, or use --redo legs."
)

RequestWith = Callable[[Condition | None], Request]
"""Joins the part's own condition, if it has one, to the user's others."""


class Completion(NamedTuple):
    method: FittedCompletion | MaskedCompletion
    diagnosis: Diagnosis | None = None
    """Of an animal's mesh, whose own triangles can then be kept."""


def completion_of(
    pipeline: Pipeline,
    source: Any,
    request_with: RequestWith,
    *,
    up: str | None,
    forward: str | None,
    redo: str | None,
    keep: Box | None,
    as_is: bool,
) -> Completion:
    if redo and keep is not None:
        raise BestiaryError("Give a part to redo or a box to keep, not both.")
    check_axes(up, forward)
    region = region_named(redo) if redo else None
    box = None if keep is None else as_box(keep)
    of_animals = pipeline.config.grid.animals
    expects_animal = of_animals and not as_is

    whole = read_asset(source)
    # The box comes before the search, so that what is hidden has no effect, and so that it can pick one animal of two.
    asset = whole if box is None else reaching_into(whole, box)
    if expects_animal:
        asset = find_animal(asset, part=not region)
    shape = PartialShape.of(asset, box)
    if expects_animal:
        require_asymmetry(asset.label, shape.points)

    if region or (up and forward) or not (pipeline.fits_parts and (of_animals or up or forward)):
        upright = standing_rotation(asset.mesh or shape.points, up, forward, animal=of_animals and bool(region))
    else:
        known = _rotation_of_whole(whole, up, forward) if box is not None and of_animals else None
        upright = best_rotation(pipeline, shape, up, forward) if known is None else known

    remnant = None if asset.is_cloud else Remnant.of(asset, box)
    if region and remnant:
        remnant = mesh_without(remnant, region, shape.points, upright)
        shape = PartialShape.of(remnant.mesh)
    elif region:
        shape = cloud_without(shape, region, upright)
    if not pipeline.fits_parts:
        return Completion(MaskedCompletion(pipeline, request_with(None), shape, upright))

    diagnosis = Diagnosis.of(remnant, upright) if remnant and of_animals else None
    if diagnosis:
        part = PartEstimate.of(diagnosis.shape, upright, pipeline.part_encoder, diagnosis.rims)
        diagnosis = diagnosis.knowing(
            part.missing_share, was_cut=bool(region) or asset is not whole and box is not None
        )
    else:
        part = PartEstimate.of(shape.turned(upright), upright, pipeline.part_encoder)
    method = FittedCompletion(pipeline, request_with(part_condition(part)), part)
    shows_legs = bool(diagnosis and has_four_legs(diagnosis.damage.distances))
    if expects_animal:
        method.require_animal(asset.label, shows_legs)
    if diagnosis and diagnosis.is_whole:
        say(f"{asset.label}: {NOTHING_MISSING if shows_legs else LEG_IN_DOUBT}")
    return Completion(method, diagnosis)


def _rotation_of_whole(asset: Asset, up: str | None, forward: str | None) -> np.ndarray | None:
    """None unless the input is the mesh of one animal with all its legs."""
    animals, _ = separate(asset)
    with suppress(NotQuadruped):
        return stand(animals[0].mesh, up, forward).rotation if len(animals) == 1 and animals[0].mesh else None
    return None
