"""Summaries, the evaluation page and plots."""
