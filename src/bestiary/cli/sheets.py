"""The pictures that a command writes beside its meshes: a sheet of them and, if they are rigged, a film."""

from pathlib import Path
from typing import TYPE_CHECKING

from PIL.Image import Image
from trimesh import Trimesh

from bestiary.files import write_atomically
from bestiary.mesh.rendering import draw, sheet

if TYPE_CHECKING:
    from bestiary.rigging.animal import Animal

MAX_TILES = 48  # Meshes on the sheet.
MAX_FILMS = 12  # Animals in the film.


class Sheets:
    def __init__(self, folder: Path, stem: str, rigged: bool, clip: str) -> None:
        """`clip` is the one to film. An animal that lacks it shows its first."""
        self.picture_path = folder / f"{stem}.png"
        self.film_path = folder / f"{stem}.gif"
        self.paths = [self.picture_path, self.film_path] if rigged else [self.picture_path]
        self.clip = clip
        self.tiles: list[Image] = []
        self.films: list[list[Image]] = []

    def add(self, made: "Trimesh | Animal", label: str) -> None:
        if len(self.tiles) >= MAX_TILES:
            return
        if isinstance(made, Trimesh):
            self.tiles.append(draw(made, label))
            return
        # Imported here, as below, so that static meshes never wait for Numba.
        from bestiary.rigging.preview import film, portrait

        self.tiles.append(portrait(made, label))
        if len(self.films) < MAX_FILMS:
            self.films.append(film(made, self.clip if self.clip in made.clips else next(iter(made.clips)), label))

    def write(self) -> None:
        write_atomically(self.picture_path, sheet(self.tiles))
        if self.films:
            from bestiary.rigging.preview import gif

            write_atomically(self.film_path, gif(self.films))
