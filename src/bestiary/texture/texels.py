"""Which point of a surface each texel shows."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from bestiary.texture.charts import kernel

FRINGE = 0.75  # texels past a chart's edge that are still painted, so that no thin face falls between texels


@dataclass(frozen=True)
class Texels:
    """Those that a face covers, one face after another."""

    pixels: int
    faces: np.ndarray
    weights: np.ndarray
    """`[texel, corner]`."""
    nearest: np.ndarray
    """`[row, column]`: the covered texel that each one takes its colour from."""

    @classmethod
    def of(cls, uv: np.ndarray, pixels: int) -> "Texels":
        """From `[face, corner, uv]`."""
        faces, weights, numbers = _rasterise(uv * pixels - 0.5, pixels)
        _spread(numbers)
        return cls(pixels, faces, weights, numbers)

    def interpolated(self, values: np.ndarray, corners: np.ndarray) -> np.ndarray:
        """`[texel, value]` from `[vertex, value]`, for a mesh whose faces have these corners."""
        return interpolate(values.astype(np.float32), corners, self.faces, self.weights).T

    def picture(self, colours: np.ndarray) -> Image.Image:
        """The gaps between charts take the nearest colour, so that seams do not show under filtering or mipmaps."""
        padded = np.zeros((len(colours), 4), np.uint8)
        for channel in range(3):
            padded[:, channel] = colours[:, channel].clip(0, 255) + 0.5
        filled = padded.view(np.uint32).ravel().take(self.nearest)
        picture = Image.frombytes("RGB", (self.pixels, self.pixels), filled.data, "raw", "RGBX")
        # Bestiary and trimesh both write a picture in the format that it says it has.
        picture.format = "JPEG"
        return picture


@kernel
def interpolate(values: np.ndarray, corners: np.ndarray, faces: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """`[value, point]` from `[vertex, value]`, at points given by a face and the weights of its corners."""
    result = np.empty((values.shape[1], len(faces)), np.float32)
    for point, face in enumerate(faces):
        a, b, c = corners[face, 0], corners[face, 1], corners[face, 2]
        u, v, w = weights[point, 0], weights[point, 1], weights[point, 2]
        for value in range(values.shape[1]):
            result[value, point] = u * values[a, value] + v * values[b, value] + w * values[c, value]
    return result


@kernel
def _rasterise(corners: np.ndarray, pixels: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each covered texel's face and weights, and `[row, column]`: its number, or -1."""
    numbers = np.full((pixels, pixels), -1, np.int32)
    faces = np.empty(pixels * pixels, np.int32)
    weights = np.empty((pixels * pixels, 3), np.float32)
    count = 0
    # First the texels within faces, and then those on the fringe that no face has taken.
    for fringe in (0.0, FRINGE):
        for face in range(len(corners)):
            (ax, ay), (bx, by), (cx, cy) = corners[face, 0], corners[face, 1], corners[face, 2]
            area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
            if area == 0:
                continue
            inverse = 1 / area
            # The least that each corner's weight may be.
            least_a = -fringe * np.hypot(cx - bx, cy - by) / abs(area)
            least_b = -fringe * np.hypot(ax - cx, ay - cy) / abs(area)
            least_c = -fringe * np.hypot(bx - ax, by - ay) / abs(area)
            left, right = int(np.ceil(min(ax, bx, cx) - fringe)), int(max(ax, bx, cx) + fringe)
            top, bottom = int(np.ceil(min(ay, by, cy) - fringe)), int(max(ay, by, cy) + fringe)
            for y in range(max(top, 0), min(bottom + 1, pixels)):
                for x in range(max(left, 0), min(right + 1, pixels)):
                    if numbers[y, x] >= 0:
                        continue
                    b = ((x - ax) * (cy - ay) - (y - ay) * (cx - ax)) * inverse
                    c = ((y - ay) * (bx - ax) - (x - ax) * (by - ay)) * inverse
                    a = 1 - b - c
                    if a >= least_a and b >= least_b and c >= least_c:
                        a, b, c = max(a, 0), max(b, 0), max(c, 0)
                        share = 1 / (a + b + c)
                        weights[count, 0], weights[count, 1], weights[count, 2] = a * share, b * share, c * share
                        faces[count] = face
                        numbers[y, x] = count
                        count += 1
    return faces[:count], weights[:count], numbers


@kernel
def _spread(numbers: np.ndarray) -> None:
    """Give each empty texel the number of the nearest that is not, by one sweep down and one back up."""
    size = len(numbers)
    distances = np.where(numbers >= 0, np.int16(0), np.int16(2**14))
    for step in (1, -1):
        for y in range(size) if step > 0 else range(size - 1, -1, -1):
            for x in range(size) if step > 0 else range(size - 1, -1, -1):
                if distances[y, x] == 0:
                    continue
                for row, column in ((y - step, x), (y, x - step)):
                    if 0 <= row < size and 0 <= column < size and distances[row, column] + 1 < distances[y, x]:
                        distances[y, x] = distances[row, column] + 1
                        numbers[y, x] = numbers[row, column]
