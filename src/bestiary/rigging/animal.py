"""A rigged animal, which can be posed and saved."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError, require_known
from bestiary.files import PathLike, require_absent, write_atomically
from bestiary.io.colours import colour_lookup
from bestiary.io.gltf import writer
from bestiary.io.materials import Json
from bestiary.io.surfaces import Surface, joined
from bestiary.ranges import real_number
from bestiary.rigging.clips import Clip
from bestiary.rigging.keypoints import Keypoints, part_of
from bestiary.rigging.retargeting import Retargeter
from bestiary.rigging.rig import Rig
from bestiary.rigging.rotations import to_quaternions
from bestiary.rigging.skeleton import Pose, Skeleton
from bestiary.rigging.skin import Skin

AS_GIVEN = "pose"
"""The clip that holds the pose which an animal had before it was bound in a neutral stance."""
CREDIT = "Clips after Wildfire Games (CC BY-SA 3.0), Quaternius and Mesh2Motion contributors (CC0)"
LONGEST_TIME = 1e9  # seconds


@dataclass(frozen=True, eq=False)
class Animal:
    """+Y up and facing +Z. Arrays with a row for each vertex are in the order of `mesh.vertices`."""

    name: str
    surfaces: list[Surface]
    """Its triangles, with their UVs, materials and textures."""
    skeleton: Skeleton
    skin: Skin
    clips: dict[str, Clip]
    landmarks: Keypoints
    extras: Json
    """Of a generated animal: what it was made from."""

    @classmethod
    def of(
        cls, name: str, surfaces: list[Surface], rig: Rig, stance: Pose, clips: Iterable[str], extras: Json
    ) -> "Animal":
        """From upright surfaces. Its clips start from the stance."""
        retargeter = Retargeter(rig.puppet, stance, name if extras else "")
        made = {clip: retargeter.clip(clip) for clip in clips}
        return cls(name, surfaces, rig.skeleton, rig.skin, made, rig.keypoints, extras)

    def with_pose(self, pose: Pose) -> "Animal":
        """With one more clip, which holds that pose."""
        still = Clip(AS_GIVEN, 1.0, pose[np.newaxis][np.zeros(2, int)])
        return replace(self, clips=self.clips | {AS_GIVEN: still})

    @cached_property
    def mesh(self) -> Trimesh:
        """At rest, with its colours on its vertices."""
        vertices, faces = (array.copy() for array in joined(self.surfaces))
        colours = colour_lookup(self.surfaces, np.random.default_rng(0))
        return Trimesh(vertices, faces, vertex_colors=colours(vertices) if colours else None, process=False)

    @property
    def keypoints(self) -> dict[str, np.ndarray]:
        """AP-10K's 17, in its order."""
        return self.landmarks.by_name()

    @property
    def parts(self) -> np.ndarray:
        """The name of the part of the body that each vertex is on."""
        return np.array([part_of(joint) for joint in self.skeleton.names])[self.skin.joints[:, 0]]

    def posed(self, clip: str, time: float = 0.0) -> "Animal":
        """The same animal, at rest in the pose that a clip has after `time` seconds."""
        require_known("clip", clip, self.clips)
        return self.resting_in(self.clips[clip].at(real_number("time", time, 0, LONGEST_TIME), self.skeleton))

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """As a GLB file, with its skeleton, skin and clips."""
        path = Path(path)
        if path.suffix.lower() != ".glb":
            raise BestiaryError(f"{path}: only a .glb file holds a rig. For another format, save the animal's mesh.")
        if not overwrite:
            require_absent([path])
        write_atomically(path, self.as_bytes())

    def as_bytes(self) -> bytes:
        skeleton = self.skeleton
        skin = writer.GltfSkin(skeleton.names, skeleton.parents, skeleton.joints, self.skin.joints, self.skin.weights)
        clips = [_animation(clip, skeleton) for clip in self.clips.values()]
        return writer.glb_bytes(self.name, self.surfaces, skin=skin, clips=clips, extras=self.extras, copyright=CREDIT)

    def resting_in(self, pose: Pose) -> "Animal":
        transforms = self.skeleton.transforms(pose)
        ends = np.cumsum([len(surface.vertices) for surface in self.surfaces])
        matrices = np.split(self.skin.blended(transforms), ends[:-1])
        back = Pose(pose.rotations.mT, -pose.shift)
        return replace(
            self,
            surfaces=[surface.transformed(own) for surface, own in zip(self.surfaces, matrices, strict=True)],
            skeleton=self.skeleton.posed(pose),
            clips={name: replace(clip, poses=clip.poses.after(back)) for name, clip in self.clips.items()},
            landmarks=self.landmarks.moved(transforms),
        )


def _animation(clip: Clip, skeleton: Skeleton) -> writer.Animation:
    quaternions = to_quaternions(skeleton.bends(clip.poses))
    offsets = skeleton.joints - np.vstack([np.zeros(3), skeleton.joints[skeleton.parents[1:]]])
    translations = np.tile(offsets, (len(quaternions), 1, 1))
    translations[:, skeleton["pelvis"]] += clip.poses.shift
    extras = {"loop": clip.loops, "ground_speed": clip.ground_speed}
    # Godot loops a clip whose name ends so.
    return writer.Animation(clip.name + "_loop" * clip.loops, clip.times, quaternions, translations, extras)
