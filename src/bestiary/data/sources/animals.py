"""The animals in a source's file."""

import numpy as np

from bestiary.body.isolation import find_animals
from bestiary.data.sources.source import Source
from bestiary.io.asset import Asset, read_asset

# Where along a clip to look for any movement.
PHASES = (0.0, 0.3, 0.7)


def read_animals(source: Source, as_is: bool) -> list[tuple[Source, Asset]]:
    """Each without floors and specks, and as a source of its own. With `as_is`, the whole file is one."""
    asset = read_asset(source.path)
    asset.require_mesh()
    animals = [asset] if as_is else find_animals(asset)
    if len(animals) > 1:
        for animal in animals:
            _keep_own_clips(animal)
    return list(zip(source.for_each_of(len(animals)), animals, strict=True))


def _keep_own_clips(animal: Asset) -> None:
    """Its neighbour's walk leaves it standing still, which must not be learned as a walk."""
    if scene := animal.scene:
        rest = scene.pose()
        scene.clips = [
            clip for clip in scene.clips if any(not np.array_equal(scene.pose(clip, phase), rest) for phase in PHASES)
        ]
