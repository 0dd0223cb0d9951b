"""What a file holds but no viewer shows."""

import re
from typing import NamedTuple

import numpy as np

from bestiary.io.materials import Material
from bestiary.io.surfaces import Surface

COLLISION_HULL = "a collision hull"
INVISIBLE_MATERIAL = "an invisible material"
CLEAR_TEXELS = "cards of mostly clear texels"
CLEAR_SPLATS = "clear splats"

# Unreal's prefixes, Godot's suffixes for a shape that is never drawn, and the words that Unity's users choose.
COLLIDER_NAME = re.compile(
    r"^(UCX|UBX|USP|UCP|MCDCX)_|[-_$](conv)?colonly\b|[-_$](occonly|navmesh)\b|(collider|collision|hitbox)", re.I
)
INVISIBLE = 0.05  # alpha under which a blended material shows nothing
FAINT_SPLAT = 0.1  # opacity under which a splat is haze rather than surface
MASK_CUTOFF = 0.5  # glTF's default
SOLID_SHARE = 0.5  # of a face, that must show for it to count
CARD_CLEAR_SHARE = 0.4  # of a surface, at least, for an alpha of no stated meaning to be taken as holes
CARD_SOLID_SHARE = 0.01
MOST_PROBES = 1_000_000  # places at which one surface's alpha is looked up, unless it has more faces
PROBES_PER_FACE = 64


class Visibility(NamedTuple):
    mask: np.ndarray
    """For each face, or each point of a cloud, whether it shows."""
    hidden: dict[str, np.ndarray]
    """For each reason that applies, in words for a message, the faces or points that it hides."""


def hidden_part(surface: Surface) -> tuple[str, np.ndarray]:
    """Why some of a surface's faces or points do not show, and which they are."""
    material = surface.material
    everything = np.ones(len(surface.faces) or len(surface.vertices), bool)
    if COLLIDER_NAME.search(surface.node_name) or COLLIDER_NAME.search(surface.mesh_name):
        return COLLISION_HULL, everything
    if material.alpha_mode == "OPAQUE" and not _may_be_cut_out(material):
        return "", ~everything
    if not len(surface.faces):
        if surface.colours is None or surface.colours.shape[1] < 4:
            return "", ~everything
        return CLEAR_SPLATS, surface.colours[:, 3] < FAINT_SPLAT
    if material.colour[3] < INVISIBLE:
        return INVISIBLE_MATERIAL, everything
    return CLEAR_TEXELS, _solid_shares(surface) < SOLID_SHARE


def is_solid(surface: Surface, alpha: np.ndarray) -> np.ndarray:
    """Whether places with these alphas belong to the surface. An evenly tinted one, such as glass, is all solid."""
    material = surface.material
    if material.alpha_mode == "MASK":
        return alpha >= material.settings.get("alphaCutoff", MASK_CUTOFF)
    if material.alpha_mode == "BLEND":
        return alpha >= max(MASK_CUTOFF * alpha.max(initial=0), INVISIBLE)
    if len(alpha) and _may_be_cut_out(material):
        # An alpha that holds gloss or a team's colour is seldom both wholly clear and wholly solid over much of a mesh.
        clear, solid = (alpha < INVISIBLE).mean(), (alpha > 1 - INVISIBLE).mean()
        if clear > CARD_CLEAR_SHARE and solid > CARD_SOLID_SHARE:
            return alpha >= MASK_CUTOFF
    return np.ones(len(alpha), bool)


def _may_be_cut_out(material: Material) -> bool:
    return not material.states_alpha and material.texture is not None and material.texture.has_alpha


def _solid_shares(surface: Surface) -> np.ndarray:
    count = len(surface.faces)
    probes = np.random.default_rng(0).dirichlet(np.ones(3), np.clip(MOST_PROBES // count, 1, PROBES_PER_FACE))
    faces = np.arange(count)
    alpha = np.concatenate([surface.colour_at(faces, np.broadcast_to(probe, (count, 3)))[:, 3] for probe in probes])
    return is_solid(surface, alpha).reshape(-1, count).mean(axis=0)
