"""A parser for each format, and the choice among them."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bestiary.errors import BestiaryError, reading
from bestiary.io.companions import Companions
from bestiary.io.formats.archive import files_in, only_model, unpack
from bestiary.io.formats.collada import read_collada
from bestiary.io.formats.fbx import read_fbx
from bestiary.io.formats.obj import read_obj
from bestiary.io.formats.off import read_off
from bestiary.io.formats.ply import read_ply
from bestiary.io.formats.stl import read_stl
from bestiary.io.formats.three_mf import read_3mf
from bestiary.io.from_trimesh import surface_of
from bestiary.io.gltf.scene import GltfScene
from bestiary.io.point_clouds import POINT_FORMATS, read_points
from bestiary.io.surfaces import Surface
from bestiary.limits import require_size
from bestiary.sdf.meshing import to_mesh
from bestiary.sdfusion.samples import read_sample

GLTF = (".glb", ".gltf")
PARSERS: dict[str, Callable[[bytes, Companions], list[Surface]]] = {
    ".fbx": read_fbx,
    ".obj": read_obj,
    ".dae": read_collada,
    ".ply": read_ply,
    ".3mf": read_3mf,
    ".off": read_off,
    ".stl": read_stl,
}
MODELS = (*GLTF, *PARSERS)
"""What is looked for in an archive, from the format that keeps most to the one that keeps least."""
READABLE = (*MODELS, ".zip", ".h5")
"""The suffixes of files that may hold a mesh."""
NEED_CONVERTING = (
    *(".blend", ".usd", ".usda", ".usdc", ".usdz", ".abc", ".3ds", ".max", ".ma", ".mb", ".c4d", ".ztl"),
    *(".skp", ".3dm", ".lwo", ".x3d", ".wrl", ".step", ".stp", ".iges", ".igs", ".amf", ".drc", ".vox"),
)
"""Those of 3D files that are recognised, but not read."""


class Parsed(NamedTuple):
    surfaces: list[Surface]
    scene: GltfScene | None = None


def parse(path: Path, companions: Companions) -> Parsed:
    suffix = path.suffix.lower()
    _require_readable(path)
    if suffix in PARSERS:
        return Parsed(PARSERS[suffix](path.read_bytes(), companions))
    if suffix in GLTF:
        scene = GltfScene(path, companions)
        if scene.skipped:
            companions.note(f"skipped {scene.skipped} of its parts, which are points or lines")
        return Parsed(scene.surfaces(), scene)
    if suffix == ".zip":
        return _parse_archive(path, companions)
    if suffix == ".h5":
        return Parsed([surface_of(to_mesh(read_sample(path)))])
    return Parsed([Surface(read_points(path))])


def _require_readable(path: Path) -> None:
    suffix, size = path.suffix.lower(), path.stat().st_size
    if suffix in NEED_CONVERTING:
        program = "Blender" if suffix == ".blend" else "Blender, or the program that made it,"
        raise BestiaryError(f"{suffix} files are not read; open it in {program} and export it as .glb or .obj")
    if suffix not in READABLE + POINT_FORMATS or not path.is_file():
        raise BestiaryError(f"not a mesh file; the formats are {', '.join(READABLE)}")
    if size == 0:
        raise BestiaryError("the file is empty")
    require_size(size)


def _parse_archive(path: Path, companions: Companions) -> Parsed:
    with TemporaryDirectory() as name:
        folder = Path(name).resolve()
        unpack(path, folder)
        models = files_in(folder, MODELS) or files_in(folder, NEED_CONVERTING)[:1]
        if not models:
            raise BestiaryError(f"it holds no mesh; the formats are {', '.join(MODELS)}")
        model = only_model(models, MODELS + NEED_CONVERTING)
        inner = Companions(model.parent, within=folder)
        with reading(model.name):
            parsed = parse(model, inner)
            if parsed.scene:
                # Read now, while its buffers are still there.
                _ = parsed.scene.clips
    if others := [other.name for other in models if other.stem.lower() != model.stem.lower()]:
        companions.note(f"read {model.name}, and not {', '.join(others[:5])}")
    companions.notes += inner.notes
    return parsed
