"""An upright remnant as a solid, and the breaks in it. Coordinates are in the solid's own cells."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from bestiary.mesh.normals import area_vectors
from bestiary.mesh.sampling import SurfaceSamples
from bestiary.mesh.topology import OPEN, clustered, opposite_sides, sides
from bestiary.mesh.vectors import longest_side, unit
from bestiary.repair.lids import Lidded
from bestiary.repair.remnant import Remnant
from bestiary.sdf.narrow_band import BAND, signed

CELLS = 110  # along the longest side
MANY_FACES = 200_000  # A mesh with more is measured through a coarser copy,
CLUSTER = 0.5  # whose vertices are this many cells apart.
SURFACE_POINTS = 16_000
BURIED = -0.7  # cells: a deeper point is on a face inside the body

# A point on a lid shows if, a cell away, one side is this far outside and the other is not.
IN_THE_OPEN = 0.6
BACKED = 0.2
POINTS_PER_CELL = 6  # of a break's area
RIM_STEP = 0.25  # cells
LEAST_BREAK = 1.0  # square cells
SAME_SIZE = 0.02  # the share by which the radii of a pair of caps may differ
ON_BREAK = 0.4  # cells
TOUCHING = 0.7  # cells
SOLE_HEIGHT = 4.0  # cells
SOLE_SLOPE = -0.7  # the y of its normal


@dataclass(frozen=True, eq=False)
class Break:
    points: np.ndarray
    """Across it."""
    rim: np.ndarray
    """Points where it meets the animal's skin."""
    normal: np.ndarray
    """Outwards."""
    radius: float
    is_open: bool = False
    """Whether it is a hole, and not part of the mesh."""
    may_be_sole: bool = False

    @property
    def centre(self) -> np.ndarray:
        return self.points.mean(axis=0)

    @property
    def seam(self) -> np.ndarray:
        """The middle of its rim, if that shows."""
        return self.rim.mean(axis=0) if len(self.rim) else self.centre

    def touches(self, points: np.ndarray) -> bool:
        return bool((KDTree(self.points).query(points, distance_upper_bound=TOUCHING)[0] < TOUCHING).any())


@dataclass(frozen=True)
class Damage:
    remnant: Remnant
    lidded: Lidded
    to_input: np.ndarray
    """The 4x4 matrix from cells to the input's coordinates."""
    solid: tuple[np.ndarray, np.ndarray]
    """The vertices and faces that the distances are to."""
    distances: np.ndarray
    """Signed, and truncated."""
    points: np.ndarray
    """Spread over the faces that are not buried, in random order."""
    breaks: list[Break]
    spare_lids: np.ndarray
    """The rows of the faces of lids over openings that are meant to be there: buried ones, and the edges of sheets."""

    @classmethod
    def of(cls, remnant: Remnant, upright: np.ndarray) -> "Damage":
        standing = remnant.vertices @ upright.T
        spacing = longest_side(standing) / CELLS
        origin = standing.min(axis=0) - (BAND + 1.37) * spacing  # Not a whole number, so that no cut lies on nodes.
        to_input = np.eye(4)
        to_input[:3] = upright.T @ np.column_stack([spacing * np.eye(3), origin])
        vertices = (standing - origin) / spacing

        lidded = Lidded.of(vertices, remnant.faces)
        solid = (
            clustered(vertices, lidded.faces, CLUSTER) if len(lidded.faces) > MANY_FACES else (vertices, lidded.faces)
        )
        cells = tuple((vertices.max(axis=0) + BAND + 3).astype(int).tolist())
        distances = signed(solid[0], solid[1], cells)
        points = SurfaceSamples.spread(vertices, remnant.faces, SURFACE_POINTS, np.random.default_rng(0)).on(vertices)
        damage = cls(remnant, lidded, to_input, solid, distances, points, [], np.empty(0, int))
        return replace(damage, points=points[damage.distance(points) > BURIED])._with_breaks(vertices)

    def distance(self, points: np.ndarray) -> np.ndarray:
        return ndimage.map_coordinates(self.distances, points.T, order=1, cval=BAND)

    def normals(self, points: np.ndarray) -> np.ndarray:
        """Outwards, however the mesh is wound."""
        steps = 0.5 * np.eye(3)
        return unit(np.column_stack([self.distance(points + step) - self.distance(points - step) for step in steps]))

    def skin_beside(self, breaks: list[Break]) -> np.ndarray:
        """The points that are on none of these."""
        ends = np.concatenate([np.empty((0, 3)), *(one.points for one in breaks if not one.is_open)])
        return self.points[KDTree(ends).query(self.points, distance_upper_bound=ON_BREAK)[0] > ON_BREAK]

    @cached_property
    def tree(self) -> KDTree:
        """Of the points."""
        return KDTree(self.points, balanced_tree=False)

    def _with_breaks(self, vertices: np.ndarray) -> "Damage":
        faces = self.lidded.faces
        breaks = [self._break_at(vertices, faces[cap], is_open=False) for cap in self.lidded.caps]
        breaks = _without_pairs([one for one in breaks if one])
        spare = [self.spare_lids]
        for lid, is_sheet in zip(self.lidded.lids, self.lidded.on_sheets, strict=True):
            area = np.linalg.norm(area_vectors(vertices, faces[lid]), axis=1).sum()
            found = None if is_sheet or area < LEAST_BREAK else self._break_at(vertices, faces[lid], is_open=True)
            breaks.append(found)
            if is_sheet or (area >= LEAST_BREAK and not found):
                spare.append(lid)
        return replace(self, breaks=[one for one in breaks if one], spare_lids=np.concatenate(spare))

    def _break_at(self, vertices: np.ndarray, faces: np.ndarray, is_open: bool) -> Break | None:
        """What shows of a lid or a cap, if anything does."""
        vectors = area_vectors(vertices, faces)
        areas = np.linalg.norm(vectors, axis=1)
        random = np.random.default_rng(0)
        rows = random.choice(len(faces), int(POINTS_PER_CELL * areas.sum()) + 1, p=areas / areas.sum())
        points = SurfaceSamples(faces[rows], random.dirichlet(np.ones(3), len(rows))).on(vertices)
        normals = unit(vectors[rows])
        ahead, behind = self.distance(points + normals), self.distance(points - normals)
        # Near its rim, a lid over a slanting cut has no solid behind it.
        shows = np.maximum(ahead, behind) > IN_THE_OPEN
        backed = shows & (np.minimum(ahead, behind) < BACKED)
        if backed.mean() * areas.sum() < LEAST_BREAK / 2 or backed.mean() < 0.2:
            return None
        normal = unit((normals * np.sign(ahead - behind)[:, None])[backed].sum(axis=0))
        rim = _along_rim(vertices, faces)
        is_low = points[shows, 1].mean() < self.points[:, 1].min() + SOLE_HEIGHT
        radius = float(np.sqrt(shows.mean() * areas.sum() / np.pi))
        return Break(
            points[shows],
            rim[self.distance(rim) > BURIED / 2],
            normal,
            radius,
            is_open,
            is_low and normal[1] < SOLE_SLOPE,
        )


def _without_pairs(caps: list[Break]) -> list[Break | None]:
    """Two caps of one size were modelled so, on the left and on the right. Those that may be soles stay."""
    radii = np.array([cap.radius for cap in caps])
    return [cap for cap in caps if cap.may_be_sole or np.isclose(radii, cap.radius, SAME_SIZE).sum() == 1]


def _along_rim(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    is_open = opposite_sides(faces) == OPEN
    starts, ends = (vertices[vertex[is_open]] for vertex in sides(faces))
    counts = np.ceil(np.linalg.norm(ends - starts, axis=1) / RIM_STEP).astype(int).clip(1)
    side = np.repeat(np.arange(len(counts)), counts)
    shares = (np.arange(len(side)) - (counts.cumsum() - counts)[side]) / counts[side]
    return starts[side] + shares[:, None] * (ends - starts)[side]
