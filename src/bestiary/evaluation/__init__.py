"""Scores of a model, the report page, plots and summaries."""
