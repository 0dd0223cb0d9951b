"""The command that makes the very animal of a photo."""

import io
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from bestiary.cli.meshes import MODEL, OUTPUT, load_for
from bestiary.cli.options import ModelOptions, OutputOptions
from bestiary.cli.writing import Job, distinct_stems, write_meshes
from bestiary.errors import BestiaryError
from bestiary.files import fresh_folder, write_atomically, write_json
from bestiary.model.options import Finish

if TYPE_CHECKING:
    from trimesh import Trimesh

    from bestiary.rigging.animal import Animal


def fit(
    photos: list[Path],
    /,
    *,
    species: str | None = None,
    box: Annotated[str | None, Parameter(allow_leading_hyphen=True)] = None,
    mask: Path | None = None,
    size: float | None = None,
    files: OutputOptions = OUTPUT,
    setup: ModelOptions = MODEL,
) -> None:
    """Make the animal in each photo, in its pose and its coat, with the camera and keypoints as JSON.

    Args:
        photos: Pictures of four-legged animals.
        species: What it is. Found if not given.
        box: Where it is, as x0,y0,x1,y1 in pixels from the top left corner. Found if not given.
        mask: A picture in which it is white and the rest is black. Made if not given.
        size: The longest side. By default a typical one in metres.
    """
    # Checked here, so that a bad option is one error and not one for each photo.
    finish: dict[str, Any] = files.keywords(colour=True) | {"size": size}
    Finish(**finish)
    corners = None if box is None else _corners(box)
    if mask and len(photos) > 1:
        raise BestiaryError("A mask belongs to one photo. Give only that photo with --mask.")
    model = load_for(setup, files)
    folder = files.output or fresh_folder("fitted")

    def make(photo: Path, record: Path, overlay: Path) -> "Trimesh | Animal":
        fitted = model.fit(photo, species, corners, mask, **finish)
        print(*fitted.remarks, f"{photo} is fitted as: {fitted.species}.", sep="\n")
        made = fitted.rigged() if files.rig else fitted.mesh
        fitted.overlay().save(png := io.BytesIO(), "PNG", compress_level=3)
        write_atomically(overlay, png.getvalue())
        write_json(record, fitted.describe())
        return made

    jobs = []
    for photo, stem in zip(photos, distinct_stems(photos), strict=True):
        others = folder / f"{stem}.json", folder / f"{stem}-overlay.png"
        jobs.append(Job(stem, partial(make, photo, *others), other_paths=others))
    write_meshes(jobs, f"{photos[0].stem}-sheet", "fitted", replace(files, output=folder), [*photos, mask])


def _corners(text: str) -> list[float]:
    try:
        left, top, right, bottom = map(float, re.split(r"[,;\s]+", text.strip("[]() ")))
    except ValueError:
        raise BestiaryError(f"Write --box as x0,y0,x1,y1 in pixels, as in 40,25,610,480, not '{text}'.") from None
    return [left, top, right, bottom]
