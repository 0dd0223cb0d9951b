"""Which part of the body each patch of a cut-out shows, and from which side it is seen.

A small network reads this from DINOv2's features. tools/train_body_parts.py trains it on renders of rigged meshes.
The parts are those of the skeleton, so it is the same for every model.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from safetensors.torch import load_file
from scipy import ndimage
from torch import Tensor, nn

from bestiary.networks.hardware import Hardware
from bestiary.networks.pretrained import PADDING_COLOUR
from bestiary.photo.cutout import Cutout
from bestiary.photo.networks import PATCH, patch_features, sized
from bestiary.rigging.skeleton import JAW, LEGS, NECK, SPINE, TAIL, TRUNK, Skeleton
from bestiary.rigging.skin import Skin

WEIGHTS = Path(__file__).with_suffix(".safetensors")
PATCHES = 320  # about how many a cut-out is divided into
MARGIN = 0.04  # around the animal, as a share of its longer side
FEATURES = 384  # DINOv2's width
WIDTH = 192
CONTEXT = 48  # numbers that tell each patch about the whole animal
MUZZLE = 0.4  # the share of the head's length that counts as the nose

_LEG_NAMES = ("front_L", "front_R", "hind_L", "hind_R")
PARTS: dict[str, tuple[str, ...]] = {
    "nose": TRUNK[3:],
    "head": ("head", *JAW, *TRUNK[:3]),
    "neck": NECK[:-1],
    "chest": (*SPINE[3:], LEGS[0][0], LEGS[1][0]),
    "belly": SPINE[1:3],
    "rump": ("root", SPINE[0], LEGS[2][0], LEGS[3][0]),
    "tail": TAIL,
    **{f"upper_{name}": leg[1:2] for name, leg in zip(_LEG_NAMES, LEGS, strict=True)},
    **{f"lower_{name}": leg[2:4] for name, leg in zip(_LEG_NAMES, LEGS, strict=True)},
    **{f"paw_{name}": leg[4:] for name, leg in zip(_LEG_NAMES, LEGS, strict=True)},
}
"""The bones of each. The front of the head counts as the nose too."""
PART_NAMES = list(PARTS)
OTHER_SIDE = [PART_NAMES.index(name.translate(str.maketrans("LR", "RL"))) for name in PARTS]
VIEWED = {"head": ("nose", "head"), "spine_2": ("chest", "belly", "rump", "neck")}
"""The bones whose direction to the camera is read, and the parts that tell it."""


class PartNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.summarise = nn.Sequential(nn.Linear(FEATURES + 2, CONTEXT), nn.GELU())
        self.read = nn.Sequential(
            nn.Linear(FEATURES + 2 + CONTEXT, WIDTH),
            nn.GELU(),
            nn.Linear(WIDTH, WIDTH),
            nn.GELU(),
            nn.Linear(WIDTH, len(PARTS) + 3 * len(VIEWED)),
        )

    def forward(self, patches: Tensor) -> tuple[Tensor, Tensor]:
        """From `[..., patch, feature]` of one animal: each part's logit, and `[..., patch, viewed bone, xyz]`."""
        context = self.summarise(patches).mean(dim=-2, keepdim=True).expand(*patches.shape[:-1], -1)
        logits, views = self.read(torch.cat([patches, context], dim=-1)).tensor_split([len(PARTS)], dim=-1)
        return logits, views.unflatten(-1, (len(VIEWED), 3))


@dataclass(frozen=True)
class Patches:
    """A cut-out, as `PartNet` takes it."""

    box: tuple[int, int, int, int]
    """What the patches cover of the cut-out."""
    on_animal: np.ndarray
    """`[row, column]`."""
    features: Tensor
    """`[patch, feature]` of those on the animal: DINOv2's, and the place in the box."""

    @classmethod
    def of(cls, cutout: Cutout, hardware: Hardware, mirrored: bool = False) -> "Patches":
        """If `mirrored`, the features are those of the mirror image, in the order of the patches that they mirror."""
        box = cutout.box(MARGIN)
        animal = cutout.on(PADDING_COLOUR).crop(box)
        animal = animal.resize(sized(animal, PATCHES * PATCH**2, PATCH))
        if mirrored:
            animal = animal.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        features = patch_features(animal, hardware) / 2
        rows, columns = features.shape[:2]
        places = torch.meshgrid(torch.linspace(-1, 1, rows), torch.linspace(-1, 1, columns), indexing="ij")
        features = torch.cat([features, torch.stack(places, dim=2)], dim=2)
        cover = Image.fromarray(cutout.mask.astype(np.float32)).resize((columns, rows), Image.Resampling.BOX, box)
        on_animal = np.asarray(cover) > 0.1 * np.asarray(cover).max()
        return cls(box, on_animal, (features.flip(1) if mirrored else features)[torch.from_numpy(on_animal)])


@dataclass(frozen=True)
class PartMap:
    box: tuple[int, int, int, int]
    probabilities: np.ndarray
    """`[row, column, part]` over the box. A patch beside the animal has those of the nearest on it."""
    views: np.ndarray
    """`[viewed bone, xyz]`: towards the camera, in the bone's own frame. The less sure, the shorter than 1."""

    def at(self, pixels: np.ndarray) -> np.ndarray:
        """`[pixel, part]`, for x and y in the cut-out."""
        corner, size = np.array(self.box[:2]), np.subtract(self.box[2:], self.box[:2])
        places = ((pixels - corner) / size)[:, ::-1] * self.probabilities.shape[:2] - 0.5
        planes = np.moveaxis(self.probabilities, 2, 0)
        return np.column_stack([ndimage.map_coordinates(plane, places.T, order=1, mode="nearest") for plane in planes])


@torch.no_grad()
def read_parts(cutout: Cutout, hardware: Hardware) -> PartMap:
    """The mean of two readings, one of them in a mirror."""
    patches, mirror = Patches.of(cutout, hardware), Patches.of(cutout, hardware, mirrored=True)
    logits, views = _network()(torch.stack([patches.features, mirror.features]))
    probabilities = (logits[0].softmax(dim=1) + logits[1].softmax(dim=1)[:, OTHER_SIDE]).numpy() / 2
    views = (views[0] + views[1] * torch.tensor([-1, 1, 1])).numpy() / 2
    telling = probabilities @ telling_parts().T + 1e-3
    grid = np.zeros((*patches.on_animal.shape, len(PARTS)))
    grid[patches.on_animal] = probabilities
    nearest = ndimage.distance_transform_edt(~patches.on_animal, return_distances=False, return_indices=True)
    # One patch's worth of doubt is added, so that a head which is out of the picture has no direction.
    pooled = np.einsum("pb,pbx->bx", telling, views) / (telling.sum(axis=0)[:, None] + 1)
    return PartMap(patches.box, grid[tuple(nearest)], pooled)


def part_shares(points: np.ndarray, skeleton: Skeleton, skin: Skin) -> np.ndarray:
    """`[point, part]`: how much each point of a body at rest belongs to each of `PARTS`."""
    bones = np.array([np.isin(skeleton.names, bones) for bones in PARTS.values()], float)
    shares = skin.matrix(len(skeleton.names)) @ bones.T
    if TRUNK[0] not in skeleton.names:
        poll, tip = skeleton.line(NECK)[-2:]
        from_tip = np.linalg.norm(points - tip, axis=1) / np.linalg.norm(tip - poll)
        nose, head = PART_NAMES.index("nose"), PART_NAMES.index("head")
        shares[:, nose] = shares[:, head] * np.interp(from_tip, (0.8 * MUZZLE, 1.2 * MUZZLE), (1, 0))
        shares[:, head] -= shares[:, nose]
    return shares


def telling_parts() -> np.ndarray:
    """`[viewed bone, part]`."""
    return np.array([np.isin(PART_NAMES, parts) for parts in VIEWED.values()], np.float32)


@cache
def _network() -> PartNet:
    network = PartNet()
    network.load_state_dict(load_file(WEIGHTS))
    return network
