"""A flat area of a scan, seen from one side, and the measures that tell a floor from a flank."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial import Delaunay, KDTree

from bestiary.body.isolation.planes import Plane
from bestiary.body.isolation.scan import neighbour_gaps, thinned

RIM_POINTS = 24
OVERHANG = 1.1  # times the area's width
PROBES = 400  # places at which an area is checked for holes
EXACT = 0.003  # how closely a mirror image matches, as a share of the area's length
FEWEST_NEIGHBOURS = 24  # samples, for their spacing to mean anything


@dataclass(frozen=True)
class FlatArea:
    plane: Plane
    samples: np.ndarray
    """Of the whole scan."""

    @cached_property
    def heights(self) -> np.ndarray:
        """Of the samples, in tolerances of the plane."""
        return self.plane.heights(self.samples) / self.plane.tolerance

    @cached_property
    def points(self) -> np.ndarray:
        return self.samples[np.abs(self.heights) <= 1]

    @property
    def above(self) -> np.ndarray:
        return self.samples[self.heights > 1]

    @property
    def base(self) -> np.ndarray:
        """The samples on the plane and under it."""
        return self.samples[self.heights <= 1]

    @property
    def depth(self) -> float:
        """How far the base reaches under the plane, whatever a few strays do."""
        return -float(np.percentile(self.plane.heights(self.base), 5))

    @property
    def widths(self) -> np.ndarray:
        """The narrow one, and then the wide one."""
        return np.ptp(self.plane.projected(self.points), axis=0)

    @cached_property
    def rim(self) -> np.ndarray:
        """The outermost point in each direction that has one."""
        places = self.plane.projected(self.points)
        places = (places - places.mean(axis=0)) / (places.std(axis=0) + self.plane.tolerance)
        directions = ((np.arctan2(*places.T) / (2 * np.pi) + 0.5) * RIM_POINTS).astype(int) % RIM_POINTS
        outermost_first = np.linalg.norm(places, axis=1).argsort()[::-1]
        return self.points[outermost_first[np.unique(directions[outermost_first], return_index=True)[1]]]

    def open_share(self, above: np.ndarray, clearance: float) -> float:
        """How much of the rim has none of the given points nearby."""
        if len(above) < FEWEST_NEIGHBOURS:
            return 1.0
        tree = KDTree(above, balanced_tree=False)
        spacing = np.median(tree.query(above[:200], [5])[0])
        return float((tree.query(self.rim)[0] > clearance + spacing).sum() / RIM_POINTS)

    def filled_share(self) -> float:
        """How much of what the rim encloses is flat. Four soles in one plane enclose much more than they fill."""
        places = thinned(self.plane.projected(self.points))
        probes = np.random.default_rng(0).uniform(places.min(axis=0), places.max(axis=0), (PROBES, 2))
        gaps, _ = KDTree(places).query(probes[self._encloses(probes)])
        return float((gaps < np.median(neighbour_gaps(places)[0])).sum() / max(len(gaps), 1))

    def is_mirror(self) -> bool:
        """Whether the plane is one of exact symmetry, which the vertices along a mesh's midline fill."""
        reflected = self.above - 2 * self.plane.heights(self.above)[:, None] * self.plane.axes[0]
        gaps, _ = KDTree(self.base).query(reflected, distance_upper_bound=EXACT * self.widths[1])
        return bool(2 * np.isfinite(gaps).sum() > len(gaps))

    def overhead_share(self, points: np.ndarray) -> float:
        """How many of some points are straight above the area, or nearly so, as a wall at its edge is."""
        return float(self._encloses(self.plane.projected(points) / OVERHANG).mean())

    def _encloses(self, places: np.ndarray) -> np.ndarray:
        outline = self.plane.projected(self.rim)
        if len(outline) < RIM_POINTS / 2:
            return np.zeros(len(places), bool)
        scale = np.abs(outline).max()
        return Delaunay(outline / scale, qhull_options="QJ").find_simplex(places / scale) >= 0
