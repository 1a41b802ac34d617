"""What a part can be made of."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta

from vrgame.content.fields import Format, Section, Share, Text


class Grain(IntEnum):
    """What its surface shows from near by."""

    SMOOTH = 0
    BRUSHED = 1
    CAST = 2
    WOOD = 3
    WEAVE = 4
    SPECKLED = 5


class Ring(IntEnum):
    """What a knock on it sounds like."""

    METAL = 0
    WOOD = 1
    SOFT = 2
    GLASS = 3


class Material(Section, frozen=True):
    format: Format
    title: Text
    density: Annotated[float, Meta(ge=10, le=25_000)]
    """Kilograms a cubic metre."""
    friction: Annotated[float, Meta(ge=0, le=4)]
    bounce: Share
    toughness: Annotated[float, Meta(ge=0, le=10_000)]
    """The hull points that a tonne of it adds to a ship."""
    colour: tuple[Share, Share, Share]
    roughness: Share
    metal: Share = 0.0
    grain: Grain = Grain.SMOOTH
    ring: Ring = Ring.METAL
    translucent: Share = 0.0
    """The share of light that passes through, which paint then tints."""
