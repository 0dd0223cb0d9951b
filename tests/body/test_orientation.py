import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from shapes import box, raw

from bestiary import BestiaryError, as_mesh, orient
from bestiary.body import smal
from bestiary.body.frames import rotated, standing_rotation
from bestiary.mesh.axes import check_axes, direction, upright


def degrees(rotation):
    return np.degrees(Rotation.from_matrix(rotation).magnitude())


@pytest.mark.parametrize("name", ["horse/pony", "cow/hornless"])
@pytest.mark.parametrize("seed", range(4))
def test_unseen_animal_stands_up_from_any_rotation_unit_and_place(corpus, name, seed):
    mesh, turn = as_mesh(corpus / f"{name}.glb"), Rotation.random(rng=seed).as_matrix()
    matrix = orient(raw((mesh.vertices @ turn.T + 100) * 1000.0 ** (seed - 2), mesh.faces))
    assert np.linalg.det(matrix) == pytest.approx(1)
    assert degrees(matrix[:3, :3] @ turn) < 12


def test_file_that_lies_along_its_axes_is_turned_exactly(horse):
    turn = upright(direction("-x"), direction("+y"))
    assert np.array_equal(orient(rotated(horse, turn))[:3, :3], turn.T)


@pytest.mark.parametrize("mesh", [box((1, 1, 1)), raw([[0, 0, 0], [1, 0, 0], [0, 1, 0]], [[0, 1, 2]])])
def test_any_shape_gets_some_rotation(mesh):
    matrix = orient(mesh)
    assert np.allclose(matrix @ matrix.T, np.eye(4)) and np.linalg.det(matrix) == pytest.approx(1)


def test_one_given_axis_is_kept_and_the_other_found(horse):
    turn = upright(direction("+z"), direction("-x"))
    for axes in (("+z", None), (None, "-x")):
        assert np.allclose(standing_rotation(rotated(horse, turn.T), *axes, animal=True), turn)
    assert np.allclose(standing_rotation(horse, "+z", None, animal=False), upright(direction("z"), direction("-y")))


@pytest.mark.parametrize("axes", [("+y", "-y"), ("up", "+z")])
def test_bad_axes(axes):
    with pytest.raises(BestiaryError, match="axis|axes"):
        check_axes(*axes)


def test_smal_landmarks_are_used_only_in_smal_order(shared, tmp_path):
    dog = as_mesh(shared / "meshes/dog_smpl.ply")
    turn = Rotation.random(rng=0).as_matrix()
    rotated(dog, turn).export(tmp_path / "dog.obj")
    turned = as_mesh(tmp_path / "dog.obj")
    assert smal.matches(turned) and not smal.matches(as_mesh(shared / "meshes/template_smalr_uv.obj"))
    assert degrees(orient(turned)[:3, :3] @ turn @ upright(direction("+z"), direction("+x")).T) < 12
