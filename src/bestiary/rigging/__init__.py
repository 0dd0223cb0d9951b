"""Skeletons, skin weights and clips for any four-legged mesh."""
