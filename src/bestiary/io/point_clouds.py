"""Files of points with no faces."""

import io
import re
from pathlib import Path

import numpy as np
import trimesh

from bestiary.errors import BestiaryError, reading
from bestiary.io.gltf.scene import GltfScene
from bestiary.io.polygons import read_off, read_ply
from bestiary.io.reader import GLTF
from bestiary.limits import require_size

TABLES = (".xyz", ".pts", ".asc", ".txt", ".csv", ".tsv", ".pcd")
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+|nan|inf)(?:e[-+]?\d+)?"


def read_cloud(path: Path) -> np.ndarray | None:
    """None if the file is a mesh."""
    with reading(path):
        suffix = path.suffix.lower()
        require_size(path.stat().st_size)
        if suffix == ".npy":
            return np.load(path, allow_pickle=False)
        if suffix in GLTF and not len(GltfScene(path).faces):
            scene = trimesh.load_scene(io.BytesIO(path.read_bytes()), suffix[1:])
            return np.concatenate(
                [np.empty((0, 3)), *(part.vertices for part in scene.dump() if isinstance(part, trimesh.PointCloud))]
            )
        if suffix not in (*TABLES, ".ply", ".off", ".obj") or not (content := path.read_bytes()):
            return None
        if suffix in (".ply", ".off"):
            points, faces = (read_ply if suffix == ".ply" else read_off)(content.removeprefix(b"\xef\xbb\xbf"))
            return None if len(faces) else points
        text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
        if suffix == ".obj":
            return (
                None
                if re.search(r"(?:^|[\r\n])\s*f\s", text)
                else _table("\n".join(re.findall(r"(?m)^\s*v\s(.*)", text)))
            )
        return _table(text)


def _table(text: str) -> np.ndarray:
    """The columns headed x, y and z, or else the first three, under any title."""
    text = text.lower().replace('"', "")
    if re.search(r"\d,\d+[;\t ]+[-+]?\d+,\d", text[:65536]) and not re.search(r"\d\.\d+\s*,", text[:65536]):
        text = text.replace(",", ".")
    lines = [line for line in re.sub("[,;\t]", " ", text).splitlines() if line.strip()]
    start = next(
        (n for n, line in enumerate(lines) if re.match(rf"\s*(?:{NUMBER}\s+){{2}}{NUMBER}(?:\s|$)", line)), None
    )
    if start is None:
        raise BestiaryError("it has no rows of x, y and z as text; save the points as .ply or .xyz")
    header = re.findall(r"\w+", lines[start - 1]) if start else []
    named = {*"xyz"} <= {*header} and len(header) <= len(lines[start].split())
    skipped = len(lines[start].split()) - len(header)
    return np.loadtxt(
        lines[start:], usecols=[skipped + header.index(axis) for axis in "xyz"] if named else (0, 1, 2), ndmin=2
    )
