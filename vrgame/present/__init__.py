"""Turns snapshots into the `Scene` and `Feedback` of a frame."""
