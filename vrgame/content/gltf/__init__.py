"""Builds a mod's glTF 2.0 file into a model."""
