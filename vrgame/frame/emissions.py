"""`Emissions`: the effects that have been set off, from which the renderer makes particles."""

from typing import NamedTuple

import numpy as np

from vrgame.maths.kernels import Table

EMISSION = np.dtype(
    [
        ("start", "f8"),  # on the scene's clock; it may be still to come
        ("position", "f8", 3),  # in the level's frame, at `start`
        ("velocity", "f4", 3),
        ("size", "f4"),  # metres
        ("axis", "f4", 3),
        ("span", "f4"),  # the seconds for which a stream runs; 0 for a burst
        ("tint", "f4", 3),
        ("lit", "f4"),  # how much of its light falls on other things, from 0 to 1
        ("effect", "i4"),  # indexes `Emissions.effects`
        ("seed", "i4"),
    ]
)


class Emissions(NamedTuple):
    """The same from frame to frame. The renderer takes the rows that it has not seen, and at a
    cut all of them again."""

    effects: Table
    layers: Table
    """These two are a `content.particles.Library`."""
    log: Table
    """`EMISSION` rows, written round and round."""
    written: Table
    """One number: how many ever were."""
