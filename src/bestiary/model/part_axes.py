"""Which way up a part is: of the ways that the encoder finds likely, the one in which an animal fits it best."""

import numpy as np

from bestiary.body.part_estimate import PartEstimate
from bestiary.body.part_rotations import Candidate, candidates
from bestiary.body.partial_shape import PartialShape
from bestiary.body.plausibility import PER_LOGIT, body_score
from bestiary.model.body_matches import BodyMatches
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Request

FITTED = 2  # Rotations along the file's axes, at most, and as many askew. A turned head makes a part seem askew.
WITHIN = 4.0  # Of the best score. A rotation that is further behind is not fitted.
TRIAL_POINTS = 3000


def best_rotation(pipeline: Pipeline, shape: PartialShape, up: str | None, forward: str | None) -> np.ndarray:
    surface = shape.points[~shape.caps()]
    found = candidates(surface, pipeline.part_encoder, up, forward)
    rivals = [one for one in found if one.score > found[0].score - WITHIN]
    close = [one for one in rivals if one.is_aligned][:FITTED] + [one for one in rivals if not one.is_aligned][:FITTED]
    if len(close) == 1:
        return close[0].rotation
    return max(close, key=lambda one: PER_LOGIT * one.score + _fit(pipeline, surface, one)).rotation


def _fit(pipeline: Pipeline, surface: np.ndarray, candidate: Candidate) -> float:
    """The same for every rotation, if the model has no bodies."""
    standing = PartialShape(surface[:TRIAL_POINTS] @ candidate.rotation.T)
    part = PartEstimate.of(standing, candidate.rotation, pipeline.part_encoder)
    matches = BodyMatches.of(pipeline, Request({}, ""), part)
    return body_score(part, matches.fitted, matches.fit.scale) if matches else 0.0
