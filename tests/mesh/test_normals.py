import numpy as np
from shapes import box
from trimesh import creation

from bestiary.mesh.normals import area_vectors, vertex_normals


def test_a_boxs_faces_add_up_to_its_area_and_point_outwards():
    mesh = box((1, 2, 3), (7, 0, 0))
    areas = area_vectors(np.asarray(mesh.vertices), np.asarray(mesh.faces))
    assert np.linalg.norm(areas, axis=1).sum() == 22
    assert ((areas * (mesh.triangles_center - (7, 0, 0))).sum(axis=1) > 0).all()


def test_a_balls_normals_are_its_radii_and_an_unused_vertex_has_none():
    ball = creation.icosphere(3)
    normals = vertex_normals(np.vstack([5 * ball.vertices, (9, 9, 9)]), np.asarray(ball.faces))
    assert np.allclose(normals[:-1], ball.vertices, atol=0.02)
    assert not normals[-1].any()
