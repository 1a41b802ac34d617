"""Bolts, plumes, blasts and the like: one file an effect, each a function of seed and age."""
