"""From a sample's full surface to the one that a user gets: within its budget of faces, and in its coat."""

from contextlib import suppress

import numpy as np
from scipy.spatial import KDTree
from trimesh import Trimesh

from bestiary.model.coats import colours_for
from bestiary.model.options import Finish
from bestiary.model.pipeline import Pipeline
from bestiary.model.plan import Plan
from bestiary.model.sampling import Sample
from bestiary.model.wardrobe import Coats
from bestiary.texture.body_map import BodyMap
from bestiary.texture.face import Face
from bestiary.texture.head import Head
from bestiary.texture.painting import TEXEL_GRAIN, Painting
from bestiary.texture.species import traits_of

# How many times more an error counts there, when faces are taken away.
HEAD_IMPORTANCE = 12
LEG_IMPORTANCE = 2  # where the joints bend most
HEAD_DETAIL = 1.8  # texels to a length, over the body's
TEXEL_GRAIN_AT = 1024  # pixels


def finished_surface(
    pipeline: Pipeline, full: Trimesh, sample: Sample, plan: Plan, coats: Coats, finish: Finish
) -> Trimesh:
    """In cells, as `full` is. With no `coats`, it has only the learned colours of its plan, if any."""
    learned = None
    if finish.colour and plan.coats and sample.anchors is not None and not (coats and all(c.colour for c, _ in coats)):
        learned = colours_for(pipeline, np.asarray(full.vertices), sample.anchors[0].cpu().numpy(), plan.coats)
    if not coats:
        body = _body_map(pipeline, full, sample) if sample.skeleton and finish.faces else None
        return _with_colours(_decimated(full, finish.faces, body), full, learned)

    body = _body_map(pipeline, full, sample)
    head = Head.of(body)
    species = max(plan.request.species, key=plan.request.species.__getitem__, default="")
    painting = Painting.of(body, Face.of(head, traits_of(species)) if head else None, learned, coats)
    mesh = _decimated(full, finish.faces, body)
    if not finish.texture:
        return _with_colours(mesh, full, painting.on_vertices())
    # Imported here, as below, so that plain generating never waits for Numba.
    from bestiary.texture.baking import textured_from

    on_head = body.head[_nearest(full, mesh)][mesh.faces].mean(axis=1) > 0.5
    grain = TEXEL_GRAIN * TEXEL_GRAIN_AT / finish.texture
    detail = np.where(on_head, HEAD_DETAIL, 1.0)
    return textured_from(mesh, full, lambda places: painting.at(places, grain), finish.texture, detail)


def _body_map(pipeline: Pipeline, full: Trimesh, sample: Sample) -> BodyMap:
    """A sample that brings no skeleton is given one by the rigger, if it is an animal that stands."""
    vertices, faces = np.asarray(full.vertices), np.asarray(full.faces)
    if sample.skeleton and sample.anchors is not None and sample.bones is not None:
        return BodyMap.of(vertices, faces, sample.skeleton, sample.anchors[0].cpu().numpy(), sample.bones)
    if pipeline.config.grid.animals:
        from bestiary.rigging.limbs import NotQuadruped
        from bestiary.rigging.rig import Rig

        with suppress(NotQuadruped):
            rig = Rig.of(vertices, faces)
            return BodyMap.of(vertices, faces, rig.skeleton, vertices, rig.skin.joints[:, 0])
    return BodyMap.of(vertices, faces, None, vertices, np.zeros(len(vertices), int))


def _decimated(full: Trimesh, budget: int | None, body: BodyMap | None) -> Trimesh:
    if budget is None or len(full.faces) <= budget:
        return full
    from bestiary.mesh.decimation import decimate

    importance = None if body is None else 1 + (HEAD_IMPORTANCE - 1) * body.head + (LEG_IMPORTANCE - 1) * body.legs
    return decimate(full, budget, importance)


def _with_colours(mesh: Trimesh, full: Trimesh, colours: np.ndarray | None) -> Trimesh:
    if colours is not None:
        mesh.visual.vertex_colors = colours[_nearest(full, mesh)]  # type: ignore[union-attr]
    return mesh


def _nearest(full: Trimesh, mesh: Trimesh) -> np.ndarray:
    """The vertex of the full mesh that each of the other's stands for."""
    if mesh is full:
        return np.arange(len(full.vertices))
    return KDTree(full.vertices, balanced_tree=False, compact_nodes=False).query(mesh.vertices)[1]
