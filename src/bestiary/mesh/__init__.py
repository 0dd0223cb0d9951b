"""Triangles and points in memory: sampling, subdividing, decimating, matching and rendering. No PyTorch."""
