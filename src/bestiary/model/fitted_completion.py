"""Completion by fitting: a body or an outline is drawn to fit the part, whose own points then replace its anchors."""

from dataclasses import replace
from functools import partial

import numpy as np
import torch
from torch import Tensor

from bestiary.body.part_estimate import PartEstimate
from bestiary.body.part_fit import PartFit, outline_gain
from bestiary.body.plausibility import body_score, outline_score, require_likeness
from bestiary.mesh.axes import axis_name
from bestiary.model.body_matches import BodyMatches
from bestiary.model.checks import Checks
from bestiary.model.frame import inverse_matrix
from bestiary.model.hypotheses import hypotheses_for, likeliest, likeliest_kinds, pick_hypothesis
from bestiary.model.outlines import Outline, onto_grid, place_on_grid
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan, plan_new_animal
from bestiary.model.request import Condition, Request
from bestiary.model.sampling import Draw, Sample
from bestiary.model.strides import stride_of
from bestiary.sdf.repair import through

TEMPERATURE = 0.7  # A part leaves less to chance than a species does.


def part_condition(part: PartEstimate) -> Condition:
    return Condition(hint=part.prediction.hint, temperature=TEMPERATURE)


class FittedCompletion:
    def __init__(self, pipeline: Pipeline, request: Request, part: PartEstimate) -> None:
        self.pipeline = pipeline
        self.request = request
        self.part = part
        condition = request.conditions.get("partial")
        gain = outline_gain(pipeline.basis, part, condition.weight**2 if condition else 0.0)
        cells = pipeline.tensor(np.array(pipeline.config.grid.cells))
        self._new_fit = partial(PartFit, pipeline.basis, part, gain, cells)
        self.matches = BodyMatches.of(pipeline, request, part) if condition else None
        species_chances = self.matches.species_chances if self.matches else None
        self.stride = stride_of(pipeline, part, self.matches) if self.matches and not request.action else None
        if self.stride:
            request = replace(request, action=self.stride.action)
        self.hypotheses = hypotheses_for(pipeline, request, part.prediction, self._new_fit, species_chances)

    @property
    def assumed(self) -> list[str]:
        """The axes, and the likeliest species and action."""
        upright = self.part.to_input[:3, :3].T
        axes = f"Taken to have {axis_name(upright[1])} up, and to face {axis_name(upright[2])}."
        kinds = likeliest_kinds(self.hypotheses)
        return [f"{axes} Completed as {kinds}." if kinds and self.pipeline.config.grid.animals else axes]

    def require_animal(self, name: str, has_four_legs: bool) -> None:
        """Judged by what fits best, whatever species was asked for. `name` is what the error calls the input."""
        is_free = self.matches and not self.request.species
        matches = self.matches if is_free else BodyMatches.of(self.pipeline, Request({}, ""), self.part)
        scores = [body_score(self.part, matches.fitted, matches.fit.scale)] if matches else []
        if not matches or likeliest(self.hypotheses).request.action != "stand":
            closest = min(self.hypotheses, key=lambda hypothesis: hypothesis.misfit)
            scores.append(outline_score(self.part, closest.anchors))
        require_likeness(name, self.pipeline.part_encoder, self.part, max(scores), has_four_legs)

    def plan(self, seed: int, number: int) -> Plan:
        """An animal that stands or strides takes after a body. An outline can take any pose."""
        random = np.random.default_rng([seed, number, 0, 2])
        request = pick_hypothesis(self.hypotheses, number, random).request
        plan = plan_new_animal(self.pipeline, request, seed, number)
        body, species = None, next(iter(request.species), "")
        if self.matches and (self.stride or request.action == "stand") and species in self.matches.species:
            body = self.matches.pick(species, random if number else None)
        checks = Checks.for_completion(self.pipeline.config, plan.request)
        return replace(plan, checks=checks, complete_part=partial(self._sample, body=body))

    def _anchors(self, draw: Draw, fit: PartFit, body: str | None) -> Tensor:
        """Of a whole animal on the grid. The fit is told where the part lies in it."""
        if not (self.matches and body):
            return self.pipeline.basis.anchors(draw.outline(fit.constrain).mean)[0]
        anchors = self.matches.new_anchors(body, draw, self.stride.posture if self.stride else None)
        origin, spacing = place_on_grid(anchors.cpu().numpy(), self.pipeline.config.grid)
        fit.scale = anchors.new_tensor(self.matches.fit.scale / spacing)
        fit.shift = anchors.new_tensor(-origin / spacing)
        return anchors / spacing + fit.shift

    @torch.no_grad()
    def _sample(self, draw: Draw, body: str | None) -> Sample:
        grid = self.pipeline.config.grid
        fit = self._new_fit()
        anchors = self._anchors(draw, fit, body)
        outline = self.pipeline.basis.outline(anchors[None])
        anchors = fit.warped(anchors)
        points = fit.part_with_missing(anchors)

        factor, offset = onto_grid(points, grid)
        in_cells = draw.values((factor * points + offset)[None], exact=bool(body)) * grid.truncation

        # The part's points lie at `scale * points + shift` on the grid.
        scale = float(factor * fit.scale)
        shift = (factor * fit.shift + offset).cpu().numpy()
        surface = scale * self.part.surface + shift
        in_cells = through(in_cells, surface, scale * self.part.caps + shift)
        return Sample(
            values=in_cells / np.float32(grid.truncation),
            outline=Outline(outline, outline),
            anchors=(factor * anchors + offset)[None],
            to_input=self.part.to_input @ inverse_matrix(scale, shift),
            given=surface,
        )
