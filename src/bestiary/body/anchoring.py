"""From a mesh to a body: rig it, stand it square, and place its anchors part by part along the bones."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from bestiary.body.body import Body
from bestiary.body.parts import GIRDLES, PARTS
from bestiary.body.postures import posture_of
from bestiary.mesh.sampling import SurfaceSamples, detail, farthest_points
from bestiary.mesh.triangles import with_area
from bestiary.mesh.vectors import unit
from bestiary.rigging.curve import distances_to_segments
from bestiary.rigging.limbs import Torso
from bestiary.rigging.placement import place_skeleton
from bestiary.rigging.plausibility import require_quadruped
from bestiary.rigging.rig import Rig
from bestiary.rigging.rotations import LEFT
from bestiary.rigging.skeleton import JOINTS, TRUNK, Pose, Skeleton
from bestiary.rigging.solid import Solid
from bestiary.rigging.stance import neutral_stance
from bestiary.sdf.distance import distance_field

CANDIDATES = 24_000  # points that the anchors are chosen from
RESOLUTION = 112  # cells along the field that tells which of them are buried
BURIED = 1.0  # cells deep
SKULL_PERCENTILE = 30  # of the distances from the head's bone, which is taken for the skull's radius
CROWN = 1.6  # skull radii, beyond which the crown begins
GOLDEN_ANGLE = np.pi * (3 - 5**0.5)
# A part is matched to a tube this many radii long, so that its length is sorted out before the way round it.
TUBE_LENGTH = 6.0
HEAD = JOINTS.index("head")


@dataclass(frozen=True)
class AnchoredMesh:
    """A mesh in its neutral stance, and the body that stands for it."""

    vertices: np.ndarray
    weights: np.ndarray
    """`[vertex, joint]`, for all of `JOINTS`."""
    anchors: SurfaceSamples
    body: Body
    given_posture: np.ndarray
    """The one that it had before it was stood square."""

    @classmethod
    def of(cls, vertices: np.ndarray, faces: np.ndarray, random: np.random.Generator) -> "AnchoredMesh":
        """From an upright mesh. Raises `NotQuadruped` if no skeleton fits it."""
        placement = place_skeleton(Torso.of(Solid.of(vertices, faces)))
        require_quadruped(placement)
        rig = Rig.of(vertices, faces, placement)
        stance = neutral_stance(rig.puppet)
        standing = rig.skin.deform(vertices, rig.skeleton.transforms(stance))
        bones, weights = _with_all_joints(rig.skeleton.posed(stance), rig)

        samples = _visible(SurfaceSamples.spread(standing, faces, CANDIDATES, random), standing, faces)
        anchors = samples.take(_rows_by_part(samples.on(standing), samples.on(weights), bones))
        own_or_head = [rig.skeleton[name if name in rig.skeleton.names else "head"] for name in JOINTS]
        body = Body(anchors.on(standing), bones, anchors.on(weights))
        given = Pose(stance.rotations[own_or_head][body.rows].mT, -stance.shift)
        return cls(standing, weights, anchors, body, posture_of(body, given))


def _with_all_joints(skeleton: Skeleton, rig: Rig) -> tuple[np.ndarray, np.ndarray]:
    """Bones and skin weights as a `Body` has them."""
    rows = [JOINTS.index(name) for name in skeleton.names]
    poll, nose = skeleton.joints[skeleton["head"]], skeleton.ends[skeleton["head"]]
    bones = np.tile([nose, nose + 0.01 * (nose - poll)], (len(JOINTS), 1, 1))
    bones[rows] = np.stack([skeleton.joints, skeleton.ends], axis=1)
    weights = np.zeros((len(rig.skin.joints), len(JOINTS)), np.float32)
    weights[:, rows] = rig.skin.matrix(len(rows)).toarray()
    weights[:, HEAD] += weights[:, JOINTS.index("jaw")]
    weights[:, JOINTS.index("jaw")] = 0
    return bones, weights


def _visible(samples: SurfaceSamples, vertices: np.ndarray, faces: np.ndarray) -> SurfaceSamples:
    """Without those inside the body, as on the top of a leg that is a piece of its own."""
    field = distance_field(with_area(vertices, faces), RESOLUTION)
    cells = (samples.on(vertices) - field.origin) / field.spacing
    return samples.take(ndimage.map_coordinates(field.values, cells.T, order=1) > -BURIED * field.spacing)


def _rows_by_part(points: np.ndarray, weights: np.ndarray, bones: np.ndarray) -> np.ndarray:
    closeness = detail(points)
    chosen = []
    for name, candidates in _candidates(points, weights, bones).items():
        part = PARTS[name]
        rows = candidates[farthest_points(points[candidates], part.anchors, closeness[candidates])]
        is_head = "head" in part.bones
        chain = [HEAD] if is_head else [JOINTS.index(bone) for bone in part.bones if bone not in GIRDLES]
        places = _straightened(points[rows], weights[rows][:, chain], bones[chain])
        target = _sphere(part.anchors) if is_head else _tube(part.anchors)
        chosen.append(rows[_matched(places, target)])
    return np.concatenate(chosen)


def _candidates(points: np.ndarray, weights: np.ndarray, bones: np.ndarray) -> dict[str, np.ndarray]:
    """The rows of each part's points. One that has too few, as a missing tail has, takes the nearest others too."""
    names = [name for name in PARTS if name != "crown"]
    rows_of = {name: [JOINTS.index(bone) for bone in PARTS[name].bones] for name in names}
    owners = np.argmax([weights[:, rows_of[name]].sum(axis=1) for name in names], axis=0)
    found = {}
    for number, name in enumerate(names):
        wanted = PARTS[name].anchors + (PARTS["crown"].anchors if name == "face" else 0)
        own = owners == number
        gaps = np.where(own, 0, np.linalg.norm(points - bones[rows_of[name]].mean(axis=(0, 1)), axis=1))
        found[name] = np.argsort(gaps, kind="stable")[: max(wanted, own.sum())]
    found["face"], found["crown"] = _face_and_crown(found["face"], points, weights, bones)
    return {name: found[name] for name in PARTS}


def _face_and_crown(
    rows: np.ndarray, points: np.ndarray, weights: np.ndarray, bones: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    distances = distances_to_segments(points[rows], *bones[HEAD])
    on_trunk = weights[rows][:, [JOINTS.index(name) for name in TRUNK]].sum(axis=1) > 0.5
    beyond = ~on_trunk & (distances > CROWN * np.percentile(distances, SKULL_PERCENTILE))
    count = np.clip(beyond.sum(), PARTS["crown"].anchors, len(rows) - PARTS["face"].anchors)
    outermost_first = rows[np.argsort(-distances * ~on_trunk)]
    return outermost_first[count:], outermost_first[:count]


def _straightened(points: np.ndarray, weights: np.ndarray, bones: np.ndarray) -> np.ndarray:
    """Where the points would be if their chain of bones lay along +Z."""
    spans = bones[:, 1] - bones[:, 0]
    along = unit(spans)
    across = unit(LEFT - along * along[:, :1])
    frames = np.stack([across, np.cross(along, across), along], axis=1)
    places = np.einsum("bax,pbx->pba", frames, points[:, None] - bones[:, 0])
    lengths = np.linalg.norm(spans, axis=1)
    places[..., 2] += lengths.cumsum() - lengths
    shares = weights + 1e-6
    return np.einsum("pb,pba->pa", shares / shares.sum(axis=1, keepdims=True), places)


def _matched(places: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The order that puts each place by the target's point of the same number: optimal transport."""
    places = (places - places.mean(axis=0)) / places.std(axis=0).clip(1e-12) * target.std(axis=0)
    return linear_sum_assignment(cdist(target, places, "sqeuclidean"))[1]


def _tube(count: int) -> np.ndarray:
    angles = GOLDEN_ANGLE * np.arange(count)
    return np.column_stack([np.cos(angles), np.sin(angles), TUBE_LENGTH * np.linspace(-0.5, 0.5, count)])


def _sphere(count: int) -> np.ndarray:
    heights = np.linspace(-1, 1, count)
    return np.column_stack([_tube(count)[:, :2] * np.sqrt(1 - heights**2)[:, None], heights])
