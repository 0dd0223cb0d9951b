"""Bring a folder of shards up to date with its sources, making only those that are missing or stale.

A file is read and made into shards in one job, unless it is rigged. A rigged animal borrows clips from the others,
so the first round of jobs only gathers what it has to lend, and a second round makes its shards.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from bestiary.console import say
from bestiary.data.augment.donors import MAX_DONORS, Donor
from bestiary.data.augment.poses import usable_clips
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
from bestiary.errors import BestiaryError, reading
from bestiary.files import write_atomically


class Job(NamedTuple):
    source: Source
    key: str


class Outcome(NamedTuple):
    provenance: Provenance
    shards: Sequence[bytes] = ()
    donors: Sequence[Donor] = ()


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
        self._donors: dict[Source, Sequence[Donor]] = {}
        self._said: set[str] = set()
        made_by = version("bestiary"), settings
        self._keys = {source: digest(made_by, _labels(source), file_digests[source.name]) for source in sources}

    def build(self) -> None:
        self._find_unchanged()
        self._run([source for source in self._sources if source not in self.provenances])
        self._make_borrowers()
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

    def _make_borrowers(self) -> None:
        borrowers = [one for one in self._sources if one in self.provenances and self.provenances[one].borrows]
        # Held-out animals lend nothing, so that none of their poses is trained on.
        lenders = [source for source in borrowers if source.split == "train"]
        lenders = lenders[:: 1 + len(lenders) // MAX_DONORS]
        donors_digest = digest([(self._keys[one], self.provenances[one].companions_digest) for one in lenders])
        wanted = {source: replace(self.provenances[source], donors_digest=donors_digest) for source in borrowers}
        self.provenances |= wanted
        if stale := [source for source in borrowers if wanted[source] not in self._stored]:
            self._donors = {source: self._donors[source] for source in lenders if source in self._donors}
            self._run([source for source in lenders if source not in self._donors])
            self._run(stale, [donor for source in lenders for donor in self._donors.get(source, ())], donors_digest)

    def _run(self, sources: Sequence[Source], donors: Sequence[Donor] | None = None, donors_digest: str = "") -> None:
        """One round of jobs. Each shard is written as it comes, so a run that is stopped loses little."""
        work = partial(_work, settings=self._settings, donors=donors, donors_digest=donors_digest)
        jobs = [Job(source, self._keys[source]) for source in sources]
        for (source, _), outcome, notes in run_jobs(work, jobs, "Preparing" if donors is None else "Posing"):
            self._say_once(notes)
            if isinstance(outcome, BestiaryError):
                self._say_once([f"Skipped {outcome}"])
                self.failures[source] = str(outcome)
                self.provenances.pop(source, None)
                continue
            if outcome.shards or source not in self.provenances:  # or else it was only read again to lend
                self.provenances[source] = outcome.provenance
            for name, content in zip(outcome.provenance.shard_names(), outcome.shards, strict=False):
                write_atomically(self._folder / name, content)
            # So that memory does not grow with the job. One that is dropped here and then chosen is read again.
            if outcome.donors and len(self._donors) < MAX_DONORS:
                self._donors[source] = outcome.donors

    def _say_once(self, notes: Sequence[str]) -> None:
        for note in notes:
            if note not in self._said:
                self._said.add(note)
                say(note)


def _labels(source: Source) -> tuple[str | None, ...]:
    """Those that go into a shard. Captions and credits are only in the index."""
    return source.name, source.species, source.split, source.action, source.up, source.forward


def _work(job: Job, settings: ShardSettings, donors: Sequence[Donor] | None, donors_digest: str) -> Outcome:
    """A file's shards. If it borrows and the donors are not known yet, what it has to lend instead."""
    path = job.source.path
    animals = read_animals(job.source, settings.as_is)
    references = companion_references(path, animals[0][1].files)
    with reading(path):
        rigged = any(asset.scene and usable_clips(asset.scene) for _, asset in animals)
    borrows = rigged and settings.varied and settings.poses > 1
    provenance = Provenance(
        job.key, references, companions_digest(path, references), len(animals), borrows, donors_digest
    )
    if borrows and donors is None:
        with reading(path):
            lent = [Donor.of(source, asset) for source, asset in animals if source.split == "train"]
        return Outcome(provenance, donors=[donor for donor in lent if donor])
    return Outcome(provenance, [make_shard(*animal, settings, donors or (), provenance) for animal in animals])
