"""Bring a folder of shards up to date with its sources, making only those that are missing or stale."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from bestiary.console import say
from bestiary.data.provenance import (
    Provenance,
    companion_references,
    companions_digest,
    digest,
    stored_provenances,
)
from bestiary.data.shard import ShardSettings, make_shard
from bestiary.data.sources.animals import read_animals
from bestiary.data.sources.source import Source
from bestiary.data.workers import run_jobs
from bestiary.errors import BestiaryError
from bestiary.files import write_atomically


class Job(NamedTuple):
    source: Source
    key: str


class Outcome(NamedTuple):
    provenance: Provenance
    shards: Sequence[bytes]


class ShardBuilder:
    def __init__(
        self, folder: Path, sources: Sequence[Source], file_digests: Mapping[str, str | None], settings: ShardSettings
    ) -> None:
        self.provenances: dict[Source, Provenance] = {}
        """Of each file that could be read."""
        self.failures: dict[Source, str] = {}
        self._folder = folder
        self._sources = sources
        self._settings = settings
        self._stored = {*stored_provenances(folder)}
        self._said: set[str] = set()
        made_by = version("bestiary"), settings
        self._keys = {source: digest(made_by, _labels(source), file_digests[source.name]) for source in sources}

    def build(self) -> None:
        self._find_unchanged()
        self._run([source for source in self._sources if source not in self.provenances])
        if kept := sum(provenance in self._stored for provenance in self.provenances.values()):
            say(f"{kept} of these {len(self._sources)} files were prepared already, and are kept as they are.")

    def _find_unchanged(self) -> None:
        by_key = defaultdict(list)
        for provenance in self._stored:
            by_key[provenance.key].append(provenance)
        for source in self._sources:
            for provenance in by_key[self._keys[source]]:
                if provenance.companions_digest == companions_digest(source.path, provenance.companions):
                    self.provenances[source] = provenance

    def _run(self, sources: Sequence[Source]) -> None:
        """Each shard is written as it comes, so a run that is stopped loses little."""
        work = partial(_work, settings=self._settings)
        jobs = [Job(source, self._keys[source]) for source in sources]
        for (source, _), outcome, notes in run_jobs(work, jobs, "Preparing"):
            self._say_once(notes)
            if isinstance(outcome, BestiaryError):
                self._say_once([f"Skipped {outcome}"])
                self.failures[source] = str(outcome)
                continue
            self.provenances[source] = outcome.provenance
            for name, content in zip(outcome.provenance.shard_names(), outcome.shards, strict=True):
                write_atomically(self._folder / name, content)

    def _say_once(self, notes: Sequence[str]) -> None:
        for note in notes:
            if note not in self._said:
                self._said.add(note)
                say(note)


def _labels(source: Source) -> tuple[str | None, ...]:
    """Those that go into a shard. Captions and credits are only in the index."""
    return source.name, source.species, source.split, source.action, source.up, source.forward


def _work(job: Job, settings: ShardSettings) -> Outcome:
    path = job.source.path
    animals = read_animals(job.source, settings.as_is)
    references = companion_references(path, animals[0][1].files)
    provenance = Provenance(job.key, references, companions_digest(path, references), len(animals))
    return Outcome(provenance, [make_shard(*animal, settings, provenance) for animal in animals])
