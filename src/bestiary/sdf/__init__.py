"""Signed distance fields: the grid, mesh to field, field to mesh, and the checks of soundness. No PyTorch."""
