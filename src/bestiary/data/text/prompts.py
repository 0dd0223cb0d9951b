"""What the words of a prompt say outright: names, shares, denials, an action, an age and a build."""

import re
from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher

from bestiary.data.text.lexicon import lexicon, mentions, words_of
from bestiary.data.text.nouns import animal_noun

DENIAL = re.compile(r"\b(?:not|no|non|never|without|isn't|rather than|instead of)[ -]+(?:an? |any )?(\w+)( down)?")
PERCENTAGE = re.compile(r"(\d+(?:[.,]\d+)?) ?(?:%|percent\b|per cent\b)")
SHORTEST_CORRECTED = 4  # letters
STEM = 5  # letters that the forms of a word share
NEARLY_THE_SAME = 0.8  # how alike a slip and the word that was meant are
# Factors for the words of the lexicon's `builds`, and for its `sizes` before a part.
BUILD_FACTORS = (0.82, 1.22)
PART_FACTORS = (0.75, 1.3)


@dataclass(frozen=True)
class Prompt:
    text: str
    """In lower case, with slips corrected, and without what it denies."""
    corrections: dict[str, str]
    denied: list[str]

    @classmethod
    def of(cls, text: str, names: Collection[str], dictionary: Container[str]) -> "Prompt":
        """`names` are the words for animals. A word in the `dictionary` is never taken for a slip."""
        phrases = [
            *names,
            *action_words(),
            *_words()["horns"],
            *_words()["hornless"],
            *_words()["ages"],
            *build_factors(),
        ]
        meaningful = {word for phrase in phrases for word in words_of(phrase)}
        slips = [word for word in words_of(text) if word not in dictionary and not mentions(word, meaningful)]
        corrections = {word: meant for word in slips if (meant := _meant(word, meaningful))}
        text = re.sub(r"[^\W_]+", lambda word: corrections.get(word[0], word[0]), text.casefold().replace("’", "'"))
        denied: list[str] = []

        def deny(match: re.Match[str]) -> str:
            found = mentions(match[1] + (match[2] or ""), phrases)
            denied.extend(found)
            return " " if found else match[0]

        return cls(DENIAL.sub(deny, text), corrections, denied)

    def actions(self, known: Container[str]) -> dict[str, str]:
        """The action of each word for one, in the order that they come."""
        actions = action_words()
        return {word: actions[word] for word in mentions(self.text, actions) if actions[word] in known}

    @property
    def avoided_actions(self) -> tuple[str, ...]:
        actions = action_words()
        return tuple(actions[word] for word in self.denied if word in actions)

    @property
    def hornless(self) -> bool:
        return any(word in _words()["horns"] for word in self.denied) or bool(mentions(self.text, _words()["hornless"]))

    @property
    def ages(self) -> dict[str, float]:
        return {word: _words()["ages"][word] for word in mentions(self.text, _words()["ages"])}

    @property
    def builds(self) -> dict[str, tuple[str, float]]:
        """For each phrase, the part that it is about and its factor."""
        factors = build_factors()
        return {phrase: factors[phrase] for phrase in mentions(self.text, factors)}

    def percentages(self, names: Mapping[str, str]) -> dict[str, float]:
        """Of the animals whose word follows one, as in "70% horse". `names` gives the animal of each word."""
        _, *pieces = PERCENTAGE.split(self.text)
        followed = ((number, mentions(after, names)) for number, after in zip(pieces[::2], pieces[1::2], strict=True))
        return {names[words[0]]: float(number.replace(",", ".")) for number, words in followed if words}

    def other_words(self, used: Iterable[str], action: str = "") -> list[str]:
        """Those that mean something, and are in none of these phrases, nor a form of a word for the action."""
        filler = lexicon()["filler"]
        phrases = (*used, *filler["openings"], *filler["creatures"], *_words()["plain"], *_words()["blends"])
        known = {word for phrase in phrases for word in words_of(phrase)}
        words = words_of(PERCENTAGE.sub(" ", self.text))
        stems = tuple(word[:STEM] for word, meant in action_words().items() if meant == action and " " not in word)
        return list(dict.fromkeys(word for word in words if not (mentions(word, known) or word.startswith(stems))))


def action_words() -> dict[str, str]:
    return {word: action for action, words in lexicon()["actions"].items() for word in (action, *words)}


def build_factors() -> dict[str, tuple[str, float]]:
    whole = {
        word: (part, factor)
        for part, ends in lexicon()["builds"].items()
        for words, factor in zip(ends, BUILD_FACTORS, strict=True)
        for word in words
    }
    by_part = {
        f"{adjective} {noun}": (part, factor)
        for part, nouns in _words()["parts"].items()
        for adjectives, factor in zip(_words()["sizes"], PART_FACTORS, strict=True)
        for adjective in adjectives
        for noun in nouns
    }
    return whole | by_part


def _words() -> dict:
    return lexicon()["words"]


def _meant(word: str, among: Iterable[str]) -> str:
    """The word that this is a slip for, if any: nearly the same, or with its letters out of order."""
    if len(word) < SHORTEST_CORRECTED or animal_noun(word):
        return ""

    def likeness(other: str) -> float:
        return 1.0 if sorted(word) == sorted(other) else SequenceMatcher(None, word, other).ratio()

    candidates = sorted(other for other in among if other[0] == word[0] and abs(len(other) - len(word)) < 2)
    best = max(candidates, key=likeness, default="")
    return best if likeness(best) >= NEARLY_THE_SAME else ""
