"""Read a picture as a condition: a species, an action and a hint of the build."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from bestiary.data.text.lexicon import entry, imagenet_classes, lexicon
from bestiary.errors import BestiaryError
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Condition
from bestiary.networks.animal_detector import animal_probability
from bestiary.networks.condition_encoders import Prediction
from bestiary.networks.pretrained import imagenet_probabilities, picture_features
from bestiary.photo.subject import Subject, find_subject

PICTURE_TEMPERATURE = 0.5  # a picture leaves less to chance than a word does


@torch.no_grad()
def image_condition(pipeline: Pipeline, image: Any) -> Condition:
    subject = find_subject(image, pipeline.hardware, pipeline.config.grid.animals)
    prediction, votes = _read(pipeline, subject)
    species = max(votes, key=votes.__getitem__)
    prediction = _with_silhouette(pipeline, prediction, subject.silhouette, species)
    action = _action_of_picture(pipeline, prediction.action[0], species)
    remark = f"{subject.remark} The picture is read as: {', '.join(filter(None, [species, action]))}."
    return Condition({species: 1.0}, action, prediction.hint, temperature=PICTURE_TEMPERATURE, remark=remark.strip())


def species_votes(pipeline: Pipeline, image: Any) -> dict[str, float]:
    """How much the picture looks like each species."""
    return _read(pipeline, find_subject(image, pipeline.hardware, pipeline.config.grid.animals))[1]


@torch.no_grad()
def _read(pipeline: Pipeline, subject: Subject) -> tuple[Prediction, dict[str, float]]:
    encoder = pipeline.picture_encoder
    features = picture_features([subject.picture], pipeline.hardware)
    imagenet = imagenet_probabilities(subject.picture, pipeline.hardware)
    if pipeline.config.grid.animals and not _shows_animal(features[0], imagenet):
        raise BestiaryError(f"{subject.name}: no four-legged animal is found in it.")
    prediction = encoder(features)
    return prediction, _votes(prediction.species[0], imagenet, pipeline.species)


def _shows_animal(features: Tensor, imagenet: Tensor) -> bool:
    """The probe has seen few photographs, so ImageNet's classifier may tip it towards an animal.

    That classifier cannot decide alone: it sees no animal in most drawings, and sees one in an empty pasture.
    """
    classes = [number for name in lexicon()["species"] for number in entry(name).classes]
    probe = float(animal_probability(features))
    return max(probe, (probe + float(imagenet[classes].sum())) / 2) > 0.5


def _votes(logits: Tensor, imagenet: Tensor, known: list[str]) -> dict[str, float]:
    """ImageNet's classifier has seen photographs, and the picture encoder only renders, so both vote."""
    classes = [imagenet_classes(name, known) for name in known]
    encoder_votes = logits[1:].softmax(dim=0)
    imagenet_votes = torch.stack([imagenet[own].sum() for own in classes])
    # ImageNet has no class for a giraffe, so its votes count only as far as the species is one that it knows.
    in_imagenet = encoder_votes[[bool(own) for own in classes]].sum()
    return dict(zip(known, (encoder_votes + in_imagenet * imagenet_votes).tolist(), strict=True))


def _with_silhouette(pipeline: Pipeline, prediction: Prediction, points: np.ndarray | None, species: str) -> Prediction:
    """A silhouette, where the whole animal shows, tells the build better than the features do."""
    if points is None:
        return prediction
    species_row = pipeline.config.conditions([species], [""]).species
    traced = pipeline.picture_encoder.trace(pipeline.tensor(points)[None], pipeline.tensor(species_row))
    return traced._replace(action=traced.action + prediction.action)


def _action_of_picture(pipeline: Pipeline, logits: Tensor, species: str) -> str:
    """The likeliest of those that the species was trained on."""
    scores = dict(zip(pipeline.actions, logits[1:].tolist(), strict=True))
    trained = [action for action in pipeline.actions if action in pipeline.config.counts[species]]
    return max(trained, key=scores.__getitem__, default="")
