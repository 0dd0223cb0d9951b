"""Whole animals around a given part."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from bestiary.geometry.mending import through
from bestiary.model.making import Creature, Maker
from bestiary.model.request import Request, drawn
from bestiary.model.sampling import Draw, shrinking
from bestiary.placement.fitting import Fit, gain_for
from bestiary.placement.survey import Survey

# The survey's chances are raised to these powers. It is too unsure of strangers' species, and too sure of actions.
OF_SPECIES, OF_ACTION = 2.0, 0.5
# Most meshes that people have are standing, and a body says little of what its legs are doing.
LIKELY_ACTIONS = {"stand": 30.0, "walk": 3.0}


@dataclass(frozen=True)
class Completion(Maker):
    """An outline is drawn to fit the part, whose own points then replace the outline's for the UNet."""

    survey: Survey = field(kw_only=True)

    def settled(self, number: int) -> tuple[Request, dict[str, float]]:
        config, random, reading = (
            self.pipeline.config,
            np.random.default_rng([self.seed, number, 0, 2]),
            self.survey.reading,
        )
        species = self.request.species or {drawn(_chances(OF_SPECIES * reading.species, config.species), random): 1.0}
        able = {
            a: chance * LIKELY_ACTIONS.get(a, 1)
            for a, chance in _chances(OF_ACTION * reading.action, config.actions).items()
            if any(a in config.counts[s] for s in species)
        }
        action = self.request.action or (drawn(able, random) if able else "")
        return Maker.settled(replace(self, request=replace(self.request, species=species, action=action)), number)

    def checks(self, request: Request) -> list[str]:
        """The part's own feet may be anywhere."""
        return [name for name in super().checks(request) if name != "planted"]

    @torch.no_grad()
    def attempt(self, draw: Draw, number: int) -> Creature:
        grid, survey = self.pipeline.config.grid, self.survey
        fit = Fit(self.pipeline.network("basis"), survey, self._gain, self.pipeline.tensor(np.array(grid.cells)))
        outline = draw.outline(fit.constrain)
        anchors, points = fit.merged(outline)
        factor, offset = shrinking(points, grid)
        scale, shift = float(factor * fit.scale), (factor * fit.shift + offset).cpu().numpy()
        values = draw.values((factor * points + offset)[None]) * grid.truncation
        values = through(values, scale * survey.skin + shift, scale * survey.caps + shift) / np.float32(grid.truncation)
        return Creature(values, outline, (factor * anchors + offset)[None], survey.to_input @ from_cells(scale, shift))

    @cached_property
    def _gain(self) -> Tensor:
        cue = self.request.cues.get("partial")
        return gain_for(self.pipeline.network("basis"), self.survey, cue.weight**2 if cue else 0.0)


def from_cells(scale: float, shift: np.ndarray) -> np.ndarray:
    """The 4x4 matrix that undoes `scale * points + shift`."""
    return np.vstack([np.column_stack([np.eye(3), -shift]) / scale, (0, 0, 0, 1)])


def _chances(logits: Tensor, names: list[str]) -> dict[str, float]:
    return dict(zip(names, logits[0, 1:].double().softmax(dim=0).tolist(), strict=True))
