"""Captions to learn from, built from a shape's labels and its measured build."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bestiary.data.dataset import Shape
from bestiary.data.text.lexicon import entry, lexicon

# How far from its species' mean, in standard deviations, a build must be to be remarked on.
REMARKABLE = 0.9
OWN_CAPTION, NO_ANIMAL, ANY_ANIMAL, RIDDLE = 0.6, 0.11, 0.03, 0.4


class Caption(NamedTuple):
    text: str
    species: str
    action: str
    """Each label is empty unless the text gives it."""
    about_shape: bool = True


def builds(anchors: np.ndarray, species: Sequence[str]) -> dict[str, np.ndarray]:
    """For `[shape, anchor, xyz]`, each measure of build in standard deviations from the mean of the species."""
    spread = anchors.std(axis=1).clip(1e-3)
    measures = {"girth": spread[:, 0] / spread[:, 2], "legs": np.median(anchors[..., 1], axis=1) / spread[:, 2]}
    for name in set(species):
        rows = np.array(species) == name
        for values in measures.values():
            values[rows] = (values[rows] - values[rows].mean()) / (values[rows].std() + 1e-9)
    return measures


def caption(shape: Shape, build: dict[str, float], random: np.random.Generator) -> Caption:
    filler, known = lexicon()["filler"], entry(shape.species)

    def pick(words: Sequence[str], chance: float = 1.0) -> str:
        return words[int(random.integers(len(words)))] if words and random.random() < chance else ""

    def sentence(*words: str) -> str:
        return " ".join(
            filter(
                None,
                [pick(filler["openings"]), pick(filler["adjectives"], 0.25), *words, pick(filler["endings"], 0.15)],
            )
        )

    if shape.caption and random.random() < OWN_CAPTION:
        return Caption(shape.caption, shape.species, shape.action)
    if random.random() < NO_ANIMAL:
        place = f"{pick(('in the', 'on a', 'with a', 'near the'))} {pick(filler['things'])}"
        things = pick(filler["qualities"], 0.4), pick(filler["things"]), pick([place], 0.3)
        return Caption(pick(filler["chatter"], 0.25) or sentence(*things), "", "", about_shape=False)
    doing = pick(lexicon()["actions"].get(shape.action, [shape.action]), 0.6)
    traits = [pick(lexicon()["builds"][name][int(z > 0)], 0.6) for name, z in build.items() if abs(z) > REMARKABLE]
    anyone = pick(filler["creatures"], ANY_ANIMAL)
    clues = [pick(known.clues), pick(filler["creatures"], 0.7), pick(known.clues), pick(known.clues, 0.3)]
    riddle = " ".join(filter(None, clues)) if known.clues and random.random() < RIDDLE else ""
    noun = (
        anyone
        or riddle
        or pick(known.looks, 0.4)
        or pick(known.others, 0.25)
        or pick(known.names, 0.6)
        or shape.species
    )
    words = (*traits, doing, noun) if doing.isalpha() and random.random() < 0.5 else (*traits, noun, doing)
    return Caption(sentence(*words), "" if anyone else shape.species, shape.action if doing else "")
