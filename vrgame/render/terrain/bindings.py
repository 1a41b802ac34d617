"""Where the ground's shaders find their blocks and textures."""

from enum import IntEnum

from vrgame.render.bindings import Block, Unit


class Store(IntEnum):
    LAND = Block.OWN
    LAYERS = Block.OWN + 1
    POOL = Block.OWN + 2
    ROWS = Block.OWN + 3
    SOURCE = Block.OWN + 4
    PAINTING = Block.OWN + 6


class Shelf(IntEnum):
    """The lists of rocks to be drawn, which lie end to end in one block."""

    NEAR = 0
    FAR = 1
    CASTING = 2


class Grain(IntEnum):
    CRAGS = Unit.OWN
    PITS = Unit.OWN + 1
    PEBBLES = Unit.OWN + 2
    RIPPLES = Unit.OWN + 3
    CRACKS = Unit.OWN + 4
    GRASS = Unit.OWN + 5
    WAVES = Unit.OWN + 6
    PLAIN = Unit.OWN + 7
    STENCIL = Unit.OWN + 8
