"""Join a graft to a remnant, and give the result the remnant's own colours and materials."""

from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array, diags_array
from scipy.spatial import KDTree
from trimesh import Trimesh

from bestiary.io.surfaces import Surface, linear_colours
from bestiary.mesh.booleans import ADDED, Union, union
from bestiary.mesh.srgb import to_srgb
from bestiary.mesh.topology import compacted, groups, sides
from bestiary.repair.damage import Damage
from bestiary.repair.remnant import Remnant

SEAM_RINGS = 3  # of vertices
SMOOTHING = (0.6, -0.5) * 6  # Taubin's steps in and out, which flatten a bump but do not shrink a leg
CRUMB = 0.02  # of the graft's vertices
GIVEN_IN_CRUMB = 0.25  # of its vertices, at most
WEIGHT_DECIMALS = 9  # so that the corners of a face that was not cut keep their values exactly


def joined(damage: Damage, graft: Trimesh | None) -> Union:
    """Both are in the input's coordinates. The result's sources count through the asset's faces."""
    remnant, faces = damage.remnant, damage.lidded.faces
    if graft is None:
        both = Union(remnant.vertices, faces, np.arange(len(faces)))
    else:
        both = union(remnant.vertices, faces, graft)
    is_given = (both.sources >= 0) & (both.sources < len(remnant.faces))
    kept = ~np.isin(both.sources, damage.spare_lids)
    if graft is not None:
        kept &= _attached(both, remnant.vertices, graft)
    sources = np.where(is_given, remnant.sources[both.sources * is_given], ADDED)
    result = Union(*compacted(both.vertices, both.faces[kept]), sources[kept])
    return result if graft is None else _with_smooth_seam(result)


def _with_smooth_seam(result: Union) -> Union:
    """The added vertices next to the given ones move to the mean of their neighbours. No given vertex moves."""
    count = len(result.vertices)
    starts, ends = sides(result.faces[result.sources == ADDED])
    neighbours = csr_array((np.ones(len(starts)), (starts, ends)), (count, count))
    is_given = np.zeros(count, bool)
    is_given[result.faces[result.sources != ADDED]] = True
    near = is_given
    for _ in range(SEAM_RINGS):
        near = neighbours @ near > 0
    rows = np.flatnonzero(near & ~is_given)
    means = diags_array(1 / neighbours[rows].sum(axis=1)) @ neighbours[rows]
    vertices = result.vertices.copy()
    for share in SMOOTHING:
        vertices[rows] += share * (means @ vertices - vertices[rows])
    return result._replace(vertices=vertices)


def _attached(both: Union, given: np.ndarray, graft: Trimesh) -> np.ndarray:
    """Which faces are not in a crumb: a small piece, such as a pocket of air, with few of the `given` vertices."""
    piece = groups(len(both.vertices), *sides(both.faces))
    sizes = np.bincount(piece)
    is_small = sizes < CRUMB * len(graft.vertices)
    if is_small.any():
        rows = np.flatnonzero(is_small[piece])
        is_given = KDTree(given, balanced_tree=False, compact_nodes=False).query(both.vertices[rows])[0] == 0
        is_small &= np.bincount(piece[rows], is_given, len(sizes)) < GIVEN_IN_CRUMB * sizes
    return ~is_small[piece[both.faces[:, 0]]]


def given_colours(remnant: Remnant, result: Union) -> tuple[np.ndarray, np.ndarray]:
    """Which of the result's vertices are on the remnant, and the sRGB bytes that its file has for each vertex."""
    sources = np.full(len(result.vertices), ADDED)
    is_given = result.sources != ADDED
    sources[result.faces[is_given]] = result.sources[is_given, None]
    colours = np.zeros((len(sources), 3), np.uint8)
    for surface, rows, faces in remnant.by_surface(sources):
        weights = _weights(surface, faces, result.vertices[rows, None])[:, 0]
        colours[rows] = np.rint(255 * to_srgb(np.nan_to_num(surface.colour_at(faces, weights)[:, :3])))
    return sources != ADDED, colours


def surfaces_of(remnant: Remnant, result: Union, colours: np.ndarray | None, scale: float) -> list[Surface]:
    """The given faces with their own materials and UVs, and then the added ones in their vertices' `colours`."""
    surfaces = [
        _piece_of(surface, faces, result.vertices, result.faces[rows])
        for surface, rows, faces in remnant.by_surface(result.sources)
    ]
    if (is_added := result.sources == ADDED).any():
        painted = None if colours is None else linear_colours(colours, 255)
        surfaces.append(Surface(result.vertices, result.faces, colours=painted).with_normals().select(is_added))
    return [surface.transformed(np.diag([scale, scale, scale, 1])) for surface in surfaces]


def _piece_of(surface: Surface, rows: np.ndarray, vertices: np.ndarray, faces: np.ndarray) -> Surface:
    """`faces`, each of which lies in one of the surface's `rows`, with the values that the surface has there."""
    vertices, faces = compacted(vertices, faces)
    weights = _weights(surface, rows, vertices[faces])

    def at_corners(values: np.ndarray) -> np.ndarray:
        return weights @ (values[rows] if values.ndim == 3 else values[surface.faces[rows]])

    normals, tangents, colours = (
        None if values is None else at_corners(values)
        for values in (surface.normals, surface.tangents, surface.colours)
    )
    uvs = tuple(map(at_corners, surface.uvs))
    return replace(
        surface, vertices=vertices, faces=faces, uvs=uvs, normals=normals, tangents=tangents, colours=colours
    )


def _weights(surface: Surface, rows: np.ndarray, points: np.ndarray) -> np.ndarray:
    """`[face, point, corner]`: the barycentric coordinates of some points in each of some faces."""
    a, b, c = np.asarray(surface.vertices, float)[surface.faces[rows].T]
    normals = np.cross(b - a, c - a)
    squares = np.einsum("fx,fx->f", normals, normals)[:, None].clip(1e-300)
    axes = np.stack([np.cross(c - a, normals) / squares, np.cross(normals, b - a) / squares], axis=2)
    second_and_third = ((points - a[:, None]) @ axes).clip(0, 1)
    first = 1 - second_and_third.sum(axis=2, keepdims=True)
    return np.concatenate([first, second_and_third], axis=2).round(WEIGHT_DECIMALS)
