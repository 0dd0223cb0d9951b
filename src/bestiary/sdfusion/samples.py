"""SDFusion's HDF5 samples: one untruncated field on a cube, indexed [z, y, x], in normalised units."""

import io
from contextlib import suppress
from pathlib import Path

import h5py
import numpy as np
from scipy import ndimage
from trimesh import Trimesh

from bestiary.errors import BestiaryError
from bestiary.limits import MAX_RESOLUTION
from bestiary.mesh.sampling import surface_points
from bestiary.sdf.grid import Cells, Field, Grid
from bestiary.sdf.meshing import NoSurface, to_mesh
from bestiary.sdf.narrow_band import BAND, signed

RESOLUTION = 64
POINTS = 16384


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
    return Field(
        np.ascontiguousarray(values * radius, np.float32), centre + low * radius, (high - low)[0] * radius / side
    )


def sample_bytes(mesh: Trimesh) -> bytes:
    centre, radius = normalisation(mesh)
    origin, spacing = Grid((RESOLUTION,) * 3, published=True).fit(mesh.bounds, centre)
    values = untruncated(mesh, (RESOLUTION,) * 3, origin, spacing) * spacing / radius
    origin, side = (origin - centre) / radius, RESOLUTION * spacing / radius
    datasets = {
        "pc_sdf_sample": values.T.reshape(-1, 1).astype(np.float32),
        "norm_params": np.append(centre, radius),
        "sdf_params": np.append(origin, origin + side).astype(np.float32),
        "pc_sdf_original": np.zeros((1, 3), np.float32),
    }
    with h5py.File(content := io.BytesIO(), "w") as file:
        for name, data in datasets.items():
            file.create_dataset(name, data=data, compression="gzip", compression_opts=4)
    return content.getvalue()


def normalisation(mesh: Trimesh) -> tuple[np.ndarray, float]:
    """The centre and radius that SDFusion measures a shape by."""
    points = surface_points(mesh, POINTS, np.random.default_rng(0))
    return points.mean(axis=0), float(np.linalg.norm(points - points.mean(axis=0), axis=1).max())


def untruncated(mesh: Trimesh, cells: Cells, origin: np.ndarray, spacing: float) -> np.ndarray:
    """In cells. Beyond the exact band, the distance to a nearby point of the surface (inside, of the skin)."""
    values = signed((np.asarray(mesh.vertices) - origin) / spacing, np.asarray(mesh.faces), cells)
    far = _to_nearby((surface_points(mesh, POINTS, np.random.default_rng(0)) - origin) / spacing, cells)
    with suppress(NoSurface):
        far = np.where(values < 0, _to_nearby(to_mesh(Field(values, np.zeros(3), 1.0)).vertices, values.shape), far)
    return np.where(np.abs(values) < BAND, values, np.copysign(far.clip(BAND), values))


def _to_nearby(points: np.ndarray, cells: tuple[int, ...]) -> np.ndarray:
    owners = np.full(cells, -1)
    owners[tuple(np.rint(points).astype(int).clip(0, np.array(cells) - 1).T)] = np.arange(len(points))
    nearest = ndimage.distance_transform_edt(owners < 0, return_distances=False, return_indices=True)
    return np.linalg.norm(points[owners[tuple(nearest)]] - np.moveaxis(np.indices(cells), 0, -1), axis=-1)
