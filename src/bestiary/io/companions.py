"""The files that a mesh file refers to: buffers, material libraries and textures."""

import os
import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from bestiary.io.materials import Texture, open_image
from bestiary.limits import require_size

# Where downloads keep their textures, when the path in the file is one on the artist's machine.
USUAL_FOLDERS = (".", "textures", "texture", "tex", "images", "maps", "../textures")


class Companions:
    """Finds them near the mesh file. No URL is fetched, and of an absolute path only the file's name is used."""

    def __init__(self, folder: Path, within: Path | None = None) -> None:
        """`within` is a folder, such as an unpacked archive: all of it is searched, and nothing outside it."""
        self.files: list[Path] = []
        """Those that were looked for, whether found or not."""
        self.notes: list[str] = []
        """What the user should hear of: things that were missing or left out."""
        self._folder = folder
        self._within = within
        self.texture = cache(self._texture)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def read(self, reference: str) -> bytes | None:
        """The file at just that path, but for its letter case and the lean of its slashes."""
        if is_absolute(reference) or "\0" in reference:
            return None
        path: Path | None = self._folder
        for name in reference.replace("\\", "/").split("/"):
            path = path and _child(path, name)
        self.files.append(path or self._folder / reference.replace("\\", "/"))
        if not path or not path.is_file() or (self._within and not path.resolve().is_relative_to(self._within)):
            return None
        require_size(path.stat().st_size)
        return path.read_bytes()

    def search(self, reference: str) -> bytes | None:
        """The file at that path, or else one of its name in a usual place."""
        for spelling in dict.fromkeys([reference, unquote(reference)]):
            for candidate in (spelling, *(f"{folder}/{file_name(spelling)}" for folder in USUAL_FOLDERS)):
                if (content := self.read(candidate)) is not None:
                    return content
        name = file_name(unquote(reference)).casefold()
        for path in sorted(self._within.rglob("*")) if self._within else ():
            if path.name.casefold() == name:
                return self.read(os.path.relpath(path, self._folder))
        return None

    def decodable(self, content: bytes, name: str) -> Texture | None:
        if open_image(content) is None:
            self.note(f"its texture {name} is not a picture that can be read, so those colours are left out")
            return None
        return Texture(content)

    def _texture(self, reference: str) -> Texture | None:
        """None, with a note, if it is missing or unreadable: a shape is still whole without its texture."""
        name = file_name(reference)
        if (content := self.search(reference)) is None:
            self.note(f"its texture {name} is missing from its folder, so those colours are left out")
            return None
        return self.decodable(content, name)


def is_absolute(reference: str) -> bool:
    """Whether it is a URL, or a path from the root or from a drive."""
    return bool(re.match(r"[/\\]|[A-Za-z][\w+.-]*:", reference))


def file_name(reference: str) -> str:
    return re.split(r"[/\\]", reference)[-1]


def _child(folder: Path, name: str) -> Path | None:
    if os.path.exists(folder / name):  # noqa: PTH110 (unlike Path.exists, it takes a name that is too long)
        return folder / name
    return next((path for path in sorted(folder.glob("*")) if path.name.casefold() == name.casefold()), None)
