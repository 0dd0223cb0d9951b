"""All that is found out about a remnant before an animal is fitted to it."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from bestiary.body.partial_shape import PartialShape
from bestiary.repair.damage import Damage
from bestiary.repair.remnant import Remnant
from bestiary.repair.twins import Twin, with_twins

ON_BREAK = 0.4  # of the damage's cells
SMALL_HOLE = 0.7  # cells in radius. Nothing has broken off there.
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
        return not self.lacks_much and not self.twins and not len(self.rims)

    @cached_property
    def shape(self) -> PartialShape:
        """The skin that shows, and its twins."""
        damage = self.damage
        caps = _joined([one.points for one in damage.breaks if not (one.is_open or one.may_be_sole)])
        skin = damage.points[KDTree(caps).query(damage.points, distance_upper_bound=ON_BREAK)[0] > ON_BREAK]
        places = np.random.default_rng(0).integers(len(skin), size=len(self.twin_points))
        return PartialShape(self._upright(np.insert(skin, places, self.twin_points, axis=0)))

    @cached_property
    def rims(self) -> np.ndarray:
        """Of the breaks that no twin mends."""
        mended = [twin.at for twin in self.twins]
        breaks = [one for one in self.damage.breaks if not one.may_be_sole and one not in mended]
        return self._upright(_joined([one.rim for one in breaks if one.radius > SMALL_HOLE]))

    @property
    def twin_points(self) -> np.ndarray:
        """In the damage's cells, as are their originals."""
        return _joined([twin.points for twin in self.twins])

    @property
    def twin_originals(self) -> np.ndarray:
        return _joined([twin.originals for twin in self.twins])

    def _upright(self, points: np.ndarray) -> np.ndarray:
        """From the damage's cells to the input's coordinates, stood up."""
        to_input = self.damage.to_input
        spacing = np.linalg.norm(to_input[:3, 0])
        return spacing * points + to_input[:3, 3] @ to_input[:3, :3] / spacing


def _joined(clouds: list[np.ndarray]) -> np.ndarray:
    return np.concatenate([np.empty((0, 3)), *clouds])
