"""Builds a model from its recipe: forms, then solids, then facets, then baked vertices."""
