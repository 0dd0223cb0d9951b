"""One animal at one moment: a body, its proportions and its posture."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bestiary.body.body import Body
from bestiary.body.postures import mean_posture, pose_of
from bestiary.body.proportions import reshaping
from bestiary.body.trimming import with_horns, with_whiskers


@dataclass(frozen=True)
class Individual:
    base: Body
    """Standardised, and so 1 long."""
    places: np.ndarray | None
    """Of the base, along a model's components. One that was fitted to a mesh has none."""
    sources: dict[str, float]
    """The share of each training body that it takes after."""
    proportions: np.ndarray
    """Those that fell to it by chance."""
    build: np.ndarray
    """Further proportions that were asked for, which its relatives share."""
    horns: float
    """Their length, as a share of the base's."""
    posture: np.ndarray
    whiskers: float = 1.0
    """Their length, as with horns. It is 0 where the base has cards for whiskers."""

    @cached_property
    def body(self) -> Body:
        base = with_whiskers(with_horns(self.base, self.horns), self.whiskers)
        return base.moved(reshaping(base, self.proportions + self.build))

    @cached_property
    def anchors(self) -> np.ndarray:
        return self.body.posed(pose_of(self.body, self.posture))

    def in_posture(self, posture: np.ndarray) -> "Individual":
        posed = replace(self, posture=posture)
        vars(posed)["body"] = self.body  # which is costly, and has not changed
        return posed

    @classmethod
    def mean(cls, individuals: Sequence["Individual"], shares: Sequence[float]) -> "Individual":
        """The shares add up to 1."""
        if max(shares) == 1:
            return individuals[int(np.argmax(shares))]

        def mean_of(field: str) -> np.ndarray:
            return np.average([getattr(one, field) for one in individuals], axis=0, weights=shares)

        sources: dict[str, float] = {}
        for one, share in zip(individuals, shares, strict=True):
            sources |= {name: sources.get(name, 0) + share * own for name, own in one.sources.items()}
        mean = cls(
            base=Body.mean([one.base for one in individuals], shares),
            places=None if any(one.places is None for one in individuals) else mean_of("places"),
            sources=sources,
            proportions=mean_of("proportions"),
            build=mean_of("build"),
            horns=float(mean_of("horns")),
            posture=mean_of("posture"),
            whiskers=float(mean_of("whiskers")),
        )
        bodies, postures = zip(*((one.body, one.posture) for one in individuals), strict=True)
        return mean.in_posture(mean_posture(mean.body, bodies, postures, shares))
