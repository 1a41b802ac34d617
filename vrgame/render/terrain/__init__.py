"""Streams the ground of the nearest world into a pool of tiles, and chooses what to draw."""
