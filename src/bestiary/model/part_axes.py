"""Which way up a part of an animal is."""

import numpy as np

from bestiary.body.part_estimate import _likeliest_rotation, axis_rotations


def best_rotation(pipeline, shape, up, forward):
    return _likeliest_rotation(shape, axis_rotations(up, forward), pipeline.part_encoder)
