"""An animal cut out of a photo."""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

NEAR = 4  # pixels between an outline and a thing that hides the rest


@dataclass(frozen=True, eq=False)
class Cutout:
    """A crop with a margin around the animal. Its arrays are `[row, column]`."""

    name: str
    image: Image.Image
    mask: np.ndarray
    """Where the animal shows."""
    hidden: np.ndarray
    """Where it may be unseen: behind another thing, or outside the photo."""
    to_photo: np.ndarray
    """The 3x3 matrix from the crop's pixels to the upright photo's."""
    remark: str = ""
    """What the user should know of how it was found."""

    def box(self, margin: float = 0.0) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of the animal, with a margin that is a share of its longer side."""
        rows, columns = np.nonzero(self.mask)
        extra = int(margin * max(np.ptp(rows), np.ptp(columns)))
        return (
            max(int(columns.min()) - extra, 0),
            max(int(rows.min()) - extra, 0),
            min(int(columns.max()) + 1 + extra, self.image.width),
            min(int(rows.max()) + 1 + extra, self.image.height),
        )

    def on(self, background: tuple[int, int, int]) -> Image.Image:
        """The animal alone."""
        return Image.fromarray(np.where(self.mask[..., None], np.asarray(self.image), background).astype(np.uint8))

    def hidden_share(self) -> float:
        """How much of the outline is not the animal's own, but that of something in front or of the frame."""
        around = ndimage.maximum_filter(self.mask, 2 * NEAR + 1) & ~self.mask
        return float(self.hidden[around].sum() / max(around.sum(), 1))

    def silhouette(self, count: int = 10_000) -> np.ndarray:
        """About that many points, rightwards and upwards, that fill the animal."""
        step = max(int((self.mask.sum() / count) ** 0.5), 1)
        return np.argwhere(self.mask[::step, ::step])[:, ::-1] * (1.0, -1.0)
