"""Make completions that keep the user's own triangles: each is a whole animal, of which only the graft is used."""

from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np
from trimesh import Trimesh

from bestiary.console import say
from bestiary.io.colours import ColourLookup
from bestiary.io.surfaced_mesh import SurfacedMesh
from bestiary.mesh.axes import moved
from bestiary.mesh.booleans import Union
from bestiary.mesh.decimation import decimate
from bestiary.mesh.vectors import longest_side
from bestiary.model.checks import require_on_input
from bestiary.model.coats import colours_for
from bestiary.model.completion import Completion
from bestiary.model.generation import Generator
from bestiary.model.options import MAX_NUMBER
from bestiary.model.plan import Plan
from bestiary.model.sampling import Sample
from bestiary.ranges import whole_number
from bestiary.repair.diagnosis import Diagnosis
from bestiary.repair.graft import Placed, graft
from bestiary.repair.joining import given_colours, joined, surfaces_of
from bestiary.repair.painting import lookup_over, matching_colours
from bestiary.texture.baking import textured

FEWEST_GRAFT_FACES = 300
SEAM_SHARE = 0.25  # of the faces that a budget leaves, kept for those that the seam cuts in two


@dataclass(frozen=True)
class Completer(Generator):
    completion: Completion = field(kw_only=True)
    remesh: bool = field(kw_only=True)

    @property
    def understood(self) -> list[str]:
        """With what was assumed of the part."""
        method, diagnosis = self.completion
        copied = (
            [f"Its {twin.name} is missing, and is modelled on the other side's." for twin in diagnosis.twins]
            if diagnosis
            else []
        )
        return [*super().understood, *method.assumed, *copied]

    def __call__(self, number: int) -> Trimesh:
        diagnosis = self.completion.diagnosis
        if diagnosis is None or self.remesh or self.wardrobe.is_asked:
            return super().__call__(number)
        number = whole_number("animal's number", number, 0, MAX_NUMBER)
        plan = self.plan(number)
        sample = self.sound_sample(plan, number)
        assert sample.to_input is not None and sample.given is not None
        whole = sample.values * np.float32(self.pipeline.config.grid.truncation)
        require_on_input(whole, sample.given)

        placed = Placed.of(diagnosis.damage, sample.to_input)
        added = None
        if not diagnosis.is_whole:
            added = graft(placed, whole, diagnosis.twins, diagnosis.lacks_much)
            if added is None:
                say(f"Completion {number} adds nothing: nothing is missing from it but perhaps the lid of a hole.")
        result = joined(diagnosis.damage, added and self._fitting_budget(added, diagnosis, sample.to_input))
        colours = self._colours(result, diagnosis, placed, sample, plan)
        return self._finished(result, colours, sample, plan, number)

    @cached_property
    def _own_colours(self) -> ColourLookup | None:
        diagnosis = self.completion.diagnosis
        return diagnosis.damage.remnant.colours() if diagnosis else None

    def _fitting_budget(self, added: Trimesh, diagnosis: Diagnosis, to_input: np.ndarray) -> Trimesh:
        """In the input's coordinates, and decimated if that saves the given triangles from it."""
        room = int((1 - SEAM_SHARE) * ((self.finish.faces or 0) - len(diagnosis.damage.lidded.faces)))
        if FEWEST_GRAFT_FACES <= room < len(added.faces):
            added = decimate(added, room)
        return Trimesh(moved(np.asarray(added.vertices), to_input), added.faces, process=False)

    def _colours(
        self, result: Union, diagnosis: Diagnosis, placed: Placed, sample: Sample, plan: Plan
    ) -> np.ndarray | None:
        """None for an input that has no colours of its own."""
        if not self.finish.colour or (own := self._own_colours) is None:
            return None
        assert sample.to_input is not None and sample.anchors is not None
        to_input, anchors = sample.to_input, sample.anchors[0].cpu().numpy()
        is_given, colours = given_colours(diagnosis.damage.remnant, result)
        if not is_given.all():
            colours[~is_given] = matching_colours(
                places=moved(result.vertices[~is_given], np.linalg.inv(to_input)),
                given=placed.on_grid(diagnosis.damage.points),
                own=lambda places: own(moved(places, to_input)),
                coat=(lambda places: colours_for(self.pipeline, places, anchors, plan.coats)) if plan.coats else None,
                twins=placed.on_grid(diagnosis.twin_points),
                originals=placed.on_grid(diagnosis.twin_originals),
            )
        return colours

    def _reduced(self, mesh: Trimesh, faces: int, sample: Sample, number: int) -> Trimesh:
        """Only one closed surface can be decimated. For any other, the whole animal's stands in."""
        assert sample.to_input is not None
        if mesh.is_watertight and mesh.is_winding_consistent and mesh.body_count == 1:
            return decimate(mesh, faces)
        return decimate(self._surface(sample, number), faces).apply_transform(sample.to_input)

    def _finished(self, result: Union, colours: np.ndarray | None, sample: Sample, plan: Plan, number: int) -> Trimesh:
        """Within the budget of faces, at the size that was asked for, and with a note of what it was made from."""
        assert self.completion.diagnosis
        remnant = self.completion.diagnosis.damage.remnant
        mesh = Trimesh(result.vertices, result.faces, vertex_colors=colours, process=False)
        is_over_budget = len(mesh.faces) > (self.finish.faces or np.inf)
        if is_over_budget:
            mesh = self._reduced(mesh, self.finish.faces or 0, sample, number)
        keeps_materials = self.finish.colour and remnant.has_materials and not is_over_budget
        if colours is not None and self._own_colours and not keeps_materials:
            if self.finish.texture:
                paint = lookup_over(result, colours, self._own_colours)
                mesh = textured(mesh, lambda points, _: paint(points), self.finish.texture)
            elif is_over_budget:
                mesh.visual.vertex_colors = lookup_over(result, colours, self._own_colours)(mesh.vertices)  # type: ignore[union-attr]

        scale = self.finish.size / longest_side(np.asarray(mesh.vertices)) if self.finish.size else 1.0
        vertices = scale * np.asarray(mesh.vertices)
        kind = SurfacedMesh if keeps_materials else Trimesh
        metadata = self._metadata(vertices, sample, plan)
        finished = kind(vertices, mesh.faces, visual=mesh.visual, process=False, metadata=metadata)
        if isinstance(finished, SurfacedMesh):
            finished.remember(partial(surfaces_of, remnant, result, colours, scale))
        return finished
