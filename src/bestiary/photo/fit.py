"""A body fitted to a photo, and all that can be made of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.spatial import KDTree
from trimesh import Trimesh

from bestiary.io.asset import read_asset
from bestiary.mesh.rendering import UPRIGHT, View, draw
from bestiary.mesh.vectors import longest_side
from bestiary.photo.camera import projected
from bestiary.photo.cutout import Cutout
from bestiary.photo.outline import moves_to_outline, silhouette
from bestiary.photo.painting import Painter
from bestiary.photo.parts import PartMap
from bestiary.photo.skinned_mesh import SkinnedMesh
from bestiary.printing.order import FACE_BUDGET, print_order
from bestiary.rigging.animal import Animal
from bestiary.rigging.clips import clips_named
from bestiary.rigging.puppet import Puppet
from bestiary.rigging.rig import Rig
from bestiary.rigging.rotations import turned
from bestiary.rigging.skeleton import Pose
from bestiary.texture.baking import textured

FORMAT = 1
POOR_OVERLAP = 0.8  # the IoU with the cut-out below which a fit is not to be trusted
OVERLAY_SIDE = 512  # pixels
CUT_OUT_COLOUR = (0, 200, 255)
FIT_COLOUR = (255, 225, 0)
SIDE_COLOURS = {"_L": (0, 220, 80), "_R": (255, 40, 40)}


@dataclass(frozen=True, eq=False)
class Fit:
    """The animal of one photo, +Y up, facing +Z and standing on y = 0."""

    species: str
    body: SkinnedMesh
    """With the photo's proportions, in a neutral stance."""
    pose: Pose
    to_cutout: np.ndarray
    """The camera, as a 3x4 matrix to the cut-out's pixels."""
    cutout: Cutout
    parts: PartMap
    texture: int | None = None
    """The side of the texture in pixels. Without one, the colours are on the vertices."""
    faces: int | None = None
    """The most that were asked for."""
    size: float | None = None
    """The longest side that was asked for."""
    remarks: tuple[str, ...] = ()
    """How the photo was understood."""

    @property
    def camera(self) -> np.ndarray:
        """The 3x4 matrix from the coordinates of `mesh` to the upright photo's pixels, from its top left corner."""
        return self.cutout.to_photo @ self.to_cutout

    @property
    def keypoints(self) -> dict[str, np.ndarray]:
        """AP-10K's 17, in the photo's pixels. Those that are out of sight are given too."""
        moved = self.body.keypoints.moved(self._transforms)
        return dict(zip(moved.by_name(), projected(moved.points, self.camera), strict=True))

    @cached_property
    def standing(self) -> Trimesh:
        """In its own coat, and a neutral stance."""
        paint = Painter(self.body, self.pose, self.to_cutout, self.cutout, self.parts)
        metadata = {UPRIGHT: np.eye(3).tolist(), FACE_BUDGET: self.faces} | print_order(self.body.vertices, self.size)
        mesh = Trimesh(self.body.vertices, self.body.faces, process=False, metadata=metadata)
        if self.texture:
            return textured(mesh, lambda points, _: paint(points), self.texture)
        mesh.visual.vertex_colors = np.rint(paint(self.body.vertices)).astype(np.uint8)  # type: ignore[union-attr]
        return mesh

    @cached_property
    def mesh(self) -> Trimesh:
        """In its own coat, and the photo's pose."""
        mesh = self.standing.copy()
        mesh.vertices = self._posed[self._rows_of(np.asarray(mesh.vertices))]
        mesh.metadata.update(print_order(mesh.vertices, self.size))
        return mesh

    def rigged(self, clips: Iterable[str] | None = None) -> Animal:
        """Bound in its neutral stance, with the photo's pose as the clip "pose". By default it has all other clips."""
        body = self.body
        surfaces = [surface.with_normals() for surface in read_asset(self.standing).surfaces]
        skin = body.skin[self._rows_of(np.concatenate([surface.vertices for surface in surfaces]))]
        rig = Rig(body.skeleton, skin, body.keypoints, Puppet.of(body.skeleton, body.vertices, body.skin))
        return Animal.of(self.species, surfaces, rig, body.skeleton.at_rest(), clips_named(clips), {}).with_pose(
            self.pose
        )

    def warped_to_outline(self) -> "Fit":
        moves = moves_to_outline(self._posed, self.body.faces, self.to_cutout, self.cutout)
        at_rest = turned(self.body.skin.blended(self._transforms)[..., :3].mT, moves)
        return replace(self, body=replace(self.body, vertices=self.body.vertices + at_rest))

    def grounded(self, usual_scale: float) -> "Fit":
        """Of its `size`, or else scaled as given, and on y = 0 at rest and in its pose. The camera moves with it."""
        scale = self.size / longest_side(self._posed) if self.size else usual_scale
        lowest = self._posed[:, 1].min()
        camera = self.to_cutout.copy()
        camera[:, 3] = scale * (camera[:, 3] + lowest * camera[:, 1])
        pose = self.pose.raised(np.array(scale * (self.body.vertices[:, 1].min() - lowest)))
        return replace(self, body=self.body.grounded(scale), pose=pose, to_cutout=camera)

    @cached_property
    def overlap(self) -> float:
        """The IoU of the body's silhouette with the cut-out, where nothing hides the animal."""
        own, mask = self._silhouette & ~self.cutout.hidden, self.cutout.mask
        return float((own & mask).sum() / (own | mask).sum())

    @property
    def is_poor(self) -> bool:
        return self.overlap < POOR_OVERLAP

    @property
    def complaint(self) -> str:
        """What is said of a poor fit."""
        return f"{self.cutout.name}: the fit is poor, as its outline overlaps the animal's by {self.overlap:.0%}."

    def describe(self) -> dict[str, Any]:
        """As it is written in JSON."""
        return {
            "format": FORMAT,
            "species": self.species,
            "camera": self.camera.tolist(),
            "keypoints": {name: pixel.round(1).tolist() for name, pixel in self.keypoints.items()},
            "overlap": round(self.overlap, 3),
            "poor": self.is_poor,
        }

    def overlay(self) -> Image.Image:
        """The photo under the outlines of the cut-out and of the fit, and beside it the fit from two other sides."""
        pixels = np.array(self.cutout.image)
        for mask, colour in ((self.cutout.mask, CUT_OUT_COLOUR), (self._silhouette, FIT_COLOUR)):
            pixels[mask & ~ndimage.minimum_filter(mask, 5)] = colour
        photo = Image.fromarray(pixels)
        moved = self.body.keypoints.moved(self._transforms)
        for name, pixel in zip(moved.by_name(), projected(moved.points, self.to_cutout), strict=True):
            ImageDraw.Draw(photo).circle(tuple(pixel), 6, SIDE_COLOURS.get(name[-2:], "white"), "black")
        photo.thumbnail((OVERLAY_SIDE, OVERLAY_SIDE))
        page = Image.new("RGB", (3 * OVERLAY_SIDE, OVERLAY_SIDE), "white")
        page.paste(photo, ((OVERLAY_SIDE - photo.width) // 2, (OVERLAY_SIDE - photo.height) // 2))
        eye = -np.linalg.solve(self.to_cutout[:, :3], self.to_cutout[:, 3])
        side = 1 if eye[0] > 0 else -1
        for place, yaw in enumerate((35 * side, -110 * side), 1):
            page.paste(draw(self.mesh, size=OVERLAY_SIDE, view=View(yaw)), (place * OVERLAY_SIDE, 0))
        return page

    @cached_property
    def _transforms(self) -> np.ndarray:
        return self.body.skeleton.transforms(self.pose)

    @cached_property
    def _posed(self) -> np.ndarray:
        return self.body.skin.deform(self.body.vertices, self._transforms)

    @cached_property
    def _silhouette(self) -> np.ndarray:
        return silhouette(projected(self._posed, self.to_cutout), self.body.faces, self.cutout.image.size)

    def _rows_of(self, vertices: np.ndarray) -> np.ndarray:
        """Which of the body's vertices these are. A texture's seams make copies."""
        return KDTree(self.body.vertices).query(vertices)[1]
