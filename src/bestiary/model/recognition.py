"""Whether a picture shows a four-legged animal, and which species it looks like."""

from typing import Any

import torch
from torch import Tensor

from bestiary.data.text.lexicon import entry, imagenet_classes, lexicon, other_creatures
from bestiary.errors import BestiaryError
from bestiary.model.pipeline import Pipeline
from bestiary.networks.animal_detector import animal_probability
from bestiary.networks.condition_encoders import Prediction
from bestiary.networks.pretrained import imagenet_probabilities, picture_features
from bestiary.photo.subject import Subject, find_subject
from bestiary.texture.words import is_patterned

# Probabilities, in the votes for a species
OVERLOOKED = 0.025  # is added to each reader's, so that neither has a veto
PATTERN_OVERLOOKED = 0.0025  # ImageNet seldom misses stripes, and the encoder has also seen zebras in one tint
WITH_NO_CLASS = 0.05  # stands for a species that ImageNet cannot name, such as the giraffe, when it sees some animal

# A picture shows a bird, a fish or the like if ImageNet gives those this much, and so many times four-legged animals.
OTHER_CREATURE = 0.4
OVER_QUADRUPEDS = 5
SURE_OF_SPECIES = 0.9  # An encoder that is this sure overrules it, since it can take a faceted sheep for a goose.


def species_votes(pipeline: Pipeline, image: Any) -> dict[str, float]:
    """How much the picture looks like each species."""
    return recognise(pipeline, find_subject(image, pipeline.hardware, pipeline.config.grid.animals))[1]


@torch.no_grad()
def recognise(pipeline: Pipeline, subject: Subject) -> tuple[Prediction, dict[str, float]]:
    """The picture encoder's reading, and each species' votes. A picture of anything else is refused."""
    encoder = pipeline.picture_encoder
    features = picture_features([subject.picture], pipeline.hardware)
    prediction = encoder(features)
    imagenet = imagenet_probabilities(subject.picture, pipeline.hardware)
    if pipeline.config.grid.animals:
        if not _shows_animal(features[0], imagenet):
            raise BestiaryError(f"{subject.name}: no four-legged animal is found in it.")
        is_unsure = prediction.species[0, 1:].softmax(dim=0).max() < SURE_OF_SPECIES
        if is_unsure and (creature := _other_creature(imagenet)):
            raise BestiaryError(f"{subject.name}: no four-legged animal is found in it. It looks like {creature}.")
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
