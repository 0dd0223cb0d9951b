"""The command that rigs meshes. It needs no model."""

from functools import partial
from pathlib import Path

import bestiary
from bestiary.cli.options import AsIs, Forward, Output, OutputOptions, Overwrite, Up
from bestiary.cli.writing import Job, distinct_stems, write_meshes
from bestiary.mesh.axes import check_axes


def rig(
    meshes: list[Path],
    /,
    *,
    up: Up = None,
    forward: Forward = None,
    clip: list[str] | None = None,
    as_is: AsIs = False,
    output: Output = None,
    overwrite: Overwrite = False,
) -> None:
    """Give four-legged meshes a skeleton, a skin and clips, as GLB files for a game.

    Args:
        meshes: Mesh files. They keep their triangles, materials and textures.
        clip: A clip to make, such as idle, walk or run; may be repeated. By default, all.
    """
    from bestiary.rigging.clips import clips_named

    # Checked here, so that a bad option is one error and not one for each mesh.
    check_axes(up, forward)
    clips = clips_named(clip)
    jobs = [
        Job(stem, partial(bestiary.rig, mesh, up, forward, clips=clips, as_is=as_is))
        for mesh, stem in zip(meshes, distinct_stems(meshes), strict=True)
    ]
    files = OutputOptions(output=output, overwrite=overwrite, rig=True)
    write_meshes(jobs, f"{meshes[0].stem}-sheet", "rigged", files, meshes)
