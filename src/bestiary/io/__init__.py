"""Readers and writers of meshes, point clouds and pictures."""
