"""Which meshes a user named, and their labels and splits."""
