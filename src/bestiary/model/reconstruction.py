"""A mesh through the autoencoder, and back into its own frame and units."""

from typing import Any

from trimesh import Trimesh

from bestiary.body.frames import rotated, standing_rotation
from bestiary.body.isolation import find_animal
from bestiary.io.asset import read_asset
from bestiary.mesh.rendering import UPRIGHT
from bestiary.model.pipeline import Pipeline
from bestiary.printing.order import FACE_BUDGET
from bestiary.sdf.cleanup import finished, without_specks
from bestiary.sdf.distance import on_grid


def reconstructed(
    pipeline: Pipeline, source: Any, up: str | None, forward: str | None, faces: int | None, as_is: bool
) -> Trimesh:
    grid = pipeline.config.grid
    asset = read_asset(source)
    mesh = asset.require_mesh()
    if grid.animals and not as_is:
        mesh = find_animal(asset).require_mesh()
    upright = standing_rotation(mesh, up, forward, grid.animals)
    values, origin, spacing = on_grid(rotated(mesh, upright), grid)
    decoded = pipeline.values_of(pipeline.latents_of(values[None]))[0]
    standing = finished(grid.field(without_specks(decoded), origin, spacing), faces)
    result = rotated(standing, upright.T)
    result.metadata.update({"name": asset.name, UPRIGHT: upright.tolist(), FACE_BUDGET: faces})
    return result
