"""What a part can be made of."""

from enum import IntEnum

from vrgame.content.fields import Amount, Colour, Format, Positive, Section, Share, Text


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
    density: Positive
    friction: Amount
    bounce: Share
    toughness: Amount
    """The hull points that a tonne of it adds to a ship."""
    colour: Colour
    roughness: Share
    metal: Share = 0.0
    grain: Grain = Grain.SMOOTH
    ring: Ring = Ring.METAL
    translucent: Share = 0.0
    """The share of light that passes through, which paint then tints."""
