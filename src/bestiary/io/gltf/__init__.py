"""glTF 2.0: the container, its scene, and the writer."""
