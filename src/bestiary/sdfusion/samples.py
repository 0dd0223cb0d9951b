"""SDFusion's HDF5 samples: one untruncated field on a cube, indexed [z, y, x], in normalised units."""

import io
from pathlib import Path

import h5py
import numpy as np
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.limits import MAX_RESOLUTION
from bestiary.sdf.grid import Field
from bestiary.sdf.narrow_band import signed
from bestiary.sdfusion.distance import centre_and_radius, untruncated
from bestiary.sdfusion.grid import SDFusionGrid


def read_sample(path: Path) -> Field:
    """The field in the frame and units of the mesh that it was made from."""
    with h5py.File(path, locking=False) as file:
        if missing := [name for name in ("pc_sdf_sample", "norm_params", "sdf_params") if name not in file]:
            raise BestiaryError(f"not an SDFusion sample: it has no {missing[0]}")
        side = round(file["pc_sdf_sample"].size ** (1 / 3))
        if side**3 != file["pc_sdf_sample"].size or side > MAX_RESOLUTION:
            raise BestiaryError(f"its distances are not a cube of at most {MAX_RESOLUTION} cells a side")
        values = file["pc_sdf_sample"][:].reshape(side, side, side).T
        *centre, radius = file["norm_params"][:].ravel()
        low, high = file["sdf_params"][:].astype(float).reshape(2, 3)
    spacing = (high - low)[0] * radius / side
    return Field(np.ascontiguousarray(values * radius, np.float32), centre + low * radius, spacing)


def sample_bytes(mesh: Trimesh) -> bytes:
    grid = SDFusionGrid()
    centre, radius = centre_and_radius(mesh)
    origin, spacing = grid.fit(mesh.bounds, centre)
    band = signed((np.asarray(mesh.vertices) - origin) / spacing, np.asarray(mesh.faces), grid.cells)
    values = untruncated(band, mesh, origin, spacing) * spacing / radius
    corner = (origin - centre) / radius
    side = grid.cells[0] * spacing / radius
    datasets = {
        "pc_sdf_sample": values.T.reshape(-1, 1).astype(np.float32),
        "norm_params": np.append(centre, radius),
        "sdf_params": np.append(corner, corner + side).astype(np.float32),
        "pc_sdf_original": np.zeros((1, 3), np.float32),
    }
    with h5py.File(content := io.BytesIO(), "w") as file:
        for name, data in datasets.items():
            file.create_dataset(name, data=data, compression="gzip", compression_opts=4)
    return content.getvalue()
