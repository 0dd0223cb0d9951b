"""Read a coat from words, such as "dark bay with white socks" or "a blue horse with zebra stripes"."""

import math
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from PIL import ImageColor

from bestiary.texture.coat import Coat, Colour, lightness
from bestiary.texture.species import table

LONGEST_PHRASE = 3  # words
SHADES = {"dark": -0.45, "deep": -0.3, "light": 0.4, "pale": 0.5}  # the share of the way to black or to white
COAT_NOUNS = ("coat", "fur", "hide", "skin", "pelt", "print", "pattern", "marking", "colour", "color", "colouring")
COAT_NOUNS += ("coloring", "coloured", "colored", "patterned", "coated", "furred")
NEGATIONS = ("no", "not", "without")
JOINING = ("and", "with", "a", "an", "the", "of", "like", "s", "all", "very", "bright", "jet", "pure", "four", "in")
# What follows one of these in a description is about the scene, as in "on green grass", up to the next "with".
SCENERY = ("on", "in", "under", "against", "near", "beside", "behind", "by", "at", "through", "across", "among", "over")
SCENERY += ("eating", "chasing", "wearing", "carrying", "pulling", "holding", "into", "from", "next")
MARKED_ANYWAY = ("socks", "stockings", "blaze", "star")  # they are white unless a colour is given
WHITE = (238.0, 235.0, 228.0)


class Phrase(NamedTuple):
    kind: str
    meaning: str
    words: tuple[str, ...]


@dataclass
class Reading:
    coat: Coat = field(default_factory=Coat)
    wearer: str = ""
    """A species whose coat is asked for, and which only the model knows."""
    used: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)


def read_coat(words: str, species: Collection[str] = ()) -> Reading:
    """From words that are all about a coat. `species` are those whose coats the model has learned."""
    return _reading(list(_phrases(words, species)))


def read_description(text: str, species: Collection[str] = ()) -> Reading:
    """From a description of an animal. A species in it lends its coat only as in "zebra stripes"."""
    phrases = list(_about_animal(list(_phrases(text, species))))
    for index, phrase in enumerate(phrases):
        is_species = phrase.kind == "wearer" or phrase.kind == "named" and phrase.meaning in species
        if is_species and not _lends_coat(phrases, index):
            phrases[index] = phrase._replace(kind="unknown")
    return _reading(phrases)


def coat_words(text: str, species: Collection[str] = ()) -> set[str]:
    """The words of a description that say what its coat is like, and nothing about its body."""
    phrases = list(_phrases(text, species))
    lending = {word for index, phrase in enumerate(phrases) if _lends_coat(phrases, index) for word in phrase.words}
    animals = {word for phrase in phrases if phrase.kind in ("named", "wearer") for word in phrase.words}
    animals &= {*table()["species"], *species}
    return set(read_description(text, species).used) - (animals - lending)


def described(coat: Coat) -> str:
    """In the nearest words that there are."""
    parts = [colour_name(coat.colour)] if coat.colour else []
    if coat.pattern or coat.pattern_colours:
        parts.append(f"{' and '.join(map(colour_name, coat.pattern_colours))} {coat.pattern}".strip())
    return ", ".join(parts + [f"{colour_name(colour)} {name}" for name, colour in coat.markings.items()])


def colour_name(colour: Colour) -> str:
    return min(table()["colours"], key=lambda name: math.dist(ImageColor.getrgb(table()["colours"][name]), colour))


@cache
def named_coat(words: str) -> Coat:
    """Of the words in coats.toml."""
    return read_coat(words).coat


@cache
def _vocabulary() -> dict[str, tuple[str, str]]:
    """The kind and the meaning of each phrase."""
    known = table()
    kinds = {"joining": JOINING, "coat": COAT_NOUNS, "negation": NEGATIONS, "shade": SHADES, "size": known["sizes"]}
    vocabulary = {word: (kind, word) for kind, words in kinds.items() for word in words}
    vocabulary |= {word: ("colour", code) for word, code in known["colours"].items()}
    vocabulary |= {word: ("marking", name) for name, words in known["markings"].items() for word in words}
    for name, (nouns, adjectives) in known["patterns"].items():
        vocabulary |= dict.fromkeys(nouns, ("pattern", name)) | dict.fromkeys(adjectives, ("patterned", name))
    return vocabulary | {name: ("named", name) for name in known["named"]}


def _phrases(text: str, species: Collection[str]) -> Iterator[Phrase]:
    """The longest that are known, singular or plural."""
    vocabulary = {name: ("wearer", name) for name in species} | _vocabulary()
    # In "white-spotted", the colour is that of the spots.
    text = text.casefold().replace("&", " and ").replace("-spotted", " spots").replace("-striped", " stripes")
    words = re.findall(r"#[0-9a-f]{6}\b|#[0-9a-f]{3}\b|[^\W_]+|[,;]", text)
    while words:
        runs = (" ".join(words[:length]) for length in range(LONGEST_PHRASE, 0, -1))
        forms = (run.removesuffix(plural) for run in runs for plural in ("", "s", "es"))
        found = next((form for form in forms if form in vocabulary), words[0])
        other = "colour" if found.startswith("#") else "comma" if found in ",;" else "unknown"
        length = len(found.split())
        yield Phrase(*vocabulary.get(found, (other, found)), tuple(words[:length]))
        words = words[length:]


def _about_animal(phrases: list[Phrase]) -> Iterator[Phrase]:
    """ "In black" and "covered in spots" are about the animal, and "in a green field" is not."""
    is_scenery = False
    for index, phrase in enumerate(phrases):
        if phrase.words[0] in SCENERY:
            after = next((one.kind for one in phrases[index + 1 :] if one.kind not in _BEFORE_NOUNS), "")
            is_scenery = after in ("unknown", "wearer", "named")
        elif phrase.words[0] == "with" or phrase.kind == "comma":
            is_scenery = False
        if not is_scenery:
            yield phrase


_BEFORE_NOUNS = ("joining", "shade", "size", "colour")


def _lends_coat(phrases: list[Phrase], index: int) -> bool:
    """As in "a zebra's coat", "tiger stripes", "the fur of a wolf" and "spotted like a leopard"."""
    before = [phrase for phrase in phrases[:index] if phrase.meaning not in ("a", "an", "the")][-2:]
    after = [phrase for phrase in phrases[index + 1 :] if phrase.meaning != "s"][:1]
    kinds = ("coat", "pattern", "patterned")
    follows = len(before) == 2 and before[0].kind in kinds and before[1].meaning in ("of", "like")
    is_compared = any(phrase.meaning == "like" for phrase in phrases[index + 2 : index + 3])
    return follows or any(phrase.kind in kinds for phrase in after) and not is_compared


def _reading(phrases: list[Phrase]) -> Reading:
    """Colours wait for a noun to take them. Those that none takes are the coat's own."""
    reading, named, said = Reading(), Coat(), Coat()
    ground: list[Colour] = []
    waiting: list[Colour] = []
    shade, size, negated = 0.0, 1.0, False
    for index, (kind, meaning, words) in enumerate(phrases):
        is_used = kind not in ("unknown", "joining", "comma", "size", "shade", "negation")
        if kind == "colour" and not negated:
            colour = _shaded(ImageColor.getrgb(meaning), shade)
            # As in "golden brown".
            mixes = waiting and phrases[index - 1].kind == "colour"
            waiting.append(_mixed(waiting.pop(), colour, 0.6) if mixes else colour)
        elif kind in ("pattern", "patterned") and negated:
            said = replace(said, pattern="plain")
        elif kind in ("pattern", "patterned"):
            # After a coat's name, as in "tiger stripes", the pattern is that coat's own.
            if not (named.pattern and phrases[index - 1].kind == "named"):
                said = replace(said, pattern=meaning, size=size)
            if kind == "pattern" and waiting:
                said, waiting = replace(said, pattern_colours=tuple(waiting[-2:])), []
        elif kind == "marking" and not negated:
            if waiting or meaning in MARKED_ANYWAY:
                colour = waiting.pop() if waiting else WHITE
            elif index > 1 and phrases[index - 1].meaning == "and" and phrases[index - 2].meaning in said.markings:
                colour = said.markings[phrases[index - 2].meaning]
            else:
                colour, is_used = (), False
            said = replace(said, markings=said.markings | ({meaning: colour} if colour else {}))
        elif kind == "named" and not negated:
            coat = named_coat(table()["named"][meaning])
            named = replace(coat, colour=coat.colour and _shaded(coat.colour, shade)).over(named)
        elif kind == "wearer":
            reading.wearer = meaning
        elif kind == "unknown":
            reading.unknown += words

        if is_used:
            modifiers = [one for one in phrases[max(index - 1, 0) : index] if one.kind in ("shade", "negation")]
            reading.used += [*(one.meaning for one in modifiers), *words]
        if kind not in ("colour", "shade", "size") and meaning != "and":
            ground, waiting, size = ground + waiting, [], 1.0
        shade = SHADES[meaning] if kind == "shade" else 0.0
        size = table()["sizes"][meaning] if kind == "size" else size
        negated = kind == "negation" or negated and meaning in ("a", "any")
    reading.coat = _with_ground(said, ground + waiting).over(named)
    return reading


def _with_ground(coat: Coat, colours: list[Colour]) -> Coat:
    """Of several colours, the lightest is the ground and the others are a pattern on it."""
    if len(colours) < 2 or coat.pattern_colours:
        return replace(coat, colour=colours[0] if colours else None)
    lightest, *others = sorted(colours[:3], key=lightness, reverse=True)
    return replace(coat, colour=lightest, pattern_colours=tuple(others))


def _shaded(colour: Colour, shade: float) -> Colour:
    return _mixed(colour, (255 * (shade > 0),) * 3, abs(shade))


def _mixed(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(round(a + share * (b - a), 1) for a, b in zip(first, second, strict=True))
