from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from bestiary.mesh.rasterising import rasterise
from bestiary.model.photo_bodies import skinned_mesh_of, typical_bodies
from bestiary.photo.camera import camera_matrices, camera_rotations, projected
from bestiary.photo.cutout import Cutout
from bestiary.photo.parts import VIEWED, PartMap
from bestiary.photo.poses import STRIDES, pitched, rotations_of

SIDE = 480


class Scene(NamedTuple):
    cutout: Cutout
    parts: PartMap
    keypoints: dict


@pytest.fixture(scope="session")
def horses(bundled):
    return {name: body for name, body in typical_bodies(bundled).items() if bundled.config.bodies[name] == "horse"}


@pytest.fixture(scope="session")
def scene(bundled, horses):
    """A striding red horse with a blue head, on green, from its front right. Its parts are the true ones."""
    body, _ = skinned_mesh_of(bundled, *[*horses.items()][-1], faces=None)
    angles = pitched({"neck_1": 0.3} | STRIDES[0] | STRIDES[1], body.skeleton)
    pose = body.skeleton.bent(rotations_of(angles), np.zeros(3))
    transforms = body.skeleton.transforms(pose)
    vertices = body.skin.deform(body.vertices, transforms)
    camera = np.array([0.15, -1.2, 0, -1.5, np.log(340), 240, 220])
    matrix = camera_matrices(camera, vertices.mean(axis=0))
    corners = np.column_stack([projected(vertices, matrix) - 0.5, -vertices @ matrix[2, :3]])
    pixel, face, _ = rasterise(corners[body.faces], SIDE)
    parts = np.zeros((SIDE, SIDE, body.parts.shape[1]))
    parts.reshape(SIDE**2, -1)[pixel] = body.parts[body.faces[face, 0]]
    mask, head = parts.any(axis=2), parts[..., :2].sum(axis=2) > 0.5
    colours = np.select([head[..., None], mask[..., None]], [(0, 0, 200), (200, 0, 0)], (0, 200, 0))
    parts = parts[tuple(ndimage.distance_transform_edt(~mask, return_indices=True)[1])]
    views = camera_rotations(camera)[2] @ pose.rotations[[body.skeleton[bone] for bone in VIEWED]]
    keypoints = body.keypoints.moved(transforms)
    return Scene(
        Cutout("scene", Image.fromarray(colours.astype(np.uint8)), mask, np.zeros_like(mask), np.eye(3)),
        PartMap((0, 0, SIDE, SIDE), parts[6::12, 6::12], 0.8 * views),
        dict(zip(keypoints.by_name(), projected(keypoints.points, matrix), strict=True)),
    )
