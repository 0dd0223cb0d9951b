"""How long a stage trains, and how its learning rate rises and falls over that time."""

from dataclasses import dataclass

WARM_UP = 50  # steps, or a tenth of the budget if that is fewer
DECAYING = 0.7  # the last share of the budget, over which the rate falls to zero


@dataclass(frozen=True)
class Budget:
    """So many steps if they are given, or else so many seconds."""

    steps: int | None
    seconds: float = 0.0

    def used(self, step: int, seconds: float) -> float:
        """From 0 to 1. Every stage takes at least one step."""
        return step / self.steps if self.steps else min(step, seconds / max(self.seconds, 1e-9))

    def share_of_rate(self, step: int, seconds: float) -> float:
        warm_up = min(WARM_UP, 1 + self.steps // 10) if self.steps else WARM_UP
        return min((step + 1) / warm_up, 1, (1 - self.used(step, seconds)) / DECAYING)
