"""Rebuild the list of English nouns that name an animal, or may, from WordNet 3.0.

Usage: python tools/list_animal_nouns.py WORDNET

WORDNET is the folder with data.noun and index.noun. Debian's wordnet-base puts it at /usr/share/wordnet.
"""

import json
import re
import sys
from pathlib import Path

from bestiary.data.text.lexicon import entry, lexicon, words_of
from bestiary.data.text.nouns import NOUNS

# Synsets, by their numbers in WordNet 3.0.
ANIMAL = "00015388"
VERTEBRATE = "01471682"
DOMESTIC_ANIMAL = "01317541"
FISH = "02512053"
HOMINID = "02471762"
PERSON = "00007846"
IMAGINARY_BEING = "09483738"
PRONOUNS = {"something", "thing", "it"}


def entries(path: Path) -> list[str]:
    """The lines after the licence, which is indented."""
    return [line for line in path.read_text().splitlines() if not line.startswith(" ")]


def licence(path: Path) -> str:
    return " ".join(word for line in path.read_text().splitlines() if line.startswith(" ") for word in line.split()[1:])


def senses(index: Path) -> dict[str, list[str]]:
    """Each word's synsets, the commonest first."""
    return {" ".join(words_of(line.split()[0])): re.findall(r"\b\d{8}\b", line) for line in entries(index)}


def agent_noun(verb: str) -> str:
    """A grazer, a burrower, a trotter."""
    doubled = re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", verb)
    return verb.removesuffix("e") + (verb[-1] if doubled else "") + "er"


def classify(wordnet: Path) -> tuple[set[str], set[str]]:
    """The nouns that first call an animal to mind, and those that can stand for one."""
    hyponyms = {line[:8]: re.findall(r"~ (\d{8}) n", line) for line in entries(wordnet / "data.noun")}

    def kinds_of(*synsets: str) -> set[str]:
        return set(synsets).union(*(kinds_of(*hyponyms[synset]) for synset in synsets))

    nouns, adjectives = senses(wordnet / "index.noun"), senses(wordnet / "index.adj")
    animals = kinds_of(ANIMAL) - kinds_of(HOMINID)
    # Fish are more often food, and insects lend their names to much else.
    land_animals = (kinds_of(VERTEBRATE, DOMESTIC_ANIMAL) | {ANIMAL}) & animals - kinds_of(FISH)
    beings = kinds_of(PERSON, IMAGINARY_BEING)

    sure = {noun for noun, synsets in nouns.items() if synsets[0] in land_animals and noun not in adjectives}
    possible = set(PRONOUNS)
    for noun, synsets in nouns.items():
        if noun in adjectives:
            # Grey and chestnut are horses, and blue is a butterfly, but seldom.
            can_name_animal = not animals.isdisjoint(synsets[:2])
        else:
            can_name_animal = synsets[0] in beings or not animals.isdisjoint(synsets)
        if can_name_animal:
            possible.add(noun)
    # WordNet lacks most of the nouns that a verb can make.
    possible |= {agent_noun(verb) for verb in senses(wordnet / "index.verb") if verb.isalpha()} - nouns.keys()
    # A computer mouse is no mouse, but a fat cat can be a cat.
    names = sure | {word for name in lexicon()["species"] for word in (name, *entry(name).names, *entry(name).others)}
    possible |= {noun for noun in nouns if " " in noun and not names.isdisjoint(noun.split())}
    return sure, possible - sure


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    sure, possible = classify(folder)
    content = {"licence": licence(folder / "data.noun"), "sure": sorted(sure), "possible": sorted(possible)}
    NOUNS.write_text(json.dumps(content, indent=0) + "\n")
