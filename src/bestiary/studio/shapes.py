"""What the viewer shows of an uploaded shape: which way up it is, what of it stays, and what a completion added."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial import KDTree
from trimesh import Trimesh

from bestiary.body.frames import stand, standing_rotation
from bestiary.body.isolation import separate
from bestiary.body.partial_shape import PartialShape
from bestiary.io.asset import Asset
from bestiary.io.writer import as_bytes
from bestiary.mesh.axes import axis_name, check_axes
from bestiary.model.model import Model
from bestiary.model.part_axes import best_rotation
from bestiary.repair.regions import cloud_without, mesh_without, region_named
from bestiary.repair.remnant import Remnant
from bestiary.rigging.limbs import NotQuadruped
from bestiary.studio.orders import Order

MOST_FACES = 300_000  # A larger upload is shown as points.
NEW_DISTANCE = 0.025  # of an animal's length, from all that was kept: twice the spacing of a part's points


@dataclass(frozen=True)
class ShownShape:
    asset: Asset
    """The animal in the file or, if there are several, all of it, so that the box can pick one."""
    shape: PartialShape
    upright: np.ndarray
    notes: list[str]

    @classmethod
    def of(cls, asset: Asset, up: str, forward: str, as_is: bool, model: Model) -> "ShownShape":
        check_axes(up, forward)
        animals, remark = separate(asset, part=True) if model.config.grid.animals and not as_is else ([asset], "")
        if len(animals) > 1:
            remark = f"it holds {len(animals)} bodies. Put the box on one."
        shown = asset if len(animals) > 1 else animals[0]
        upright = _upright(animals[0], up or None, forward or None, model)
        axes = f"Up is {axis_name(upright[1])}, and it faces {axis_name(upright[2])}."
        return cls(shown, PartialShape.of(shown), upright, [f"{asset.label}: {remark}", axes] if remark else [axes])

    def kept_by(self, order: Order) -> PartialShape:
        if not order.redo:
            return PartialShape.of(self.asset, order.keep) if order.keep else self.shape
        region = region_named(order.redo)
        if self.asset.is_cloud:
            return cloud_without(self.shape, region, self.upright)
        return PartialShape.of(mesh_without(Remnant.of(self.asset), region, self.shape.points, self.upright).mesh)

    def preview(self, order: Order) -> tuple[bytes, dict[str, Any]]:
        """What the order keeps of it, as GLB or else as float64 points."""
        kept = self.kept_by(order)
        points = kept.points if kept.mesh is None else np.asarray(kept.mesh.vertices)
        mesh = kept.mesh if kept.mesh is not None and len(kept.mesh.faces) <= MOST_FACES else None
        about = {
            "points": mesh is None,
            "bounds": [points.min(axis=0).tolist(), points.max(axis=0).tolist()],
            "upright": self.upright.tolist(),
            "notes": self.notes,
        }
        return kept.points.astype("<f8").tobytes() if mesh is None else as_bytes(mesh, "glb"), about

    def new_part(self, order: Order, completion: Trimesh) -> bytes | None:
        """As GLB, or None if the completion added nothing."""
        reach = NEW_DISTANCE * completion.extents.max()
        gaps, _ = KDTree(self.kept_by(order).points).query(completion.triangles_center, distance_upper_bound=reach)
        is_new = gaps > reach
        if not is_new.any():
            return None
        part = Trimesh(completion.vertices, completion.faces[is_new], process=False)
        part.remove_unreferenced_vertices()
        return as_bytes(part, "glb")


def _upright(asset: Asset, up: str | None, forward: str | None, model: Model) -> np.ndarray:
    """By its legs if it has all four, and otherwise as a completion takes it."""
    shape, of_animals = PartialShape.of(asset), model.config.grid.animals
    if of_animals and not (up and forward):
        if asset.mesh is not None:
            with suppress(NotQuadruped):
                return stand(asset.mesh, up, forward).rotation
        if model.fits_parts:
            return best_rotation(model, shape, up, forward)
    return standing_rotation(shape.points, up, forward, animal=False)
