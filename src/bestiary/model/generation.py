"""The steps from a request to a finished animal. Generating, varying, interpolating and completing all take them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from trimesh import Trimesh

from bestiary.io.gltf.writer import NOTE
from bestiary.mesh.rendering import UPRIGHT
from bestiary.mesh.vectors import longest_side
from bestiary.model.checks import require_on_input, severity
from bestiary.model.finishing import finished_surface
from bestiary.model.frame import Frame
from bestiary.model.options import MAX_NUMBER, Finish, Sampling
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan, plan_standing
from bestiary.model.provenance import ON_ORIGIN, note_for
from bestiary.model.request import Request
from bestiary.model.sampling import Draw, Sample
from bestiary.model.wardrobe import DRAWN, Coats, Wardrobe, as_json
from bestiary.printing.order import FACE_BUDGET, print_order
from bestiary.ranges import whole_number
from bestiary.sdf.cleanup import without_specks
from bestiary.sdf.meshing import NoSurface, to_mesh
from bestiary.texture.coat import Coat

if TYPE_CHECKING:
    from bestiary.rigging.animal import Animal


@dataclass(frozen=True)
class Generator:
    """Call it with a number for that animal. Each number has its own random numbers, whatever else is made."""

    pipeline: Pipeline
    request: Request
    seed: int
    sampling: Sampling
    finish: Finish
    plan: Callable[[int], Plan]
    """The plan of each number."""
    wardrobe: Wardrobe = field(default_factory=Wardrobe)
    first_attempt: int = 1

    @property
    def understood(self) -> list[str]:
        """How a text or a picture was read, and what is asked that the model has not seen."""
        return [*self.request.remarks(self.pipeline.config), *self.wardrobe.remarks]

    def __call__(self, number: int) -> Trimesh:
        number = whole_number("animal's number", number, 0, MAX_NUMBER)
        plan = self.plan(number)
        return self.meshes_of(self.sound_sample(plan, number), plan, number)[1]

    def rigged(self, number: int = 0) -> "Animal":
        """That animal as `--rig` writes it: with a skeleton, clips and, by default, 6,000 faces and a texture."""
        from bestiary.model.game_asset import game_asset

        return game_asset(self, whole_number("animal's number", number, 0, MAX_NUMBER))

    def meshes_of(self, sample: Sample, plan: Plan, number: int) -> tuple[Trimesh, Trimesh]:
        """The finished surface in cells, and the same in its frame."""
        full = self._surface(sample, number)
        if sample.given is not None:
            require_on_input(sample.values * self.pipeline.config.grid.truncation, sample.given)
        plan, coats = self._dressed(plan, sample, number)
        in_cells = finished_surface(self.pipeline, full, sample, plan, coats, self.finish)
        mesh = self._placed(in_cells, sample, plan)
        if coats:
            mesh.metadata[NOTE][DRAWN] = as_json(coats)
        return in_cells, mesh

    def standing(self) -> "Generator":
        """The same new animals, but standing, as a rig needs them. Their action is then a clip's to show."""
        config = self.pipeline.config
        # With no action, so that `understood` does not doubt one that the model never saw.
        request = replace(self.request, action="")
        return replace(self, request=request, plan=lambda number: plan_standing(config, self.plan(number)))

    def redrawn(self, number: int) -> Iterator[Trimesh]:
        """That animal from fresh noise, as often as the redraws allow, for a caller with a check of its own."""
        attempts_each = self.sampling.redraws + 1
        for redraw in range(1, attempts_each):
            yield replace(self, first_attempt=self.first_attempt + redraw * attempts_each)(number)

    def sound_sample(self, plan: Plan, number: int) -> Sample:
        """The first attempt that passes every check, or else the best, with any loose piece tied on."""
        samples, failures = [], []
        # One at a time: in a batch, rounding could tip a check and make an animal depend on the count.
        for attempt in range(self.first_attempt, self.first_attempt + self.sampling.redraws + 1):
            sample = _sample(plan, self.draw(plan, number, attempt))
            samples.append(replace(sample, values=without_specks(sample.values)))
            failures.append(plan.checks.failed_by(samples[-1].values))
            if not plan.checks.call_for_redraw(failures):
                break
        best, failed = min(zip(samples, failures, strict=True), key=lambda pair: severity(pair[1]))
        return self._in_one_piece(best) if "one_piece" in failed and self.sampling.redraws else best

    def draw(self, plan: Plan, number: int, attempt: int) -> Draw:
        return Draw(self.pipeline, plan.request, self.sampling, np.random.default_rng([self.seed, number, attempt]))

    def _in_one_piece(self, sample: Sample) -> Sample:
        # Imported here so that most runs never wait for Numba.
        from bestiary.sdf.repair import joined

        truncation = self.pipeline.config.grid.truncation
        return replace(sample, values=without_specks(joined(sample.values * truncation) / truncation))

    def _dressed(self, plan: Plan, sample: Sample, number: int) -> tuple[Plan, Coats]:
        """Without a skeleton, drawing a coat takes the rigger's time, so it is done only when asked for."""
        learned, coats = self.wardrobe.choose(self.pipeline, plan, self.seed, number)
        is_asked = self.finish.texture or self.wardrobe.is_asked or (self.wardrobe.inherited and coats)
        if self.finish.colour and (is_asked or (sample.skeleton and learned)):
            return replace(plan, coats=learned), coats or [(Coat(), 1.0)]
        return plan, []

    def _surface(self, sample: Sample, number: int) -> Trimesh:
        try:
            return to_mesh(self.pipeline.config.grid.field(sample.values, np.zeros(3), 1.0))
        except NoSurface as error:
            raise NoSurface(f"Sample {number} of seed {self.seed} is empty. The model needs more training.") from error

    def _placed(self, in_cells: Trimesh, sample: Sample, plan: Plan) -> Trimesh:
        """In the frame of its input or of its plan, with a note of what it was made from."""
        if sample.to_input is None:
            vertices = plan.frame_of(sample).place(np.asarray(in_cells.vertices))
        else:
            vertices = np.asarray(in_cells.vertices) @ sample.to_input[:3, :3].T + sample.to_input[:3, 3]
        if self.finish.size:
            vertices = vertices * self.finish.size / longest_side(vertices)
        metadata = self._metadata(vertices, sample, plan)
        return Trimesh(vertices, in_cells.faces, visual=in_cells.visual, process=False, metadata=metadata)

    def _metadata(self, vertices: np.ndarray, sample: Sample, plan: Plan) -> dict[str, Any]:
        upright = plan.frame.upright
        if sample.to_input is not None:
            upright = sample.to_input[:3, :3].T / np.linalg.norm(sample.to_input[:3, 0])
        note = note_for(self.pipeline, plan, sample, Frame.of(vertices, upright))
        metadata = {NOTE: note, UPRIGHT: upright.tolist(), FACE_BUDGET: self.finish.faces}
        if self.pipeline.config.grid.animals and sample.to_input is None and _is_over_origin(plan.frame):
            metadata |= print_order(vertices, self.finish.size)
        return metadata


def _is_over_origin(frame: Frame) -> bool:
    """As a new animal stands. A relative of a completion is in the frame of the user's mesh instead."""
    return np.allclose(frame.upright, np.eye(3)) and np.abs(frame.ground).max() < ON_ORIGIN * frame.size


def _sample(plan: Plan, draw: Draw) -> Sample:
    """An individual or an outline, and a field through its anchors."""
    if plan.complete_part:
        return plan.complete_part(draw)
    if plan.individual:
        return draw.sample_of(plan.individual(draw))
    outline = plan.outline or draw.outline_if_any()
    if outline and plan.variation is not None:
        outline = outline.lerp(draw.outline(), plan.variation)
    return draw.sample(outline)
