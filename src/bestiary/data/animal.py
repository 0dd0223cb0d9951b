"""One source as the shapes that are made from it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bestiary.data.actions import HEAD_UP
from bestiary.data.poses import Pose, rig_poses, standing_pose, usable_clips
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


@dataclass(frozen=True)
class Variant:
    vertices: np.ndarray
    action: str
    mirrored: bool


class Animal:
    """All its variants have the same faces, so a place on one is the same place on any other."""

    def __init__(self, source: Source, grid: Grid, random: np.random.Generator) -> None:
        mesh, rig = read(source.path)
        self.source, self.grid, self.random = source, grid, random
        with reading(source.path):
            self.colours = colours_of(source.path, rig, random)
            self.rig = rig if rig and usable_clips(rig) else None
            faces = self.rig.faces if self.rig else np.asarray(mesh.faces)
            rest = self.rig.pose() if self.rig else np.asarray(mesh.vertices)
            standing = standing_pose(self.rig) if self.rig else rest
            self.rotation = standing_rotation(with_area(standing, faces), source.up, source.forward, grid.animals)
            self.standing = standing @ self.rotation.T
            self.rounding = Rounding.of(self.standing, faces)
            self.faces, self.rest = self.rounding.faces, self.rounding.faceted @ rest
            finer = self.rounding.faceted @ self.standing
            sites = Sites.spread(finer, self.faces, CANDIDATES, random)
            self.points = sites.on(finer)
            self.anchors = sites.take(far_apart(self.points, ANCHORS, detail(self.points)))

    def variants(self, count: int, varied: bool) -> Iterator[Variant]:
        """The first is always the source as it is."""
        poses = self._poses(count)
        if not varied or count == 1:
            yield from (Variant(self.rounding.faceted @ pose.vertices, pose.action, False) for pose in poses)
            return
        skin, strength = (self.rig.skin(), 1.0) if self.rig else (None, STATIC_STRENGTH)
        variation = Variation(self.standing, self.points[far_apart(self.points, ANCHORS)], skin, strength)
        donors = [pose.vertices for pose in self._poses(DONORS) if self.rig and pose.action in HEAD_UP]
        yield Variant(self.rounding.faceted @ (first := next(poses)).vertices, first.action, False)
        for number, (vertices, action) in enumerate(poses):
            if donors and action in HEAD_UP and self.random.random() < GRAFTED:
                vertices = variation.grafted(vertices, donors[self.random.integers(len(donors))])
            # A rig's gaits already show both sides.
            mirrored = not self.rig and number % 2 == 0
            vertices = variation.apply(vertices, self.random) * (-1 if mirrored else 1, 1, 1)
            yield Variant(self.rounding.rounded @ vertices, action, mirrored)

    def _poses(self, count: int) -> Iterator[Pose]:
        if not self.rig:
            return iter([Pose(self.standing, self.source.action)] * count)
        poses = rig_poses(self.rig, self.rotation, count, self.random)
        return (Pose(vertices, action or self.source.action) for vertices, action in poses)
