"""Which checks of soundness a shape ought to pass, and which sources' shapes do not."""

from collections import Counter
from typing import Any

GAIT = ("four_legs", "legs_apart")
# A pose that fails what is expected of its action is tried again.
EXPECTED = {
    "walk": GAIT,
    "trot": GAIT,
    "run": GAIT,
    "stand": (*GAIT, "planted"),
    "graze": (*GAIT, "planted"),
}
FAULTS = {
    "one_piece": "in several pieces",
    "four_legs": "four legs not found",
    "legs_apart": "legs merged",
    "planted": "a foot off the ground",
}


def failed_checks(source: dict[str, Any]) -> list[str]:
    """The checks that half or more of a source's shapes fail, of those that ought to pass. It is an index entry."""
    expected: Counter[str] = Counter()
    passed: Counter[str] = Counter()
    for action, count in Counter(source["actions"]).items():
        # A mesh with no action is taken to be on its feet; one that rests, jumps or attacks may fold its legs.
        for check in ("one_piece", *EXPECTED.get(action, () if action else ("four_legs",))):
            expected[check] += count
            passed[check] += source["passes"][action][check]
    return [check for check in FAULTS if expected[check] and 2 * passed[check] <= expected[check]]
