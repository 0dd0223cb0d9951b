"""Things that are no animal, and animals built of blocks, in random proportions. All have +Y up."""

import numpy as np
from trimesh import creation, util
from trimesh.transformations import rotation_matrix

SIDES = (-1, 1)


def block(sides, centre):
    return creation.box(sides).apply_translation(centre)


def rod(radius, start, end):
    return creation.cylinder(radius, segment=(start, end), sections=20)


def egg(radii, centre):
    return creation.icosphere(2).apply_scale(radii).apply_translation(centre)


def handle(radius, thickness, centre):
    ring = creation.torus(radius, thickness, 24, 12)
    return ring.apply_transform(rotation_matrix(np.pi / 2, (0, 1, 0))).apply_translation(centre)


def chair(about):
    x, z, height, back, thickness = about(0.23, 0.23, 0.47, 0.47, 0.055)
    seat = block((2 * x + thickness, thickness, 2 * z + thickness), (0, height, 0))
    legs = [block((thickness, height, thickness), (i * x, height / 2, k * z)) for i in SIDES for k in SIDES]
    return [seat, block((2 * x + thickness, back, thickness), (0, height + back / 2, -z)), *legs]


def hammer(about):
    grip, head, face, claw = about(0.05, 0.075, 0.16, 0.22)
    claws = block((1.4 * head, head, claw), (0, 1, -claw / 2))
    return [rod(grip, (0, 0, 0), (0, 1, 0)), rod(head, (0, 1, -0.05), (0, 1, face)), claws]


def teapot(about):
    height, spout, reach, loop, knob = about(0.38, 0.065, 0.85, 0.22, 0.07)
    pot = egg((0.5, height, 0.5), (0, 0, 0)), egg((knob,) * 3, (0, height + knob / 2, 0))
    return [*pot, rod(spout, (0, -0.1, 0.35), (0, height, reach)), handle(loop, 0.04, (0, 0.03, -0.55))]


def mug(about):
    height, loop, thickness = about(1.1, 0.3, 0.06)
    return [creation.annulus(0.44, 0.5, segment=((0, 0, 0), (0, height, 0))), handle(loop, thickness, (0, 0.55, -0.7))]


def aeroplane(about):
    radius, span, chord, fin = about(0.08, 1.0, 0.17, 0.17)
    wings = block((span, 0.02, chord), (0, 0, 0.08)), block((span / 3, 0.015, chord / 2), (0, 0.02, -0.45))
    return [egg((radius, radius, 0.55), (0, 0, 0)), *wings, block((0.015, fin, 0.1), (0, fin / 2, -0.45))]


def car(about):
    width, height, cabin, wheel = about(0.42, 0.17, 0.45, 0.09)
    wheels = [rod(wheel, (i * width / 3, 0, k * 0.3), (i * width / 1.8, 0, k * 0.3)) for i in SIDES for k in SIDES]
    return [block((width, height, 1), (0, height / 2, 0)), block((0.35, 0.3, cabin), (0, height, -0.12)), *wheels]


def boot(about):
    shaft, height, foot, toe = about(0.17, 0.8, 0.48, 0.15)
    return [rod(shaft, (0, 0, 0), (0, height, 0)), egg((0.19, toe, foot), (0, 0.05, foot / 2))]


def lamp(about):
    base, height, reach, shade = about(0.22, 0.6, 0.45, 0.16)
    arm = rod(0.025, (0, 0, 0), (0, height, -0.15)), rod(0.025, (0, height, -0.15), (0, 1, reach))
    return [rod(base, (0, 0, 0), (0, 0.05, 0)), *arm, egg((shade,) * 3, (0, 0.95, reach))]


def watering_can(about):
    radius, height, reach, loop = about(0.28, 0.65, 0.9, 0.22)
    spout = rod(0.04, (0, 0.1, 0.1), (0, height, reach)), egg((0.08,) * 3, (0, height, reach))
    return [rod(radius, (0, 0, 0), (0, height, 0)), *spout, handle(loop, 0.03, (0, height / 2, -radius))]


def block_animal(about):
    width, depth, leg, thickness, head, neck, tail = about(0.3, 0.3, 0.36, 0.09, 0.19, 0.2, 0.25)
    back = leg + depth
    places = [(i * (width - thickness) / 2, leg / 2 + 0.02, k * (0.4 - thickness / 2)) for i in SIDES for k in SIDES]
    ears = [block((0.04, 0.08, 0.03), (i * head / 3, back + neck + head / 2 + 0.03, 0.42)) for i in SIDES]
    return [
        block((width, depth, 0.8), (0, leg + depth / 2, 0)),
        *(block((thickness, leg + 0.04, thickness), place) for place in places),
        block((0.7 * head, neck + depth / 2, 0.8 * head), (0, back + neck / 2 - depth / 4, 0.4)),
        block((head, head, 1.5 * head), (0, back + neck, 0.5)),
        block((0.04, 0.04, tail), (0, back - 0.04, -0.39 - tail / 2)),
        *ears,
    ]


def built(kind, random):
    """Each of its measures is up to a third more or less than usual."""
    return util.concatenate(kind(lambda *usual: usual * random.uniform(0.7, 1.3, len(usual))))
