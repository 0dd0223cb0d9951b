"""Schedules, loss, guidance and samplers, as functions of a denoiser."""
