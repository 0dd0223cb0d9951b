"""Animals and other things made of rods, whose joints are known."""

import numpy as np
import trimesh
from shapes import box, joined, sphere

SHOULDER_Z, HIP_Z, BACK_Y = 0.45, -0.45, 1.0
NOSE, TAIL_TIP = (0, 1.35, 1.32), (0, 0.75, -1.15)
EYE, HORN_TIP = (0.11, 1.55, 0.98), (0.25, 1.95, 0.85)


def rod(start, end, radius):
    shaft = trimesh.creation.cylinder(radius, segment=[start, end], sections=12).subdivide_to_size(0.08)
    return joined(shaft, sphere(radius, start, 1), sphere(radius, end, 1))


def leg(x, z, radius=0.05, stride=0.0, bend=0.0):
    knee = (x, 0.42, z + stride / 2 - bend)
    foot = (x, radius, z + stride)
    return joined(
        rod((x, 0.95, z), knee, radius), rod(knee, foot, radius), rod(foot, np.add(foot, (0, 0, 0.06)), radius)
    )


def torso():
    return rod((0, BACK_Y, HIP_Z), (0, BACK_Y, SHOULDER_Z), 0.24)


def parts_of_animal(stance=0.14, stride=0.0):
    """Its legs are front left, front right, hind left, hind right."""
    return {
        "torso": torso(),
        "neck": rod((0, BACK_Y, SHOULDER_Z), (0, 1.5, 0.9), 0.11),
        "head": rod((0, 1.5, 0.9), (0, 1.38, 1.22), 0.11),
        "tail": rod((0, 1.1, -0.6), TAIL_TIP, 0.035),
        "front_leg_L": leg(stance, SHOULDER_Z, stride=stride),
        "front_leg_R": leg(-stance, SHOULDER_Z, stride=-stride),
        "hind_leg_L": leg(stance, HIP_Z, stride=-stride, bend=0.13),
        "hind_leg_R": leg(-stance, HIP_Z, stride=stride, bend=0.13),
        "eyes": joined(*(sphere(0.025, np.multiply(EYE, (side, 1, 1)), 1) for side in (1, -1))),
        "horns": joined(*(rod((0, 1.52, 0.95), np.multiply(HORN_TIP, (side, 1, 1)), 0.02) for side in (1, -1))),
    }


def animal(**options):
    """The mesh, and the name of the part that each vertex was made for."""
    parts = parts_of_animal(**options)
    return joined(*parts.values()), np.repeat(list(parts), [len(part.vertices) for part in parts.values()])


def other_things():
    posts = [rod((x, 0, z), (x, 0.95, z), 0.05) for x in (0.15, -0.15) for z in (SHOULDER_Z, HIP_Z)]
    parts = parts_of_animal()
    limbs = [((0.1, 0.95, 0), (0.14, 0.05, 0), 0.06), ((0.15, 1.42, 0), (0.5, 0.9, 0), 0.04)]
    person = [rod(np.multiply(a, (s, 1, 1)), np.multiply(b, (s, 1, 1)), r) for a, b, r in limbs for s in (1, -1)]
    return {
        "ball": sphere(subdivisions=2),
        "table": joined(box((0.9, 0.06, 1.4), (0, 0.95, 0)), *posts),
        "sawhorse": joined(torso(), *posts),
        "person": joined(rod((0, 1, 0), (0, 1.45, 0), 0.15), sphere(0.11, (0, 1.68, 0), 2), *person),
        "six legs": joined(*parts.values(), leg(0.14, 0), leg(-0.14, 0)),
        "two legs": joined(*(part for name, part in parts.items() if "front" not in name)),
        "sheet": trimesh.Trimesh([(0, 0, 0), (1, 0, 0), (0, 0, 1), (1, 0, 1)], [(0, 1, 2), (1, 3, 2)]),
    }
