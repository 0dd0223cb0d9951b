"""Read a picture as a condition: a species, an action and a hint of the build."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from bestiary.model.pipeline import Pipeline
from bestiary.model.recognition import recognise
from bestiary.model.request import Condition
from bestiary.networks.condition_encoders import Prediction
from bestiary.photo.subject import find_subject

PICTURE_TEMPERATURE = 0.5  # a picture leaves less to chance than a word does
# Log odds that are added. People picture animals on their feet far more often than a dataset does.
PICTURED = {"stand": 2.0, "walk": 1.5, "attack": -1.5, "jump": -1.5}


@torch.no_grad()
def image_condition(pipeline: Pipeline, image: Any) -> Condition:
    subject = find_subject(image, pipeline.hardware, pipeline.config.grid.animals)
    prediction, votes = recognise(pipeline, subject)
    species = max(votes, key=votes.__getitem__)
    if subject.silhouette is not None:
        prediction = _traced(pipeline, subject.silhouette, species)
    action = _action_of_picture(pipeline, prediction.action[0], species)
    remark = f"{subject.remark} The picture is read as: {', '.join(filter(None, [species, action]))}."
    return Condition({species: 1.0}, action, prediction.hint, temperature=PICTURE_TEMPERATURE, remark=remark.strip())


def _traced(pipeline: Pipeline, points: np.ndarray, species: str) -> Prediction:
    """A silhouette, where the whole animal shows, tells the build and the action better than the features do."""
    species_row = pipeline.config.conditions([species], [""]).species
    return pipeline.picture_encoder.trace(pipeline.tensor(points)[None], pipeline.tensor(species_row))


def _action_of_picture(pipeline: Pipeline, logits: Tensor, species: str) -> str:
    """The likeliest of those that the species was trained on."""
    scores = dict(zip(pipeline.actions, logits[1:].tolist(), strict=True))
    trained = [action for action in pipeline.actions if action in pipeline.config.counts[species]]
    return max(trained, key=lambda action: scores[action] + PICTURED.get(action, 0), default="")
