"""All that is found out about a remnant before an animal is fitted to it. Points are in the input's coordinates."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from bestiary.body.partial_shape import PartialShape
from bestiary.repair.damage import Damage
from bestiary.repair.remnant import Remnant
from bestiary.repair.twins import Twin, with_twins

ON_BREAK = 0.4  # of the damage's cells
MUCH_MISSING = 0.12  # of the whole animal. The encoder may take less than this for missing from a whole stranger.


@dataclass(frozen=True)
class Diagnosis:
    damage: Damage
    twins: list[Twin]
    lacks_much: bool = False
    """Whether something may be missing even where no break shows."""

    @classmethod
    def of(cls, remnant: Remnant, upright: np.ndarray) -> "Diagnosis":
        return cls(*with_twins(Damage.of(remnant, upright)))

    def knowing(self, missing_share: float, was_cut: bool) -> "Diagnosis":
        """With the part encoder's opinion, and whether the user had something thrown away."""
        return replace(self, lacks_much=missing_share > MUCH_MISSING or (was_cut and not self.twins))

    @property
    def is_whole(self) -> bool:
        return not self.lacks_much and not self.twins and not len(self.open_breaks)

    @cached_property
    def shape(self) -> PartialShape:
        """The skin that shows, and its twins."""
        damage = self.damage
        across = _joined([one.points for one in damage.breaks if not one.may_be_sole])
        skin = damage.points[KDTree(across).query(damage.points, distance_upper_bound=ON_BREAK)[0] > ON_BREAK]
        return PartialShape(self.in_input(np.concatenate([skin, self.twin_points])))

    @cached_property
    def open_breaks(self) -> np.ndarray:
        """Points across the breaks that no twin mends."""
        mended = [twin.at for twin in self.twins]
        breaks = [one for one in self.damage.breaks if not one.may_be_sole and one not in mended]
        return self.in_input(_joined([one.points for one in breaks]))

    @property
    def twin_points(self) -> np.ndarray:
        """In the damage's cells, as are their originals."""
        return _joined([twin.points for twin in self.twins])

    @property
    def twin_originals(self) -> np.ndarray:
        return _joined([twin.originals for twin in self.twins])

    def in_input(self, points: np.ndarray) -> np.ndarray:
        """From the damage's cells."""
        return moved(points, self.damage.to_input)


def moved(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    # Not as a matrix product: NumPy's threads would go on spinning, and halve PyTorch's speed.
    return np.einsum("px,yx->py", points, matrix[:3, :3]) + matrix[:3, 3]


def _joined(clouds: list[np.ndarray]) -> np.ndarray:
    return np.concatenate([np.empty((0, 3)), *clouds])
