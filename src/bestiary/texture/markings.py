"""Where on the body each marking lies, and the parts that are not fur."""

from collections.abc import Iterator, Mapping

import numpy as np
from PIL import ImageColor

from bestiary.rigging.skeleton import LEGS, NECK, SPINE, TAIL
from bestiary.texture.body_map import BodyMap, direction, dot, length
from bestiary.texture.coat import Colour
from bestiary.texture.face import Face
from bestiary.texture.head import FLAT, STICKS_OUT, Growth, Head
from bestiary.texture.layers import Layer
from bestiary.texture.patterns import tail_rings

OUTSIDE = -5.0  # units: well beyond the edge of any layer
EDGE = 6  # units over which a share of a part goes from 0 to 1
LONGEST_EAR = 2.4  # skull radii, on a species that has horns
HORN_ROOT = 0.27  # of its length
MIDLINE = 0.2  # skull radii from it, within which a growth belongs to both sides
MANE = 4.4  # units: half its width
HOOF = 0.085  # of a leg's length
HOOF_COLOUR = (52, 45, 42)
INNER_EAR = (150, 104, 98)


def marking(name: str, colour: Colour, body: BodyMap, face: Face, random: np.random.Generator) -> Layer | None:
    """None for one that is not fur."""
    match name:
        case "belly":
            under = -body.smoothed(body.normals[1], 6) - 0.45 - 0.6 * body.legs
            return Layer(EDGE * under, colour, blur=3)
        case "back":
            return Layer(
                EDGE * (body.smoothed(body.normals[1], 6) + body.share((*SPINE, *(leg[0] for leg in LEGS)), 12) - 1.05),
                colour,
                blur=1.5,
            )
        case "shoulders":
            inside = _part(body, ("chest", *LEGS[0], *LEGS[1]), 30)
        case "chest":
            low = body.smoothed(dot(body.normals, direction(np.array([0, -0.6, 1]))), 8)
            inside = np.minimum(EDGE * (low - 0.55), _part(body, ("chest", *NECK[:-1], LEGS[0][0], LEGS[1][0]), 20) + 2)
        case "legs":
            inside = _part(body, [bone for leg in LEGS for bone in leg[1:]], 30)
        case "stockings":
            heights, leg = body.above_sole
            return Layer(0.55 * leg - heights + 0.5 * body.noise(random, 9), colour, blur=2.5)
        case "socks":
            heights, leg = body.above_sole
            inside = leg * (random.uniform(0.24, 0.38) + 0.04 * body.noise(random, 60)) - heights
        case "mane":
            inside = _mane(body)
        case "tail":
            inside = _part(body, TAIL, 8)
        case "rings":
            inside = tail_rings(body)
        case "head":
            inside = _part(body, ("head", "jaw"), 20)
        case "muzzle" | "ears" | "spectacles" | "mask" | "eye patches" | "tear marks" | "blaze" | "star":
            return _on_face(name, colour, face, random)
        case _:
            return None
    return Layer(inside + 0.25 * body.noise(random, 7), colour, blur=0.4)


def bare_parts(face: Face, colours: Mapping[str, Colour]) -> Iterator[Layer]:
    """Hooves, the insides of the ears, and horns."""
    head = face.head
    if face.traits.feet == "hooves" or "hooves" in colours:
        heights, leg = head.body.above_sole
        yield Layer(max(HOOF * leg, 1.5) - heights, colours.get("hooves", HOOF_COLOUR))
    if not (face.traits.inner_ears or face.traits.horns):
        return
    ears, horns = _ears_and_horns(head, face.traits.horns)
    hollows = np.full(len(head.vertices), OUTSIDE)
    for ear in ears:
        hollows[ear.vertices] = 3 * (dot(head.normals[:, ear.vertices], ear.facing) - 0.6)
    # A forelock between the ears, or a ruff below them, may have grown together with them.
    hollows = np.minimum(hollows, np.minimum(np.abs(head.points[0]) - 0.25 * head.radius, head.points[1]))
    if ears and face.traits.inner_ears:
        yield Layer(head.body.smoothed(_spread(head, hollows.clip(-1), -1), 1), INNER_EAR, blur=0.8, opacity=0.7)
    if horns:
        inside, blur = np.minimum(_whole(head, horns), -_whole(head, ears)), 0.5
        if "crown" in face.traits.horns and len(ears) < 2:
            # An ear is hidden in the root of a horn, so the root keeps the coat's colour.
            above_root = head.radius * (head.beyond - HORN_ROOT * max(horn.reach for horn in horns))
            inside, blur = np.minimum(3 * inside, _spread(head, above_root, OUTSIDE)), 3.0
        yield Layer(inside, colours.get("horns") or ImageColor.getrgb(face.traits.horn_colour), blur)


def _part(body: BodyMap, bones: tuple[str, ...] | list[str], rounds: int) -> np.ndarray:
    return EDGE * (body.share(bones, rounds) - 0.5)


def _mane(body: BodyMap) -> np.ndarray:
    """The crest of the neck."""
    assert body.skeleton
    base, *_, poll, _ = body.skeleton.line(NECK)
    crest = direction(np.cross(poll - base, (1, 0, 0)))
    offsets = body.points - base[:, None].astype(np.float32)
    aside = np.abs(dot(offsets, direction(np.cross(crest, poll - base))))
    inside = np.minimum(MANE - aside, dot(offsets, crest))
    return np.minimum(inside, _part(body, NECK[:-1], 12) + 1)


def _on_face(name: str, colour: Colour, face: Face, random: np.random.Generator) -> Layer:
    head, eye_radius = face.head, face.eye_radius
    # The two sides are folded together, so that one stroke draws both.
    points = np.vstack([np.abs(head.points[:1]), head.points[1:]])
    eye = (face.eyes[0] + face.eyes[1] * (-1, 1, 1)) / 2
    blur = 0.3
    match name:
        case "muzzle":
            inside = 1.45 * head.muzzle[1] - length(head.points - (0.3 * face.nose + 0.7 * face.lips)[:, None])
            blur = 1.2
        case "ears":
            return Layer(_whole(head, _ears_and_horns(head, face.traits.horns)[0]), colour, blur)
        case "spectacles":
            inside = 2.3 * eye_radius - face.from_eyes(head.points)
            blur = 1.2
        case "mask":
            bridge = head.surface_towards(eye * (0, 0, 0.6), (0, 0.55, 1))
            cheek = head.surface_towards(np.zeros(3), (1, -0.12, 0.3))
            inside = np.maximum(
                0.2 * head.radius - _from_stroke(points, bridge, eye),
                0.33 * head.radius - _from_stroke(points, eye, cheek),
            )
            blur = 0.8
        case "eye patches":
            inside = 0.27 * head.radius - _from_stroke(points, eye, eye + head.radius * np.array([0.15, -0.25, 0]))
        case "tear marks":
            # Drawn in profile, so that the line follows the side of the muzzle however wide that is.
            corner = face.lips + head.muzzle[1] * np.array([0, 0.2, -1.1])
            inside = 0.42 - _from_stroke(points[1:], (eye + eye_radius * np.array([0, -0.5, 1]))[1:], corner[1:])
            inside = np.minimum(inside, points[0] - 0.55 * eye[0])
        case "star":
            inside = 0.27 * head.radius - length((points - _brow(face)[:, None]) * [[1.4], [1], [0.9]])
        case _:
            gaps = _from_stroke(points * [[1], [0.4], [1]], _brow(face) * (1, 0.4, 1), face.nose * (1, 0.4, 1))
            inside = random.uniform(0.2, 0.33) * head.radius - gaps
            inside = np.minimum(inside, 3 * (head.normals[1] + head.normals[2]))
    return Layer(_spread(head, inside, OUTSIDE), colour, blur)


def _brow(face: Face) -> np.ndarray:
    return face.head.surface_towards((face.eyes[0] + face.eyes[1]) * (0.5, 0, 0.5), (0, 1, 0.2))


def _from_stroke(points: np.ndarray, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    offsets, stroke = points - start[:, None], end - start
    along = (dot(offsets, stroke) / (stroke @ stroke + 1e-9)).clip(0, 1)
    return length(offsets - along * stroke[:, None])


def _ears_and_horns(head: Head, places: list[str]) -> tuple[list[Growth], list[Growth]]:
    """Where a species may have horns, they are what is left once each side has its ear."""
    ears, horns = [], []
    on_crown = []
    for growth in head.growths:
        aside, up, ahead = growth.root
        if ahead > 0.7 and (up < 0.3 or abs(aside) > 0.4):
            if "mouth" in places and abs(aside) > 0.15 and growth.flatness < FLAT + 0.1:
                horns.append(growth)
        elif ahead > 0.3 and ("nose" if abs(aside) < 0.4 else "brow") in places:
            horns.append(growth)
        elif up > -0.5 and abs(aside) > 0.2 or up > 0.5 and growth.reach > 1.3:
            on_crown.append(growth)
    if "crown" in places:
        on_crown = [branch for growth in on_crown for branch in head.branches(growth)]
    for side in (1, -1):
        own = [one for one in on_crown if side * one.middle[0] > -MIDLINE]
        if "crown" not in places:
            ears += sorted(own, key=lambda one: len(one.vertices))[-1:]
            continue
        # An ear is short, and lower and further out than a horn. Alone, it must also be flat.
        short = [one for one in own if one.reach < LONGEST_EAR and (len(own) > 1 or one.flatness > FLAT)]
        ear = sorted(short, key=lambda one: one.middle[1] - abs(one.middle[0]))[:1]
        ears += ear
        horns += [one for one in own if one not in ear]
    # Horns come in pairs, or stand in the middle. One alone is an ear that was not recognised.
    sides = np.array([horn.middle[0] for horn in horns])
    return ears, [] if (sides > MIDLINE).all() or (sides < -MIDLINE).all() else horns


def _whole(head: Head, growths: list[Growth]) -> np.ndarray:
    """Down to their roots."""
    marked = np.zeros(len(head.vertices))
    for growth in growths:
        marked[growth.vertices] = 1
    near = head.body.smoothed(_spread(head, marked, 0), 4)
    return np.minimum(20 * near - 1, _spread(head, head.radius * (head.beyond - 0.7 * STICKS_OUT), OUTSIDE))


def _spread(head: Head, values: np.ndarray, elsewhere: float) -> np.ndarray:
    """From the head's vertices to all."""
    everywhere = np.full(len(head.body.bones), elsewhere, np.float32)
    everywhere[head.vertices] = values
    return everywhere
