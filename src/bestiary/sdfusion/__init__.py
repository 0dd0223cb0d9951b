"""The published SDFusion: its networks, its checkpoints and its HDF5 samples."""
