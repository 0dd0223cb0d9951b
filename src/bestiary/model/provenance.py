"""The note that a generated mesh carries of what it was made from, so that it can be varied and interpolated."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError, reading
from bestiary.files import PathLike
from bestiary.io.gltf.document import Document
from bestiary.io.gltf.writer import NOTE
from bestiary.model.frame import Frame
from bestiary.model.outlines import Outline
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan
from bestiary.model.request import Request, mixed, species_shares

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
        name = animal if isinstance(animal, str | os.PathLike) else "The mesh"
        with reading(name):
            note = _read_note(animal)
            rows = pipeline.stored_outlines(note["basis"], note["outline"])
            if "frame" not in note:
                note = _from_format_1(note, animal, pipeline.config.grid.animals)
            coats = {coat: share for coat, share in note["coats"].items() if coat in pipeline.config.coats}
            return cls(
                Request(species_shares(note["species"], pipeline.species), note["action"]),
                mixed([(coats, 1)]),
                Outline(rows[0], rows[-1]),
                _from_json(note["frame"]),
            )


def _read_note(animal: Trimesh | PathLike) -> Note:
    if isinstance(animal, str | os.PathLike) and Path(animal).suffix.lower() == ".glb":
        meshes = Document(Path(animal)).json.get("meshes") or [{}]
        note = meshes[0].get("extras", {}).get(NOTE, {})
    else:
        note = getattr(animal, "metadata", {}).get(NOTE, {})
    if note.get("format", 1) > FORMAT:
        raise BestiaryError(f"format {note['format']} needs a newer release of Bestiary")
    if "outline" not in note:
        raise BestiaryError("it holds no outline. Only generated animals have one, and only GLB files keep it")
    return note


def _from_format_1(note: Note, animal: Trimesh | PathLike, is_animal: bool) -> Note:
    """Format 1 kept no frame, so it is measured. Only a completion does not stand upright over the origin."""
    # Imported here so that newer files never wait for Numba.
    from bestiary.body.frames import standing_rotation
    from bestiary.io.reader import as_mesh

    mesh = as_mesh(animal)
    frame = Frame.of(np.asarray(mesh.vertices), np.eye(3))
    if np.abs(frame.ground).max() > ON_ORIGIN * frame.size:
        frame = Frame.of(np.asarray(mesh.vertices), standing_rotation(mesh, None, None, is_animal))
    return note | {"format": FORMAT, "frame": _as_json(frame)}


def _as_json(frame: Frame) -> dict[str, Any]:
    return {"size": frame.size, "upright": frame.upright.tolist(), "ground": frame.ground.tolist()}


def _from_json(frame: dict[str, Any]) -> Frame:
    return Frame(float(frame["size"]), np.reshape(frame["upright"], (3, 3)), np.reshape(frame["ground"], 3))
