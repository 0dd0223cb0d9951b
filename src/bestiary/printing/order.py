"""What a generated mesh remembers of how it should be printed. Generating imports this, so it stays light."""

from typing import Any, NamedTuple

import numpy as np
from trimesh import Trimesh

from bestiary.mesh.vectors import extents

PRINT_ORDER = "print_order"
"""The key in the metadata of an animal that stands over the origin, and not in the frame of a user's mesh."""
FACE_BUDGET = "face_budget"
"""The key in the metadata of the most faces that were asked for."""

USUAL_LENGTH = 100.0  # millimetres


class PrintOrder(NamedTuple):
    extents: list[float]
    """Of the mesh as it was generated."""
    millimetres: float


def print_order(vertices: np.ndarray, size: float | None) -> dict[str, Any]:
    """The metadata for a new animal. `size` is the one that was asked for, if any."""
    return {PRINT_ORDER: PrintOrder(extents(vertices).tolist(), size or USUAL_LENGTH)._asdict()}


def length_to_print(mesh: Trimesh) -> float | None:
    """In millimetres. None for a mesh that stays in its frame: a user's own, or one that they have turned."""
    if PRINT_ORDER not in mesh.metadata:
        return None
    order = PrintOrder(**mesh.metadata[PRINT_ORDER])
    scales = mesh.extents / order.extents
    if not np.allclose(scales, scales[0], atol=0):
        return None
    return order.millimetres if np.isclose(scales[0], 1) else float(mesh.extents.max())
