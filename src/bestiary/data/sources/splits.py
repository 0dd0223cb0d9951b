"""Hold out whole source animals, never poses."""

from dataclasses import replace
from zlib import crc32

from bestiary.console import say
from bestiary.data.sources.source import Source

FEWEST_TO_SPLIT = 10
HELD_OUT = 0.1


def assign_splits(sources: list[Source]) -> list[Source]:
    """Given splits stand. Otherwise a tenth each goes to val and test, but never a species' last source."""
    if any(source.split for source in sources):
        return [replace(source, split=source.split or "train") for source in sources]
    shuffled = sorted(sources, key=lambda source: crc32(source.name.partition("/")[2].encode(errors="replace")))
    last_of_species = {source.species: source for source in shuffled}
    spare = [source.name for source in shuffled if source is not last_of_species[source.species]]
    count = min(round(HELD_OUT * len(sources)), len(spare) // 2) if len(sources) >= FEWEST_TO_SPLIT else 0
    if not count:
        say("The set is too small to split, so all of it is for training.")
    held_out = dict.fromkeys(spare[:count], "val") | dict.fromkeys(spare[count : 2 * count], "test")
    return [replace(source, split=held_out.get(source.name, "train")) for source in sources]
