"""Captions to learn from, built from a shape's labels and its measured build."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bestiary.data.dataset import Shape
from bestiary.data.text.lexicon import entry, lexicon

# How far from its species' mean, in standard deviations, a build must be to be remarked on.
REMARKABLE = 0.9
# The chance that a caption is:
OWN_CAPTION = 0.6  # the one from the manifest, if there is one
NO_ANIMAL = 0.11  # about something else altogether
ANY_ANIMAL = 0.03  # about an animal of no particular species
FROM_CLUES = 0.4  # a few words that call the species to mind, such as "hump beast oasis"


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
    if shape.caption and random.random() < OWN_CAPTION:
        return Caption(shape.caption, shape.species, shape.action)
    writer = _CaptionWriter(random)
    return writer.about_no_animal() if random.random() < NO_ANIMAL else writer.about(shape, build)


class _CaptionWriter:
    """Puts together words from the lexicon at random."""

    def __init__(self, random: np.random.Generator) -> None:
        self.random = random
        self.filler = lexicon()["filler"]

    def about(self, shape: Shape, build: dict[str, float]) -> Caption:
        action = self.pick(lexicon()["actions"].get(shape.action, [shape.action]), 0.6)
        traits = [
            self.pick(lexicon()["builds"][measure][int(deviation > 0)], 0.6)
            for measure, deviation in build.items()
            if abs(deviation) > REMARKABLE
        ]
        any_animal = self.pick(self.filler["creatures"], ANY_ANIMAL)
        clues = self.clues(shape.species)
        noun = any_animal or clues or self.noun(shape.species)
        action_first = action.isalpha() and self.random.random() < 0.5
        text = self.sentence(*traits, *((action, noun) if action_first else (noun, action)))
        return Caption(text, "" if any_animal else shape.species, shape.action if action else "")

    def about_no_animal(self) -> Caption:
        things = self.filler["things"]
        place = f"{self.pick(('in the', 'on a', 'with a', 'near the'))} {self.pick(things)}"
        words = self.pick(self.filler["qualities"], 0.4), self.pick(things), self.pick([place], 0.3)
        return Caption(self.pick(self.filler["chatter"], 0.25) or self.sentence(*words), "", "", about_shape=False)

    def clues(self, species: str) -> str:
        clues = entry(species).clues
        words = self.pick(clues), self.pick(self.filler["creatures"], 0.7), self.pick(clues), self.pick(clues, 0.3)
        return " ".join(filter(None, words)) if clues and self.random.random() < FROM_CLUES else ""

    def noun(self, species: str) -> str:
        known = entry(species)
        return self.pick(known.looks, 0.4) or self.pick(known.others, 0.25) or self.pick(known.names, 0.6) or species

    def sentence(self, *words: str) -> str:
        opening = self.pick(self.filler["openings"])
        adjective = self.pick(self.filler["adjectives"], 0.25)
        ending = self.pick(self.filler["endings"], 0.15)
        return " ".join(filter(None, [opening, adjective, *words, ending]))

    def pick(self, words: Sequence[str], chance: float = 1.0) -> str:
        """One of the words, with that chance, or else nothing."""
        return words[int(self.random.integers(len(words)))] if words and self.random.random() < chance else ""
