"""Where the parts of an upright animal are, judged from its surface alone."""

from dataclasses import dataclass

import numpy as np

from bestiary.mesh.vectors import longest_side


def ramp(values: np.ndarray, start: float, end: float) -> np.ndarray:
    """Smoothly from 0 at `start` to 1 at `end`."""
    share = ((values - start) / (end - start)).clip(0, 1)
    return share * share * (3 - 2 * share)


@dataclass(frozen=True)
class Anatomy:
    """Each method gives, for any points, how much each belongs to a part, from 0 to 1."""

    midline: float
    """The x of the plane of symmetry."""
    belly: float
    """The y of the trunk's underside."""
    radius: float
    """Half the depth of the trunk."""
    stance: float
    """How far the feet are from the midline."""
    shoulder: np.ndarray
    hip: np.ndarray
    neck_axis: np.ndarray
    neck_reach: float
    """How far the head is from the shoulder, along that axis."""

    @classmethod
    def of(cls, points: np.ndarray) -> "Anatomy":
        """From points spread evenly over the surface."""
        x, y, z = points.T
        midline = float(np.median(x))
        least = 0.02 * longest_side(points)  # keeps the lengths below from being zero

        feet = y <= y.min() + 0.35 * (np.median(y) - y.min())
        between = np.percentile(z[feet], [10, 90]).mean()
        front, hind = np.median(z[feet & (z >= between)]), np.median(z[feet & (z <= between)])
        stance = max(np.median(np.abs(x[feet] - midline)), least / 2)

        waist = np.abs(z - (front + hind) / 2).argsort()[: len(z) // 12 + 1]
        belly, back = np.percentile(y[waist], [4, 96])
        radius = max((back - belly) / 2, least)
        shoulder = np.array([midline, belly + 1.2 * radius, front])
        hip = np.array([midline, belly + radius, hind])

        ahead = ((z > front + radius) & (y > belly)) | ((y > back + radius / 2) & (z > front - radius)) | (z == z.max())
        axis = points[ahead].mean(axis=0) - shoulder + (0, 0, least)
        axis /= np.linalg.norm(axis)
        reach = max(np.percentile((points[ahead] - shoulder) @ axis, 90), radius)
        return cls(midline, belly, radius, stance, shoulder, hip, axis, reach)

    def neck(self, points: np.ndarray) -> np.ndarray:
        """With the head."""
        return ramp((points - self.shoulder) @ self.neck_axis, 0.4 * self.radius, 0.75 * self.neck_reach)

    def head(self, points: np.ndarray) -> np.ndarray:
        return ramp((points - self.shoulder) @ self.neck_axis, 0.35 * self.neck_reach, 0.7 * self.neck_reach)

    def front(self, points: np.ndarray) -> np.ndarray:
        return ramp(
            points[:, 2],
            self.hip[2] + self.radius / 2,
            max(self.shoulder[2] - self.radius / 2, self.hip[2] + self.radius),
        )

    def hind(self, points: np.ndarray) -> np.ndarray:
        return 1 - self.front(points)

    def legs(self, points: np.ndarray) -> np.ndarray:
        return ramp(points[:, 1], self.belly + 0.3 * self.radius, self.belly - 0.5 * self.radius)

    def tail(self, points: np.ndarray) -> np.ndarray:
        """Behind the hips, except where a hind leg may reach back."""
        behind = ramp(points[:, 2], self.hip[2] - 0.2 * self.radius, self.hip[2] - 0.7 * self.radius)
        aside = ramp(np.abs(points[:, 0] - self.midline), 0.4 * self.stance, 0.8 * self.stance)
        within_stride = ramp(points[:, 2], self.hip[2] - 2 * self.radius, self.hip[2] - 1.5 * self.radius)
        return behind * (1 - aside * within_stride * ramp(points[:, 1], self.hip[1] + self.radius, self.hip[1]))
