"""The one reader: any supported file, or a mesh or point cloud in memory, as an `Asset`."""

import os
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from trimesh import PointCloud, Scene, Trimesh

from bestiary.console import say
from bestiary.errors import BestiaryError, reading
from bestiary.io.colours import ColourLookup, colour_lookup
from bestiary.io.companions import Companions
from bestiary.io.formats import parse
from bestiary.io.from_trimesh import scene_surfaces, surface_of
from bestiary.io.gltf.scene import GltfScene
from bestiary.io.gltf.writer import NOTE, name_of
from bestiary.io.materials import Json
from bestiary.io.surfaced_mesh import surfaces_of
from bestiary.io.surfaces import Surface, joined
from bestiary.io.visibility import Visibility, hidden_part
from bestiary.mesh.triangles import checked, face_areas


@dataclass(frozen=True, eq=False)
class Asset:
    """The triangles or, if it has none, the points of a file, at rest and in the file's own coordinates."""

    name: str
    """The file's stem."""
    label: str
    """What a message calls it: the file's path, or "The mesh"."""
    surfaces: list[Surface]
    scene: GltfScene | None = None
    """Of a glTF file: the same surfaces, with the skins and clips that pose them."""
    extras: Json = field(default_factory=dict)
    """Of a generated animal: what it was made from."""
    files: tuple[Path, ...] = ()
    """The buffers, material libraries and textures that were looked for, whether found or not."""

    @cached_property
    def mesh(self) -> Trimesh | None:
        """Every surface's triangles in turn, but for those of no area. None for a cloud."""
        return None if self.is_cloud else checked(*joined(self.surfaces))

    @cached_property
    def points(self) -> np.ndarray | None:
        """None for a mesh."""
        return np.concatenate([surface.vertices for surface in self.surfaces]) if self.is_cloud else None

    @property
    def is_cloud(self) -> bool:
        return not len(self.surfaces[0].faces)

    def require_mesh(self) -> Trimesh:
        if self.mesh is None:
            raise BestiaryError(f"{self.label}: it has no triangles, only points")
        return self.mesh

    def colours(self, random: np.random.Generator) -> ColourLookup | None:
        """A function from points on the asset to sRGB bytes. None if it is one plain grey all over."""
        lookup = colour_lookup(self.surfaces, random)
        if any((texture := surface.material.texture) and texture.texels is None for surface in self.surfaces):
            say(f"{self.label}: one of its textures is damaged or truncated, so those colours are left out.")
        return lookup

    @cached_property
    def visibility(self) -> Visibility:
        """Which of `mesh.faces` or `points` a game would draw. If that is none, the file cannot mean it: all count."""
        parts = [hidden_part(surface) for surface in self.surfaces]
        hidden = {}
        for reason in dict.fromkeys(reason for reason, mask in parts if mask.any()):
            rows = np.concatenate([mask & (own == reason) for own, mask in parts])[self._counted]
            if rows.any():
                hidden[reason] = rows
        mask = np.ones(np.count_nonzero(self._counted), bool)
        for rows in hidden.values():
            mask &= ~rows
        return Visibility(mask, hidden) if mask.any() else Visibility(~mask, {})

    def select(self, mask: np.ndarray) -> "Asset":
        """With only some of `mesh.faces` or `points`, in the same order. Its surfaces and scene are cut down too."""
        if mask.all():
            return self
        if not mask.any():
            raise BestiaryError(f"{self.label}: nothing of it is left")
        rows = np.zeros(len(self._counted), bool)
        rows[self._counted] = mask
        masks = np.split(rows, np.cumsum([len(one.faces) or len(one.vertices) for one in self.surfaces])[:-1])
        surfaces = [surface.select(own) for surface, own in zip(self.surfaces, masks, strict=True) if own.any()]
        return replace(
            self, surfaces=surfaces, scene=None if self.is_cloud else self.scene and self.scene.select(masks)
        )

    @cached_property
    def _counted(self) -> np.ndarray:
        """For each face or point of the surfaces, whether `mesh` or `points` has it."""
        total = sum(len(surface.faces) or len(surface.vertices) for surface in self.surfaces)
        if self.mesh is None or len(self.mesh.faces) == total:
            return np.ones(total, bool)
        return face_areas(*joined(self.surfaces)) > 0


def read_asset(source: Any, *, label: str = "", confined: bool = False) -> Asset:
    """From a path, a trimesh mesh, scene or point cloud, an array of points, or an `Asset`.

    `label` is what messages call it. A `confined` file, such as an upload, refers to nothing outside its folder.
    """
    if isinstance(source, Asset):
        return source
    is_file = isinstance(source, str | os.PathLike)
    label = label or (os.fspath(source) if is_file else "The mesh" if _has_faces(source) else "The point cloud")
    with reading(label):
        asset, notes = _from_file(Path(source), label, confined) if is_file else (_from_memory(source, label), [])
        # Built now, so that a fault in the triangles is reported with the file's name.
        _ = asset.mesh
    for note in notes:
        say(f"{label}: {note}.")
    return asset


def _from_file(path: Path, label: str, confined: bool) -> tuple[Asset, list[str]]:
    companions = Companions(path.parent, within=path.parent.resolve() if confined else None)
    surfaces, scene = parse(path, companions)
    triangles = [surface for surface in surfaces if len(surface.faces)]
    extras = {key: value for key, value in scene.extras.items() if key == NOTE} if scene else {}
    asset = Asset(
        path.stem, label, triangles or _finite_points(surfaces), scene, extras, tuple(dict.fromkeys(companions.files))
    )
    return asset, companions.notes


def _from_memory(source: Any, label: str) -> Asset:
    if isinstance(source, Trimesh):
        surfaces = surfaces_of(source)
    elif isinstance(source, PointCloud):
        surfaces = [surface_of(source)]
    elif _has_faces(source):
        surfaces = scene_surfaces(source if isinstance(source, Scene) else Scene(source))
    else:
        surfaces = [Surface(_as_points(source))]
    metadata = getattr(source, "metadata", {})
    triangles = [surface for surface in surfaces if len(surface.faces)]
    extras = {NOTE: metadata[NOTE]} if NOTE in metadata else {}
    return Asset(name_of(metadata) or "shape", label, triangles or _finite_points(surfaces), extras=extras)


def _has_faces(source: Any) -> bool:
    parts = source.values() if isinstance(source, dict) else source if isinstance(source, list | tuple) else [source]
    return any(isinstance(part, Trimesh | Scene) for part in parts)


def _as_points(source: Any) -> np.ndarray:
    try:
        points = np.asarray(source, float)
    except (TypeError, ValueError):
        raise BestiaryError("it is not a path, a mesh or an array of points") from None
    if points.ndim != 2 or points.shape[1] < 3:
        raise BestiaryError(f"it must be rows of x, y and z, not an array of shape {points.shape}")
    return points[:, :3]


def _finite_points(clouds: list[Surface]) -> list[Surface]:
    """Scanners write NaN where a ray hit nothing."""
    clouds = [cloud.select(np.isfinite(cloud.vertices).all(axis=1)) for cloud in clouds]
    if not any(len(cloud.vertices) for cloud in clouds):
        raise BestiaryError("it has no triangles and no points")
    return [cloud for cloud in clouds if len(cloud.vertices)]
