"""Skin weights for voxels: each belongs to the bone that is nearest through the flesh, and that is then blurred.

Weights that vary smoothly through the volume keep overlapping shells, such as a mane or a saddle, together.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csgraph, csr_array

from bestiary.jit import njit
from bestiary.rigging.limbs import Torso
from bestiary.rigging.skeleton import LEGS, SPINE, Skeleton
from bestiary.rigging.skin import FAINT, SLOTS, Skin
from bestiary.rigging.solid import STEP_LENGTHS, Solid

# How much flesh a bone claims, as a share of its depth. Those inside the torso have to share it with the spine.
CLAIMS = {"spine": 0.95, "scapula": 0.75, "haunch": 0.75, "upper_arm": 0.9, "thigh": 0.95, "head": 1.15, "jaw": 1.0}
# How far weights are blurred, in radii of the flesh. A skull is stiffer.
BLUR = 0.46
HEAD_BLUR = 0.2
# Flesh that touches is not joined where its bones are more joints apart than this.
KIN = 4
# Whatever stands this many head radii out of the head is a horn or an ear, and follows the head alone.
HORN = 0.4
SWEEPS = 16
OVER_RELAXATION = 1.5


@dataclass(frozen=True)
class BoneHeat:
    solid: Solid
    bones: np.ndarray
    """The nearest bone to each voxel."""
    joined: np.ndarray
    """`[bone, bone]`: whether weights may pass from the flesh of one to that of the other."""
    weights: np.ndarray
    """`[voxel, bone]`."""

    @classmethod
    def of(cls, torso: Torso, skeleton: Skeleton) -> "BoneHeat":
        solid = torso.solid
        seeds, seed_bones = _seeds(torso, skeleton)
        radii = solid.depth[seeds].clip(0.5)
        claims = np.array([CLAIMS.get("spine" if name in SPINE else name.rstrip("_LR"), 1) for name in skeleton.names])
        nearest = solid.geodesics(seeds, head_starts=radii * claims[seed_bones])
        bones, radius = seed_bones[nearest.source], radii[nearest.source]
        blur = np.where(np.isin(bones, skeleton.rows(("head", "jaw"))), HEAD_BLUR, BLUR) * radius + 0.5
        blur[(bones == skeleton["head"]) & (nearest.distance > HORN * radius)] = 0
        joined = _joined(skeleton)
        weights = _blurred(solid.neighbours[:, STEP_LENGTHS == 1], bones, joined, (blur**2).astype(np.float32))
        return cls(solid, bones, joined, weights)

    def at(self, points: np.ndarray, voxels: np.ndarray) -> Skin:
        """For points in cells, each of which belongs to the flesh of a given voxel near it."""
        return Skin(*_strongest(points, voxels, self.solid.rows, self.bones, self.joined, self.weights))


def _seeds(torso: Torso, skeleton: Skeleton) -> tuple[np.ndarray, np.ndarray]:
    """Voxels along the bones, and the bone of each. The spine's are moved down to the middle of the torso."""
    points, bones = [], []
    for bone, name in enumerate(skeleton.names[1:], start=1):
        joint, end = skeleton.joints[bone], skeleton.ends[bone]
        count = int(np.linalg.norm(end - joint)) + 1
        line = joint + (np.arange(count)[:, None] + 0.5) / count * (end - joint)
        if name in SPINE:
            line = np.array([torso.middle_at(z)[0] for z in line[::2, 2]])
        points.append(line)
        bones += [bone] * len(line)
    return torso.solid.nearest(np.vstack(points)), np.array(bones)


def _joined(skeleton: Skeleton) -> np.ndarray:
    count = len(skeleton.names)
    tree = csr_array((np.ones(count - 1), (np.arange(1, count), skeleton.parents[1:])), (count, count))
    joined = csgraph.shortest_path(tree, directed=False) <= KIN
    for leg in LEGS:
        joined[np.ix_(skeleton.rows(leg[:-2]), skeleton.rows(SPINE))] = True
        joined[np.ix_(skeleton.rows(SPINE), skeleton.rows(leg[:-2]))] = True
    return joined


@njit(cache=True, nogil=True, fastmath=True)
def _blurred(neighbours: np.ndarray, bones: np.ndarray, joined: np.ndarray, spread: np.ndarray) -> np.ndarray:
    """Solve `w - spread * laplacian(w) = [1 for its own bone]` for every bone at once, by over-relaxation."""
    weights = np.zeros((len(bones), len(joined)), np.float32)
    for voxel, bone in enumerate(bones):
        weights[voxel, bone] = 1
    around = np.empty(len(joined), np.float32)
    for sweep in range(SWEEPS):
        for step in range(len(bones)):
            # Sweeping back and forth keeps the left and the right alike.
            voxel = step if sweep % 2 else len(bones) - 1 - step
            around[:] = 0
            count = 0
            for other in neighbours[voxel]:
                if other >= 0 and joined[bones[voxel], bones[other]]:
                    count += 1
                    for bone in range(len(around)):
                        around[bone] += weights[other, bone]
            rate = np.float32(1 + (OVER_RELAXATION - 1) * spread[voxel] / (spread[voxel] + 1))
            own = np.float32(rate / (1 + count * spread[voxel]))
            for bone in range(len(around)):
                # Denormal numbers are slow, so the faintest weights are dropped.
                mixed = (np.float32(1) - rate) * weights[voxel, bone] + own * spread[voxel] * around[bone]
                weights[voxel, bone] = mixed if abs(mixed) > np.float32(1e-6) else np.float32(0)
            weights[voxel, bones[voxel]] += own
    return weights


@njit(cache=True, nogil=True, fastmath=True)
def _strongest(
    points: np.ndarray, voxels: np.ndarray, rows: np.ndarray, bones: np.ndarray, joined: np.ndarray, heat: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Interpolate between the voxels around each point, and keep its strongest bones."""
    joints = np.zeros((len(points), SLOTS), np.uint8)
    weights = np.zeros((len(points), SLOTS), np.float32)
    mixed = np.empty(heat.shape[1], np.float32)
    for vertex, voxel in enumerate(voxels):
        total = np.float32(1e-4)
        for bone in range(len(mixed)):
            mixed[bone] = total * heat[voxel, bone]
        a, b, c = points[vertex]
        for x in range(max(int(a), 0), min(int(a) + 2, rows.shape[0])):
            for y in range(max(int(b), 0), min(int(b) + 2, rows.shape[1])):
                for z in range(max(int(c), 0), min(int(c) + 2, rows.shape[2])):
                    if rows[x, y, z] >= 0 and joined[bones[voxel], bones[rows[x, y, z]]]:
                        share = np.float32((1 - abs(a - x)) * (1 - abs(b - y)) * (1 - abs(c - z)))
                        total += share
                        for bone in range(len(mixed)):
                            mixed[bone] += share * heat[rows[x, y, z], bone]
        for slot in range(SLOTS):
            joints[vertex, slot] = bone = int(mixed.argmax())
            weights[vertex, slot] = mixed[bone]
            mixed[bone] = -1
        # Less the strongest that is dropped, a weight reaches 0 just as another bone takes its slot.
        dropped = min(max(mixed.max(), FAINT * total), 0.9 * weights[vertex, 0])
        for slot in range(SLOTS):
            weights[vertex, slot] = max(weights[vertex, slot] - dropped, 0)
            joints[vertex, slot] *= weights[vertex, slot] > 0
        weights[vertex] /= weights[vertex].sum()
    return joints, weights
