"""Which checks of soundness an animal must pass, and when drawing it again would not help."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from bestiary.errors import BestiaryError
from bestiary.model.config import Config
from bestiary.model.request import Request
from bestiary.sdf.soundness import CHECKS

CHECKS_OF_FEET = ("planted", "legs_apart")
# A skeleton lifts or folds legs on purpose in these actions, where the checks would miss them.
WAIVED = {
    "walk": ("planted",),
    "trot": ("planted",),
    "run": ("planted", "four_legs"),
    **dict.fromkeys(("rest", "jump", "attack"), ("four_legs", *CHECKS_OF_FEET)),
}
ON_SURFACE = 1.5  # Cells from a completion's surface within which a point of its input lies on it.
LEAST_ON_SURFACE = 0.6  # The share of the input that must. Game meshes bury some of their faces in the body.


@dataclass(frozen=True)
class Checks:
    names: list[str]
    redraw_only_for_legs: bool = False
    stop_at_repeated_failure: bool = False

    @classmethod
    def for_animal(cls, config: Config, request: Request) -> "Checks":
        """A blend is seldom redrawn, since a sweep of its weights would jump to another pose."""
        waived = WAIVED.get(request.action, ()) if config.bodies else ()
        names = [name for name in passed_in_training(config, request) if name not in waived]
        return cls(names, redraw_only_for_legs=len(request.species) > 1)

    @classmethod
    def for_completion(cls, config: Config, request: Request) -> "Checks":
        """The part's feet may be anywhere, and the same failure twice is likely its own, such as a folded leg."""
        names = [name for name in passed_in_training(config, request) if name not in CHECKS_OF_FEET]
        return cls(names, stop_at_repeated_failure=True)

    def failed_by(self, values: np.ndarray) -> list[str]:
        return [name for name in self.names if not CHECKS[name](values)]

    def call_for_redraw(self, failures: list[list[str]]) -> bool:
        """Given the checks that each attempt so far has failed."""
        *earlier, latest = failures
        if self.redraw_only_for_legs:
            return "four_legs" in latest
        if self.stop_at_repeated_failure and latest in earlier:
            return False
        return bool(latest)


def require_on_input(distances: np.ndarray, given: np.ndarray) -> None:
    """Of a completion's signed distances and points on its input, both in cells."""
    at_points = ndimage.map_coordinates(distances, given.T, order=1, cval=np.inf)
    share = np.mean(np.abs(at_points) < ON_SURFACE)
    if share < LEAST_ON_SURFACE:
        raise BestiaryError(
            f"The completion does not lie on its input: only {share:.0%} of the input is on its surface. "
            "Either most of the input is inside a body, or the model needs more training."
        )


def severity(failed: list[str]) -> int:
    """A missing leg counts twice."""
    return len(failed) + ("four_legs" in failed)


def passed_in_training(config: Config, request: Request) -> list[str]:
    """The checks that the training shapes of every species in a request pass, when they do what it asks."""
    passed: list[list[str]] = []
    for species in request.species:
        by_action = config.checks[species]
        passed += [by_action[request.action]] if request.action in by_action else by_action.values()
    return [name for name in CHECKS if passed and all(name in names for names in passed)]
