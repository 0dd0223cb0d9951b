"""Group the pieces of a scan into bodies, and leave out those that belong to none."""

import numpy as np
from scipy.spatial import KDTree

from bestiary.body.isolation.limbs import has_limbs, is_convex
from bestiary.body.isolation.pieces import Pieces
from bestiary.body.isolation.scan import Scan, neighbour_gaps, size_of, thinned

LARGE = 0.2  # a piece with this share of the main piece's area is no speck
SMALLEST_ANIMAL = 0.2  # as a share of the main piece's size
# A loose part floats no further from its body than its own size, within these shares of the body's size.
NEAR = 0.04
FAR = 0.15
SCATTER = 2.5  # the pieces of a part may be this many times further off, since a cut leaves toes and tail tips
UNCLAIMED = -1


def find_bodies(scan: Scan, part: bool) -> tuple[list[Scan], int]:
    """The bodies, the main one first, and how many pieces belong to none."""
    pieces = Pieces.of(scan)
    if len(pieces) == 1:
        return [scan], 0
    samples = {piece: pieces.points_on(piece) for piece in pieces.notable()}
    limbed = [piece for piece in samples if len(samples) > 1 and has_limbs(samples[piece])]
    main = next(iter(samples))
    if limbed and is_convex(samples[main]):
        main = limbed[0]
    large = pieces.areas >= LARGE * pieces.areas[main]
    # The pieces of a part, such as four legs without their body, may lie far apart and still be one animal's.
    is_whole = not part or main in limbed

    owners = np.full(len(pieces), UNCLAIMED)
    owners[main] = main
    for piece in np.flatnonzero(large).tolist():
        if part and not (is_whole and (piece in limbed or pieces.areas[piece] > pieces.areas[main])):
            owners[piece] = main
        elif piece in limbed:
            owners[piece] = piece
    _claim_loose_parts(pieces, owners, part)
    for piece, points in samples.items():
        # Short legs may not count as limbs, so in a file of whole animals anything that is not convex may be one.
        could_be_animal = piece in limbed or ((large[piece] or not part) and not is_convex(points))
        is_big_enough = size_of(points) >= SMALLEST_ANIMAL * size_of(samples[main])
        if owners[piece] == UNCLAIMED and is_whole and could_be_animal and is_big_enough:
            owners[piece] = piece
            _claim_loose_parts(pieces, owners, part)

    bodies = [piece for piece in dict.fromkeys([main, *samples]) if owners[piece] == piece]
    return [scan.take(owners[pieces.labels] == body) for body in bodies], int((owners == UNCLAIMED).sum())


def _claim_loose_parts(pieces: Pieces, owners: np.ndarray, part: bool) -> None:
    """Give each body the pieces that float near it, and then those that float near them."""
    while (loose := (owners == UNCLAIMED)[pieces.labels]).any():
        bodies = np.unique(owners[owners != UNCLAIMED])
        gaps = np.array([_gaps_to_body(pieces, owners == body, loose, part) for body in bodies])
        near = np.isfinite(gaps).any(axis=0)
        if not near.any():
            return
        owners[near] = bodies[gaps.argmin(axis=0)][near]


def _gaps_to_body(pieces: Pieces, body: np.ndarray, loose: np.ndarray, part: bool) -> np.ndarray:
    """From each loose piece, or infinite if it is too far to be a part of the body."""
    points = pieces.points_on(body)
    size = size_of(points)
    allowed = (pieces.sizes.clip(max=FAR * size) * (SCATTER if part else 1)).clip(NEAR * size)
    if pieces.scan.faces is None:
        allowed = allowed.clip(neighbour_gaps(thinned(points))[1])
    distances, _ = KDTree(points).query(pieces.scan.centres[loose], distance_upper_bound=allowed.max())
    gaps = np.full(len(pieces), np.inf)
    np.minimum.at(gaps, pieces.labels[loose], distances)
    return np.where(gaps <= allowed, gaps, np.inf)
