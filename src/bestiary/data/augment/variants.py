"""One source as the shapes that are made from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bestiary.body.frames import standing_rotation
from bestiary.data.augment.actions import HEAD_UP
from bestiary.data.augment.donors import Donor, borrowed
from bestiary.data.augment.poses import Move, Repertoire, schedule
from bestiary.data.augment.proportions import Variation
from bestiary.data.sources.source import Source
from bestiary.errors import reading
from bestiary.io.colours import colours_of
from bestiary.io.reader import read
from bestiary.mesh.sampling import SurfaceSamples, detail, farthest_points
from bestiary.mesh.subdivision import Subdivision
from bestiary.mesh.triangles import with_area
from bestiary.presets import ANCHORS, CANDIDATES
from bestiary.sdf.grid import Grid

# With no rig to tell its parts apart, a mesh is varied less.
STATIC_STRENGTH = 0.55
DONORS, GRAFTED = 24, 0.4
TRIES = 3


@dataclass(frozen=True)
class Variant:
    vertices: np.ndarray
    action: str
    mirrored: bool = False


class Augmenter:
    """All its variants have the same faces, so a place on one is the same place on any other."""

    def __init__(self, source: Source, grid: Grid, random: np.random.Generator) -> None:
        mesh, rig = read(source.path)
        self.source, self.grid, self.random = source, grid, random
        with reading(source.path):
            self.colours = colours_of(source.path, rig, random)
            self.repertoire = own = Repertoire.of(rig, source, grid.animals)
            if own:
                faces, rest, self.rotation, self.standing = own.rig.faces, own.rig.pose(), own.rotation, own.standing
            else:
                faces, rest = np.asarray(mesh.faces), np.asarray(mesh.vertices)
                self.rotation = standing_rotation(with_area(rest, faces), source.up, source.forward, grid.animals)
                self.standing = rest @ self.rotation.T
            self.rounding = Subdivision.of(self.standing, faces)
            self.faces, self.rest = self.rounding.faces, self.rounding.faceted @ rest
            finer = self.rounding.faceted @ self.standing
            sites = SurfaceSamples.spread(finer, self.faces, CANDIDATES, random)
            self.points = sites.on(finer)
            self.anchors = sites.take(farthest_points(self.points, ANCHORS, detail(self.points)))

    def plain(self, count: int) -> Iterator[Variant]:
        """The source as it is, along its own clips."""
        if not (own := self.repertoire):
            return iter([Variant(self.rounding.faceted @ self.standing, self.source.action)] * count)
        poses = (own.pose(*entry) for entry in schedule(own.moves, count, self.random))
        return (Variant(self.rounding.faceted @ vertices, action or self.source.action) for vertices, action in poses)

    def varied(self, count: int, lenders: Sequence[Donor] = ()) -> Iterator[Iterator[Variant]]:
        """For each shape, some tries at it, of which only as many are made as are asked for."""
        skin, strength = (own.rig.skin(), 1.0) if (own := self.repertoire) else (None, STATIC_STRENGTH)
        variation = Variation(self.standing, self.points[farthest_points(self.points, ANCHORS)], skin, strength)
        if not own:
            for number in range(count):
                # A rig's gaits already show both sides, and a static mesh does not.
                vertices = variation.apply(self.standing, self.random) * (1 if number % 2 else -1, 1, 1)
                yield iter([Variant(self.rounding.rounded @ vertices, self.source.action, not number % 2)])
            return
        poses = (own.pose(*entry) for entry in schedule(own.moves, DONORS, self.random))
        donors = [vertices for vertices, action in poses if action in HEAD_UP]

        def tries(move: Move, phase: float) -> Iterator[Variant]:
            for _ in range(TRIES):
                vertices, action = own.pose(move, phase)
                if donors and action in HEAD_UP and self.random.random() < GRAFTED:
                    vertices = variation.grafted(vertices, donors[self.random.integers(len(donors))])
                vertices = variation.apply(vertices, self.random)
                yield Variant(self.rounding.rounded @ vertices, action or self.source.action)
                phase = self.random.random()

        moves = own.moves + own.at_rest + borrowed(own, [one for one in lenders if one.name != self.source.name])
        yield from (tries(*entry) for entry in schedule(moves, count, self.random))
