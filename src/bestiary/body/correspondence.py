"""Where on the body a point of a surface is, whatever the pose."""

import numpy as np
from scipy.spatial import KDTree

# Matching is off by an anchor or two, which would crumple stripes, so its shifts are smoothed over many.
SMOOTHED_OVER = 32  # anchors
EXACT_SMOOTHED_OVER = 6
INTERPOLATED_FROM = 4  # anchors


def body_places(points: np.ndarray, anchors: np.ndarray, template: np.ndarray, exact: bool = False) -> np.ndarray:
    """The place on the template that matches each point, from the matched anchors around it.

    The match is `exact` where the template is much the same body, in another pose.
    """
    tree = KDTree(anchors)
    scale = template.std(axis=0) / anchors.std(axis=0).clip(1e-3)

    def mean_near(places: np.ndarray, shifts: np.ndarray, count: int) -> np.ndarray:
        gaps, near = tree.query(places, count, workers=-1)
        shares = 1.0001 - (gaps / gaps[:, -1:].clip(1e-6)) ** 2
        return np.einsum("pn,pnx->px", shares / shares.sum(axis=1, keepdims=True), shifts[near])

    shifts = mean_near(anchors, template - anchors * scale, EXACT_SMOOTHED_OVER if exact else SMOOTHED_OVER)
    return points * scale + mean_near(points, shifts, INTERPOLATED_FROM)
