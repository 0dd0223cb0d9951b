"""The variants of one source, from which its training shapes are made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from bestiary.body.frames import standing_rotation
from bestiary.data.augment.actions import HEAD_UP
from bestiary.data.augment.donors import Donor, borrowed_motions
from bestiary.data.augment.poses import AnimatedMesh, Motion, schedule
from bestiary.data.augment.proportions import BodyVariation
from bestiary.data.sources.source import Source
from bestiary.io.asset import Asset
from bestiary.mesh.sampling import SurfaceSamples, detail, farthest_points
from bestiary.mesh.subdivision import Subdivision
from bestiary.mesh.triangles import with_area
from bestiary.sdf.grid import Grid
from bestiary.settings import ANCHORS, CANDIDATES

# With no rig to tell its parts apart, a mesh is varied this much of what a rigged one is.
STATIC_STRENGTH = 0.55
# The share of standing and walking shapes that take their head and tail from another of the animal's poses.
GRAFTED_SHARE = 0.4
# How many poses those are drawn from.
GRAFT_POSES = 24
# How often a pose is tried, at most, before the least unsound one is kept.
ATTEMPTS = 3


@dataclass(frozen=True)
class Variant:
    vertices: np.ndarray
    action: str
    mirrored: bool = False


class Augmenter:
    """All its variants have the same faces, so a place on one is the same place on any other."""

    def __init__(self, source: Source, asset: Asset, grid: Grid, random: np.random.Generator) -> None:
        self.source = source
        self.grid = grid
        self.random = random
        self.colours = asset.colours(random)
        self.animated = AnimatedMesh.of(asset.scene, source, grid.animals)
        if self.animated:
            rest, faces = self.animated.scene.pose(), self.animated.scene.faces
            self.rotation = self.animated.rotation
            self.standing = self.animated.standing
        else:
            mesh = asset.require_mesh()
            rest, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
            self.rotation = standing_rotation(with_area(rest, faces), source.up, source.forward, grid.animals)
            self.standing = rest @ self.rotation.T

        self.subdivision = Subdivision.of(self.standing, faces)
        self.faces = self.subdivision.faces
        self.rest = self.subdivision.faceted @ rest
        """The subdivided vertices in the file's own frame, where its colours are looked up."""
        subdivided = self.subdivision.faceted @ self.standing
        samples = SurfaceSamples.spread(subdivided, self.faces, CANDIDATES, random)
        self.points = samples.on(subdivided)
        self.anchors = samples.take(farthest_points(self.points, ANCHORS, detail(self.points)))

    def plain(self, count: int) -> Iterator[Variant]:
        """The source with its own proportions, along its own clips."""
        if not self.animated:
            return iter([Variant(self.subdivision.faceted @ self.standing, self.source.action)] * count)
        return (
            Variant(self.subdivision.faceted @ vertices, action or self.source.action)
            for vertices, action in self.animated.own_poses(count, self.random)
        )

    def varied(self, count: int, donors: Sequence[Donor] = ()) -> Iterator[Iterator[Variant]]:
        """For each shape, some attempts at it, of which only as many are made as are asked for."""
        return self._varied_poses(self.animated, count, donors) if self.animated else self._varied_static(count)

    def _varied_static(self, count: int) -> Iterator[Iterator[Variant]]:
        variation = self._variation(None, STATIC_STRENGTH)
        for number in range(count):
            # A rig's gaits already show both sides, and a static mesh does not.
            mirrored = number % 2 == 0
            vertices = variation.apply(self.standing, self.random) * (-1 if mirrored else 1, 1, 1)
            yield iter([Variant(self.subdivision.rounded @ vertices, self.source.action, mirrored)])

    def _varied_poses(self, animated: AnimatedMesh, count: int, donors: Sequence[Donor]) -> Iterator[Iterator[Variant]]:
        variation = self._variation(animated.scene.skin(), 1.0)
        grafts = [vertices for vertices, action in animated.own_poses(GRAFT_POSES, self.random) if action in HEAD_UP]

        def attempts(motion: Motion, phase: float) -> Iterator[Variant]:
            for _ in range(ATTEMPTS):
                vertices, action = animated.pose(motion, phase)
                if grafts and action in HEAD_UP and self.random.random() < GRAFTED_SHARE:
                    vertices = variation.grafted(vertices, grafts[self.random.integers(len(grafts))])
                vertices = variation.apply(vertices, self.random)
                yield Variant(self.subdivision.rounded @ vertices, action or self.source.action)
                phase = self.random.random()

        others = [donor for donor in donors if donor.name != self.source.name]
        motions = animated.motions + animated.rest_motions + borrowed_motions(animated, others)
        for motion, phase in schedule(motions, count, self.random):
            yield attempts(motion, phase)

    def _variation(self, skin: sparse.csr_array | None, strength: float) -> BodyVariation:
        return BodyVariation(self.standing, self.points[farthest_points(self.points, ANCHORS)], skin, strength)
