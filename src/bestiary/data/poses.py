"""The poses of a rig: spread over its actions, and along each clip."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bestiary.data.actions import LEFT_OUT, SHARES, action_named, action_seen
from bestiary.geometry.rig import Clip, Rig

GOLDEN = (5**0.5 - 1) / 2
PHASES = 8


class Pose(NamedTuple):
    vertices: np.ndarray
    action: str


def rig_poses(rig: Rig, rotation: np.ndarray, count: int, random: np.random.Generator) -> Iterator[Pose]:
    """Upright, the commonest actions first."""
    clips = usable_clips(rig)
    actions = [action_named(clip.name) for clip in clips]
    siblings = Counter(actions)
    shares = np.cumsum([SHARES[action] / siblings[action] for action in actions])
    chosen = shares.searchsorted((np.arange(count) + 0.5) / count * shares[-1])
    standing, start = standing_pose(rig) @ rotation.T, random.random()
    for number, index in enumerate(chosen):
        vertices = rig.pose(clips[index], (start + number * GOLDEN) % 1) @ rotation.T
        yield Pose(vertices, action_seen(actions[index], vertices, standing))


def usable_clips(rig: Rig) -> list[Clip]:
    """The commonest actions first."""
    clips = [clip for clip in rig.clips if action_named(clip.name) != LEFT_OUT]
    return sorted(clips, key=lambda clip: list(SHARES).index(action_named(clip.name)))


def standing_pose(rig: Rig) -> np.ndarray:
    """The mean of a gait shows how an animal carries itself; a rig's rest pose may be anything."""
    clip = min(usable_clips(rig), key=lambda clip: action_named(clip.name) not in ("walk", "run"))
    return np.mean([rig.pose(clip, phase / PHASES) for phase in range(PHASES)], axis=0)
