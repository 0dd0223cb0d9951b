"""Find where a mesh is broken, and graft what it lacks onto its own triangles. See docs/completing.md."""
