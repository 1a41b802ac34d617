"""The kinds of tree, and the sizes that both drawing and contact go by."""

from enum import IntEnum


class Species(IntEnum):
    OAK = 0
    PINE = 1
    BIRCH = 2
    PALM = 3
    BUSH = 4


HEIGHTS = (9.0, 12.0, 9.0, 8.0, 1.4)
"""Of a usual one of each, in metres."""
GIRTHS = (0.04, 0.019, 0.015, 0.022, 0.0)
"""The radius of each one's trunk, as a share of its height. A bush stops nothing."""


def trunk_radius(species: Species, height: float) -> float:
    return GIRTHS[species] * height
