"""Split a scan into pieces: things that do not touch each other."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage

from bestiary.body.isolation.scan import Scan, neighbour_gaps, thinned
from bestiary.mesh.voxels import Voxels

RESOLUTION = 128  # cells along the longest axis; things in cells that touch are one piece
SAMPLES = 8_000
NOTABLE = 0.02  # the least share of the area, or of the elements, in a piece that might be an animal


@dataclass(frozen=True)
class Pieces:
    scan: Scan
    labels: np.ndarray
    """For each element, the number of its piece, from 0."""

    @classmethod
    def of(cls, scan: Scan) -> "Pieces":
        finest = neighbour_gaps(thinned(scan.sample(SAMPLES).points))[1] / 2 if scan.faces is None else 0.0
        voxels = Voxels.of(scan.vertices, scan.faces, RESOLUTION, finest)
        grid, count = ndimage.label(voxels.occupied, np.ones((3, 3, 3)))
        if count == 1:
            return cls(scan, np.zeros(len(scan), np.int32))
        labels = grid.ravel()[voxels.cells if scan.faces is None else voxels.cells[scan.faces[:, 0]]] - 1
        # A far speck makes the grid coarse, so a piece that is much smaller than the grid gets a grid of its own.
        boxes = ndimage.find_objects(grid)
        for piece in cls(scan, labels).notable():
            if max(grid[boxes[piece]].shape) < max(grid.shape) / 2 and not (own := labels == piece).all():
                finer = cls.of(scan.take(own)).labels
                labels[own] = np.where(finer == 0, piece, finer + max(count, labels.max()))
        return cls(scan, ((np.bincount(labels) > 0).cumsum() - 1)[labels])

    def __len__(self) -> int:
        return int(self.labels.max()) + 1

    @cached_property
    def areas(self) -> np.ndarray:
        return np.bincount(self.labels, self.scan.areas)

    @cached_property
    def sizes(self) -> np.ndarray:
        """About the greatest width of each."""
        scan = self.scan
        counts = np.bincount(self.labels)
        middles = np.stack([np.bincount(self.labels, axis) / counts for axis in scan.centres.T], axis=1)
        corners = scan.vertices if scan.faces is None else scan.vertices[scan.faces[:, 0]]
        radii = np.zeros(len(self))
        np.maximum.at(radii, self.labels, np.linalg.norm(corners - middles[self.labels], axis=1))
        return 2 * radii

    def notable(self) -> list[int]:
        """Largest first. A count of elements will do, since a backdrop's area can dwarf an animal's."""
        shares = np.maximum(self.areas / self.areas.sum(), np.bincount(self.labels) / len(self.scan))
        order = self.areas.argsort()[::-1]
        return order[shares[order] >= min(NOTABLE, shares.max())].tolist()

    def points_on(self, chosen: int | np.integer | np.ndarray) -> np.ndarray:
        """Samples of one piece, or of those in a mask."""
        elements = chosen[self.labels] if isinstance(chosen, np.ndarray) else self.labels == chosen
        return self.scan.take(elements).sample(SAMPLES).points
