"""Draws a `Scene` into a `Surface`."""
