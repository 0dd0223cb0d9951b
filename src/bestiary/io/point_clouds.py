"""Files that hold points and nothing else: text tables, PCD and NPY."""

from pathlib import Path

import numpy as np

from bestiary.console import say
from bestiary.errors import BestiaryError
from bestiary.io.pcd import parse_pcd
from bestiary.io.point_tables import parse_point_table
from bestiary.io.tables import read_lines
from bestiary.limits import require_size

TABLES = (".xyz", ".pts", ".asc", ".txt", ".csv", ".tsv", ".pcd")
POINT_FORMATS = (*TABLES, ".npy")


def read_points(path: Path) -> np.ndarray:
    """`[point, 3]`, without the points that lack a coordinate. Call it under `reading(path)`, which names the file."""
    if not (size := path.stat().st_size):
        raise BestiaryError("the file is empty")
    require_size(size)
    match path.suffix.lower():
        case ".npy":
            points = _read_npy(path)
        case ".pcd":
            points = parse_pcd(path.read_bytes())
        case _:
            points = parse_point_table(read_lines(path))
    whole = np.isfinite(points).all(axis=1)
    if not whole.any():
        raise BestiaryError("it has no points")
    if not whole.all():
        say(f"{path}: left out {np.sum(~whole):,} of its {len(points):,} points, which lack a coordinate.")
    return points[whole]


def _read_npy(path: Path) -> np.ndarray:
    """Rows or an image of points, with any normals or colours after x, y and z; or three rows; or named fields."""
    try:
        # Mapped, so that a header that claims more than the file holds takes no memory.
        values: np.ndarray = np.lib.format.open_memmap(path, mode="r")
    except ValueError as error:
        raise BestiaryError("it is not a whole NumPy array of numbers") from error
    if values.dtype.names and {*"xyz"} <= {*values.dtype.names}:
        values = np.stack([values[axis] for axis in "xyz"], axis=-1)
    if values.ndim == 2 and len(values) == 3 < values.shape[1]:
        values = values.T
    widths = range(3, 13) if values.ndim == 2 else (3, 4, 6)
    if values.dtype.kind not in "fiu" or values.ndim not in (2, 3) or values.shape[-1] not in widths:
        raise BestiaryError(f"it holds an array of {values.dtype} of shape {values.shape}, and not rows of x, y and z")
    return np.array(values[..., :3], float).reshape(-1, 3)
