"""Where shaders find what the passes share. Each member is a GLSL macro too: `UNIT_SHADOWS`."""

from enum import IntEnum


class Block(IntEnum):
    FRAME = 0
    LIGHTS = 1
    CASCADES = 2
    LOOK = 3
    EFFECTS = 4
    PARTICLE_LIGHTS = 5
    EYE = 6
    CLUSTERS = 7
    DECALS = 8
    GLOBE = 9
    OWN = 10
    """This one and those after it are for any pass, which binds them before it draws."""


class Unit(IntEnum):
    SHADOWS = 0
    SCENE_DEPTH = 1
    SCENE_LIGHT = 2
    BLOOM = 3
    OCCLUSION = 4
    PROBE = 5
    AIR = 6
    WEATHER = 7
    BILLOWS = 8
    RINGS = 9
    GRAIN = 10
    OWN = 11
    """This one and those after it are for any pass, which binds them before it draws."""
