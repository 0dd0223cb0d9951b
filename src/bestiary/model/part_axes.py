"""Which way up a part is: of the ways that the encoder finds likely, the one in which an animal fits it best."""

import numpy as np

from bestiary.body.part_estimate import PartEstimate
from bestiary.body.part_rotations import Candidate, candidates
from bestiary.body.partial_shape import PartialShape
from bestiary.model.fitted_completion import fit_maker, part_condition
from bestiary.model.hypotheses import first_hypothesis
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request

FITTED = 3  # Rotations, at most.
WITHIN = 2.5  # Of the best score. A rotation that is further behind is not fitted.
TRIAL_POINTS = 2000
MISFIT_POWER = 4  # On validation animals, more weight on the fit chooses worse.


def best_rotation(pipeline: Pipeline, shape: PartialShape, up: str | None, forward: str | None) -> np.ndarray:
    surface = shape.points[~shape.caps()]
    found = candidates(surface, pipeline.part_encoder, up, forward)
    close = [candidate for candidate in found[:FITTED] if candidate.score > found[0].score - WITHIN]
    if len(close) == 1:
        return close[0].rotation
    return max(close, key=lambda one: one.score - MISFIT_POWER * np.log(_misfit(pipeline, surface, one))).rotation


def _misfit(pipeline: Pipeline, surface: np.ndarray, candidate: Candidate) -> float:
    """In the input's units, since a part's own length depends on how it is turned."""
    standing = PartialShape(surface[:TRIAL_POINTS] @ candidate.rotation.T)
    part = PartEstimate.of(standing, candidate.rotation, pipeline.part_encoder)
    request = Request.of({"partial": part_condition(part)}, {})
    hypothesis = first_hypothesis(pipeline, request, part.prediction, fit_maker(pipeline, part, weight=1.0))
    return hypothesis.misfit * float(np.linalg.norm(part.to_input[:3, 0]))
