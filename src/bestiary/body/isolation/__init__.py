"""Find the animals in a file, among floors, plinths, specks and things that are not drawn. See docs/scans.md."""

import numpy as np

from bestiary.body.isolation.scan import Scan
from bestiary.body.isolation.search import isolate
from bestiary.console import say
from bestiary.errors import BestiaryError
from bestiary.io.asset import Asset
from bestiary.mesh.vectors import bounds

MOST_NAMED = 4  # bodies, in a message


def find_animals(asset: Asset) -> list[Asset]:
    """Every animal, the largest first. Says in one line what was left out."""
    animals, remark = separate(asset)
    if remark:
        say(f"{asset.label}: {remark}")
    return animals


def find_animal(asset: Asset, part: bool = False) -> Asset:
    """The only animal or, with `part`, what there is of it. Says in one line what was left out."""
    animal, remark = only_animal(asset, part)
    if remark:
        say(f"{asset.label}: {remark}")
    return animal


def only_animal(asset: Asset, part: bool = False) -> tuple[Asset, str]:
    """As `find_animal`, but the line is returned."""
    animals, remark = separate(asset, part)
    if len(animals) > 1:
        described = "; ".join(_described(animal, asset) for animal in animals[:MOST_NAMED])
        raise BestiaryError(
            f"{asset.label}: it holds {len(animals)} bodies ({described}). "
            "Save each in a file of its own, or use --as-is if they are one animal."
        )
    return animals[0], remark


def separate(asset: Asset, part: bool = False) -> tuple[list[Asset], str]:
    """As `find_animals`, but the line is returned. It is empty if nothing was left out."""
    visibility = asset.visibility
    scan = _scan_of(asset)
    bodies, left_out = isolate(scan if visibility.mask.all() else scan.take(visibility.mask), part)
    animals = []
    for body in bodies:
        kept = np.zeros(len(scan), bool)
        kept[body.rows] = True
        animals.append(asset.select(kept))
    *others, last = [*visibility.hidden, *left_out] or [""]
    return animals, last and f"left out {', '.join(others)}{' and ' if others else ''}{last}."


def _scan_of(asset: Asset) -> Scan:
    if asset.mesh is None:
        return Scan.of(np.asarray(asset.points))
    return Scan.of(np.asarray(asset.mesh.vertices), np.asarray(asset.mesh.faces))


def _described(animal: Asset, whole: Asset) -> str:
    """By its name in the file, if it has one of its own, and by its size and place."""
    vertices = _scan_of(animal).vertices
    low, high = bounds(vertices)
    centre = ", ".join(f"{value:.4g}" for value in ((low + high) / 2))
    names = {surface.node_name for surface in animal.surfaces}
    is_own = len(names) == 1 and names != {surface.node_name for surface in whole.surfaces}
    name = f"'{names.pop()}'" if is_own and all(names) else "one"
    return f"{name}, {(high - low).max():.3g} long, around {centre}"
