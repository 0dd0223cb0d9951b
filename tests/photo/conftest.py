from typing import NamedTuple

import numpy as np
import pytest
import torch
from PIL import Image
from scipy import ndimage

from bestiary.mesh.rendering import rasterise
from bestiary.photo.body import Body
from bestiary.photo.camera import camera_matrices, camera_rotations
from bestiary.photo.cutout import Cutout
from bestiary.photo.outline import projected
from bestiary.photo.parts import VIEWED, PartMap
from bestiary.photo.poses import key_pose
from bestiary.rigging.rig import Rig
from bestiary.rigging.rotations import from_vectors

SIDE = 480


class Scene(NamedTuple):
    cutout: Cutout
    parts: PartMap
    keypoints: dict


@pytest.fixture(scope="session")
def body(bundled):
    mesh = bundled.generate(1, "horse", "stand", 0, faces=3000, temperature=0.5)[0]
    vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
    return Body.of(vertices, faces, Rig.of(vertices, faces))


@pytest.fixture(scope="session")
def scene(body):
    """A striding red horse with a blue head, on green, from its front right. Its parts are the true ones."""
    bends = key_pose("walk", body.skeleton)
    bends[body.skeleton["neck_1"], 0] = 0.3
    pose = body.skeleton.bent(from_vectors(bends), np.zeros(3))
    transforms = body.skeleton.transforms(pose)
    vertices = body.skin.deform(body.vertices, transforms)
    camera = torch.tensor([[-1.2, 0.15, 0, -1.2, np.log(450), 240, 220]], dtype=torch.float32)
    matrix = camera_matrices(camera, torch.tensor(vertices.mean(axis=0)).float(), body.size)[0].numpy()
    corners = np.column_stack([projected(vertices, matrix) - 0.5, -vertices @ matrix[2, :3]])
    pixel, face, _ = rasterise(corners[body.faces], SIDE)
    parts = np.zeros((SIDE, SIDE, body.parts.shape[1]))
    parts.reshape(SIDE**2, -1)[pixel] = body.parts[body.faces[face, 0]]
    mask, head = parts.any(axis=2), parts[..., :2].sum(axis=2) > 0.5
    colours = np.select([head[..., None], mask[..., None]], [(0, 0, 200), (200, 0, 0)], (0, 200, 0))
    parts = parts[tuple(ndimage.distance_transform_edt(~mask, return_indices=True)[1])]
    views = camera_rotations(camera)[0, 2].numpy() @ pose.rotations[[body.skeleton[bone] for bone in VIEWED]]
    keypoints = body.keypoints.moved(transforms)
    return Scene(
        Cutout("scene", Image.fromarray(colours.astype(np.uint8)), mask, np.zeros_like(mask), np.eye(3)),
        PartMap((0, 0, SIDE, SIDE), parts[6::12, 6::12], 0.8 * views),
        dict(zip(keypoints.by_name(), projected(keypoints.points, matrix), strict=True)),
    )
