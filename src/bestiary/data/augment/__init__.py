"""Many training shapes from one source: its poses, other animals' clips, and new proportions."""
