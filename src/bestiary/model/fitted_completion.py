"""Completion by fitting: an outline is drawn to fit the part, whose own points then replace the outline's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import torch

from bestiary.body.part_estimate import PartEstimate
from bestiary.body.part_fit import PartFit, outline_gain
from bestiary.body.plausibility import require_likeness
from bestiary.mesh.axes import axis_name
from bestiary.model.checks import Checks
from bestiary.model.frame import inverse_matrix
from bestiary.model.hypotheses import hypotheses_for, likeliest_kinds, pick_hypothesis
from bestiary.model.outlines import Outline, onto_grid
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan, plan_new_animal
from bestiary.model.request import Condition, Request
from bestiary.model.sampling import Draw, Sample
from bestiary.sdf.repair import through

TEMPERATURE = 0.7  # A part leaves less to chance than a species does.


def part_condition(part: PartEstimate) -> Condition:
    return Condition(hint=part.prediction.hint, temperature=TEMPERATURE)


def fit_maker(pipeline: Pipeline, part: PartEstimate, weight: float) -> Callable[[], PartFit]:
    """Each call starts a fresh fit. `weight` is how strongly the part pulls the outline."""
    cells = pipeline.tensor(np.array(pipeline.config.grid.cells))
    return partial(PartFit, pipeline.basis, part, outline_gain(pipeline.basis, part, weight**2), cells)


class FittedCompletion:
    def __init__(self, pipeline: Pipeline, request: Request, part: PartEstimate) -> None:
        self.pipeline = pipeline
        self.request = request
        self.part = part
        condition = request.conditions.get("partial")
        self._new_fit = fit_maker(pipeline, part, condition.weight if condition else 0.0)
        self.hypotheses = hypotheses_for(pipeline, request, part.prediction, self._new_fit)

    @property
    def assumed(self) -> list[str]:
        """The axes, and the likeliest species and action."""
        upright = self.part.to_input[:3, :3].T
        axes = f"Taken to have {axis_name(upright[1])} up, and to face {axis_name(upright[2])}."
        kinds = likeliest_kinds(self.hypotheses)
        return [f"{axes} Completed as {kinds}." if kinds and self.pipeline.config.grid.animals else axes]

    def require_animal(self, name: str) -> None:
        """Judged by the hypothesis that fits best. `name` is what the error calls the input."""
        best = min(self.hypotheses, key=lambda hypothesis: hypothesis.misfit)
        require_likeness(name, self.pipeline.part_encoder, self.part, best.anchors)

    def plan(self, seed: int, number: int) -> Plan:
        hypothesis = pick_hypothesis(self.hypotheses, number, np.random.default_rng([seed, number, 0, 2]))
        plan = plan_new_animal(self.pipeline, hypothesis.request, seed, number)
        checks = Checks.for_completion(self.pipeline.config, plan.request)
        return replace(plan, checks=checks, complete_part=self.sample)

    @torch.no_grad()
    def sample(self, draw: Draw) -> Sample:
        grid = self.pipeline.config.grid
        fit = self._new_fit()
        outline = draw.outline(fit.constrain).mean
        anchors = fit.warped_anchors(outline)
        points = fit.part_with_missing(anchors)

        factor, offset = onto_grid(points, grid)
        in_cells = draw.values((factor * points + offset)[None]) * grid.truncation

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
