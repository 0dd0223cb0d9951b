"""How an animal is to be downloaded, and what its file is then called."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bestiary.errors import BestiaryError, require_known
from bestiary.model.options import RIGGED_FACES, RIGGED_TEXTURE

FORMATS = ("glb", "obj", "ply", "stl", "3mf")
LONGEST_TITLE = 50  # characters


@dataclass(frozen=True)
class Export:
    format: str = "glb"
    rig: bool = False
    base: bool = False
    faces: int | None = None
    millimetres: float | None = None
    texture: int | None = None

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "Export":
        """From a URL's query, where an empty value is one left open."""
        try:
            export = cls(
                format=query.get("format") or "glb",
                rig=bool(query.get("rig")),
                base=bool(query.get("base")),
                faces=int(query["faces"]) if query.get("faces") else None,
                millimetres=float(query["millimetres"]) if query.get("millimetres") else None,
                texture=int(query["texture"]) if query.get("texture") else None,
            )
        except ValueError:
            raise BestiaryError("The faces and the texture must be whole numbers, and the size a number.") from None
        require_known("format", export.format, FORMATS)
        if (export.rig or export.texture) and (export.format != "glb" or export.base):
            raise BestiaryError("A rigged or textured animal is a GLB file, and has no base.")
        return export

    def keywords(self) -> dict[str, Any]:
        """As the model's methods take them."""
        keywords = {"faces": RIGGED_FACES, "texture": RIGGED_TEXTURE} if self.rig else {}
        given = {"faces": self.faces, "texture": self.texture, "size": self.size}
        return keywords | {name: value for name, value in given.items() if value is not None}

    @property
    def size(self) -> float | None:
        """glTF is in metres. The other formats are read as millimetres."""
        return self.millimetres / 1000 if self.millimetres and self.format == "glb" else self.millimetres

    def file_name(self, label: str, key: str) -> str:
        """Any two files that differ have different names."""
        words = [
            re.sub(r"\W+", "-", label.lower())[:LONGEST_TITLE].strip("-"),
            key[:6],
            self.rig and "rigged",
            self.millimetres and f"{self.millimetres:.10g}mm",
            self.faces and f"{self.faces}faces",
            self.texture and f"{self.texture}px",
            self.base and "on-base",
        ]
        return f"{'-'.join(word for word in words if word)}.{self.format}"
