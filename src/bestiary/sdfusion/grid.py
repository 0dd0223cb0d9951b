"""SDFusion's grid."""

from collections.abc import Mapping
from typing import Any

from bestiary.sdf.grid import Grid


def read_grid(record: Mapping[str, Any]) -> Grid:
    """The grid that a dataset or a model stored."""
    return Grid(**record)
