"""The steps from a mesh to what is written for a printer."""

from trimesh import Trimesh

from bestiary.console import say
from bestiary.printing.base import on_base, stands
from bestiary.printing.figurine import SHORTEST, figurine


def prepared(mesh: Trimesh, millimetres: float | None, base: bool, name: str) -> Trimesh:
    """With no length, the mesh keeps its frame and its triangles. `name` is what a note calls it."""
    if millimetres is None:
        return on_base(mesh) if base else mesh
    printed = figurine(mesh, millimetres)
    if millimetres < SHORTEST:
        say(f"{name} is too small to print: a slicer reads its size as {millimetres:g} mm.")
    if base:
        printed = on_base(printed)
        printed.apply_translation((0, 0, -printed.bounds[0, 2]))
    elif not stands(printed):
        say(f"{name} would fall over: its centre of mass is not over its soles. --base joins it to a base.")
    return printed
