"""The animal in a photo: the model makes a body of its species, and that body is fitted."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from trimesh import Trimesh

from bestiary.body.frames import stand_as
from bestiary.errors import BestiaryError
from bestiary.labels import label
from bestiary.mesh.rendering import vertex_colours
from bestiary.model.conditioning import image_condition
from bestiary.model.options import Finish
from bestiary.photo.body import Body
from bestiary.photo.cutout import Cutout
from bestiary.photo.finder import cut_out
from bestiary.photo.fit import Fit, fit_body
from bestiary.photo.parts import read_parts
from bestiary.rigging.limbs import NotQuadruped
from bestiary.rigging.rig import Rig

if TYPE_CHECKING:
    from bestiary.model.model import Model

TEMPERATURE = 0.5  # of the body that a fit starts from: a typical one
ATTEMPTS = 4  # to make a body that can be rigged


def fit_photo(
    model: "Model",
    photo: Any,
    species: str | None,
    box: Sequence[float] | None,
    mask: Any,
    finish: Finish,
) -> Fit:
    if not model.config.grid.animals:
        raise BestiaryError("Only animals can be fitted to a photo, and this is a model of objects.")
    cutout = cut_out(photo, model.hardware, box, mask)
    name = label(species or "")
    is_pointed_out = box is not None or mask is not None
    # Reading the species is also what refuses a picture of something else.
    seen = name if name in model.species and is_pointed_out else _species_in(model, cutout)
    start = name if name in model.species else seen
    body, coat = _standing_body(model, start, finish.faces)
    fit = fit_body(name or seen, body, coat, cutout, read_parts(cutout, model.hardware), finish.size)
    remarks = [cutout.remark]
    if name and name != start:
        remarks.append(f"The model never learned the {name}, so the fit starts from its {start}.")
    if fit.is_poor:
        remarks.append(fit.complaint)
    return replace(fit, texture=finish.texture, faces=finish.faces, remarks=tuple(filter(None, remarks)))


def _species_in(model: "Model", cutout: Cutout) -> str:
    return next(iter(image_condition(model, cutout).species))


def _standing_body(model: "Model", species: str, faces: int | None) -> tuple[Body, np.ndarray | None]:
    """And its colours."""
    generator = model.generator(species, seed=0, faces=faces, temperature=TEMPERATURE).standing()
    for mesh in _soundest_first(map(generator, range(ATTEMPTS))):
        try:
            _, placement = stand_as(mesh, np.eye(3))
        except NotQuadruped:
            continue
        vertices, triangles = np.asarray(mesh.vertices), np.asarray(mesh.faces)
        return Body.of(vertices, triangles, Rig.of(vertices, triangles, placement)), vertex_colours(mesh)
    raise BestiaryError(
        f"The model's {species} has no four legs that can be posed. Name another species to start from."
    )


def _soundest_first(meshes: Iterable[Trimesh]) -> Iterator[Trimesh]:
    """A mesh with a handle, such as a tail that has grown to a leg, tears when it is posed."""
    with_handles = []
    for mesh in meshes:
        if mesh.euler_number == 2:
            yield mesh
        else:
            with_handles.append(mesh)
    yield from sorted(with_handles, key=lambda mesh: -mesh.euler_number)
