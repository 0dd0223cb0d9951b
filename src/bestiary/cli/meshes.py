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
from bestiary.cli.writing import Job, distinct_stems, write_meshes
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
    sampling: SamplingOptions = SAMPLING,
    files: OutputOptions = OUTPUT,
    setup: ModelOptions = MODEL,
) -> None:
    """Make new animals, and a PNG sheet of them."""
    numbers = animal_numbers(count, first)
    model = load_model(setup)
    generator = model.generator(seed=seed, faces=files.faces, **conditions.keywords(), **sampling.keywords())
    kinds = list(generator.request.species) or ["animal" if model.config.grid.animals else "shape"]
    _write_series(generator, numbers, " ".join([*kinds, generator.request.action]), files, [conditions.image])


def complete(
    partial: Path,
    /,
    *,
    redo: str | None = None,
    keep: Annotated[str | None, Parameter(allow_leading_hyphen=True)] = None,
    up: Up = None,
    forward: Forward = None,
    as_is: AsIs = False,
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
        redo: Of a whole animal, the part to make again: head, front, hind, legs or tail.
        keep: Of a whole animal, the box to keep: x0,y0,z0,x1,y1,z1 in its own coordinates.
    """
    numbers = animal_numbers(count, first)
    generator = load_model(setup).completer(
        partial,
        seed,
        up,
        forward,
        redo=redo,
        keep=keep,
        as_is=as_is,
        faces=files.faces,
        **conditions.keywords(),
        **sampling.keywords(),
    )
    _write_series(generator, numbers, partial.stem, files, [partial, conditions.image])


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
    """Make more animals like one that the model made, of its size and in its frame.

    Args:
        animal: Its GLB file.
        amount: From 0, that very animal, to 1, any other of its kind.
    """
    numbers = animal_numbers(count, first)
    generator = load_model(setup).varier(animal, seed, amount, faces=files.faces, **sampling.keywords())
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
    """Make the animals between two that the model made.

    Args:
        first: A GLB file.
        second: Another.
        share: How much of the second an animal has, from 0 to 1; may be repeated. By default, even steps.
    """
    shares = interpolation_shares(count, share)
    generator = load_model(setup).interpolator(first, second, shares=shares, faces=files.faces, **sampling.keywords())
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
    faces = Finish(files.faces).faces
    model = load_model(setup)
    jobs = [
        Job(stem, partial(model.reconstruct, mesh, up, forward, faces=faces, as_is=as_is))
        for mesh, stem in zip(meshes, distinct_stems(meshes), strict=True)
    ]
    write_meshes(jobs, f"{meshes[0].stem}-sheet", "reconstructions", files, meshes)


def load_model(options: ModelOptions) -> "Model":
    from bestiary.networks.hardware import reuse_freed_memory

    reuse_freed_memory()
    return bestiary.load(options.model, options.device, options.precision)


def _write_series(
    generator: "Generator", numbers: range, title: str, files: OutputOptions, inputs: Iterable[Path | None]
) -> None:
    """Numbered animals, named as in horse-run-1-000.glb by their title, seed and number."""
    for remark in generator.understood:
        print(remark)
    words = re.sub(r"\W+", "-", title.lower()).encode()[:LONGEST_TITLE].decode(errors="ignore").strip("-")
    series = f"{words}-{generator.seed}"
    digits = max(3, len(str(numbers[-1])))
    jobs = [Job(f"{series}-{number:0{digits}}", partial(generator, number)) for number in numbers]
    sheet_stem = f"{series}-from-{numbers.start}" if numbers.start else series
    write_meshes(jobs, sheet_stem, "animals", files, inputs)
