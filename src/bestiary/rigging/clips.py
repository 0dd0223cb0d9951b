"""The clips that every animal gets."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from bestiary.errors import require_known
from bestiary.rigging.rotations import from_vectors, to_vectors
from bestiary.rigging.skeleton import Pose, Skeleton

CLIPS = ("idle", "walk", "trot", "run", "graze", "lie_down", "jump", "attack", "death")
GAITS = ("walk", "trot", "run")
LOOPS = ("idle", "graze", *GAITS)

# What a model's actions, and other people, call them.
OTHER_NAMES = {"stand": "idle", "gallop": "run", "eat": "graze", "rest": "lie_down", "lie": "lie_down", "die": "death"}


def clips_named(names: Iterable[str] | str | None) -> list[str]:
    """All of them by default. "Lie down" and "walk,run" are understood."""
    listed = ",".join([names] if isinstance(names, str) else names or CLIPS).lower().split(",")
    plain = [re.sub(r"[\s_-]+", "_", name.strip()).removesuffix("_loop") for name in listed]
    clips = list(dict.fromkeys(OTHER_NAMES.get(name, name) for name in plain))
    for clip in clips:
        require_known("clip", clip, CLIPS)
    return clips


def clip_of(action: str) -> str:
    """Empty for an action that has none, such as one of a user's own model."""
    clip = OTHER_NAMES.get(action, action)
    return clip if clip in CLIPS else ""


def clips_led_by(action: str) -> list[str]:
    """All of them. A game engine plays the first."""
    return sorted(CLIPS, key=lambda clip: clip != clip_of(action))


@dataclass(frozen=True)
class Clip:
    name: str
    seconds: float
    poses: Pose
    """Evenly spaced in time. The last of a loop is its first again."""
    loops: bool = False
    ground_speed: float = 0.0
    """How fast a game must move the animal for its feet not to slide, in its units a second."""
    donor: str = ""
    """The animal whose artist's clip this comes from."""

    @property
    def times(self) -> np.ndarray:
        return np.linspace(0, self.seconds, len(self.poses.shift))

    def at(self, time: float, skeleton: Skeleton) -> Pose:
        """As a glTF player has it. A loop goes round again, and any other clip holds its ends."""
        frame = float(np.interp(time % self.seconds if self.loops else time, self.times, np.arange(len(self.times))))
        before = min(int(frame), len(self.times) - 2)
        share, pair = frame - before, self.poses[before : before + 2]
        start, end = skeleton.bends(pair)
        bends = start @ from_vectors(share * to_vectors(start.mT @ end))
        return skeleton.bent(bends, pair.shift[0] + share * (pair.shift[1] - pair.shift[0]))
