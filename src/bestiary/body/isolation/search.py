"""The order in which things that are not an animal are taken out of a scan."""

import numpy as np

from bestiary.body.isolation.bodies import find_bodies
from bestiary.body.isolation.scan import Scan
from bestiary.body.isolation.strays import invalid_points, outliers, spikes
from bestiary.body.isolation.support import find_support

MOST_SUPPORTS = 3  # such as a floor, a plinth on it, and a wall behind
FEWEST_POINTS = 32  # with fewer, nothing can be told apart


def isolate(scan: Scan, part: bool = False) -> tuple[list[Scan], list[str]]:
    """The animals, largest first, and a few words for each kind of thing that was left out."""
    left_out: list[str] = []

    def without(elements: np.ndarray, name: str) -> Scan:
        if not elements.any() or elements.all():
            return scan
        left_out.append(name)
        return scan.take(~elements)

    if scan.faces is None:
        invalid = invalid_points(scan)
        scan = without(invalid, counted(invalid.sum(), "invalid point"))
        if len(scan) < FEWEST_POINTS or invalid.all():
            return [scan], left_out
    else:
        stray = spikes(scan)
        scan = without(stray, counted(stray.sum(), "face") + " of spikes")
    for _ in range(MOST_SUPPORTS):
        if (support := find_support(scan)) is None:
            break
        scan = without(support.elements, support.name)
    if scan.faces is None:
        stray = outliers(scan)
        scan = without(stray, counted(stray.sum(), "outlying point"))
    animals, specks = find_bodies(scan, part)
    if specks:
        left_out.append(counted(specks, "stray piece"))
    return animals, list(dict.fromkeys(left_out))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
