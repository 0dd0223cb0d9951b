"""What there is of a user's mesh: its own triangles, welded, each still tied to its place in the file."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from trimesh import Trimesh

from bestiary.io.asset import Asset
from bestiary.io.colours import ColourLookup, colour_lookup
from bestiary.io.surfaces import Surface
from bestiary.mesh.clipping import clipped, in_box
from bestiary.mesh.topology import are_proper, compacted, welded


@dataclass(frozen=True)
class Remnant:
    asset: Asset
    vertices: np.ndarray
    faces: np.ndarray
    sources: np.ndarray
    """For each face, the one that it is a piece of, counted through the asset's surfaces in turn."""

    @classmethod
    def of(cls, asset: Asset, box: np.ndarray | None = None) -> "Remnant":
        """Nothing outside the box has any effect on the result, and nor has the order of the faces."""
        starts = np.cumsum([0, *(len(surface.vertices) for surface in asset.surfaces)])
        faces = np.concatenate([one.faces + start for one, start in zip(asset.surfaces, starts, strict=False)])
        vertices = np.concatenate([surface.vertices for surface in asset.surfaces], dtype=float)
        sources = np.arange(len(faces))
        if box is not None:
            order = np.lexsort(faces.T)
            vertices, faces, rows = in_box(vertices, faces[order], box)
            sources = order[rows]
        faces = welded(vertices, faces)
        proper = are_proper(faces)
        return cls(asset, *compacted(vertices, faces[proper]), sources[proper])

    @cached_property
    def mesh(self) -> Trimesh:
        return Trimesh(self.vertices, self.faces, process=False)

    @property
    def has_materials(self) -> bool:
        """Whether it has more to its looks than one set of vertex colours."""
        first, *others = self.asset.surfaces
        return bool(others or first.material.slots or first.uvs)

    def colours(self) -> ColourLookup | None:
        """Of the faces that are left. None if they are one plain grey."""
        surfaces = [
            surface.select(np.bincount(faces, minlength=len(surface.faces)) > 0)
            for surface, _, faces in self.by_surface(self.sources)
        ]
        return colour_lookup(surfaces, np.random.default_rng(0))

    def where(self, values: np.ndarray) -> "Remnant":
        """Cut down to where a value for each vertex is not negative."""
        if (values >= 0).all():
            return self
        vertices, faces, rows = clipped(self.vertices, self.faces, values)
        return Remnant(self.asset, vertices, faces, self.sources[rows])

    def by_surface(self, sources: np.ndarray) -> list[tuple[Surface, np.ndarray, np.ndarray]]:
        """Each surface that some sources are in, where among them those are, and which of its faces they are."""
        starts = np.cumsum([0, *(len(surface.faces) for surface in self.asset.surfaces)])
        numbers = starts.searchsorted(sources, side="right") - 1
        places = {number: np.flatnonzero(numbers == number) for number in np.unique(numbers[sources >= 0])}
        return [(self.asset.surfaces[number], rows, sources[rows] - starts[number]) for number, rows in places.items()]
