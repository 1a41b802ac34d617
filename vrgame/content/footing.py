"""`Footing`: what a foot or a landing leg comes down on."""

from enum import IntEnum


class Footing(IntEnum):
    METAL = 0
    GRATING = 1
    MATTING = 2
    ROCK = 3
    SAND = 4
    ICE = 5
    GRASS = 6
    WATER = 7
    ROAD = 8
