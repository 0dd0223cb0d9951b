"""Make a coat that the network gives, as `[RGB, vertex]`, fit to be worn."""

import numpy as np

from bestiary.texture.body_map import BodyMap, ramp
from bestiary.texture.coat import lightness
from bestiary.texture.face import Face
from bestiary.texture.head import STICKS_OUT

DARKEST = 34  # the lightness that black is raised to in a dark coat
ERASING = 24  # rounds of smoothing that take the learned eyes off a face
LIGHT_ENOUGH = 140  # the lightness beyond which a colour spreads no further
EDGE_ROUNDS = 10  # of smoothing, which reach across a blurred edge
BOLD = (14, 30)  # half the step in lightness at which an edge begins to be sharpened, and at which it is fully
SHARPENING = 3.5  # how many times narrower an edge gets


def raised(colours: np.ndarray) -> np.ndarray:
    """Some artists' coats are darker than any fur, and hide the animal's form."""
    light = lightness(colours)
    rise = DARKEST * ramp(light, 110, 0) ** 2 * ramp(np.median(light[::16]), 90, 40)
    # Most of it is grey, so that a dark brown does not turn orange.
    gain = 0.5 * rise / (light + 20)
    return colours * (1 + gain) + (rise - gain * light)


def without_face(colours: np.ndarray, face: Face) -> np.ndarray:
    """Its blurred eyes and nose would show beside the drawn ones."""
    head = face.head
    gaps = np.minimum(face.from_eyes(head.points), face.from_nose(head.points))
    on_skull = ramp(head.beyond, 2 * STICKS_OUT, STICKS_OUT)
    share = ramp(gaps, 1.2 * head.radius, 0.8 * head.radius) * on_skull
    own = colours[:, head.vertices]
    # Light colours count for more, so that a dark dot goes and leaves no smudge. Horns and ears hardly count.
    weights = (lightness(own).clip(max=LIGHT_ENOUGH) + 10) ** 2 * (on_skull + 0.01)
    weighted = np.ascontiguousarray(np.vstack([own * weights, weights]).T)
    for _ in range(ERASING):
        weighted = head.neighbours @ weighted
    erased = colours.copy()
    erased[:, head.vertices] = own + share * (weighted.T[:3] / weighted.T[3].clip(1e-9) - own)
    return erased


def edges_of(colours: np.ndarray, body: BodyMap) -> np.ndarray:
    """`[middle and half step, vertex]`: the lightness of the two sides of each bold edge. Elsewhere the step is 0."""
    light = lightness(colours).clip(0, 255)
    # The mean of a high power is near the maximum.
    lightest, darkest = (body.smoothed((side * side) ** 2, EDGE_ROUNDS) ** 0.25 for side in (light, 255 - light))
    half_step = (lightest + darkest - 255) / 2
    return np.stack([lightest - half_step, 1.3 * half_step * ramp(half_step, *BOLD)])


def sharpen(colours: np.ndarray, edges: np.ndarray) -> None:
    """For points between the vertices. The network blurs stripes that a texture could show crisply."""
    own = np.flatnonzero(edges[1] > 1)
    middle, half_step = edges.take(own, axis=1)
    blurred = colours.take(own, axis=1)
    light = lightness(blurred)
    offset = light - middle
    change = (SHARPENING * offset).clip(-half_step, half_step) - offset.clip(-half_step, half_step)
    colours[:, own] = blurred * (1 + change / (light + 5))
