"""Many training shapes from one source: its own poses, every action of a fitted skeleton, and new proportions."""
