"""The order in which things that are not an animal are taken out of a scan."""

from collections import Counter

import numpy as np

from bestiary.body.isolation.bodies import find_bodies
from bestiary.body.isolation.scan import Scan
from bestiary.body.isolation.strays import invalid_points, outliers, spikes
from bestiary.body.isolation.support import FEWEST_ELEMENTS, FLOOR, PLINTH, find_support

MOST_SUPPORTS = 3  # such as a floor, a plinth on it, and a wall behind


def isolate(scan: Scan, part: bool = False) -> tuple[list[Scan], list[str]]:
    """The animals, largest first, and a few words for each kind of thing that was left out."""
    tally: Counter[str] = Counter()
    if scan.faces is None:
        scan = _without(scan, invalid_points(scan), "invalid point", tally)
    else:
        scan = _without(scan, spikes(scan), "spike face", tally)
    if len(scan) < FEWEST_ELEMENTS:
        return [scan], _in_words(tally)

    bodies, specks = find_bodies(scan, part)
    # Figurines that stand apart may have plinths of different heights.
    apart = len(bodies) > 1 and any(map(find_support, bodies))
    scenes = [_without_surroundings(scene, tally) for scene in (bodies if apart else [scan])]
    if scenes[0] is scan:
        tally["stray piece"] = specks
        return bodies, _in_words(tally)
    found = [find_bodies(scene, part) for scene in scenes]
    tally["stray piece"] = apart * specks + sum(count for _, count in found)
    bodies = [body for own, _ in found for body in own]
    return sorted(bodies, key=lambda body: -body.areas.sum()), _in_words(tally)


def _without_surroundings(scan: Scan, tally: Counter[str]) -> Scan:
    for _ in range(MOST_SUPPORTS):
        if (support := find_support(scan)) is None:
            break
        scan = _without(scan, support.elements, support.name, tally)
    # Outliers come last, since a floor's density says nothing of the animal's.
    return scan if scan.faces is not None else _without(scan, outliers(scan), "outlying point", tally)


def _without(scan: Scan, elements: np.ndarray, name: str, tally: Counter[str]) -> Scan:
    if not elements.any() or elements.all():
        return scan
    tally[name] += int(elements.sum())
    return scan.take(~elements)


def _in_words(tally: Counter[str]) -> list[str]:
    return [
        name if name in (FLOOR, PLINTH) else f"{count:,} {name}{'' if count == 1 else 's'}"
        for name, count in tally.items()
        if count
    ]
