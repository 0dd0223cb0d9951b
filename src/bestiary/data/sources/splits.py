"""Hold out whole source animals, never poses, and never one that has been trained on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from bestiary.console import say
from bestiary.data.sources.source import Source

FEWEST_TO_SPLIT = 10
# The share of the sources in val, and again in test.
HELD_OUT = 0.1


class GivenSplit(TypedDict):
    """What a dataset remembers of each file that it has ever been given."""

    name: str
    digest: str | None
    """Of the file's bytes."""
    split: str


def assign_splits(sources: Sequence[Source], earlier: Mapping[str, str] | None = None) -> list[Source]:
    """The user's splits stand, and then the `earlier` ones, by name. Only a source with neither gets a new one."""
    earlier = earlier or {}
    for source in sources:
        if source.split in ("val", "test") and earlier.get(source.name) == "train":
            say(f"{source.name} moves from train to {source.split}. A model that was trained before has seen it.")
    settled = [replace(source, split=source.split or earlier.get(source.name, "")) for source in sources]
    # A model that comes in several formats is one animal, and all its files follow any of them that has a split.
    models = {_model_of(source): source for source in sorted(settled, key=lambda source: bool(source.split))}
    held_out = {} if any(source.split for source in sources) else _hold_out([*models.values()])
    splits = {model: source.split or held_out.get(source.name, "train") for model, source in models.items()}
    return [replace(source, split=source.split or splits[_model_of(source)]) for source in settled]


def recall_splits(given: Sequence[GivenSplit], digests: Mapping[str, str | None]) -> dict[str, str]:
    """The split of each file that has had one. A file is known by its name or, once renamed, by its bytes."""
    by_name = {entry["name"]: entry for entry in given}
    moved = {entry["digest"]: entry for entry in given if entry["digest"] not in (None, digests.get(entry["name"]))}
    splits = {}
    for name, digest in digests.items():
        entry = by_name.get(name)
        if digest and (not entry or entry["digest"] != digest):
            entry = moved.get(digest, entry)
        if entry:
            splits[name] = entry["split"]
    return splits


def remember_splits(
    given: Sequence[GivenSplit], sources: Sequence[Source], digests: Mapping[str, str | None]
) -> list[GivenSplit]:
    """Files that have gone are remembered too, in case they come back."""
    gone = [entry for entry in given if entry["name"] not in digests]
    return gone + [GivenSplit(name=one.name, digest=digests[one.name], split=one.split) for one in sources]


def _model_of(source: Source) -> tuple[Path, str]:
    return source.path.parent, Path(source.name).stem


def _hold_out(sources: Sequence[Source]) -> dict[str, str]:
    """Splits for enough of the sources that have none to fill val and test, but never for a species' last one."""
    species = {source.species for source in sources}
    wanted = min(round(HELD_OUT * len(sources)), (len(sources) - len(species)) // 2)
    if len(sources) < FEWEST_TO_SPLIT:
        wanted = 0
    shuffled = sorted((source for source in sources if not source.split), key=lambda source: source.seed)
    trained = {source.species for source in sources if source.split == "train"}
    last_of_species = {source.species: source for source in shuffled if source.species not in trained}
    spare = [source.name for source in shuffled if source is not last_of_species.get(source.species)]
    filled = Counter(source.split for source in sources)
    if not (wanted or filled["val"] or filled["test"]):
        say("The set is too small to split, so all of it is for training.")
    vacancies = ["val"] * (wanted - filled["val"]) + ["test"] * (wanted - filled["test"])
    return dict(zip(spare, vacancies, strict=False))
