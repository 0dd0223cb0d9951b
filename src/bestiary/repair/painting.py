"""Paint what was added so that it matches what was given. Places are in the cells of the whole animal's grid."""

from collections.abc import Callable

import numpy as np
from scipy.spatial import KDTree

from bestiary.body.anatomy import ramp
from bestiary.mesh.booleans import ADDED, Union
from bestiary.mesh.sampling import SurfaceSamples

Paint = Callable[[np.ndarray], np.ndarray]
"""From places to sRGB bytes."""

BLEND = 10.0  # cells from the given surface, over which its colour fades into the coat
NEIGHBOURS = 12  # given points whose colours are averaged there
COMPARED = 2000  # given points at which the two coats are compared
LOOKUP_POINTS = 60_000
BANDS = 32  # of height
ON_TWIN = 2.5  # cells


def matching_colours(
    places: np.ndarray, given: np.ndarray, own: Paint, coat: Paint | None, twins: np.ndarray, originals: np.ndarray
) -> np.ndarray:
    """The markings of the model's `coat`, in the tones of the `own` one at the `given` points.

    A place at one of the `twins` takes the colour at its original.
    """
    gaps, nearest = KDTree(given, balanced_tree=False).query(places, NEIGHBOURS)
    known = own(given).astype(float)
    weights = 1 / (gaps + 0.05) ** 2
    colours = np.einsum("pn,pnx->px", weights / weights.sum(axis=1, keepdims=True), known[nearest])
    tones = _by_height(given, known)
    far = tones(places)
    if coat is not None:
        everywhere = np.concatenate([given[:COMPARED], places])
        drawn = coat(everywhere).mean(axis=1, keepdims=True)
        markings = drawn - _by_height(everywhere, drawn)(everywhere)
        contrast = np.median(np.abs(known - tones(given))) / (np.percentile(np.abs(markings), 75) + 1)
        far = _lightened(far, min(contrast, 1) * markings[-len(places) :])
    if len(twins):
        to_twin, rows = KDTree(twins).query(places)
        on_twin = to_twin < ON_TWIN
        far = np.where(on_twin[:, None], own(originals[rows] + (places - twins[rows]) * (-1, 1, 1)), far)
        gaps[on_twin] *= BLEND / ON_TWIN
    colours += ramp(gaps[:, :1], 0, BLEND) * (far - colours)
    return np.rint(colours.clip(0, 255)).astype(np.uint8)


def _lightened(colours: np.ndarray, levels: np.ndarray) -> np.ndarray:
    """Towards white or black. Only lightness is borrowed: black less brown, added to grey, would be blue."""
    darkening = (1 + levels / colours.mean(axis=1, keepdims=True).clip(1)).clip(0)
    return np.where(levels > 0, colours + levels, colours * darkening)


def _by_height(points: np.ndarray, colours: np.ndarray) -> Paint:
    """The median colour at each height. Hooves, socks, belly and back are much the same from end to end."""
    bands = np.array_split(points[:, 1].argsort(), BANDS)
    heights = [points[band, 1].mean() for band in bands]
    medians = np.array([np.median(colours[band], axis=0) for band in bands])
    return lambda places: np.column_stack([np.interp(places[:, 1], heights, channel) for channel in medians.T])


def lookup_over(result: Union, colours: np.ndarray, own: Paint) -> Paint:
    """The colour anywhere on a repaired mesh, in the input's coordinates. A texture has more detail than vertices."""
    is_added = np.zeros(len(result.vertices), bool)
    is_added[result.faces[result.sources == ADDED]] = True
    on_given = SurfaceSamples.spread(
        result.vertices, result.faces[result.sources != ADDED], LOOKUP_POINTS, np.random.default_rng(0)
    ).on(result.vertices)
    tree = KDTree(np.concatenate([on_given, result.vertices[is_added]]), balanced_tree=False)
    known = np.concatenate([own(on_given), colours[is_added]])
    return lambda points: known[tree.query(points)[1]]
