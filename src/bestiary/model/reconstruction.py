"""A mesh through the autoencoder, and back into its own frame and units."""

from trimesh import Trimesh

from bestiary.body.frames import rotated, standing_rotation
from bestiary.mesh.rendering import UPRIGHT
from bestiary.model.pipeline import Pipeline
from bestiary.sdf.cleanup import finished, without_specks
from bestiary.sdf.distance import on_grid


def reconstructed(pipeline: Pipeline, mesh: Trimesh, up: str | None, forward: str | None, faces: int | None) -> Trimesh:
    grid = pipeline.config.grid
    upright = standing_rotation(mesh, up, forward, grid.animals)
    values, origin, spacing = on_grid(rotated(mesh, upright), grid)
    decoded = pipeline.values_of(pipeline.latents_of(values[None]))[0]
    standing = finished(grid.field(without_specks(decoded), origin, spacing), faces)
    result = rotated(standing, upright.T)
    result.metadata[UPRIGHT] = upright.tolist()
    return result
