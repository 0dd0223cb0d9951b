"""Coats and faces, and the UV textures that hold them."""
