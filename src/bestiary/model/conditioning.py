"""Read a text or a picture as a species, an action and a hint."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from bestiary.data.text.lexicon import build_words, entry, lexicon, mentions
from bestiary.errors import BestiaryError
from bestiary.io.pictures import as_picture, silhouette
from bestiary.model.pipeline import Pipeline
from bestiary.model.request import Condition
from bestiary.networks.pretrained import imagenet_probabilities, picture_features, text_features

LONGEST_TEXT = 2000
SURE_OF_SPECIES, SURE_OF_ACTION = 0.25, 0.6
BLENDING = ("half", "cross", "hybrid", "mix", "blend", "between", "crossed", "mixed", "part")
PICTURE_TEMPERATURE = 0.5


@torch.no_grad()
def text_condition(pipeline: Pipeline, text: str, needs_species: bool) -> Condition:
    """Unless it `needs_species`, a text may give only an action or a build."""
    if len(text) > LONGEST_TEXT:
        raise BestiaryError(f"The text has {len(text):,} characters; the limit is {LONGEST_TEXT:,}.")
    reader, known = pipeline.text_encoder, pipeline.species
    reading = reader(text_features([text.encode(errors="replace").decode()], pipeline.hardware))
    anyone = bool(mentions(text, lexicon()["filler"]["creatures"]))
    guess = _choice(reading.species[0], known, SURE_OF_SPECIES) if any(map(str.isalpha, text)) else ""
    if anyone and not guess:
        guess = _choice(F.pad(reading.species[0, 1:], (1, 0), value=-torch.inf), known, SURE_OF_SPECIES)
    action, build = _choice(reading.action[0], pipeline.actions, SURE_OF_ACTION), mentions(text, build_words())
    words = _words_for_species(text, known)
    species = list(words) if len(words) > 1 and mentions(text, BLENDING) else _one_species(words, guess)
    if not (species or anyone) and (needs_species or not (action or build)):
        raise BestiaryError(f"The text names or describes no animal. The species are: {', '.join(known)}.")
    remarks = [
        f"The text is read as: {', '.join(filter(None, [' and '.join(species) or 'any species', action, *build]))}."
    ]
    for name in species:
        if name not in words:
            remarks.append(f"It does not name {name}, which is used as the closest species that the model knows.")
        elif words[name] in entry(name).others:
            remarks.append(f"The model never learned {words[name]}, so it uses {name} in its place.")
    return Condition({name: 1 / len(species) for name in species}, action, reading.hint, remark=" ".join(remarks))


@torch.no_grad()
def image_condition(pipeline: Pipeline, image: Any) -> Condition:
    reader, picture = pipeline.picture_encoder, as_picture(image)
    reading, classes = (
        reader(picture_features([picture], pipeline.hardware)),
        imagenet_probabilities(picture, pipeline.hardware),
    )
    seen = torch.stack([classes[entry(name).classes].sum() for name in pipeline.species])
    read = reading.species[0, 1:].softmax(dim=0)
    # ImageNet's classifier has seen photographs, and the reader only renders.
    species = pipeline.species[int((read + seen * _visible(pipeline, read)).argmax())]
    if (filled := silhouette(picture)) is not None:
        traced = reader.trace(
            pipeline.tensor(filled)[None], pipeline.tensor(pipeline.config.conditions([species], [""]).species)
        )
        reading = traced._replace(action=traced.action + reading.action)
    able = torch.tensor([False, *(action in pipeline.config.counts[species] for action in pipeline.actions)])
    action = _choice(reading.action[0].cpu().masked_fill(~able, -torch.inf), pipeline.actions, 0) if able.any() else ""
    return Condition(
        {species: 1.0},
        action,
        reading.hint,
        temperature=PICTURE_TEMPERATURE,
        remark=f"The picture is read as: {', '.join(filter(None, [species, action]))}.",
    )


def _words_for_species(text: str, known: list[str]) -> dict[str, str]:
    """Each species that the text names or has a stand-in for, with the word. A hot dog is none."""
    meanings = dict.fromkeys(lexicon()["filler"]["things"], "")
    meanings |= {word: name for name in known for word in (*entry(name).others, *entry(name).names)}
    meanings |= {name: name for name in known}
    return {meanings[word]: word for word in mentions(text, meanings) if meanings[word]}


def _one_species(words: dict[str, str], guess: str) -> list[str]:
    """The reader knows a striped horse for a zebra and a chicken thief for a fox, but no species added since."""
    named = next(iter(words), "")
    stand_ins = guess and all(word in entry(name).others for name, word in words.items())
    trusted = not words or stand_ins or (len(words) == 1 and guess in entry(named).kin)
    return [name] if (name := guess if trusted else named) else []


def _visible(pipeline: Pipeline, chances: Tensor) -> Tensor:
    """The chance of a species that ImageNet has a class for. Shown a giraffe, its classifier can only be wrong."""
    return chances[[bool(entry(name).classes) for name in pipeline.species]].sum()


def _choice(logits: Tensor, names: list[str], sure: float) -> str:
    chance, index = logits.softmax(dim=0).max(dim=0)
    return ["", *names][index] if chance >= sure else ""
