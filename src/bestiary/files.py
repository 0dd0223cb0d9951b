"""Writing that never leaves half a file, and JSON that carries a format version."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from bestiary.errors import BestiaryError, reading

PathLike = str | os.PathLike[str]
# Ends the name of a hidden file that is still being written.
UNFINISHED = ".unfinished"


def as_paths(paths: PathLike | Iterable[PathLike]) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the path's place only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}{UNFINISHED}")
    try:
        yield draft
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def write_json(path: Path, content: dict[str, Any]) -> None:
    write_atomically(path, json.dumps(content, indent=1).encode() + b"\n")


def read_json(path: Path, newest_format: int) -> dict[str, Any]:
    with reading(path):
        content: dict[str, Any] = json.loads(path.read_bytes())
        if content["format"] > newest_format:
            raise BestiaryError(f"format {content['format']} needs a newer release of Bestiary")
    return content


def require_vacant(folder: Path) -> None:
    """It must not exist, or hold only hidden files."""
    if folder.exists() and (folder.is_file() or any(not path.name.startswith(".") for path in folder.iterdir())):
        raise BestiaryError(f"{folder} already exists and holds other work. Choose another output folder.")


def require_absent(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.parent.is_file():
            raise BestiaryError(f"{path.parent} already exists and is a file, not a folder.")
        if path.exists():
            raise BestiaryError(f"{path} already exists. Choose another folder, or replace it with --overwrite.")


def fresh_folder(name: str) -> Path:
    """The first of `name`, `name-2` and so on that does not exist."""
    candidates = (Path(name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(path for path in candidates if not path.exists())
