"""Make a dataset. Photos among its sources need a model, which the code for datasets knows nothing of."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from trimesh import Trimesh

from bestiary.data.dataset import Dataset
from bestiary.data.preparation import prepare_dataset
from bestiary.data.sources.source import Source
from bestiary.errors import BestiaryError
from bestiary.files import PathLike

if TYPE_CHECKING:
    from bestiary.model.model import Model


def prepare(
    sources: PathLike | Sequence[PathLike],
    output: PathLike,
    *,
    poses: int | None = None,
    preset: str = "animals",
    up: str | None = None,
    forward: str | None = None,
    as_is: bool = False,
    seed: int = 0,
) -> Dataset:
    """Turn meshes, photos, folders and manifests into a dataset. Files that cannot be used are in its `failures`.

    Floors, specks and invisible parts are left out, and each animal in a file is a source of its own, unless `as_is`.
    """
    return prepare_dataset(sources, output, poses, preset, up, forward, as_is, seed, _fitted)


def _fitted(photo: Source) -> Trimesh:
    fit = _bundled().fit(photo.path, photo.species)
    if fit.is_poor:
        raise BestiaryError(fit.complaint)
    return fit.standing


@cache
def _bundled() -> "Model":
    # Imported here so that a dataset of meshes never waits for the networks.
    from bestiary.loading import load

    return load()
