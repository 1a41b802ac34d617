"""`BUILT`: a part of a construction, as a `Scene` holds it."""

import numpy as np

BUILT = np.dtype(
    [
        ("model", "i4"),
        ("style", "i4"),  # SOLID, or MINIATURE for a ghost
        ("position", "f8", 3),  # local
        ("orientation", "f4", 4),
        ("scale", "f4"),  # the most that it is stretched, by which it is culled
        ("mark", "i4"),
        ("inner", "f4", 4),  # how far the model's middle reaches; a number that moves its grain
        ("ratio", "f4", 4),  # by how much that middle is stretched; 1 if it is frozen
        ("coat", "f4", 4),  # these two are what `shaping.coat_of` gives
        ("finish", "f4", 4),
        ("glow", "f4", 4),  # the light of its lamps and nozzles; 0, or minus its `room_number`
    ]
)
"""The tiles of a work floor come first. The `glow` of each is its place on that floor, then 1. They
are ruled with the builder's grid, and while there are any, all parts are lit from above."""
