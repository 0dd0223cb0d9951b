"""Whether a text has a noun for an animal, by WordNet. tools/list_animal_nouns.py writes nouns.json."""

import json
from collections import ChainMap
from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from pathlib import Path

from bestiary.data.text.lexicon import find_phrases, words_of

NOUNS = Path(__file__).with_suffix(".json")


class AnimalNoun(IntEnum):
    NONE = 0
    """A trombone."""
    POSSIBLE = 1
    """A hunter, a boxer, a grazer; also a compound with an animal's name in it, such as a hot dog."""
    SURE = 2
    """A marmot."""


def animal_noun(text: str, names: Iterable[str] = ()) -> AnimalNoun:
    """The surest in the text. `names` are further words for animals."""
    nouns = ChainMap({" ".join(words_of(name)): AnimalNoun.SURE for name in names}, _nouns())
    return max((nouns[noun] for noun in find_phrases(text, nouns)), default=AnimalNoun.NONE)


@cache
def _nouns() -> dict[str, AnimalNoun]:
    lists = json.loads(NOUNS.read_text(encoding="utf-8"))
    return dict.fromkeys(lists["possible"], AnimalNoun.POSSIBLE) | dict.fromkeys(lists["sure"], AnimalNoun.SURE)
