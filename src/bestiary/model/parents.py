"""An animal to vary or to interpolate from: as its note describes it, or else as a body is fitted to its mesh."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from trimesh import Trimesh

from bestiary.body.individual import Individual
from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike
from bestiary.io.gltf.writer import NOTE
from bestiary.model import body_notes
from bestiary.model.body_codes import learned_bodies
from bestiary.model.coats import coats_of_bodies
from bestiary.model.frame import Frame
from bestiary.model.outlines import Outline
from bestiary.model.pipeline import Pipeline
from bestiary.model.provenance import Note, frame_in
from bestiary.model.request import Request, mixed, species_shares
from bestiary.model.wardrobe import Coats, noted_coats

if TYPE_CHECKING:
    from bestiary.io.asset import Asset


@dataclass(frozen=True)
class Parent:
    request: Request
    coats: dict[str, float]
    frame: Frame
    shape: Outline | Individual
    drawn: Coats

    @classmethod
    def of(cls, pipeline: Pipeline, animal: Trimesh | PathLike) -> "Parent":
        (parent,) = parents_of(pipeline, animal)
        return parent


def parents_of(pipeline: Pipeline, *animals: Trimesh | PathLike) -> list[Parent]:
    """All have outlines, or all are individuals."""
    # Imported here, as below, so that generating never waits for Numba.
    from bestiary.io.asset import read_asset

    assets = [read_asset(animal) for animal in animals]
    stored = []
    for asset in assets:
        with reading(asset.label):
            stored.append(_stored_shape(pipeline, asset.extras.get(NOTE, {})))
    if not all(isinstance(shape, Outline) for shape in stored):
        stored = [None if isinstance(shape, Outline) else shape for shape in stored]
    parents = []
    for asset, shape in zip(assets, stored, strict=True):
        with reading(asset.label):
            parents.append(_as_noted(pipeline, asset, shape) if shape else _fitted(pipeline, asset))
    return parents


def _stored_shape(pipeline: Pipeline, note: Note) -> Outline | Individual | None:
    """None where a body is to be fitted instead."""
    if not learned_bodies(pipeline):
        if "body" in note:
            raise BestiaryError("another model made it. Give that one with --model")
        if "outline" not in note:
            raise BestiaryError("it holds no outline. Only generated animals have one, and only GLB files keep it")
        return _stored_outline(pipeline, note)
    if "outline" in note:
        with suppress(BestiaryError):
            return _stored_outline(pipeline, note)
    return body_notes.from_json(pipeline, note["body"]) if "body" in note else None


def _stored_outline(pipeline: Pipeline, note: Note) -> Outline:
    rows = pipeline.stored_outlines(note["basis"], note["outline"])
    return Outline(rows[0], rows[-1])


def _as_noted(pipeline: Pipeline, asset: "Asset", shape: Outline | Individual) -> Parent:
    note = asset.extras[NOTE]
    frame = _noted_frame(pipeline, asset)
    request = Request(species_shares(note["species"], pipeline.species), note["action"])
    return Parent(request, _known_coats(pipeline, note), frame, shape, noted_coats(note))


def _fitted(pipeline: Pipeline, asset: "Asset") -> Parent:
    from bestiary.body.frames import rotated, stand
    from bestiary.body.isolation import find_animal

    if note := asset.extras.get(NOTE, {}):
        mesh, frame = asset.require_mesh(), _noted_frame(pipeline, asset)
    else:
        mesh = find_animal(asset).require_mesh()
        frame = Frame.of(np.asarray(mesh.vertices), stand(mesh, None, None).rotation)
    species = {name: share for name, share in note.get("species", {}).items() if name in pipeline.species}
    individual = body_notes.fitted(pipeline, rotated(mesh, frame.upright), list(species))
    species = species or {pipeline.config.bodies[name]: share for name, share in individual.sources.items()}
    coats = _known_coats(pipeline, note) or coats_of_bodies(pipeline, individual.sources, np.random.default_rng(0))
    request = Request(mixed([(species, 1)]), note.get("action", ""))
    return Parent(request, coats, frame, individual, noted_coats(note))


def _noted_frame(pipeline: Pipeline, asset: "Asset") -> Frame:
    frame = frame_in(asset.extras[NOTE], asset.require_mesh(), pipeline.config.grid.animals)
    was_stood_up_by_rigging = asset.scene and asset.scene.clips
    return replace(frame, upright=np.eye(3)) if was_stood_up_by_rigging else frame


def _known_coats(pipeline: Pipeline, note: Note) -> dict[str, float]:
    return mixed([({coat: share for coat, share in note.get("coats", {}).items() if coat in pipeline.config.coats}, 1)])
