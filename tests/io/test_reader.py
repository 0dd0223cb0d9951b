import struct
import zipfile

import h5py
import numpy as np
import pytest
import trimesh
from shapes import box, joined, nodes, overlap, sphere, value_at

from bestiary import BestiaryError, as_mesh, save, signed_distance
from bestiary.sdfusion.samples import read_sample

KNOBBED = joined(box((1, 2, 3), (4, 5, 6)), sphere(0.4, (4.5, 6, 7.5), 2))
VARIANTS = ["obj", "ply", "ascii.ply", "stl", "ascii.stl", "off", "glb", "dae", "3mf"]


def content_of(variant):
    options = {"ascii.ply": {"file_type": "ply", "encoding": "ascii"}, "ascii.stl": {"file_type": "stl_ascii"}}
    content = KNOBBED.export(**options.get(variant, {"file_type": variant}))
    return content.encode() if isinstance(content, str) else content


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return as_mesh(tmp_path / name)


def assert_knobbed(mesh):
    assert np.allclose(mesh.bounds, KNOBBED.bounds, atol=1e-4)
    assert mesh.area == pytest.approx(KNOBBED.area, rel=1e-4)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_format_under_an_awkward_name(tmp_path, variant):
    assert_knobbed(read(tmp_path, f"Zèbre no 1.{variant.upper()}", content_of(variant)))


@pytest.mark.parametrize("variant", ["obj", "ascii.ply", "ascii.stl", "off"])
def test_text_as_windows_saves_it(tmp_path, variant):
    assert_knobbed(read(tmp_path, f"a.{variant}", b"\xef\xbb\xbf" + content_of(variant).replace(b"\n", b"\r\n")))


def test_obj_with_latin_comments_tabs_and_a_remote_material(tmp_path):
    text = content_of("obj").replace(b"v ", b"v\t").replace(b"f ", b"  f  ")
    assert_knobbed(read(tmp_path, "a.obj", b"# caf\xe9\nmtllib http://localhost:9/a.mtl\nusemtl fur\n" + text))


def test_binary_stl_that_begins_like_a_text_one(tmp_path):
    assert_knobbed(read(tmp_path, "a.stl", b"solid part".ljust(80) + content_of("stl")[80:]))


PRISM = [(np.cos(a), np.sin(a), z) for z in (0, 1) for a in np.arange(5) * 2 * np.pi / 5]
POLYGONS = {
    "prism": [[4, 3, 2, 1, 0], [5, 6, 7, 8, 9], *([i, (i + 1) % 5, (i + 1) % 5 + 5, i + 5] for i in range(5))],
    "four on average": [[0, 1, 6, 5], [4, 3, 2, 1, 0], [5, 6, 7]],
}


@pytest.mark.parametrize("kind", ["obj", "off", "ply", "binary.ply"])
@pytest.mark.parametrize("name", POLYGONS)
def test_polygons_are_triangulated(tmp_path, kind, name):
    faces, points = POLYGONS[name], ["{} {} {}\n".format(*point) for point in PRISM]
    rows = "".join(points) + "".join(" ".join(map(str, [len(face), *face])) + "\n" for face in faces)
    header = (
        "ply\nformat {} 1.0\nelement vertex 10\nproperty float x\nproperty float y\nproperty float z\n"
        f"element face {len(faces)}\nproperty list uchar int vertex_indices\nend_header\n"
    )
    packed = np.array(PRISM, "<f4").tobytes() + b"".join(struct.pack(f"<B{len(f)}i", len(f), *f) for f in faces)
    content = {
        "obj": "".join(f"v {p}" for p in points)
        + "".join("f " + " ".join(str(i + 1) for i in f) + "\n" for f in faces),
        "off": f"OFF\n10 {len(faces)} 0\n{rows}",
        "ply": header.format("ascii") + rows,
        "binary.ply": header.format("binary_little_endian").encode() + packed,
    }[kind]
    fans = [[face[0], face[i], face[i + 1]] for face in faces for i in range(1, len(face) - 1)]
    assert read(tmp_path, f"a.{kind}", content).area == pytest.approx(trimesh.Trimesh(PRISM, fans).area, rel=1e-5)


@pytest.mark.parametrize("kind", ["glb", "3mf"])
def test_instances_keep_their_places(tmp_path, kind):
    scene = trimesh.Scene(box((1, 1, 1)))
    matrix = np.diag([-2.0, 1, 1, 1]) @ trimesh.transformations.translation_matrix([3, 0, 0])
    scene.graph.update("copy", matrix=matrix, geometry=next(iter(scene.geometry)))
    assert np.allclose(read(tmp_path, f"a.{kind}", scene.export(file_type=kind)).bounds[:, 0], [-7, 0.5])


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("share", [0.02, 0.5, 0.9])
def test_truncated_file_is_named(tmp_path, variant, share):
    content = content_of(variant)
    end = int(len(content) * share)
    if variant == "obj":
        end = content.rfind(b"\n", 0, end) + 4
    with pytest.raises(BestiaryError, match=rf"cut\.{variant}: .*truncated"):
        read(tmp_path, f"cut.{variant}", content[:end])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.obj", "", "empty"),
        ("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n", "no triangles"),
        ("a.obj", "v 0 0 nan\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "NaN"),
        ("a.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", "area"),
        ("a.off", "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 7\n", "vertex that does not exist"),
        ("a.ply", "ply\nformat ascii 1.0\nelement vertex 3\nelement face 99000000\nend_header\n", "over the limit"),
        ("a.fbx", "Kaydara", "not an FBX file"),
        ("a.usdz", "PK", "Blender"),
        ("a.glb", "", "empty"),
        ("a.glb", "glTF\2\0\0\0\0\0", "truncated: it holds only 10 bytes"),
        ("a.glb", "Not found", "not a glTF file"),
        ("a.gltf", '{"asset": {"version": "1.0"}}', "version 1.0"),
        ("a.gltf", '{"asset":\n {"ver', "breaks off at line 2"),
        ("a.npy", "", "empty"),
        ("a.xyz", "", "empty"),
        ("a.zip", "Not found", "not a ZIP file"),
        ("a.3mf", "Not found", "not a 3MF file"),
        ("a.dae", "Not found", "not a COLLADA file"),
        ("a.stl", "Not found", "not an STL file"),
        ("a.ply", "ply\nformat ascii 1.0\nelement vertex 99000000\nend_header\n", "vertices is over the limit"),
        ("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 -4\n", "vertex that does not exist"),
        ("a.blend", "BLENDER", "Blender"),
        ("a.png", "PNG", "not a mesh file"),
    ],
)
def test_bad_file_gets_its_name_and_cause(tmp_path, name, content, cause):
    with pytest.raises(BestiaryError, match=f"{name}: .*{cause}") as caught:
        read(tmp_path, name, content)
    assert "Error" not in str(caught.value)


def test_running_out_of_memory_is_not_called_damage(tmp_path, monkeypatch):
    monkeypatch.setattr("bestiary.io.formats.stl._binary_corners", lambda _: np.empty(2**58))
    with pytest.raises(BestiaryError, match="a.stl: there is not enough memory"):
        read(tmp_path, "a.stl", content_of("stl"))


def test_missing_and_oversized_files(tmp_path, monkeypatch):
    with pytest.raises(BestiaryError, match="gone.obj: No such file"):
        as_mesh(tmp_path / "gone.obj")
    monkeypatch.setattr("bestiary.limits.MAX_BYTES", 5000)
    with zipfile.ZipFile(tmp_path / "a.3mf", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("3D/3dmodel.model", " " * 10_000)
    with pytest.raises(BestiaryError, match="over the limit"):
        as_mesh(tmp_path / "a.3mf")
    with pytest.raises(BestiaryError, match="over the limit"):
        read(tmp_path, "a.obj", content_of("obj"))


def test_sdfusion_sample_has_the_published_layout(tmp_path):
    save(sphere(2, (1, 2, 3)), tmp_path / "ball.h5")
    field = read_sample(tmp_path / "ball.h5")
    truth = np.linalg.norm(nodes(field) - (1, 2, 3), axis=-1) - 2
    assert field.spacing == pytest.approx(1.3 * 4 / 64) and np.allclose(nodes(field)[32, 32, 32], (1, 2, 3), atol=1e-5)
    errors = np.abs(field.values - truth) / field.spacing
    assert errors[np.abs(truth) < 2.5 * field.spacing].max() < 0.05 and errors.mean() < 0.15 and errors.max() < 1

    save(KNOBBED, tmp_path / "knobbed.h5")
    with h5py.File(tmp_path / "knobbed.h5") as file:
        inside = file["pc_sdf_sample"][:].reshape(64, 64, 64) < 0
    depth, height, width = np.ptp(np.nonzero(inside), axis=1)
    assert depth > height > width
    assert overlap(signed_distance(KNOBBED), signed_distance(tmp_path / "knobbed.h5")) > 0.97


def test_sdfusion_chair_stands_where_its_parameters_say(shared):
    field = read_sample(shared / "sdfusion/chair-IKEA-FUSION.h5")
    assert field.spacing == pytest.approx(0.02801 * 0.6154, rel=1e-3)
    # The stored centre is the mean of the surface, so a wrong axis order would move it.
    assert np.allclose(
        nodes(field)[np.abs(field.values) < field.spacing].mean(axis=0), (-0.0664, 0.1182, -0.0023), atol=0.04
    )
    assert value_at(field, field.origin) > 0


def test_real_awkward_meshes_are_solid(shared):
    paths = [path for path in (shared / "meshes").iterdir() if path.suffix != ".md"]
    filled = {path.name: (signed_distance(path).values < 0).mean() for path in paths}
    assert len(filled) == 13 and all(0.02 < share < 0.4 for share in filled.values()), filled
