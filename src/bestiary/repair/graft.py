"""Cut what a remnant lacks out of a whole animal's field, and shape it to meet the rim of each break.

The graft runs a little way on over the remnant, and sinks under its skin there. The two then cross at a shallow
angle, so their union has no ridge. Lengths are in the cells of the whole animal's grid.
"""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.interpolate import make_interp_spline
from scipy.spatial import KDTree
from trimesh import Trimesh

from bestiary.body.anatomy import ramp
from bestiary.mesh.axes import affine, moved
from bestiary.mesh.topology import compacted
from bestiary.repair.damage import Break, Damage
from bestiary.repair.twin import Twin
from bestiary.rigging.curve import distances_to_segments
from bestiary.sdf.grid import Field, inside_box
from bestiary.sdf.meshing import to_mesh
from bestiary.sdf.narrow_band import BAND, signed

# What counts as missing: a piece of the whole that lies outside the remnant, and reaches this far from it.
OUTSIDE = 0.8
REACH_AT_BREAK = 2.2
REACH_ELSEWHERE = 6.0
TOUCHES = 2.5
SWALLOWED = -1.0  # A point of the remnant this deep in a missing piece is on a break that nothing else showed.

# The graft's own grid
MARGIN = 5
NODES = 250_000
FINEST = 3  # of its cells to one of the whole's

ON_TWIN = 3.0
AGREE = 0.4
THICKER = 0.03  # than its original, so that a thin twin holds together

# Meeting the rim. Each round has a reach, and a number of points whose errors are averaged.
ROUNDS = ((7.0, 24), (3.0, 8), (1.5, 3))
PULLED_DEPTH = 1.5
COLLAR = 3.0
PROUD = 0.08  # of the graft's own cells: how far outside the rim it passes, so that no ledge of the break shows
OVERLAP = 0.5  # how far behind a break it starts to sink
SINKING = 0.25  # times the square of the distance from there
DEEPEST = 3.0
STRUT = 1.0  # the radius of the strut that ties on a loose piece
SPECK = 3  # nodes of the whole's grid. A smaller piece is dropped.
NEAR_SKIN = 1.0  # The graft gives way to the remnant's skin within this distance.


@dataclass(frozen=True)
class Placed:
    """A damaged remnant on the grid of a whole animal, where its points lie at `scale * points + shift`."""

    damage: Damage
    scale: float
    shift: np.ndarray

    @classmethod
    def of(cls, damage: Damage, grid_to_input: np.ndarray) -> "Placed":
        matrix = np.linalg.solve(grid_to_input, damage.to_input)
        return cls(damage, float(matrix[0, 0]), matrix[:3, 3])

    def on_grid(self, *clouds: np.ndarray) -> np.ndarray:
        return self.scale * np.concatenate([np.empty((0, 3)), *clouds]) + self.shift

    def distance(self, places: np.ndarray) -> np.ndarray:
        """Signed, and truncated. Beyond the damage's band is far, even where that band is thinner than a cell."""
        own = self.damage.distance((places - self.shift) / self.scale)
        return np.where(own < BAND - 0.05, self.scale * own, max(self.scale, 1) * BAND)


def graft(placed: Placed, whole: np.ndarray, twins: list[Twin], anywhere: bool) -> Trimesh | None:
    """None if nothing is missing. `whole` is a field of distances.

    Unless something is thought to be missing `anywhere`, a graft grows only from a break.
    """
    missing = _missing(placed, whole, placed.on_grid(*(twin.points for twin in twins)), anywhere)
    if (box := inside_box(missing)) is None:
        return None
    near = KDTree(np.argwhere(missing), balanced_tree=False)
    breaks = [one for one in placed.damage.breaks if _touches(near, placed.on_grid(one.points))]
    across = placed.on_grid(*(one.points for one in breaks), *(one.rim for one in breaks))
    if anywhere:
        across = np.concatenate([across, _swallowed(placed, whole, near)])

    field = _refined(whole, box)
    for twin in twins:
        _imprint(field, placed, twin)
    _meet(field, placed, breaks)
    _sink(field, placed, across)
    return _pieces_at(field, near.data, across if len(across) else placed.on_grid(placed.damage.points))


def _missing(placed: Placed, whole: np.ndarray, guides: np.ndarray, anywhere: bool) -> np.ndarray:
    """Which nodes lie in something that the remnant lacks."""
    nodes = np.argwhere(whole < 0)
    nodes = nodes[placed.distance(nodes) > OUTSIDE]
    outside = np.zeros(whole.shape, bool)
    outside[tuple(nodes.T)] = True
    pieces, count = ndimage.label(outside, np.ones((3, 3, 3)))
    piece = pieces[tuple(nodes.T)]

    def least_and_most(points: np.ndarray, limit: float) -> tuple[np.ndarray, np.ndarray]:
        gaps = KDTree(points, balanced_tree=False).query(nodes, distance_upper_bound=limit)[0]
        least, most = np.full(count + 1, np.inf), np.zeros(count + 1)
        np.minimum.at(least, piece, gaps)
        np.maximum.at(most, piece, gaps)
        return least, most

    breaks = placed.damage.breaks
    _, reach = least_and_most(placed.on_grid(placed.damage.points, *(one.points for one in breaks)), REACH_ELSEWHERE)
    roots = np.concatenate([guides, placed.on_grid(*(one.points for one in breaks if not one.may_be_sole))])
    rooted = least_and_most(roots, TOUCHES)[0] < TOUCHES
    return ((rooted & (reach > REACH_AT_BREAK)) | (anywhere & (reach > REACH_ELSEWHERE)))[pieces]


def _touches(near: KDTree, points: np.ndarray) -> bool:
    return bool((near.query(points, distance_upper_bound=TOUCHES)[0] < TOUCHES).any())


def _swallowed(placed: Placed, whole: np.ndarray, near: KDTree) -> np.ndarray:
    """The remnant's points that face into what is missing."""
    points = placed.on_grid(placed.damage.points)
    close = near.query(points, distance_upper_bound=TOUCHES)[0] < TOUCHES
    ahead = points[close] + 1.5 * placed.damage.normals(placed.damage.points[close])
    return points[close][ndimage.map_coordinates(whole, ahead.T, order=1, mode="nearest") < SWALLOWED / 4]


def _refined(whole: np.ndarray, box: tuple[slice, ...]) -> Field:
    """What is around the box, interpolated smoothly on as fine a grid as its size allows."""
    values = np.pad(whole, MARGIN, constant_values=whole.max())[tuple(slice(a.start, a.stop + 2 * MARGIN) for a in box)]
    spacing = 1 / np.clip(np.cbrt(NODES / values.size), 1, FINEST)
    for axis, count in enumerate(values.shape if spacing < 1 else ()):
        values = make_interp_spline(np.arange(count), values, axis=axis)(np.arange(0, count - 1, spacing))
    return Field(np.array(values, np.float32), np.array([axis.start - MARGIN for axis in box], float), float(spacing))


def _imprint(field: Field, placed: Placed, twin: Twin) -> None:
    """Near a twin, use its own distances, which have more detail than the networks give."""
    points = placed.on_grid(twin.points)
    nodes, places = _nodes_near(field, points[_within(field, points)], 2 * ON_TWIN, depth=np.inf)
    to_grid = affine(placed.scale * np.eye(3), placed.shift) @ twin.matrix
    vertices, faces = _faces_near(*placed.damage.solid, twin.originals)
    fine = signed((moved(vertices, to_grid) - field.origin) / field.spacing, faces, field.values.shape)[nodes]
    coarse = placed.scale * placed.damage.distance(moved(places, np.linalg.inv(to_grid)))
    # The fine distances are truncated sooner, and are to a piece of the mesh that is open at its top.
    own = np.where(
        (np.abs(fine) < BAND - 1) & (np.abs(fine * field.spacing - coarse) < AGREE), fine * field.spacing, coarse
    )
    # Further off, the mirror image has other parts of the animal, and the networks may have a leg of their own.
    both = np.maximum(own, field.values[nodes])
    rows = np.flatnonzero(own < PULLED_DEPTH)
    gaps, _ = KDTree(points).query(places[rows], distance_upper_bound=ON_TWIN)
    both[rows] += ramp(gaps, ON_TWIN, ON_TWIN / 2) * (own[rows] - THICKER - both[rows])
    field.values[nodes] = both


def _faces_near(vertices: np.ndarray, faces: np.ndarray, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    corners = vertices[faces]
    centres = corners.mean(axis=1)
    reaches = np.linalg.norm(corners - centres[:, None], axis=2).max(axis=1) + TOUCHES
    gaps, _ = KDTree(points).query(centres, distance_upper_bound=reaches.max())
    return compacted(vertices, faces[gaps < reaches])


def _within(field: Field, points: np.ndarray) -> np.ndarray:
    cells = (points - field.origin) / field.spacing
    return ((cells >= 0) & (cells <= np.array(field.values.shape) - 1)).all(axis=1)


def _meet(field: Field, placed: Placed, breaks: list[Break]) -> None:
    """Bring the surface onto the rims, and make it run along the skin behind them."""
    rims = placed.on_grid(*(one.rim for one in breaks))
    skin = placed.on_grid(placed.damage.skin_beside(breaks))
    collar = skin[KDTree(rims).query(skin, distance_upper_bound=COLLAR)[0] < COLLAR]
    for reach, neighbours in ROUNDS:
        _pull(field, collar, 0.0, reach / 2, neighbours)
        _pull(field, rims, PROUD * field.spacing, reach, neighbours)


def _pull(field: Field, points: np.ndarray, clearance: float, reach: float, neighbours: int) -> None:
    """Move the surface to a clearance outside some points, and less so with the distance from them."""
    points = points[_within(field, points)]
    if len(points) < neighbours:
        return
    errors = ndimage.map_coordinates(field.values, ((points - field.origin) / field.spacing).T, order=1) + clearance
    nodes, places = _nodes_near(field, points, reach, depth=PULLED_DEPTH)
    gaps, nearest = KDTree(points).query(places, neighbours, distance_upper_bound=2 * reach)
    weights = np.exp(-np.square(gaps / reach))
    means = (weights * np.append(errors, 0)[nearest]).sum(axis=1) / weights.sum(axis=1).clip(1e-9)
    field.values[nodes] -= means * ramp(gaps[:, 0], reach, reach / 4)


def _nodes_near(
    field: Field, points: np.ndarray, reach: float, depth: float
) -> tuple[tuple[np.ndarray, ...], np.ndarray]:
    """Those within a depth of the surface that may be within reach of a point, as indices and as places."""
    marked = np.zeros(field.values.shape, bool)
    marked[tuple(np.rint((points - field.origin) / field.spacing).astype(int).T)] = True
    marked = ndimage.maximum_filter(marked, 2 * int(reach / field.spacing) + 3)
    nodes = np.nonzero(marked & (np.abs(field.values) < depth))
    return nodes, field.origin + field.spacing * np.column_stack(nodes)


def _sink(field: Field, placed: Placed, across: np.ndarray) -> None:
    """Take the graft away from the remnant's skin, except at the breaks, whose points are `across`."""
    nodes = np.argwhere(field.values < 1)
    places = field.origin + field.spacing * nodes
    to_skin = placed.distance(places).clip(0)
    near = to_skin < NEAR_SKIN
    to_break = KDTree(across, balanced_tree=False).query(places[near], distance_upper_bound=MARGIN)[0]
    behind = (to_break - to_skin[near] - OVERLAP).clip(0)
    sunk = np.minimum(SINKING * behind**2, DEEPEST * (1 - to_skin[near] / NEAR_SKIN) ** 2)
    field.values[tuple(nodes[near].T)] += sunk


def _pieces_at(field: Field, places: np.ndarray, roots: np.ndarray) -> Trimesh | None:
    """The surface of those pieces of the solid that hold any of the places. Each is made to reach one of the roots."""
    pieces, _ = ndimage.label(field.values < 0)
    wanted, counts = np.unique(
        pieces[tuple(np.rint((places - field.origin) / field.spacing).astype(int).T)], return_counts=True
    )
    wanted = wanted[(wanted > 0) & (counts >= SPECK)]
    if not len(wanted):
        return None
    field.values[:] = np.where(np.isin(pieces, wanted), field.values, np.abs(field.values))
    tree = KDTree(roots, balanced_tree=False)
    for piece in wanted:
        inside = field.origin + field.spacing * np.argwhere(pieces == piece)
        if not (tree.query(inside, distance_upper_bound=field.spacing)[0] < field.spacing).any():
            gaps, nearest = tree.query(inside)
            _add_strut(field, inside[gaps.argmin()], roots[nearest[gaps.argmin()]])
    return to_mesh(field)


def _add_strut(field: Field, start: np.ndarray, end: np.ndarray) -> None:
    places = field.origin + field.spacing * np.moveaxis(np.indices(field.values.shape), 0, -1)
    np.minimum(field.values, distances_to_segments(places, start, end) - STRUT, out=field.values)
