"""The poses of a rig: spread over its actions, and along each clip."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from bestiary.body.frames import standing_rotation
from bestiary.data.augment.actions import LEFT_OUT, SHARES, action_named, action_seen
from bestiary.data.augment.retargeting import SkinnedMesh
from bestiary.data.sources.source import Source
from bestiary.io.gltf.scene import Clip, GltfScene
from bestiary.mesh.triangles import with_area

GOLDEN = (5**0.5 - 1) / 2
PHASES = 8
# A rest pose this near the standing one, in lengths, is a way to stand. Most meshes that people have are in one.
NEAR_STANDING, REST_SHARE = 0.04, 0.35


class Pose(NamedTuple):
    vertices: np.ndarray
    action: str


class Move(NamedTuple):
    """A clip, as upright vertices at each phase from 0 to 1."""

    action: str
    at: Callable[[float], np.ndarray]
    weight: float = 1.0
    """Among the moves of its action."""


@dataclass(frozen=True)
class Repertoire:
    rig: GltfScene
    rotation: np.ndarray
    standing: np.ndarray
    """The upright mean of a gait, which shows how an animal carries itself. A rig's rest pose may be anything."""

    @classmethod
    def of(cls, rig: GltfScene | None, source: Source, animal: bool) -> "Repertoire | None":
        if not (rig and (clips := usable_clips(rig))):
            return None
        gait = min(clips, key=lambda clip: action_named(clip.name) not in ("walk", "run"))
        standing = np.mean([rig.pose(gait, phase / PHASES) for phase in range(PHASES)], axis=0)
        rotation = standing_rotation(with_area(standing, rig.faces), source.up, source.forward, animal)
        return cls(rig, rotation, standing @ rotation.T)

    @cached_property
    def moves(self) -> list[Move]:
        clips = usable_clips(self.rig)
        siblings = Counter(actions := [action_named(clip.name) for clip in clips])
        return [Move(a, partial(self._upright, clip), 1 / siblings[a]) for a, clip in zip(actions, clips, strict=True)]

    @cached_property
    def at_rest(self) -> list[Move]:
        """Only beside clips of standing, since alone it would take that action's whole share."""
        rest, stands = self._upright(None, 0), any(move.action == "stand" for move in self.moves)
        return (
            [Move("stand", lambda _: rest, REST_SHARE)] if stands and self._off_standing(rest) < NEAR_STANDING else []
        )

    @cached_property
    def figure(self) -> SkinnedMesh:
        """In the stillest pose that it has."""
        stands = [move.at(phase / 3) for move in self.moves if move.action == "stand" for phase in range(3)]
        still = min(stands or [self.standing], key=self._off_standing)
        return SkinnedMesh.of(still, self.rig.faces, self.rig.skin())

    def pose(self, move: Move, phase: float) -> Pose:
        vertices = move.at(phase % 1)
        return Pose(vertices, action_seen(move.action, vertices, self.standing))

    def _upright(self, clip: Clip | None, phase: float) -> np.ndarray:
        return self.rig.pose(clip, phase) @ self.rotation.T

    def _off_standing(self, pose: np.ndarray) -> float:
        return float(np.sqrt(np.var(pose - self.standing, axis=0).sum()) / np.ptp(self.standing, axis=0).max())


def schedule(moves: list[Move], count: int, random: np.random.Generator) -> list[tuple[Move, float]]:
    """So many moves, the commonest actions first, each with a phase."""
    moves = sorted(moves, key=lambda move: list(SHARES).index(move.action))
    totals = {action: sum(move.weight for move in moves if move.action == action) for action in SHARES}
    shares = np.cumsum([SHARES[move.action] * move.weight / totals[move.action] for move in moves])
    chosen, start = shares.searchsorted((np.arange(count) + 0.5) / count * shares[-1]), random.random()
    return [(moves[index], start + number * GOLDEN) for number, index in enumerate(chosen)]


def usable_clips(rig: GltfScene) -> list[Clip]:
    """The commonest actions first."""
    clips = [clip for clip in rig.clips if action_named(clip.name) != LEFT_OUT]
    return sorted(clips, key=lambda clip: list(SHARES).index(action_named(clip.name)))
