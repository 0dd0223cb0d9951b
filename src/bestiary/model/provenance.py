"""The note that a generated mesh carries of what it was made from, so that it can be varied and interpolated."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike
from bestiary.io.gltf.writer import NOTE
from bestiary.model.frame import Frame
from bestiary.model.outlines import Outline
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan
from bestiary.model.request import Request, mixed, species_shares

if TYPE_CHECKING:
    from bestiary.io.asset import Asset

FORMAT = 2
OUTLINE_DECIMALS = 3
ON_ORIGIN = 1e-5  # Of an animal's size: how far rounding may have moved one that stood over the origin.

Note = dict[str, Any]


def note_for(pipeline: Pipeline, plan: Plan, outline: Outline | None, frame: Frame) -> Note:
    note: Note = {
        "format": FORMAT,
        "species": plan.request.species,
        "action": plan.request.action,
        "coats": plan.coats,
        "frame": _as_json(frame),
    }
    if outline:
        rows = [outline.mean, outline.lead] if outline.blended else [outline.mean]
        note["basis"] = pipeline.outline_fingerprint
        note["outline"] = [row[0].double().round(decimals=OUTLINE_DECIMALS).tolist() for row in rows]
    return note


@dataclass(frozen=True)
class Parent:
    """An animal that the model made, as its note describes it."""

    request: Request
    coats: dict[str, float]
    outline: Outline
    frame: Frame

    @classmethod
    def of(cls, pipeline: Pipeline, animal: Trimesh | PathLike) -> "Parent":
        """From a generated mesh, or the GLB file that it was saved as."""
        # Imported here, as below, so that generating never waits for Numba.
        from bestiary.io.asset import read_asset

        asset = read_asset(animal)
        with reading(asset.label):
            note = _note_of(asset, pipeline)
            rows = pipeline.stored_outlines(note["basis"], note["outline"])
            coats = {coat: share for coat, share in note["coats"].items() if coat in pipeline.config.coats}
            frame = _from_json(note["frame"])
            if asset.scene and asset.scene.clips:
                # Rigging has stood it up.
                frame = replace(frame, upright=np.eye(3))
            return cls(
                Request(species_shares(note["species"], pipeline.species), note["action"]),
                mixed([(coats, 1)]),
                Outline(rows[0], rows[-1]),
                frame,
            )


def _note_of(asset: "Asset", pipeline: Pipeline) -> Note:
    """In today's format."""
    note = asset.extras.get(NOTE, {})
    stored_format = note.get("format", 1)
    if stored_format > FORMAT:
        raise BestiaryError(f"format {stored_format} needs a newer release of Bestiary")
    if "outline" not in note:
        raise BestiaryError("it holds no outline. Only generated animals have one, and only GLB files keep it")
    if stored_format == 1:
        return note | {"frame": _as_json(_measured_frame(asset.require_mesh(), pipeline.config.grid.animals))}
    return note


def _measured_frame(mesh: Trimesh, is_animal: bool) -> Frame:
    """Format 1 kept no frame. All but its completions stand upright over the origin."""
    from bestiary.body.frames import standing_rotation

    vertices = np.asarray(mesh.vertices)
    frame = Frame.of(vertices, np.eye(3))
    if np.abs(frame.ground).max() < ON_ORIGIN * frame.size:
        return frame
    return Frame.of(vertices, standing_rotation(mesh, None, None, is_animal))


def _as_json(frame: Frame) -> dict[str, Any]:
    return {"size": frame.size, "upright": frame.upright.tolist(), "ground": frame.ground.tolist()}


def _from_json(frame: dict[str, Any]) -> Frame:
    return Frame(float(frame["size"]), np.reshape(frame["upright"], (3, 3)), np.reshape(frame["ground"], 3))
