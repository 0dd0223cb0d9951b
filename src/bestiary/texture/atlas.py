"""Unwrap a mesh: pack its charts into a square, each dropped like a tile onto those before it."""

import numpy as np

from bestiary.texture.charts import flat_charts, kernel

CELL = 4  # texels along a cell of the grid that charts are packed on
CELLS = (128, 256)  # the least and the most along its side
MARGIN = 2  # cells around each chart, which keeps charts out of each other's JPEG blocks and first three mipmaps
FIRST_FILL = 0.48  # the share of the square that the charts are first scaled to cover
SHRINKING = 0.985  # at least, after each try that does not fit


def unwrap(vertices: np.ndarray, faces: np.ndarray, pixels: int, detail: np.ndarray | None = None) -> np.ndarray:
    """`[face, corner, uv]`, from the top left. `detail` is each face's texels per length, in a few distinct values."""
    detail = np.ones(len(faces)) if detail is None else detail
    charts, flat = flat_charts(vertices, faces, detail)
    flat = _lying_flat(flat * detail[:, None, None], charts)
    order = charts.argsort()
    starts = np.concatenate([[0], np.bincount(charts).cumsum()])
    (du1, du2), (dv1, dv2) = (flat[:, 1:] - flat[:, :1]).T
    areas = np.bincount(charts, np.abs(du1 * dv2 - du2 * dv1) / 2)

    cells = int(np.clip(pixels // CELL, *CELLS))
    # However small they are made, charts keep their margins, so very many need a finer grid.
    cells = max(cells, int(2 * (2 * MARGIN + 1) * np.sqrt(len(areas))))
    scale = min(cells * np.sqrt(FIRST_FILL / areas.sum()), (cells - 2 * MARGIN - 1) / np.ptp(flat, axis=(0, 1)).max())
    while True:
        placed = flat[order] * scale
        height = _pack(placed, starts, np.argsort(-areas), cells)
        if height <= cells:
            return placed[order.argsort()] / cells
        scale *= min((cells / height) ** 0.25, SHRINKING)


def _lying_flat(flat: np.ndarray, charts: np.ndarray) -> np.ndarray:
    """Each chart about its own middle, with its long axis level."""
    points = flat[..., 0] + 1j * flat[..., 1]

    def chart_means(values: np.ndarray) -> np.ndarray:
        means = values.mean(axis=1)
        return ((np.bincount(charts, means.real) + 1j * np.bincount(charts, means.imag)) / np.bincount(charts))[charts]

    points -= chart_means(points)[:, None]
    points *= np.exp(-0.5j * np.angle(chart_means(points**2)))[:, None]
    return np.stack([points.real, points.imag], axis=-1)


@kernel
def _pack(corners: np.ndarray, starts: np.ndarray, order: np.ndarray, cells: int) -> int:
    """Move each chart, at the best of four quarter turns, to where it wastes least. Returns the height reached."""
    skyline = np.zeros(cells, np.int32)
    for chart in order:
        own = corners[starts[chart] : starts[chart + 1]]
        least_waste, best = np.inf, (0, 0, 0)
        for turn in range(4):
            _quarter_turn(own)
            lows, highs = _outline(own)
            waste, column, row = _best_drop(skyline, lows, highs)
            if waste < least_waste:
                least_waste, best = waste, (turn, column, row)
        turn, column, row = best
        for _ in range(turn + 1):
            _quarter_turn(own)
        for offset, high in enumerate(_outline(own)[1]):
            skyline[column + offset] = row + high
        for face in range(len(own)):
            for corner in range(3):
                own[face, corner, 0] += column
                own[face, corner, 1] += row
    return skyline.max()


@kernel
def _quarter_turn(corners: np.ndarray) -> None:
    """It ends one margin from both axes."""
    top, left = -np.inf, np.inf
    for face in range(len(corners)):
        for corner in range(3):
            top = max(top, corners[face, corner, 1])
            left = min(left, corners[face, corner, 0])
    for face in range(len(corners)):
        for corner in range(3):
            x, y = corners[face, corner, 0], corners[face, corner, 1]
            corners[face, corner, 0] = top - y + MARGIN
            corners[face, corner, 1] = x - left + MARGIN


@kernel
def _outline(corners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each column, the first row of a chart with its margin, and the row after its last."""
    width = int(corners[:, :, 0].max()) + MARGIN + 1
    lows, highs = np.full(width, 2**20, np.int32), np.zeros(width, np.int32)
    for face in range(len(corners)):
        a, b, c = corners[face, 0], corners[face, 1], corners[face, 2]
        low, high = int(min(a[1], b[1], c[1])) - MARGIN, int(max(a[1], b[1], c[1])) + MARGIN + 1
        for column in range(int(min(a[0], b[0], c[0])) - MARGIN, int(max(a[0], b[0], c[0])) + MARGIN + 1):
            lows[column] = min(lows[column], low)
            highs[column] = max(highs[column], high)
    return lows, highs


@kernel
def _best_drop(skyline: np.ndarray, lows: np.ndarray, highs: np.ndarray) -> tuple[float, int, int]:
    """How high a chart's middle comes to rest, with the gap that it leaves below it; and its column and row."""
    rows = np.zeros(len(skyline) - len(lows) + 1, np.int32)
    below = np.zeros(len(rows), np.int32)
    for offset, low in enumerate(lows):
        for column in range(len(rows)):
            rows[column] = max(rows[column], skyline[column + offset] - low)
            below[column] += skyline[column + offset] - low
    wastes = 2 * rows - below / len(lows) + highs.max() / 2
    column = wastes.argmin()
    return wastes[column], column, rows[column]
