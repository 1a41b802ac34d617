"""What a part can be made of."""

from vrgame.content.fields import Amount, Colour, Format, Positive, Section, Share, Text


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
    translucent: Share = 0.0
    """The share of light that passes through, which paint then tints."""
