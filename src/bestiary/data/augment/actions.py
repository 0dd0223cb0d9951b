"""What an animal is doing, from a clip's name and from the pose itself."""

import re

import numpy as np

LEFT_OUT = "left out"
HEAD_UP = ("walk", "stand")
# The first action with a word that starts a word of the name wins.
WORDS = {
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
    """Empty where the name says nothing."""
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
    if "pose" in words:
        return LEFT_OUT
    return next((action for action, starts in WORDS.items() if any(w.startswith(starts) for w in words)), "")


def action_seen(named: str, pose: np.ndarray, standing: np.ndarray) -> str:
    """A clip called idle may lie down or graze, and one called feeding may look up. Both poses are upright."""
    if named not in ("stand", "graze", "rest"):
        return named
    height, usual = pose[:, 1] - pose[:, 1].min(), standing[:, 1] - standing[:, 1].min()
    along = (standing[:, 2] - standing[:, 2].min()) / np.ptp(standing[:, 2])
    trunk = (along > 0.2) & (along < 0.6) & (usual > 0.3 * usual.max())
    if trunk.any() and height[trunk].mean() < 0.75 * usual[trunk].mean():
        return "rest"
    head = along > 0.88
    lowered = height[head].mean() < min(0.6 * usual[head].mean(), 0.35 * height.max())
    return "graze" if lowered or (named == "graze" and height[head].mean() < 0.8 * usual[head].mean()) else "stand"
