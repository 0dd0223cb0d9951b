"""Footfalls: when and where each foot is on the ground in a gait. Time is a share of one cycle."""

from dataclasses import dataclass

import numpy as np

from bestiary.rigging.motions import DonorMotion

# The least and the most of a cycle that a foot is down for.
DUTY = {"walk": (0.62, 0.7), "trot": (0.42, 0.5), "run": (0.25, 0.36)}
# The least and the most that a foot travels on the ground, in leg lengths.
STRIDE = {"walk": (0.44, 0.52), "trot": (0.5, 0.62), "run": (0.6, 0.75)}
# The least and the most that it is lifted, in leg lengths.
LIFT = (0.08, 0.16)


@dataclass(frozen=True)
class Footfalls:
    """An artist's timing, made exact: a foot on the ground goes back at one speed."""

    touchdowns: np.ndarray
    """`[leg]`."""
    duty: float
    stride: float
    lift: float

    @classmethod
    def of(cls, motion: DonorMotion) -> "Footfalls":
        heights, ahead = motion.feet.transpose(2, 0, 1)
        backwards = (np.roll(ahead, 1, axis=0) - np.roll(ahead, -1, axis=0)) / 2
        low = heights < heights.min(axis=0) + 0.3 * np.ptp(heights, axis=0)
        pushing = backwards.clip(0) * (low + 0.05)
        middles = np.exp(2j * np.pi * np.arange(len(ahead)) / len(ahead)) @ pushing
        if motion.clip != "run":
            # Left and right take turns exactly.
            middles = np.outer(middles[::2] - middles[1::2], (1, -1)).ravel()
        duty = float(np.clip((low & (backwards > 0)).mean(), *DUTY[motion.clip]))
        stride = float(np.clip(np.ptp(ahead, axis=0).mean(), *STRIDE[motion.clip]))
        lift = float(np.clip(np.ptp(heights, axis=0).mean(), *LIFT))
        return cls(np.angle(middles) / (2 * np.pi) - duty / 2, duty, stride, lift)

    @property
    def speed(self) -> float:
        """In leg lengths a cycle."""
        return self.stride / self.duty

    def swung(self, times: np.ndarray) -> np.ndarray:
        """`[time, leg]`: how far through its swing each foot is, from 0 to 1. It is 0 on the ground."""
        return ((self._since_touchdown(times) - self.duty) / (1 - self.duty)).clip(0)

    def ahead(self, times: np.ndarray) -> np.ndarray:
        """`[time, leg]`. A foot leaves the ground and meets it at the ground's own speed."""
        swung = self.swung(times)
        return self.stride / 2 + self.speed * (swung**2 * (3 - 2 * swung) - self._since_touchdown(times))

    def _since_touchdown(self, times: np.ndarray) -> np.ndarray:
        return (times[:, None] - self.touchdowns) % 1
