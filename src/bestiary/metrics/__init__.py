"""Measures on meshes, fields and points. No PyTorch."""

from bestiary.metrics.clouds import chamfer, chamfer_matrix, f_score, tmd, trimmed_mean_distance, uhd
from bestiary.metrics.fields import code_usage, field_error, iou
from bestiary.metrics.likeness import agreement, nearest, voxel_bits
from bestiary.metrics.sets import coverage, mmd, one_nna, set_measures
from bestiary.metrics.uncertainty import mean_and_error, share_and_interval
from bestiary.sdf.soundness import has_four_legs, has_legs_apart, is_one_piece, is_planted

__all__ = [
    "agreement",
    "chamfer",
    "chamfer_matrix",
    "code_usage",
    "coverage",
    "f_score",
    "field_error",
    "has_four_legs",
    "has_legs_apart",
    "iou",
    "is_one_piece",
    "is_planted",
    "mean_and_error",
    "mmd",
    "nearest",
    "one_nna",
    "set_measures",
    "share_and_interval",
    "voxel_bits",
    "tmd",
    "trimmed_mean_distance",
    "uhd",
]
