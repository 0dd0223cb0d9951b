"""SDFusion's networks. Their attributes are named as the keys of its checkpoints are."""
