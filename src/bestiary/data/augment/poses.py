"""The poses of an animated mesh: spread over its actions, and along each clip."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from bestiary.body.frames import standing_rotation
from bestiary.data.augment.actions import LEFT_OUT, SHARES, action_named, action_rank, action_seen
from bestiary.data.sources.source import Source
from bestiary.io.gltf.animation import GltfClip
from bestiary.io.gltf.scene import GltfScene
from bestiary.mesh.triangles import with_area
from bestiary.mesh.vectors import longest_side

# Steps of this size spread any number of phases evenly along a clip.
GOLDEN_RATIO = (5**0.5 - 1) / 2
# How many poses of a gait are averaged for the standing pose.
GAIT_PHASES = 8
# A rest pose this near the standing one, in lengths of the animal, is a way to stand.
NEAR_STANDING = 0.04
# Its weight beside the clips of standing. Most meshes that people have are in their rest pose.
REST_WEIGHT = 0.35
# Further from standing than this, an idle pose is sitting or lying, or faces another way.
IDLING = 0.09


class Pose(NamedTuple):
    vertices: np.ndarray
    action: str


class Motion(NamedTuple):
    """A clip, played on one animal."""

    action: str
    at: Callable[[float], np.ndarray]
    """From a phase between 0 and 1 to the upright vertices."""
    weight: float = 1.0
    """How often it is drawn, among the motions of its action."""


@dataclass(frozen=True)
class AnimatedMesh:
    scene: GltfScene
    rotation: np.ndarray
    """What stands it up."""
    standing: np.ndarray
    """The upright mean of a gait, which shows how an animal carries itself. A rig's rest pose may be anything."""

    @classmethod
    def of(cls, scene: GltfScene | None, source: Source, animal: bool) -> "AnimatedMesh | None":
        """None if it has no clips to train on."""
        if not (scene and (clips := usable_clips(scene))):
            return None
        gait = next((clip for clip in clips if action_named(clip.name) in ("walk", "run")), clips[0])
        standing = np.mean([scene.pose(gait, phase / GAIT_PHASES) for phase in range(GAIT_PHASES)], axis=0)
        rotation = standing_rotation(with_area(standing, scene.faces), source.up, source.forward, animal)
        return cls(scene, rotation, standing @ rotation.T)

    @cached_property
    def motions(self) -> list[Motion]:
        clips = usable_clips(self.scene)
        actions = [action_named(clip.name) for clip in clips]
        counts = Counter(actions)
        return [
            Motion(action, partial(self._upright, clip), 1 / counts[action])
            for action, clip in zip(actions, clips, strict=True)
        ]

    @cached_property
    def rest_motions(self) -> list[Motion]:
        """Its rest pose as a way to stand, but only beside clips of standing: alone it would take their whole share."""
        rest = self._upright(None, 0)
        if self.has("stand") and self._distance_from_standing(rest) < NEAR_STANDING:
            return [Motion("stand", lambda _: rest, REST_WEIGHT)]
        return []

    @cached_property
    def idle(self) -> np.ndarray:
        """The one of its idle poses that is nearest to standing. The mean of a gait has shrunken legs."""
        idles = [motion.at(phase / 3) for motion in self.motions if motion.action == "stand" for phase in range(3)]
        nearest = min([*idles, self._upright(None, 0)], key=self._distance_from_standing)
        return nearest if self._distance_from_standing(nearest) < IDLING else self.standing

    def has(self, action: str) -> bool:
        return any(motion.action == action for motion in self.motions)

    def pose(self, motion: Motion, phase: float) -> Pose:
        vertices = motion.at(phase % 1)
        return Pose(vertices, action_seen(motion.action, vertices, self.standing))

    def own_poses(self, count: int, random: np.random.Generator) -> Iterator[Pose]:
        return (self.pose(motion, phase) for motion, phase in schedule(self.motions, count, random))

    def _upright(self, clip: GltfClip | None, phase: float) -> np.ndarray:
        return self.scene.pose(clip, phase) @ self.rotation.T

    def _distance_from_standing(self, pose: np.ndarray) -> float:
        """In lengths of the animal, whatever their offset."""
        return float(np.sqrt(np.var(pose - self.standing, axis=0).sum()) / longest_side(self.standing))


def schedule(motions: list[Motion], count: int, random: np.random.Generator) -> list[tuple[Motion, float]]:
    """`count` motions in proportion to their actions' shares, the commonest first, each with a phase."""
    motions = sorted(motions, key=lambda motion: action_rank(motion.action))
    totals = {action: sum(motion.weight for motion in motions if motion.action == action) for action in SHARES}
    bounds = np.cumsum([SHARES[motion.action] * motion.weight / totals[motion.action] for motion in motions])
    chosen = bounds.searchsorted((np.arange(count) + 0.5) / count * bounds[-1])
    first_phase = random.random()
    return [(motions[index], first_phase + number * GOLDEN_RATIO) for number, index in enumerate(chosen)]


def usable_clips(scene: GltfScene) -> list[GltfClip]:
    """The commonest actions first."""
    clips = [clip for clip in scene.clips if action_named(clip.name) != LEFT_OUT]
    return sorted(clips, key=lambda clip: action_rank(action_named(clip.name)))
