"""One source as the shapes that are made from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bestiary.data.actions import HEAD_UP
from bestiary.data.borrowing import Lender, borrowed
from bestiary.data.poses import Move, Repertoire, schedule
from bestiary.data.source import Source
from bestiary.data.variation import Variation
from bestiary.errors import reading
from bestiary.geometry.colours import colours_of
from bestiary.geometry.field import Grid
from bestiary.geometry.points import Sites, detail, far_apart
from bestiary.geometry.reading import read
from bestiary.geometry.rounding import Rounding
from bestiary.geometry.triangles import with_area
from bestiary.placement.frames import standing_rotation
from bestiary.presets import ANCHORS, CANDIDATES

# With no rig to tell its parts apart, a mesh is varied less.
STATIC_STRENGTH = 0.55
DONORS, GRAFTED = 24, 0.4
TRIES = 3


@dataclass(frozen=True)
class Variant:
    vertices: np.ndarray
    action: str
    mirrored: bool = False


class Animal:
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
            self.rounding = Rounding.of(self.standing, faces)
            self.faces, self.rest = self.rounding.faces, self.rounding.faceted @ rest
            finer = self.rounding.faceted @ self.standing
            sites = Sites.spread(finer, self.faces, CANDIDATES, random)
            self.points = sites.on(finer)
            self.anchors = sites.take(far_apart(self.points, ANCHORS, detail(self.points)))

    def plain(self, count: int) -> Iterator[Variant]:
        """The source as it is, along its own clips."""
        if not (own := self.repertoire):
            return iter([Variant(self.rounding.faceted @ self.standing, self.source.action)] * count)
        poses = (own.pose(*entry) for entry in schedule(own.moves, count, self.random))
        return (Variant(self.rounding.faceted @ vertices, action or self.source.action) for vertices, action in poses)

    def varied(self, count: int, lenders: Sequence[Lender] = ()) -> Iterator[Iterator[Variant]]:
        """For each shape, some tries at it, of which only as many are made as are asked for."""
        skin, strength = (own.rig.skin(), 1.0) if (own := self.repertoire) else (None, STATIC_STRENGTH)
        variation = Variation(self.standing, self.points[far_apart(self.points, ANCHORS)], skin, strength)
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
