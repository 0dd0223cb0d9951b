"""The commands that write meshes."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

import bestiary
from bestiary.cli.options import Count, Faces, First, Forward, Making, Seed, Setup, Steering, Up
from bestiary.console import say, track
from bestiary.errors import BestiaryError
from bestiary.files import fresh_folder, require_absent, write_atomically
from bestiary.mesh.axes import check_axes
from bestiary.presets import VARIATION

if TYPE_CHECKING:
    from PIL.Image import Image
    from trimesh import Trimesh

    from bestiary.model.generation import Generator
    from bestiary.model.model import Model

MOST_TILES = 48
STEERING, MAKING, SETUP = Steering(), Making(), Setup()


def generate(
    *,
    count: Count = 1,
    seed: Seed = None,
    first: First = 0,
    steering: Steering = STEERING,
    making: Making = MAKING,
    setup: Setup = SETUP,
) -> None:
    """Make new animals, and a PNG sheet of them."""
    model = _load(setup)
    maker = model.generator(seed=seed, **steering.options(), **making.options())
    words = [*maker.request.species] or ["animal" if model.config.grid.animals else "shape"]
    _write_numbered(maker, " ".join([*words, maker.request.action]), count, first, setup)


def complete(
    partial: Path,
    /,
    *,
    redo: str | None = None,
    keep: Annotated[str | None, Parameter(allow_leading_hyphen=True)] = None,
    up: Up = None,
    forward: Forward = None,
    count: Count = 4,
    seed: Seed = None,
    first: First = 0,
    steering: Steering = STEERING,
    making: Making = MAKING,
    setup: Setup = SETUP,
) -> None:
    """Make whole animals around a part of one, in its own frame and units.

    Args:
        partial: A mesh with something missing, or a point cloud.
        redo: Of a whole animal, the part to make again: head, front, hind, legs or tail.
        keep: Of a whole animal, the box to keep: x0,y0,z0,x1,y1,z1 in its own coordinates.
    """
    maker = _load(setup).completer(
        partial, seed, up, forward, redo=redo, keep=keep, **steering.options(), **making.options()
    )
    _write_numbered(maker, partial.stem, count, first, setup)


def vary(
    animal: Path,
    /,
    *,
    amount: float = VARIATION,
    count: Count = 4,
    seed: Seed = None,
    first: First = 0,
    making: Making = MAKING,
    setup: Setup = SETUP,
) -> None:
    """Make more animals like one that the model made.

    Args:
        animal: Its GLB file.
        amount: From 0, that very animal, to 1, any other of its kind.
    """
    _write_numbered(
        _load(setup).varier(animal, seed, amount, **making.options()), f"like {animal.stem}", count, first, setup
    )


def interpolate(
    first: Path,
    second: Path,
    /,
    *,
    count: Count = 5,
    share: list[float] | None = None,
    making: Making = MAKING,
    setup: Setup = SETUP,
) -> None:
    """Make the animals between two that the model made.

    Args:
        first: A GLB file.
        second: Another.
        share: How much of the second an animal has, from 0 to 1; may be repeated. By default, even steps.
    """
    maker = _load(setup).interpolator(first, second, count, share, **making.options())
    _write_numbered(maker, "between", len(maker.shares), 0, setup)


def reconstruct(
    meshes: list[Path], /, *, up: Up = None, forward: Forward = None, faces: Faces = None, setup: Setup = SETUP
) -> None:
    """Pass meshes through the autoencoder, and back into their own frame and units.

    Args:
        meshes: Mesh files.
    """
    from bestiary.model.generation import Finish

    check_axes(up, forward)
    model, finish, stems = _load(setup), Finish(faces), dict[str, str]()
    for number, mesh in enumerate(meshes):
        stem = f"{mesh.stem}-{number}" if mesh.stem.lower() in stems else mesh.stem
        stems[stem.lower()] = stem
    makers = [partial(model.reconstruct, mesh, up, forward, faces=finish.faces) for mesh in meshes]
    _write_all(
        [*stems.values()], makers, f"{meshes[0].stem}-sheet", setup.output or fresh_folder("reconstructions"), setup
    )


def _load(setup: Setup) -> "Model":
    from bestiary.networks.hardware import reuse_freed_memory

    reuse_freed_memory()
    return bestiary.load(setup.model, setup.device, setup.precision)


def _write_numbered(maker: "Generator", words: str, count: int, first: int, setup: Setup) -> None:
    from bestiary.model.model import numbers

    for remark in maker.understood:
        print(remark)
    stem, wanted = re.sub(r"\W+", "-", words.lower())[:60].strip("-") + f"-{maker.seed}", numbers(count, first)
    stems = [f"{stem}-{number:0{max(3, len(str(wanted[-1])))}}" for number in wanted]
    sheet_stem = f"{stem}-from-{first}" if first else stem
    _write_all(
        stems, [partial(maker, number) for number in wanted], sheet_stem, setup.output or fresh_folder("animals"), setup
    )


def _write_all(
    stems: list[str], makers: Sequence[Callable[[], "Trimesh"]], sheet_stem: str, folder: Path, setup: Setup
) -> None:
    """One mesh that cannot be made does not stop the others."""
    from bestiary.mesh.rendering import draw, sheet

    paths, sheet_path = [folder / f"{stem}.{setup.format}" for stem in stems], folder / f"{sheet_stem}.png"
    if not setup.overwrite:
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
        bestiary.save(mesh, path, overwrite=setup.overwrite)
        if len(tiles) < MOST_TILES:
            tiles.append(draw(mesh, path.stem))
    if tiles:
        write_atomically(sheet_path, sheet(tiles))
        print(f"Wrote {len(paths) - failures} of {len(paths)} meshes and {sheet_path.name} to {folder}")
    if failures:
        raise BestiaryError(f"{failures} of {len(paths)} meshes could not be made.")
