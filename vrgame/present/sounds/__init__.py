"""Turns what happens in the world into cues for the mixer."""
