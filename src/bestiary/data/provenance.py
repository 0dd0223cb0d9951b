"""All that a file's shards were made from. They are kept for just as long as none of it changes."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import h5py

from bestiary.errors import BestiaryError
from bestiary.io.companions import Companions
from bestiary.limits import require_size

ATTRIBUTE = "provenance"
SHARD_PATTERN = "[0-9a-f]" * 16 + ".h5"


@dataclass(frozen=True)
class Provenance:
    key: str
    """A digest of what is known without parsing the file: its bytes, its labels and the settings."""
    companions: tuple[str, ...]
    """The buffers, materials and textures that were looked for, as paths from the file's folder."""
    companions_digest: str
    animals: int
    """How many the file holds. Each is a source with a shard of its own."""

    def shard_names(self) -> list[str]:
        return [f"{digest(self.key, self.companions_digest, number)}.h5" for number in range(self.animals)]

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Provenance":
        fields = json.loads(text)
        return cls(**fields | {"companions": tuple(fields["companions"])})


def stored_provenances(shards: Path) -> list[Provenance]:
    """Of each file whose shards are all in the folder. A shard that is damaged, or does not say, is made again."""
    found: Counter[Provenance] = Counter()
    for path in sorted(shards.glob(SHARD_PATTERN)):
        with suppress(OSError, KeyError, TypeError), h5py.File(path, locking=False) as file:
            provenance = Provenance.from_json(file.attrs[ATTRIBUTE])
            found[provenance] += path.name in provenance.shard_names()
    return [provenance for provenance, count in found.items() if count == provenance.animals]


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def file_digest(path: Path) -> str | None:
    """None if it cannot be read, which is reported when it is parsed."""
    if path.is_file():
        with suppress(OSError, BestiaryError), path.open("rb") as file:
            require_size(path.stat().st_size)
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]
    return None


def companion_references(path: Path, files: Iterable[Path]) -> tuple[str, ...]:
    """Those unpacked from an archive lie elsewhere, and count as part of the archive's own bytes."""
    near = (file.relative_to(path.parent) for file in files if file.is_relative_to(path.parent))
    return tuple(dict.fromkeys(reference.as_posix() for reference in near))


def companions_digest(path: Path, references: Sequence[str]) -> str:
    """Of what the reader would find now. A missing texture that turns up changes it, as an edited one does."""
    companions, combined = Companions(path.parent), hashlib.sha256()
    for reference in references:
        try:
            content = companions.read(reference)
        except (OSError, BestiaryError):
            content = None
        combined.update(b"missing" if content is None else hashlib.sha256(content).digest())
    return combined.hexdigest()[:16]
