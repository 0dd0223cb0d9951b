"""Whether a field, or a boolean grid, is a whole animal. It must stand +Y up and face +Z."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import ndimage

from bestiary.sdf.grid import inside_box, occupied

# Marching cubes can join cells across an edge, so that counts as touching.
TOUCHING = ndimage.generate_binary_structure(3, 2)
LEG_LENGTH = 0.3  # a leg hangs free over at least this share of the belly's height
LEG_LIFT = 0.45  # and ends within this share of it from the ground
LEG_SECTION = 0.2  # at most, as a share of the body's widest section
KNEE = 0.7  # legs must be apart below this share of the belly's height
LEAST_SECTION = 3  # cells, for something at the knee to count as a leg
SOLE = 0.04  # a foot is on the ground within this share of the whole height


def is_one_piece(grid: np.ndarray, firmly: bool = False) -> bool:
    """Even a speck is a second piece. `firmly` joins only cells that share a face, which no mesh parts."""
    return ndimage.label(_cropped(grid), None if firmly else TOUCHING)[1] == 1


def has_four_legs(grid: np.ndarray) -> bool:
    """Whether a left and a right leg hang from the front of the trunk, and another pair from its back.

    A tail, a trunk or a grazing head cannot stand in for a leg: they join the body above its centre, or on its
    midline. A stump is too short. So is a leg that is folded away, as when an animal lies down.
    """
    solid = _cropped(grid)
    if not solid.any():
        return False
    middle, height, centre = _centre(solid)
    pieces, _ = ndimage.label(solid[:, : int(height) + 1], TOUCHING)
    underside = pieces == np.bincount(pieces[pieces > 0]).argmax()
    sections = underside.sum(axis=(0, 2))
    belly = _belly(sections)
    length = max(round(LEG_LENGTH * belly), 3)
    pairs: set[bool] = set()
    for top in range(min(int(LEG_LIFT * belly) + length, underside.shape[1]), length - 1, -1):
        columns = _columns(underside[:, top - length : top], LEG_SECTION * sections.max())
        left, right = ({z > centre for x, z, radius in columns if side * (x - middle) > radius / 2} for side in (1, -1))
        pairs |= left & right
        if len(pairs) == 2:
            return True
    return False


def has_legs_apart(grid: np.ndarray) -> bool:
    """Whether no two things that hang from the body run into each other lower down."""
    solid = _cropped(grid)
    if not solid.any():
        return False
    _, height, _ = _centre(solid)
    belly = _belly(solid[:, : int(height) + 1].sum(axis=(0, 2)))
    below = solid[:, : int(KNEE * belly) + 1]
    # At the knee, each piece of what is below must have one section only.
    pieces = ndimage.label(below)[0][:, -1]
    sections, _ = ndimage.label(below[:, -1], np.ones((3, 3)))
    return all((np.bincount(sections[pieces == piece]) >= LEAST_SECTION).sum() < 2 for piece in np.unique(pieces)[1:])


def is_planted(grid: np.ndarray) -> bool:
    """Whether a foot is on the ground at each corner: left and right of the midline, before and behind the centre."""
    solid = _cropped(grid)
    if not solid.any():
        return False
    middle, _, centre = _centre(solid)
    x, _, z = np.nonzero(solid[:, : max(round(SOLE * solid.shape[1]), 2)])
    for end in (z > centre, z <= centre):
        # A bent spine takes a pair of feet off the body's midline, so a pair with a gap between them counts too.
        across = np.unique(x[end])
        if not (len(across) and (across[0] < middle - 1 < middle + 1 < across[-1] or np.ptp(across) >= len(across))):
            return False
    return True


CHECKS: dict[str, Callable[[np.ndarray], bool]] = {
    "one_piece": partial(is_one_piece, firmly=True),
    "four_legs": has_four_legs,
    "legs_apart": has_legs_apart,
    "planted": is_planted,
}


def _centre(solid: np.ndarray) -> list[float]:
    """Of mass, in cells."""
    counts = [solid.sum(axis=others) for others in ((1, 2), (0, 2), (0, 1))]
    return [float(np.average(np.arange(len(own)), weights=own)) for own in counts]


def _belly(sections: np.ndarray) -> int:
    """The lowest level with more than half the area of the widest."""
    return int(np.argmax(sections > sections.max() / 2))


def _columns(slab: np.ndarray, widest: float) -> list[tuple[float, float, float]]:
    """The x, z and radius of each slim piece that runs through the whole slab."""
    pieces, _ = ndimage.label(slab)
    columns = []
    for piece in set(np.unique(pieces[:, 0])) & set(np.unique(pieces[:, -1])) - {0}:
        x, z = np.nonzero(pieces[:, -1] == piece)
        if len(x) <= widest:
            columns.append((x.mean(), z.mean(), float(np.ptp(x) + 1) / 2))
    return columns


def _cropped(grid: np.ndarray) -> np.ndarray:
    solid = occupied(grid)
    return solid[inside_box(solid) or (slice(1),) * 3]
