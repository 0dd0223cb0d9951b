"""Read a coat from words, such as "dark bay with white socks" or "a blue horse with zebra stripes"."""

import math
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import dropwhile, takewhile
from typing import NamedTuple

from PIL import ImageColor

from bestiary.texture.coat import Coat, Colour, between, lightness
from bestiary.texture.species import table, traits_of

LONGEST_PHRASE = 3  # words
SHADES = {"dark": -0.45, "deep": -0.3, "light": 0.4, "pale": 0.5}  # the share of the way to black or to white
MARKED_ANYWAY = ("socks", "stockings", "blaze", "star")  # they are white unless a colour is given
BEFORE_NOUNS = ("joining", "shade", "size", "colour")  # kinds of phrase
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
    phrases = _without_things(list(_about_animal(list(_phrases(text, species)))))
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


def has_colour(words: Collection[str]) -> bool:
    return not table()["colours"].keys().isdisjoint(words)


def described(coat: Coat) -> str:
    """In the nearest words that there are."""
    parts = [colour_name(coat.colour)] if coat.colour else []
    if coat.pattern or coat.pattern_colours:
        parts.append(f"{' and '.join(map(colour_name, coat.pattern_colours))} {coat.pattern}".strip())
    return ", ".join(parts + [f"{colour_name(colour)} {name}" for name, colour in coat.markings.items()])


def colour_name(colour: Colour) -> str:
    named = {name: _as_seen(ImageColor.getrgb(code)) for name, code in table()["colours"].items()}
    return min(named, key=lambda name: math.dist(named[name], _as_seen(colour)))


def _as_seen(colour: Colour) -> tuple[float, float, float]:
    """Lightness, and the two opponent colours. A name depends more on those than on the light."""
    red, green, blue = colour
    return lightness(colour), 2 * (red - green), 1.5 * (green - blue)


def is_patterned(species: str) -> bool:
    """Whether every animal of it has stripes, spots or the like."""
    return bool(named_coat(traits_of(species).always).pattern)


@cache
def named_coat(words: str) -> Coat:
    """Of the words in coats.toml."""
    return read_coat(words).coat


@cache
def _vocabulary() -> dict[str, tuple[str, str]]:
    """The kind and the meaning of each phrase."""
    known = table()
    kinds = known["grammar"] | {"shade": SHADES, "size": known["sizes"]}
    vocabulary = {word: (kind, word) for kind, words in kinds.items() for word in words}
    vocabulary |= {word: ("colour", code) for word, code in known["colours"].items()}
    vocabulary |= {word: ("marking", name) for name, words in known["markings"].items() for word in words}
    for name, (nouns, adjectives) in known["patterns"].items():
        vocabulary |= dict.fromkeys(nouns, ("pattern", name)) | dict.fromkeys(adjectives, ("patterned", name))
    return vocabulary | {name: ("named", name) for name in known["named"]}


def _phrases(text: str, species: Collection[str]) -> Iterator[Phrase]:
    """The longest that are known, singular or plural."""
    vocabulary = {name: ("wearer", name) for name in species} | _vocabulary()
    text = text.casefold()
    for pattern, simpler in table()["rewordings"].items():
        text = re.sub(pattern, simpler, text)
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
    """Without what is about the scene: "in a green field", but not "in black" or "covered in spots"."""
    is_scenery = False
    for index, phrase in enumerate(phrases):
        if phrase.words[0] in table()["scene"]["openings"]:
            after = next((one.kind for one in phrases[index + 1 :] if one.kind not in BEFORE_NOUNS), "")
            is_scenery = after in ("unknown", "wearer", "named")
        elif phrase.words[0] == "with" or phrase.kind == "comma":
            is_scenery = False
        if not is_scenery:
            yield phrase


def _without_things(phrases: list[Phrase]) -> list[Phrase]:
    """Without the colours of what the animal has with it: "a dog with a red collar", "a horse and a red barn"."""
    kept, is_added = [], False
    for index, phrase in enumerate(phrases):
        opening = " ".join(one.meaning for one in phrases[index : index + 2])
        is_added = is_added or phrase.meaning == "with" or opening in ("and a", "and an")
        rest = dropwhile(lambda one: one.kind in ("colour", "shade") or one.meaning == "and", phrases[index:])
        noun = {one.kind for one in takewhile(lambda one: one.kind not in ("joining", "comma"), rest)}
        if not (is_added and phrase.kind == "colour" and noun == {"unknown"}):
            kept.append(phrase)
        is_added = is_added and phrase.kind != "comma"
    return kept


def _lends_coat(phrases: list[Phrase], index: int) -> bool:
    """As in "a zebra's coat", "tiger stripes", "the fur of a wolf" and "spotted like a leopard"."""
    before = [phrase for phrase in phrases[:index] if phrase.meaning not in ("a", "an", "the")][-2:]
    after = [phrase for phrase in phrases[index + 1 :] if phrase.meaning != "s"][:1]
    kinds = ("coat", "pattern", "patterned")
    follows = len(before) == 2 and before[0].kind in kinds and before[1].meaning in ("of", "like")
    is_compared = any(phrase.meaning == "like" for phrase in phrases[index + 2 : index + 3])
    return follows or any(phrase.kind in kinds for phrase in after) and not is_compared


def _reading(phrases: list[Phrase]) -> Reading:
    reader = _Reader()
    for phrase in phrases:
        reader.read(phrase)
    return replace(reader.reading, coat=_with_ground(reader.said, reader.ground + reader.waiting).over(reader.named))


@dataclass
class _Reader:
    """Colours wait for a noun to take them. Those that none takes are the ground's."""

    reading: Reading = field(default_factory=Reading)
    named: Coat = field(default_factory=Coat)
    said: Coat = field(default_factory=Coat)
    """What goes over the named coats."""
    ground: list[Colour] = field(default_factory=list)
    waiting: list[Colour] = field(default_factory=list)
    size: float = 1.0
    earlier: list[Phrase] = field(default_factory=lambda: [Phrase("comma", ",", ())] * 2)

    def read(self, phrase: Phrase) -> None:
        if self._understands(phrase):
            modifier = self.earlier[-1].words if self.earlier[-1].kind in ("shade", "negation") else ()
            self.reading.used += [*modifier, *phrase.words]
        elif phrase.kind == "unknown":
            self.reading.unknown += phrase.words
        if phrase.kind == "size":
            self.size = table()["sizes"][phrase.meaning]
        elif phrase.kind not in ("colour", "shade") and phrase.meaning != "and":
            self.ground += self.waiting
            self.waiting = []
            self.size = 1.0
        if phrase.meaning not in ("a", "an", "any"):
            self.earlier.append(phrase)

    def _understands(self, phrase: Phrase) -> bool:
        last = self.earlier[-1]
        shade = SHADES[last.meaning] if last.kind == "shade" else 0.0
        match phrase.kind:
            case "pattern" | "patterned":
                self._pattern(phrase)
            case _ if last.kind == "negation":
                return False
            case "colour":
                colour = _shaded(ImageColor.getrgb(phrase.meaning), shade)
                # As in "golden brown".
                mixes = self.waiting and last.kind == "colour"
                self.waiting.append(between(self.waiting.pop(), colour, 0.6) if mixes else colour)
            case "marking":
                return self._marking(phrase.meaning)
            case "named":
                coat = named_coat(table()["named"][phrase.meaning])
                self.named = replace(coat, colour=coat.colour and _shaded(coat.colour, shade)).over(self.named)
            case "wearer":
                self.reading.wearer = phrase.meaning
            case _:
                return phrase.kind == "coat"
        return True

    def _pattern(self, phrase: Phrase) -> None:
        last = self.earlier[-1].kind
        # After a coat's name, as in "tiger stripes", the pattern is that coat's own.
        if not (last == "named" and self.named.pattern):
            self.said = replace(self.said, pattern="plain" if last == "negation" else phrase.meaning, size=self.size)
        if phrase.kind == "pattern" and self.waiting:
            self.said = replace(self.said, pattern_colours=tuple(self.waiting[-2:]))
            self.waiting = []

    def _marking(self, name: str) -> bool:
        """Legs or a tail with no colour are about the body. In "black mane and tail", the tail has one."""
        before, last = (phrase.meaning for phrase in self.earlier[-2:])
        colour = self.said.markings.get(before) if last == "and" else None
        colour = self.waiting.pop() if self.waiting else WHITE if name in MARKED_ANYWAY else colour
        if colour:
            self.said = replace(self.said, markings=self.said.markings | {name: colour})
        return bool(colour)


def _with_ground(coat: Coat, colours: list[Colour]) -> Coat:
    """Of several colours, the lightest is the ground and the others are a pattern on it."""
    if len(colours) < 2 or coat.pattern_colours:
        return replace(coat, colour=colours[0] if colours else None)
    lightest, *others = sorted(colours[:3], key=lightness, reverse=True)
    return replace(coat, colour=lightest, pattern_colours=tuple(others))


def _shaded(colour: Colour, shade: float) -> Colour:
    return between(colour, (255 * (shade > 0),) * 3, abs(shade))
