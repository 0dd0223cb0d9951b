"""The variants of one source, from which its training shapes are made."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from bestiary.body.anchoring import AnchoredMesh
from bestiary.body.frames import standing_rotation
from bestiary.body.postures import Repertoire, actions_in_turn, pose_of
from bestiary.body.proportions import random_proportions, reshaping
from bestiary.data.augment.actions import HEAD_UP
from bestiary.data.augment.poses import AnimatedMesh, Motion, schedule
from bestiary.data.augment.proportions import BodyVariation
from bestiary.data.sources.source import Source
from bestiary.io.asset import Asset
from bestiary.mesh.sampling import SurfaceSamples, detail, farthest_points
from bestiary.mesh.subdivision import Subdivision
from bestiary.mesh.triangles import with_area
from bestiary.rigging.limbs import NotQuadruped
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
# Of the shapes of a source with a skeleton, the share in its own clips or its own labelled pose, if it has any.
OWN_SHARE = 0.3
# A mesh that is labelled with any other action, such as sitting, gets no skeleton.
ON_ITS_FEET = ("", "stand", "walk", "trot", "run", "graze")


@dataclass(frozen=True)
class Variant:
    vertices: np.ndarray
    action: str
    mirrored: bool = False


class Augmenter:
    """All its variants have the same faces, so a place on one is the same place on any other."""

    def __init__(
        self, source: Source, asset: Asset, grid: Grid, random: np.random.Generator, skeleton: bool = False
    ) -> None:
        """With `skeleton`, one is fitted if it can be."""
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
        self.anchored: AnchoredMesh | None = None
        if skeleton and source.action in ON_ITS_FEET:
            idle = self.subdivision.rounded @ (self.animated.idle if self.animated else self.standing)
            with suppress(NotQuadruped):
                self.anchored = AnchoredMesh.of(idle, self.faces, random)
        if self.anchored:
            self.anchors = self.anchored.anchors
        else:
            self.anchors = samples.take(farthest_points(self.points, ANCHORS, detail(self.points)))

    def plain(self, count: int) -> Iterator[Variant]:
        """The source with its own proportions, along its own clips."""
        if not self.animated:
            return iter([Variant(self.subdivision.faceted @ self.standing, self.source.action)] * count)
        return (
            Variant(self.subdivision.faceted @ vertices, action or self.source.action)
            for vertices, action in self.animated.own_poses(count, self.random)
        )

    def varied(self, count: int) -> Iterator[Iterator[Variant]]:
        """For each shape, some attempts at it, of which only as many are made as are asked for."""
        own = count
        if self.anchored:
            own = int(OWN_SHARE * count) if self.animated or self.source.action else 0
            for action in actions_in_turn(count - own):
                yield self._skinned(self.anchored, action)
        if own:
            yield from self._varied_poses(self.animated, own) if self.animated else self._varied_static(own)

    def _skinned(self, mesh: AnchoredMesh, action: str) -> Iterator[Variant]:
        """With other proportions, at a moment of the action."""
        for _ in range(ATTEMPTS):
            transforms = reshaping(mesh.body, random_proportions(self.random))
            body = mesh.body.moved(transforms)
            skin = body.skin_from(mesh.weights)
            pose = pose_of(body, Repertoire.of(body, action, self.source.species).draw(self.random))
            reshaped = skin.deform(mesh.vertices, transforms[body.rows])
            yield Variant(skin.deform(reshaped, body.skeleton.transforms(pose)), action)

    def _varied_static(self, count: int) -> Iterator[Iterator[Variant]]:
        variation = self._variation(None, STATIC_STRENGTH)
        for number in range(count):
            # A rig's gaits already show both sides, and a static mesh does not.
            mirrored = number % 2 == 0 and not self.anchored  # whose left and right anchors must not change sides
            vertices = variation.apply(self.standing, self.random) * (-1 if mirrored else 1, 1, 1)
            yield iter([Variant(self.subdivision.rounded @ vertices, self.source.action, mirrored)])

    def _varied_poses(self, animated: AnimatedMesh, count: int) -> Iterator[Iterator[Variant]]:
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

        for motion, phase in schedule(animated.motions + animated.rest_motions, count, self.random):
            yield attempts(motion, phase)

    def _variation(self, skin: sparse.csr_array | None, strength: float) -> BodyVariation:
        return BodyVariation(self.standing, self.points[farthest_points(self.points, ANCHORS)], skin, strength)
