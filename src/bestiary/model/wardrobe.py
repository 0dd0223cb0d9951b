"""Choose each animal's coat: from what is asked for, from its parents, or from those that its species wears."""

import math
import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from bestiary.errors import BestiaryError
from bestiary.model.coats import pick_coats
from bestiary.model.config import BUNDLED, Config
from bestiary.model.kinds import kinds_of
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan
from bestiary.model.request import Request
from bestiary.model.text_condition import LONGEST_TEXT
from bestiary.networks.pretrained import imagenet_probabilities
from bestiary.photo.subject import Subject, find_subject
from bestiary.ranges import real_number
from bestiary.texture.coat import SEEDS, Coat, Colour, between, lightness
from bestiary.texture.photos import coat_in
from bestiary.texture.species import traits_of
from bestiary.texture.words import described, is_patterned, named_coat, read_coat, read_description

Coats = list[tuple[Coat, float]]
"""With shares that add up to 1. There are several on a blend, and between two parents."""

DRAWN = "drawn"
"""The key of an animal's coats in its note."""
MOST_COATS = 4  # on one animal, however often it is interpolated
MARKED = 0.3  # the chance of each marking that a species sometimes has
# How much of the way a coat's colour goes towards another, on alternate rounds through a species' coats.
LEANINGS = ((0.0, 0.12), (0.3, 0.45))
CONTRAST = 70  # in lightness, for a marking that is asked for to show
WHITE_GROUND = 225  # the lightness from which it is the pattern on a coat that varies
TABBY_CLASSES = [281, 282]  # ImageNet's tabby and tiger cat
TABBY = 0.3  # their probability, from which faint marks are a tabby's
COLOURLESS = 12  # levels between the channels of a pixel, within which a whole picture is black and white


@dataclass(frozen=True)
class Wardrobe:
    asked: Coat = field(default_factory=Coat)
    wearer: str = ""
    """A species whose learned coat is asked for."""
    inherited: Callable[[int], Coats] | None = None
    """The coats of each number, for animals that have parents."""
    remarks: tuple[str, ...] = ()

    @classmethod
    def of(cls, pipeline: Pipeline, request: Request, coat: Any, text: str | None, image: Subject | None) -> "Wardrobe":
        """`coat` is words or a picture. It counts before the text, and the text before the image."""
        if _is_words(coat):
            return _of_words(pipeline, coat)
        if coat is not None:
            return _of_picture(pipeline, find_subject(coat, pipeline.hardware, pipeline.config.grid.animals))
        # A condition with a weight of 0 is not in the request.
        names = [*pipeline.species, *request.kinds]
        found = read_description(text if text and "text" in request.conditions else "", names)
        pictured = _of_image(pipeline, request, image) if image and "image" in request.conditions else cls()
        if found.coat == Coat() and not found.wearer:
            return pictured
        asked = found.coat if found.wearer else found.coat.over(pictured.asked)
        return cls(asked, found.wearer, remarks=(_remark(asked, found.wearer),))

    @classmethod
    def like(cls, parent: Coats) -> "Wardrobe":
        return cls(inherited=lambda _: parent)

    @classmethod
    def between(cls, first: Coats, second: Coats, shares: Sequence[float]) -> "Wardrobe":
        """`shares` are how much of the second each number has."""

        def inherited(number: int) -> Coats:
            ends = ((first, 1 - shares[number]), (second, shares[number]))
            return _leading([(coat, own * share) for coats, share in ends for coat, own in coats or [(Coat(), 1.0)]])

        return cls(inherited=inherited) if first or second else cls.like([])

    @property
    def is_asked(self) -> bool:
        return self.asked != Coat() or bool(self.wearer)

    def choose(self, pipeline: Pipeline, plan: Plan, seed: int, number: int) -> tuple[dict[str, float], Coats]:
        """The learned coats, and what is drawn over them."""
        if self.inherited:
            return plan.coats, self.inherited(number)
        random = np.random.default_rng([seed, number, 0, 5])
        if self.wearer:
            coat = replace(self.asked, seed=int(random.integers(SEEDS)))
            return pick_coats(pipeline, {self.wearer: 1.0}, random), [(coat, 1.0)]
        # A coat that a user has taught the model is worn as it was learned.
        is_bundled = bool(plan.coats) and plan.coats.keys() <= _bundled_coats()
        coats = []
        for species, share in (plan.request.species or {"": 1.0}).items():
            usual = self._usual(pipeline.config, species, plan.request.kinds, seed, number) if is_bundled else Coat()
            coats.append((replace(self.asked.over(usual), seed=int(random.integers(SEEDS))), share))
        # What is asked for is one coat, even on a blend.
        is_whole = self.asked.colour or self.asked.pattern
        return plan.coats, _leading(coats, 1 if is_whole else MOST_COATS)

    def _usual(self, config: Config, species: str, kinds: Collection[str], seed: int, number: int) -> Coat:
        """What the species has of its own, for what is asked to go over."""
        traits, asked = traits_of(species), self.asked
        of_kinds = [traits_of(kind).always for kind in kinds if kinds_of(config).get(kind) == species]
        if always := next(filter(None, of_kinds), traits.always):
            coat = named_coat(always)
            return replace(coat, markings={}) if asked.colour else coat
        if asked.colour or kinds or not traits.coats:
            return Coat()
        coats = [named_coat(words) for words in traits.coats]
        if asked != Coat():
            return _in_turn([coat for coat in coats if _sets_off(coat, asked)] or [Coat()], seed, number)
        random = np.random.default_rng([seed, number, 0, 6])
        marked = named_coat(", ".join(words for words in traits.sometimes if random.random() < MARKED))
        leaning = random.uniform(*LEANINGS[number // len(coats) % len(LEANINGS)])
        return marked.over(_leaning(_in_turn(coats, seed, number), coats, leaning, random))


def as_json(coats: Coats) -> list[dict[str, Any]]:
    return [coat.as_json() | {"share": share} for coat, share in coats]


def noted_coats(note: dict[str, Any]) -> Coats:
    """Empty for an animal that wore only its learned coat."""
    stored = note.get(DRAWN, [])[:MOST_COATS]
    return _leading([(Coat.from_json(one), real_number("coat's share", one["share"], 0, 1)) for one in stored])


def _leading(coats: Coats, most: int = MOST_COATS) -> Coats:
    kept = sorted((pair for pair in coats if pair[1] > 0), key=lambda pair: -pair[1])[:most]
    return [(coat, share / sum(share for _, share in kept)) for coat, share in kept]


def _in_turn(coats: list[Coat], seed: int, number: int) -> Coat:
    """The seed shuffles them, and a herd wears them all before any comes again."""
    return coats[np.random.default_rng([seed, 0, 0, 7]).permutation(len(coats))[number % len(coats)]]


def _leaning(coat: Coat, coats: list[Coat], share: float, random: np.random.Generator) -> Coat:
    """Towards one of the species' plain colours that is unlike its own, as real coats fall between the named ones."""
    plain = [other.colour for other in coats if other.colour and not other.pattern]

    def leant(colour: Colour) -> Colour:
        others = [other for other in plain if math.dist(other, colour) > CONTRAST]
        return between(colour, others[random.integers(len(others))], share) if others else colour

    if not coat.colour:
        return coat
    if coat.pattern and lightness(coat.colour) > WHITE_GROUND:
        return replace(coat, pattern_colours=tuple(map(leant, coat.pattern_colours)))
    return replace(coat, colour=leant(coat.colour))


def _sets_off(ground: Coat, asked: Coat) -> bool:
    """Whether it is a plain coat on which the pattern and the markings that are asked for will show."""
    if ground.pattern or not ground.colour:
        return False
    marks = [*asked.pattern_colours, *asked.markings.values()]
    return all(abs(lightness(mark) - lightness(ground.colour)) > CONTRAST for mark in marks)


@cache
def _bundled_coats() -> set[str]:
    return set(Config.read(BUNDLED).coats)


def _is_words(coat: Any) -> bool:
    """Words have no suffix and no folder, so a mistyped file is reported as a missing file."""
    return isinstance(coat, str) and (
        len(coat) > LONGEST_TEXT or not Path(coat).suffix[1:].isalnum() and os.sep not in coat
    )


def _of_words(pipeline: Pipeline, words: str) -> Wardrobe:
    if len(words) > LONGEST_TEXT:
        raise BestiaryError(f"The coat has {len(words):,} characters; the limit is {LONGEST_TEXT:,}.")
    found = read_coat(words, set(pipeline.config.coats.values()) if pipeline.has("colour") else ())
    if found.unknown or not found.used:
        raise BestiaryError(
            f"The coat '{' '.join(found.unknown) or words}' is not known. Give a colour (black, bay, #3080ff), "
            "a pattern (striped, piebald), markings (white socks), a species (zebra) or a photo."
        )
    return Wardrobe(found.coat, found.wearer, remarks=(_remark(found.coat, found.wearer),))


def _of_picture(pipeline: Pipeline, subject: Subject) -> Wardrobe:
    """Where no animal is marked in it, all of the picture is the coat."""
    mask = np.ones(subject.picture.size[::-1], bool) if subject.mask is None else subject.mask

    def is_tabby() -> bool:
        return float(imagenet_probabilities(subject.picture, pipeline.hardware)[TABBY_CLASSES].sum()) > TABBY

    coat = coat_in(subject.picture, mask, is_tabby)
    return Wardrobe(coat, remarks=(_remark(coat, ""),))


def _of_image(pipeline: Pipeline, request: Request, subject: Subject) -> Wardrobe:
    """A drawing in black and white says nothing of a coat, and a tiger too far off to show stripes still has them."""
    if subject.mask is None or np.percentile(np.ptp(np.asarray(subject.picture), axis=2), 99) < COLOURLESS:
        return Wardrobe()
    found = _of_picture(pipeline, subject)
    has_pattern = any(map(is_patterned, request.species))
    return Wardrobe() if has_pattern and found.asked.pattern in ("plain", "patches") else found


def _remark(coat: Coat, wearer: str) -> str:
    return f"The coat is read as: {', '.join(filter(None, [wearer, described(coat)])) or 'its own'}."
