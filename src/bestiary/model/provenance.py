"""The note that a generated mesh carries of what it was made from, so that it can be varied and interpolated."""

from typing import Any

import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.model import body_notes
from bestiary.model.frame import Frame
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan
from bestiary.model.sampling import Sample

FORMAT = 2
OUTLINE_DECIMALS = 3
ON_ORIGIN = 1e-5  # Of an animal's size: how far rounding may have moved one that stood over the origin.

Note = dict[str, Any]


def note_for(pipeline: Pipeline, plan: Plan, sample: Sample, frame: Frame) -> Note:
    note: Note = {
        "format": FORMAT,
        "species": plan.request.species,
        "action": plan.request.action,
        "coats": plan.coats,
        "frame": _as_json(frame),
    }
    if sample.individual and (body := body_notes.as_json(pipeline, sample.individual)):
        note["body"] = body
    if outline := sample.outline:
        rows = [outline.mean, outline.lead] if outline.blended else [outline.mean]
        note["basis"] = pipeline.outline_fingerprint
        note["outline"] = [row[0].double().round(decimals=OUTLINE_DECIMALS).tolist() for row in rows]
    return note


def frame_in(note: Note, mesh: Trimesh, is_animal: bool) -> Frame:
    stored_format = note.get("format", 1)
    if stored_format > FORMAT:
        raise BestiaryError(f"format {stored_format} needs a newer release of Bestiary")
    return _from_json(note["frame"]) if stored_format > 1 else _measured_frame(mesh, is_animal)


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
