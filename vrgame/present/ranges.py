"""How near each class of ship must be for its parts to be told from its likeness."""

import numpy as np

from vrgame.content.fleet import NO_MODEL, Fleet
from vrgame.maths.kernels import Table

APART_RADII = 4.0
"""Within so many of its own radii a ship is always in parts, as the viewer's must be."""
PLATING_SEEN = 0.008
"""The angular radius at which a part's plates show. They lie differently in a likeness."""
TURNING_SEEN = 0.003
"""The angle, in radians, that a turret's barrel must span for its aim to show."""
LOSS_SEEN = 0.0005
"""The angular radius at which a missing part shows: about half a pixel of a headset."""

RANGE = np.dtype(
    [
        ("likeness", "i8"),  # its model, among `likeness.drawn_models`
        ("apart", "f8"),  # the distance within which it is laid out part by part
        ("maimed", "f8"),  # the same, once it has lost a part
        ("losable", "i8", 2),  # the span of its mounts that holds all those that can be lost
        ("most", "i8"),  # instances, part by part
    ]
)
"""One class of ship."""


def ranges_of(fleet: Fleet) -> Table:
    ranges = np.zeros(len(fleet.tables.kinds), RANGE)
    for index, kind in enumerate(fleet.tables.kinds):
        mounts = fleet.tables.mounts[kind["first_mount"] :][: kind["mounts"]]
        turning = mounts["muzzle"].max(initial=0.0) / TURNING_SEEN
        plating = mounts["radius"][mounts["position"].any(axis=1)].max(initial=0.0) / PLATING_SEEN
        apart = max(APART_RADII * kind["radius"], plating, turning)
        losable = np.flatnonzero(mounts["health"] > 0.0)
        sizes = np.maximum(mounts["radius"], mounts["muzzle"])[losable]
        span = (losable[0], losable[-1] + 1) if len(losable) else (0, 0)
        most = len(mounts) + 2 * np.count_nonzero(mounts["head"] != NO_MODEL)
        likeness = len(fleet.model_names) + index
        ranges[index] = likeness, apart, sizes.max(initial=0.0) / LOSS_SEEN, span, most
    return ranges
