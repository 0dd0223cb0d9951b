"""A folder of files that stays within a size, by dropping those that were used longest ago."""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from bestiary.files import write_atomically

KEY_LENGTH = 12  # hexadecimal digits
OWN_FILE = re.compile(rf"([0-9a-f]{{{KEY_LENGTH}}})\.[\w.]+")


class Store:
    """Files are named KEY.SUFFIX, and those of one key go together. Any other file in the folder is left alone.

    Nothing is held in memory, so that several studios can share the folder.
    """

    def __init__(self, folder: Path, most_keys: int, most_bytes: int) -> None:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        self.folder = folder
        self.most_keys = most_keys
        self.most_bytes = most_bytes

    def find(self, key: str, suffix: str) -> Path | None:
        path = self.folder / f"{key}{suffix}"
        return path if OWN_FILE.fullmatch(f"{key}{suffix}") and path.is_file() else None

    def write(self, key: str, suffix: str, content: bytes) -> Path:
        path = self.folder / f"{key}{suffix}"
        write_atomically(path, content)
        return path

    def keys(self, suffix: str) -> list[str]:
        """Of the files with that suffix, the newest first."""
        files = [(changed, name) for name, changed, _ in self._files() if name[KEY_LENGTH:] == suffix]
        return [name[:KEY_LENGTH] for _, name in sorted(files, reverse=True)]

    def remove(self, key: str) -> None:
        for path in self.folder.glob(f"{key}.*"):
            if OWN_FILE.fullmatch(path.name):
                path.unlink(missing_ok=True)

    def trim(self) -> None:
        """The key that was used last always stays."""
        sizes: dict[str, int] = defaultdict(int)
        for name, _, size in sorted(self._files(), key=lambda file: file[1], reverse=True):
            sizes[name[:KEY_LENGTH]] += size
        total = 0
        for newer, (key, size) in enumerate(sizes.items()):
            total += size
            if newer and (newer >= self.most_keys or total > self.most_bytes):
                self.remove(key)

    def _files(self) -> list[tuple[str, int, int]]:
        """Each one's name, time and size. One that is removed meanwhile is left out."""
        files = []
        for path in self.folder.glob("*"):
            with suppress(FileNotFoundError):
                if OWN_FILE.fullmatch(path.name):
                    status = path.stat()
                    files.append((path.name, status.st_mtime_ns, status.st_size))
        return files
