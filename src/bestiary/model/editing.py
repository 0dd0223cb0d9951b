"""Animals made from others that the model made: relatives of one, and steps between two."""

import os
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from bestiary.errors import BestiaryError, reading, require_known
from bestiary.io.gltf.document import Document
from bestiary.io.gltf.writer import NOTE
from bestiary.model.generation import Creature, Generator
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request, mixed
from bestiary.model.sampling import Draw, Outline, lead_of


@dataclass(frozen=True)
class Parent:
    request: Request
    coats: dict[str, float]
    outline: Outline

    @classmethod
    def of(cls, pipeline: Pipeline, animal: Any) -> "Parent":
        """From a generated mesh, or the GLB file that it was saved as."""
        stored = isinstance(animal, str | os.PathLike)
        with reading(animal if stored else "The mesh"):
            if stored and Path(animal).suffix.lower() == ".glb":
                note = (Document(Path(animal)).json.get("meshes") or [{}])[0].get("extras", {}).get(NOTE, {})
            else:
                note = getattr(animal, "metadata", {}).get(NOTE, {})
            if "outline" not in note:
                raise BestiaryError("it holds no outline. Only generated animals have one, and only GLB files keep it")
            if note["basis"] != pipeline.stage("basis").fingerprint:
                raise BestiaryError("another model made it. Give that one with --model")
            for name in note["species"]:
                require_known("species", name, pipeline.species)
            rows = pipeline.tensor(note["outline"]).view(-1, 1, len(pipeline.basis.units))
            coats = {coat: share for coat, share in note["coats"].items() if coat in pipeline.config.coats}
            return cls(
                Request(mixed([(note["species"], 1)]), note["action"]), mixed([(coats, 1)]), Outline(rows[0], rows[-1])
            )


@dataclass(frozen=True)
class Relatives(Generator):
    """Each is the parent, moved some of the way to a fresh animal of its species and action."""

    parent: Parent = field(kw_only=True)
    amount: float = field(kw_only=True)

    def settled(self, number: int) -> tuple[Request, dict[str, float]]:
        return self.parent.request, self.parent.coats

    def attempt(self, draw: Draw, number: int) -> Creature:
        return self.fleshed(draw, self.parent.outline.lerp(draw.outline(), self.amount))


@dataclass(frozen=True)
class Between(Generator):
    first: Parent = field(kw_only=True)
    second: Parent = field(kw_only=True)
    shares: list[float] = field(kw_only=True)
    """How much of the second each numbered animal has."""

    def settled(self, number: int) -> tuple[Request, dict[str, float]]:
        parents = [(self.first, 1 - self.shares[number]), (self.second, self.shares[number])]
        species = mixed([(parent.request.species, share) for parent, share in parents])
        action = max(parents, key=lambda pair: pair[1])[0].request.action
        return Request(species, action), mixed([(parent.coats, share) for parent, share in parents])

    def attempt(self, draw: Draw, number: int) -> Creature:
        outline = self.first.outline.lerp(self.second.outline, self.shares[number])
        lead = partial(lead_of, self.pipeline)
        leads = {lead(parent.request.species): parent.outline.lead for parent in (self.first, self.second)}
        if len(leads) > 1:
            outline = outline._replace(lead=leads.get(lead(draw.request.species), outline.lead))
        return self.fleshed(draw, outline)
