"""Where the shaders of grass, trees and water find their blocks and textures."""

from enum import IntEnum

from vrgame.render.bindings import Unit
from vrgame.render.terrain.bindings import Store


class Holding(IntEnum):
    """Grass reads the ground's `LAND`, `POOL` and `ROWS` beside these."""

    SITE = Store.LAYERS
    PLANTS = Store.SOURCE
    TALLY = Store.SOURCE + 1


class Picture(IntEnum):
    SKINS = Unit.OWN
    BED = Unit.OWN + 1
    WAVES = Unit.OWN + 2
    MIRROR = Unit.OWN + 3
