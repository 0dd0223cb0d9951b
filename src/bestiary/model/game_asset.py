"""A generated mesh, rigged for a game. The command line and the studio both come here."""

from collections.abc import Iterable

from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.geometry import rig
from bestiary.rigging.animal import Animal
from bestiary.rigging.clips import CLIPS, OTHER_NAMES


def first_rigged(meshes: Iterable[Trimesh], first_clip: str) -> Animal:
    """The first of the meshes that can be rigged, bound in a neutral stance."""
    clips = sorted(CLIPS, key=lambda clip: clip != first_clip)
    refusals = []
    for mesh in meshes:
        try:
            return rig(mesh, clips=clips, neutral=True)
        except BestiaryError as refusal:
            refusals.append(refusal)
    raise refusals[0]


def clip_of(action: str) -> str:
    """Empty for an action that has none, such as one of a user's own model."""
    clip = OTHER_NAMES.get(action, action)
    return clip if clip in CLIPS else ""
