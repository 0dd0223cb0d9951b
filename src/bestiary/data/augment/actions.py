"""What an animal is doing, from a clip's name and from the pose itself."""

import re

import numpy as np

# The action of clips that are not trained on.
LEFT_OUT = "left out"
# Actions in which the head is carried high.
HEAD_UP = ("walk", "stand")
# A clip has the first action here with a prefix that starts a word of its name.
PREFIXES = {
    LEFT_OUT: ("death", "dead", "die", "dying", "fall", "ragdoll", "tpose", "bind", "turn"),
    "jump": ("jump", "leap", "rear", "pounce"),
    "attack": ("attack", "bite", "kick", "headbutt", "but", "hit", "fight"),
    "rest": ("sit", "lie", "lay", "lying", "sleep"),
    "graze": ("graz", "eat", "feed", "drink"),
    "run": ("run", "gallop", "trot", "canter", "sprint"),
    "walk": ("walk", "sneak"),
    "stand": ("idle", "stand", "survey", "bark", "howl", "look"),
}
# How often each action's clips are drawn, so that ten attack clips do not outweigh one walk.
SHARES = {"walk": 6, "stand": 6, "run": 3.5, "graze": 2, "rest": 0.5, "attack": 0.7, "jump": 0.5, "": 1}


def action_named(name: str) -> str:
    """The action in a clip's name. Empty where the name says nothing."""
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
    if "pose" in words:
        return LEFT_OUT
    return next((action for action, starts in PREFIXES.items() if any(word.startswith(starts) for word in words)), "")


def action_rank(action: str) -> int:
    """For sorting, with the commonest actions first."""
    return list(SHARES).index(action)


def action_seen(named: str, pose: np.ndarray, standing: np.ndarray) -> str:
    """A clip called idle may lie down or graze, and one called feeding may look up. Both poses are upright."""
    if named not in ("stand", "graze", "rest"):
        return named
    height = pose[:, 1] - pose[:, 1].min()
    usual_height = standing[:, 1] - standing[:, 1].min()
    tail_to_nose = (standing[:, 2] - standing[:, 2].min()) / np.ptp(standing[:, 2])
    trunk = (tail_to_nose > 0.2) & (tail_to_nose < 0.6) & (usual_height > 0.3 * usual_height.max())
    if trunk.any() and height[trunk].mean() < 0.75 * usual_height[trunk].mean():
        return "rest"
    head = tail_to_nose > 0.88
    head_height, usual_head_height = height[head].mean(), usual_height[head].mean()
    near_the_ground = head_height < min(0.6 * usual_head_height, 0.35 * height.max())
    lowered = head_height < 0.8 * usual_head_height
    return "graze" if near_the_ground or (named == "graze" and lowered) else "stand"
