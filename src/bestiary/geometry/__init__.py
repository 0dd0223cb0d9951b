"""Read and write meshes, pose rigs, turn meshes into fields and back, and draw. No PyTorch."""
