"""Read a text or a picture as a condition: a species, an action and a hint of the build."""

from typing import Any

import torch
from PIL import Image
from torch import Tensor

from bestiary.data.text.lexicon import build_words, entry, lexicon, mentions
from bestiary.data.text.nouns import AnimalNoun, animal_noun
from bestiary.errors import BestiaryError
from bestiary.io.pictures import as_picture, picture_name, silhouette
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Condition
from bestiary.networks.animal_detector import animal_probability
from bestiary.networks.condition_encoders import Prediction
from bestiary.networks.pretrained import imagenet_probabilities, picture_features, text_features

LONGEST_TEXT = 2000  # characters
SURE_OF_SPECIES = 0.25  # the probability at which the text encoder's choice is taken
SURE_OF_ACTION = 0.6
# The most probability that the text encoder may give to "no animal", in a text with a noun that can be an animal.
DOUBT_WITH_NOUN = 0.33
# The same without one, as a share of an even split over its classes, because training smooths its labels evenly.
DOUBT_WITHOUT_NOUN = 0.5
BLEND_WORDS = ("half", "cross", "hybrid", "mix", "blend", "between", "crossed", "mixed", "part")
PICTURE_TEMPERATURE = 0.5  # a picture leaves less to chance than a word does


@torch.no_grad()
def text_condition(pipeline: Pipeline, text: str, needs_species: bool) -> Condition:
    """Unless it `needs_species`, a text may give only an action or a build."""
    if len(text) > LONGEST_TEXT:
        raise BestiaryError(f"The text has {len(text):,} characters; the limit is {LONGEST_TEXT:,}.")
    features = text_features([text.encode(errors="replace").decode()], pipeline.hardware)
    prediction = pipeline.text_encoder(features)
    action = _likeliest(prediction.action[0], ["", *pipeline.actions], SURE_OF_ACTION)
    build = mentions(text, build_words())
    named = _named_species(text, pipeline.species)

    if _asks_for_animal(pipeline, text, prediction.species[0]):
        species = _species_of_text(text, named, prediction.species[0], pipeline.species)
    elif (action or build) and not needs_species:
        species = []
    else:
        raise BestiaryError(f"The text names or describes no animal. The species are: {', '.join(pipeline.species)}.")
    remark = _text_remark(species, named, [action, *build])
    return Condition({name: 1 / len(species) for name in species}, action, prediction.hint, remark=remark)


def _asks_for_animal(pipeline: Pipeline, text: str, logits: Tensor) -> bool:
    """The encoder alone takes a trombone for an elephant. So the less the nouns say, the surer it has to be."""
    if not any(map(str.isalpha, text)):
        return False
    names = [*_species_by_word(pipeline.species), *lexicon()["filler"]["creatures"]]
    noun = animal_noun(text, names)
    doubt = float(logits.softmax(dim=0)[0])
    if noun == AnimalNoun.SURE:
        return True
    if noun == AnimalNoun.POSSIBLE or not pipeline.config.grid.animals:
        return doubt < DOUBT_WITH_NOUN
    return doubt < DOUBT_WITHOUT_NOUN / len(logits)


def _species_of_text(text: str, named: dict[str, str], logits: Tensor, known: list[str]) -> list[str]:
    """Several for a blend, and none for a text that leaves the species open, such as "an animal"."""
    if len(named) > 1 and mentions(text, BLEND_WORDS):
        return list(named)
    if named:
        return [_one_of(named, _likeliest(logits, ["", *known], SURE_OF_SPECIES))]
    generic = mentions(text, lexicon()["filler"]["creatures"])
    closest = _likeliest(logits[1:], known, SURE_OF_SPECIES if generic else 0)
    return [closest] if closest else []


def _one_of(named: dict[str, str], predicted: str) -> str:
    """The first that is named, unless the encoder knows better: a striped horse is a zebra, a chicken thief a fox.

    It is not trusted further, as it knows nothing of a species that was added after it was trained.
    """
    first = next(iter(named))
    only_stand_ins = all(word in entry(name).others for name, word in named.items())
    close_kin = len(named) == 1 and predicted in entry(first).kin
    return predicted if predicted and (only_stand_ins or close_kin) else first


def _named_species(text: str, known: list[str]) -> dict[str, str]:
    """Each species that the text names or has a stand-in for, with the word. A hot dog is none."""
    species = _species_by_word(known)
    words = mentions(text, [*lexicon()["filler"]["things"], *species])
    return {species[word]: word for word in words if word in species}


def _species_by_word(known: list[str]) -> dict[str, str]:
    synonyms = {word: name for name in known for word in (*entry(name).others, *entry(name).names)}
    return synonyms | {name: name for name in known}


def _text_remark(species: list[str], named: dict[str, str], traits: list[str]) -> str:
    understood = [" and ".join(species) or "any species", *filter(None, traits)]
    sentences = [f"The text is read as: {', '.join(understood)}."]
    for name in species:
        if name not in named:
            sentences.append(f"It does not name {name}, which is used as the closest species that the model knows.")
        elif named[name] != name and named[name] in entry(name).others:
            sentences.append(f"The model never learned {named[name]}, so it uses {name} in its place.")
    return " ".join(sentences)


@torch.no_grad()
def image_condition(pipeline: Pipeline, image: Any) -> Condition:
    encoder = pipeline.picture_encoder
    picture = as_picture(image)
    features = picture_features([picture], pipeline.hardware)
    imagenet = imagenet_probabilities(picture, pipeline.hardware)
    if pipeline.config.grid.animals and not _shows_animal(features[0], imagenet):
        raise BestiaryError(
            f"{picture_name(image)}: no four-legged animal is found in it. If there is one, crop the picture to it."
        )
    prediction = encoder(features)
    species = _species_of_picture(prediction.species[0], imagenet, pipeline.species)
    prediction = _with_silhouette(pipeline, prediction, picture, species)
    action = _action_of_picture(pipeline, prediction.action[0], species)
    remark = f"The picture is read as: {', '.join(filter(None, [species, action]))}."
    return Condition({species: 1.0}, action, prediction.hint, temperature=PICTURE_TEMPERATURE, remark=remark)


def _shows_animal(features: Tensor, imagenet: Tensor) -> bool:
    """The probe has seen few photographs, so ImageNet's classifier may tip it towards an animal.

    That classifier cannot decide alone: it sees no animal in most drawings, and sees one in an empty pasture.
    """
    classes = [number for name in lexicon()["species"] for number in entry(name).classes]
    probe = float(animal_probability(features))
    return max(probe, (probe + float(imagenet[classes].sum())) / 2) > 0.5


def _species_of_picture(logits: Tensor, imagenet: Tensor, known: list[str]) -> str:
    """ImageNet's classifier has seen photographs, and the picture encoder only renders, so both vote."""
    encoder_votes = logits[1:].softmax(dim=0)
    imagenet_votes = torch.stack([imagenet[entry(name).classes].sum() for name in known])
    # ImageNet has no class for a giraffe, so its votes count only as far as the species is one that it knows.
    in_imagenet = encoder_votes[[bool(entry(name).classes) for name in known]].sum()
    return known[int((encoder_votes + in_imagenet * imagenet_votes).argmax())]


def _with_silhouette(pipeline: Pipeline, prediction: Prediction, picture: Image.Image, species: str) -> Prediction:
    """A silhouette, where the background is plain enough to give one, tells the build better than the features do."""
    points = silhouette(picture)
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


def _likeliest(logits: Tensor, names: list[str], least_probability: float) -> str:
    probability, index = logits.softmax(dim=0).max(dim=0)
    return names[index] if probability >= least_probability else ""
