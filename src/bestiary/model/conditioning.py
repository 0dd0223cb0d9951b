"""Read a picture as a condition: a species, an action and a hint of the build."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from bestiary.data.text.lexicon import entry, imagenet_classes, lexicon, other_creatures
from bestiary.errors import BestiaryError
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Condition
from bestiary.networks.animal_detector import animal_probability
from bestiary.networks.condition_encoders import Prediction
from bestiary.networks.pretrained import imagenet_probabilities, picture_features
from bestiary.photo.subject import Subject, find_subject
from bestiary.texture.words import is_patterned

PICTURE_TEMPERATURE = 0.5  # a picture leaves less to chance than a word does
# Log odds that are added. People picture animals on their feet far more often than a dataset does.
PICTURED = {"stand": 2.0, "walk": 1.5, "attack": -1.5, "jump": -1.5}
# Probabilities.
OVERLOOKED = 0.025  # is added to each of a reader's, so that neither has a veto
PATTERN_OVERLOOKED = 0.0025  # ImageNet seldom misses stripes, and the encoder has also seen zebras in one tint
WITH_NO_CLASS = 0.05  # stands for a species that ImageNet cannot name, such as the giraffe, when it sees some animal
OTHER_CREATURE = 0.4  # from which a picture shows a bird, a fish or the like
OVER_QUADRUPEDS = 5  # if that is also this many times the share of four-legged animals


@torch.no_grad()
def image_condition(pipeline: Pipeline, image: Any) -> Condition:
    subject = find_subject(image, pipeline.hardware, pipeline.config.grid.animals)
    prediction, votes = _read(pipeline, subject)
    species = max(votes, key=votes.__getitem__)
    if subject.silhouette is not None:
        prediction = _traced(pipeline, subject.silhouette, species)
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
    if pipeline.config.grid.animals:
        if not _shows_animal(features[0], imagenet):
            raise BestiaryError(f"{subject.name}: no four-legged animal is found in it.")
        if creature := _other_creature(imagenet):
            raise BestiaryError(f"{subject.name}: no four-legged animal is found in it. It looks like {creature}.")
    prediction = encoder(features)
    return prediction, joint_votes(prediction.species[0], imagenet, pipeline.species)


def _shows_animal(features: Tensor, imagenet: Tensor) -> bool:
    """The probe has seen few photographs, so ImageNet's classifier may tip it towards an animal.

    That classifier cannot decide alone: it sees no animal in most drawings, and sees one in an empty pasture.
    """
    probe = float(animal_probability(features))
    return max(probe, (probe + float(_share_of_quadrupeds(imagenet))) / 2) > 0.5


def _other_creature(imagenet: Tensor) -> str:
    """Such as "a bird", which the probe takes for an animal like any other. Empty if the picture shows none."""
    shares = {name: float(imagenet[classes].sum()) for name, classes in other_creatures().items()}
    is_other = sum(shares.values()) > max(OTHER_CREATURE, OVER_QUADRUPEDS * float(_share_of_quadrupeds(imagenet)))
    return max(shares, key=shares.__getitem__) if is_other else ""


def joint_votes(logits: Tensor, imagenet: Tensor, known: list[str]) -> dict[str, float]:
    """ImageNet's classifier has seen photographs, and the picture encoder only renders. A species needs both."""
    unnamed = WITH_NO_CLASS * _share_of_quadrupeds(imagenet) + OVERLOOKED

    def imagenet_vote(species: str) -> Tensor:
        if not (classes := imagenet_classes(species, known)):
            return unnamed
        return imagenet[classes].sum() + (PATTERN_OVERLOOKED if is_patterned(species) else OVERLOOKED)

    votes = (logits[1:].softmax(dim=0) + OVERLOOKED) * torch.stack([*map(imagenet_vote, known)])
    return dict(zip(known, (votes / votes.sum()).tolist(), strict=True))


def _share_of_quadrupeds(imagenet: Tensor) -> Tensor:
    return imagenet[[number for name in lexicon()["species"] for number in entry(name).classes]].sum()


def _traced(pipeline: Pipeline, points: np.ndarray, species: str) -> Prediction:
    """A silhouette, where the whole animal shows, tells the build and the action better than the features do."""
    species_row = pipeline.config.conditions([species], [""]).species
    return pipeline.picture_encoder.trace(pipeline.tensor(points)[None], pipeline.tensor(species_row))


def _action_of_picture(pipeline: Pipeline, logits: Tensor, species: str) -> str:
    """The likeliest of those that the species was trained on."""
    scores = dict(zip(pipeline.actions, logits[1:].tolist(), strict=True))
    trained = [action for action in pipeline.actions if action in pipeline.config.counts[species]]
    return max(trained, key=lambda action: scores[action] + PICTURED.get(action, 0), default="")
