"""The commands that write meshes."""

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

import bestiary
from bestiary.cli.options import (
    AsIs,
    ConditionOptions,
    Count,
    First,
    Forward,
    ModelOptions,
    OutputOptions,
    SamplingOptions,
    Seed,
    Up,
)
from bestiary.cli.startup import starting
from bestiary.cli.writing import Job, distinct_stems, write_meshes
from bestiary.errors import BestiaryError
from bestiary.mesh.axes import check_axes
from bestiary.model.options import VARIATION, Finish, animal_numbers, interpolation_shares

if TYPE_CHECKING:
    from bestiary.model.generation import Generator
    from bestiary.model.model import Model

LONGEST_TITLE = 60  # Bytes of a file's name that say what it shows.

CONDITIONS = ConditionOptions()
SAMPLING = SamplingOptions()
OUTPUT = OutputOptions()
MODEL = ModelOptions()


def generate(
    *,
    count: Count = 1,
    seed: Seed = None,
    first: First = 0,
    conditions: ConditionOptions = CONDITIONS,
    age: Annotated[float | None, Parameter(group="What to make")] = None,
    build: Annotated[list[str] | None, Parameter(group="What to make")] = None,
    sampling: SamplingOptions = SAMPLING,
    files: OutputOptions = OUTPUT,
    setup: ModelOptions = MODEL,
) -> None:
    """Make new animals, and a PNG sheet of them.

    Args:
        age: From 0, newborn, to 1, adult.
        build: PART:FACTOR, as in legs:1.2, for legs, neck, head, trunk, girth or tail; may be repeated.
    """
    numbers = animal_numbers(count, first)
    model = load_for(setup, files)
    generator = model.generator(
        seed=seed,
        age=age,
        build=build,
        **files.keywords(sampling.colour),
        **conditions.keywords(),
        **sampling.keywords(),
    )
    kinds = list(generator.request.kinds or generator.request.species) or [
        "animal" if model.config.grid.animals else "shape"
    ]
    action = generator.request.action
    # A clip shows the action, so it does not matter whether the model has seen this species do it.
    remarks = (generator.standing() if files.rig else generator).understood
    _write_series(generator, numbers, " ".join([*kinds, action]), files, [*conditions.pictures], remarks)


def complete(
    partial: Path,
    /,
    *,
    redo: str | None = None,
    keep: Annotated[str | None, Parameter(allow_leading_hyphen=True)] = None,
    up: Up = None,
    forward: Forward = None,
    as_is: AsIs = False,
    remesh: Annotated[bool, Parameter(negative=())] = False,
    count: Count = 4,
    seed: Seed = None,
    first: First = 0,
    conditions: ConditionOptions = CONDITIONS,
    sampling: SamplingOptions = SAMPLING,
    files: OutputOptions = OUTPUT,
    setup: ModelOptions = MODEL,
) -> None:
    """Make whole animals around a part of one, in its own frame and units.

    Args:
        partial: A mesh with something missing, or a point cloud.
        redo: Of a whole animal, the part to make again: head, front, hind, legs, tail, or one leg, such as
            front-left-leg.
        keep: Of a whole animal, the box to keep: x0,y0,z0,x1,y1,z1 in its own coordinates.
        remesh: Write one closed surface, painted afresh, in place of the input's own triangles with a graft.
    """
    numbers = animal_numbers(count, first)
    generator = load_for(setup, files).completer(
        partial,
        seed,
        up,
        forward,
        redo=redo,
        keep=keep,
        as_is=as_is,
        remesh=remesh,
        **files.keywords(sampling.colour),
        **conditions.keywords(),
        **sampling.keywords(),
    )
    # One at a time, as each may hold a scan of millions of faces.
    _write_series(generator, numbers, partial.stem, files, [partial, *conditions.pictures], overlap=False)


def vary(
    animal: Path,
    /,
    *,
    amount: float = VARIATION,
    count: Count = 4,
    seed: Seed = None,
    first: First = 0,
    sampling: SamplingOptions = SAMPLING,
    files: OutputOptions = OUTPUT,
    setup: ModelOptions = MODEL,
) -> None:
    """Make more animals like a given one, of its size and in its frame.

    Args:
        animal: A four-legged mesh, or a GLB file that the model made.
        amount: From 0, that very animal, to 1, any other of its kind.
    """
    numbers = animal_numbers(count, first)
    generator = load_for(setup, files).varier(
        animal, seed, amount, **files.keywords(sampling.colour), **sampling.keywords()
    )
    _write_series(generator, numbers, f"like {animal.stem}", files, [animal])


def interpolate(
    first: Path,
    second: Path,
    /,
    *,
    count: Count = 5,
    share: list[float] | None = None,
    sampling: SamplingOptions = SAMPLING,
    files: OutputOptions = OUTPUT,
    setup: ModelOptions = MODEL,
) -> None:
    """Make the animals between two given ones.

    Args:
        first: A four-legged mesh, or a GLB file that the model made.
        second: Another.
        share: How much of the second an animal has, from 0 to 1; may be repeated. By default, even steps.
    """
    shares = interpolation_shares(count, share)
    generator = load_for(setup, files).interpolator(
        first, second, shares=shares, **files.keywords(sampling.colour), **sampling.keywords()
    )
    _write_series(generator, range(len(shares)), "between", files, [first, second])


def reconstruct(
    meshes: list[Path],
    /,
    *,
    up: Up = None,
    forward: Forward = None,
    as_is: AsIs = False,
    files: OutputOptions = OUTPUT,
    setup: ModelOptions = MODEL,
) -> None:
    """Pass meshes through the autoencoder, and back into their own frame and units.

    Args:
        meshes: Mesh files.
    """
    # Checked here, so that a bad option is one error and not one for each mesh.
    check_axes(up, forward)
    if files.texture is not None:
        raise BestiaryError("A reconstruction has no colour. Leave out --texture.")
    faces = Finish(files.face_budget).faces
    model = load_for(setup, files)
    jobs = [
        Job(stem, partial(model.reconstruct, mesh, up, forward, faces=faces, as_is=as_is))
        for mesh, stem in zip(meshes, distinct_stems(meshes), strict=True)
    ]
    write_meshes(jobs, f"{meshes[0].stem}-sheet", "reconstructions", files, meshes)


def load_for(setup: ModelOptions, files: OutputOptions) -> "Model":
    """The model, if it can make such files."""
    if files.rig and files.format != "glb":
        raise BestiaryError(f"Only GLB files hold a rig. Leave out either --rig or --format {files.format}.")
    if files.rig and files.base:
        raise BestiaryError("An animal on a base cannot walk. Leave out either --rig or --base.")
    if files.texture is not None and files.format not in ("glb", "obj"):
        raise BestiaryError(f"Only GLB and OBJ hold a texture. Leave out either --texture or --format {files.format}.")
    with starting():
        from bestiary.networks.hardware import reuse_freed_memory

        reuse_freed_memory()
        model = bestiary.load(setup.model, setup.device, setup.precision)
    if files.rig and not model.config.grid.animals:
        raise BestiaryError("Only animals can be rigged, and this is a model of objects. Leave out --rig.")
    return model


def _write_series(
    generator: "Generator",
    numbers: range,
    title: str,
    files: OutputOptions,
    inputs: Iterable[Path | None],
    remarks: list[str] | None = None,
    overlap: bool = True,
) -> None:
    """Numbered animals, named as in horse-run-1-000.glb by their title, seed and number."""
    for remark in generator.understood if remarks is None else remarks:
        print(remark)
    words = re.sub(r"\W+", "-", title.lower()).encode()[:LONGEST_TITLE].decode(errors="ignore").strip("-")
    series = f"{words}-{generator.seed}"
    digits = max(3, len(str(numbers[-1])))
    make = generator.rigged if files.rig else generator
    jobs = [Job(f"{series}-{number:0{digits}}", partial(make, number)) for number in numbers]
    sheet_stem = f"{series}-from-{numbers.start}" if numbers.start else series
    write_meshes(jobs, sheet_stem, "animals", files, inputs, generator.request.action, overlap)
