"""Whole animals around a given part."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from bestiary.body.part_estimate import PartEstimate
from bestiary.body.part_fit import PartFit, gain_for
from bestiary.model.generation import Creature, Generator
from bestiary.model.hypotheses import cast
from bestiary.model.request import Condition, Request
from bestiary.model.sampling import Draw, Outline, shrinking
from bestiary.sdf.repair import through

TEMPERATURE = 0.7


def part_condition(survey: PartEstimate) -> Condition:
    return Condition(hint=survey.reading.hint, temperature=TEMPERATURE)


@dataclass(frozen=True)
class Completion(Generator):
    """An outline is drawn to fit the part, whose own points then replace the outline's for the UNet."""

    survey: PartEstimate = field(kw_only=True)

    def settled(self, number: int) -> tuple[Request, dict[str, float]]:
        requests, weights = zip(*self._cast, strict=True)
        row = np.random.default_rng([self.seed, number, 0, 2]).choice(len(weights), p=np.divide(weights, sum(weights)))
        return Generator.settled(replace(self, request=requests[row]), number)

    def checks(self, request: Request) -> list[str]:
        """The part's own feet may be anywhere."""
        return [name for name in super().checks(request) if name not in ("planted", "legs_apart")]

    def gives_up(self, request: Request, failures: list[list[str]]) -> bool:
        """The same failure twice is likely the part's own, such as a folded leg."""
        return failures[-1] in failures[:-1]

    @torch.no_grad()
    def attempt(self, draw: Draw, number: int) -> Creature:
        grid, survey = self.pipeline.config.grid, self.survey
        fit = self._fit()
        outline = draw.outline(fit.constrain).mean
        anchors, points = fit.merged(outline)
        factor, offset = shrinking(points, grid)
        scale, shift = float(factor * fit.scale), (factor * fit.shift + offset).cpu().numpy()
        values = draw.values((factor * points + offset)[None]) * grid.truncation
        values = through(values, scale * survey.skin + shift, scale * survey.caps + shift) / np.float32(grid.truncation)
        return Creature(
            values,
            Outline(outline, outline),
            (factor * anchors + offset)[None],
            survey.to_input @ from_cells(scale, shift),
        )

    def _fit(self) -> PartFit:
        cells = self.pipeline.tensor(np.array(self.pipeline.config.grid.cells))
        return PartFit(self.pipeline.basis, self.survey, self._gain, cells)

    @cached_property
    def _cast(self) -> list[tuple[Request, float]]:
        return cast(self.pipeline, self.request, self.survey.reading, self._fit)

    @cached_property
    def _gain(self) -> Tensor:
        cue = self.request.cues.get("partial")
        return gain_for(self.pipeline.basis, self.survey, cue.weight**2 if cue else 0.0)


def from_cells(scale: float, shift: np.ndarray) -> np.ndarray:
    """The 4x4 matrix that undoes `scale * points + shift`."""
    return np.vstack([np.column_stack([np.eye(3), -shift]) / scale, (0, 0, 0, 1)])
