"""The commands that write meshes."""

import re
import secrets
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

import bestiary
from bestiary.cli.options import Device, Faces, Format, Forward, ModelFolder, Output, Overwrite, Precision, Up
from bestiary.console import say, track
from bestiary.errors import BestiaryError
from bestiary.files import fresh_folder, require_absent, write_atomically
from bestiary.geometry.axes import check_axes
from bestiary.presets import Sampler, Sampling

if TYPE_CHECKING:
    from PIL.Image import Image
    from trimesh import Trimesh

MOST_TILES = 48


def generate(
    *,
    count: Annotated[int, Parameter(name=["--count", "-n"])] = 1,
    seed: int | None = None,
    species: list[str] | None = None,
    action: str | None = None,
    model: ModelFolder = None,
    format: Format = "glb",
    faces: Faces = None,
    guidance: float = Sampling.guidance,
    sampler: Sampler = Sampling.sampler,
    steps: int | None = None,
    temperature: float | None = None,
    redraws: int = Sampling.redraws,
    output: Output = None,
    overwrite: Overwrite = False,
    device: Device = None,
    precision: Precision = None,
) -> None:
    """Make new animals, and a PNG sheet of them.

    Args:
        count: How many.
        seed: The same seed gives the same animals. By default a new one, which the file names show.
        species: NAME or NAME:WEIGHT; repeat it to blend. `bestiary info` lists the names.
        action: Such as stand, walk, run or graze.
        guidance: How strongly to follow the species and action. 1 is as trained.
        sampler: The UNet's sampler. dpm is DPM-Solver++(2M).
        steps: The UNet's sampling steps. By default, as few as suit the model.
        temperature: Scales the noise: lower is sounder, higher more varied. By default 0.5 with an outline, else 1.
        redraws: How many times to try again for an animal with a loose part, or a missing leg.
    """
    from bestiary.geometry.finishing import check_budget
    from bestiary.model.request import blend

    check_budget(faces)
    loaded, folder = bestiary.load(model, device, precision), output or fresh_folder("animals")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    fields = loaded.sample(count, species, action, seed, Sampling(guidance, sampler, steps, temperature, redraws))
    words = [*blend(species, loaded.species)] or ["animal" if loaded.config.grid.animals else "shape"]
    stem = re.sub(r"\W+", "-", " ".join([*words, action or ""]).lower())[:60].strip("-") + f"-{seed}"
    paths = [folder / f"{stem}-{number:0{max(3, len(str(count - 1)))}}.{format}" for number in range(count)]
    makers = (partial(loaded.mesh, values, faces) for values in fields)
    _write_all(paths, makers, folder / f"{stem}.png", overwrite)


def reconstruct(
    meshes: list[Path],
    /,
    *,
    model: ModelFolder = None,
    up: Up = None,
    forward: Forward = None,
    format: Format = "glb",
    faces: Faces = None,
    output: Output = None,
    overwrite: Overwrite = False,
    device: Device = None,
    precision: Precision = None,
) -> None:
    """Pass meshes through the autoencoder, and back into their own frame and units.

    Args:
        meshes: Mesh files.
    """
    from bestiary.geometry.finishing import check_budget

    check_axes(up, forward)
    check_budget(faces)
    loaded, folder = bestiary.load(model, device, precision), output or fresh_folder("reconstructions")
    paths: dict[str, Path] = {}
    for number, mesh in enumerate(meshes):
        stem = f"{mesh.stem}-{number}" if mesh.stem.lower() in paths else mesh.stem
        paths[stem.lower()] = folder / f"{stem}.{format}"
    makers = (partial(loaded.reconstruct, mesh, up, forward, faces=faces) for mesh in meshes)

    def stood_up(mesh: "Trimesh") -> "Trimesh":
        from bestiary.placement.frames import rotated, standing_rotation

        return rotated(mesh, standing_rotation(mesh, up, forward, loaded.config.grid.animals))

    _write_all(list(paths.values()), makers, folder / f"{meshes[0].stem}-sheet.png", overwrite, stood_up)


def _write_all(
    paths: list[Path],
    makers: Iterable[Callable[[], "Trimesh"]],
    sheet_path: Path,
    overwrite: bool,
    pictured: Callable[["Trimesh"], "Trimesh"] = lambda mesh: mesh,
) -> None:
    """One mesh that cannot be made does not stop the others."""
    from bestiary.geometry.drawing import draw, sheet
    from bestiary.geometry.writing import save

    if not overwrite:
        require_absent([*paths, sheet_path])
    tiles: list[Image] = []
    failures = 0
    for path, make in track(zip(paths, makers, strict=True), "Making meshes", len(paths)):
        try:
            mesh = make()
        except BestiaryError as error:
            say(f"Skipped {path.name}: {error}")
            failures += 1
            continue
        save(mesh, path, overwrite=overwrite)
        if len(tiles) < MOST_TILES:
            tiles.append(draw(pictured(mesh), path.stem))
    if tiles:
        write_atomically(sheet_path, sheet(tiles))
        print(f"Wrote {len(paths) - failures} of {len(paths)} meshes and {sheet_path.name} to {sheet_path.parent}")
    if failures:
        raise BestiaryError(f"{failures} of {len(paths)} meshes could not be made.")
