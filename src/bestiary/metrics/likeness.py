"""Which known shape a sample is most like. That gives its novelty, and the labels that it seems to have."""

from collections.abc import Iterable, Sequence

import numpy as np

from bestiary.sdf.grid import inside_box

CELLS = 48  # a side of the cube on which shapes are compared


def voxel_bits(values: np.ndarray) -> np.ndarray:
    """A field's inside as packed bits, on a cube of 48 cells that is centred on it and as long as it is."""
    box = inside_box(values)
    if box is None:
        return np.zeros((CELLS, CELLS**2 // 64), np.uint64)
    longest = max(axis.stop - axis.start for axis in box)
    offsets = ((np.arange(CELLS) + 0.5) / CELLS - 0.5) * longest
    for axis, span in enumerate(box):
        places = (span.start + span.stop - 1) / 2 + offsets
        last = values.shape[axis] - 1
        below = np.floor(places).astype(int).clip(0, last - 1)
        share = (places - below).clip(0, 1).astype(np.float32).reshape(-1, *[1] * (2 - axis))
        values = values.take(below, axis) * (1 - share) + values.take(below + 1, axis) * share
        values.swapaxes(0, axis)[(places < -0.5) | (places > last + 0.5)] = 1
    return np.packbits(values < 0).view(np.uint64).reshape(CELLS, -1)


def nearest(queries: Sequence[np.ndarray], known: Iterable[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """For each query's bits, the index of the known shape with the highest IoU, mirrored or not, and that IoU."""
    both = np.stack([queries, np.array(queries)[:, ::-1]]).reshape(2, len(queries), -1)
    sizes = np.bitwise_count(both[0]).sum(axis=1)
    best = np.zeros(len(queries), int)
    overlaps = np.zeros(len(queries))
    for index, bits in enumerate(known):
        words = np.flatnonzero(bits)
        shared = np.bitwise_count(both.take(words, axis=2) & bits.ravel()[words]).sum(axis=2).max(axis=0)
        overlap = shared / (sizes + np.bitwise_count(bits).sum() - shared).clip(1)
        best[overlap > overlaps] = index
        overlaps = np.maximum(overlaps, overlap)
    return best, overlaps


def agreement(asked: Sequence[str], found: Sequence[str]) -> list[bool]:
    """Whether each label that was asked for is the one found. Empty requests are left out."""
    return [wanted == seen for wanted, seen in zip(asked, found, strict=True) if wanted]
