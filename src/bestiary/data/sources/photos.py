"""Photos as sources. Each is fitted once, and its mesh is kept in the dataset's folder."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from trimesh import Trimesh

from bestiary.console import say, track
from bestiary.data.provenance import digest
from bestiary.data.sources.source import Source
from bestiary.errors import BestiaryError
from bestiary.io.writer import save

FitPhoto = Callable[[Source], Trimesh]
"""From a photo to its animal, standing upright. It raises an error where there is none, or the fit is poor."""

FITS = "fits"
PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".heic", ".heif", ".bmp", ".tif", ".tiff")
MASK_ENDINGS = (".mask", "_mask", "-mask")
NOT_PHOTOS = ("tex", "map", "material", "preview", "thumb")  # how folders of other pictures are named


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in PHOTO_SUFFIXES


def photos_among(pictures: Sequence[Path], models: Collection[Path], top: Path) -> list[Path]:
    """Of the pictures under a folder, those that are no masks, and no textures or previews of its 3D files.

    Those may lie anywhere in the same subfolder of `top` as a 3D file, or in one that is named for them.
    """

    def subfolder(path: Path) -> str:
        return next(iter(path.relative_to(top).parts[:-1]), "")

    taken = {subfolder(model) for model in models if model.is_relative_to(top)}

    def goes_with_models(path: Path) -> bool:
        name = subfolder(path)
        return bool(models) and (not name or name in taken or "" in taken or name.lower().startswith(NOT_PHOTOS))

    return [path for path in pictures if not (path.stem.lower().endswith(MASK_ENDINGS) or goes_with_models(path))]


def with_photos_fitted(
    sources: Sequence[Source], digests: Mapping[str, str | None], dataset: Path, fit: FitPhoto | None
) -> tuple[list[Source], list[str]]:
    """The sources with each photo's mesh in its place, and why each other photo is left out."""
    fitted, failures = {}, []
    for photo in track([source for source in sources if is_photo(source.path)], "Fitting photos"):
        path = dataset / FITS / digest(digests[photo.name], photo.species) / "standing.glb"
        try:
            if fit is None:
                raise BestiaryError(f"{photo.path}: only a dataset of animals takes photos.")
            if not path.exists():
                save(fit(photo), path)
        except BestiaryError as error:
            say(f"Skipped {error}")
            failures.append(str(error))
        else:
            fitted[photo] = replace(photo, path=path, up="+y", forward="+z")
    return [fitted.get(one, one) for one in sources if one in fitted or not is_photo(one.path)], failures
