"""The parts of the look for what is drawn afresh each frame: bolts and engines' plumes."""

from typing import Annotated

from msgspec import Meta

from vrgame.content.colours import Colours
from vrgame.content.fields import Colour, Section, Share


class Bolts(Section, frozen=True):
    brightness: Annotated[float, Meta(ge=1, le=200)]
    lamp: Annotated[float, Meta(ge=0, le=30)]
    streak: Annotated[float, Meta(ge=0.005, le=0.3)]
    heavy_streak: Annotated[float, Meta(ge=0.005, le=0.5)]
    narrowest: Annotated[float, Meta(ge=0, le=2)]
    widest: Annotated[float, Meta(ge=0.5, le=10)]
    ripple: Colour


class Plumes(Section, frozen=True):
    brightness: Annotated[float, Meta(ge=1, le=100)]
    length: Annotated[float, Meta(ge=1, le=40)]
    far_glow: Annotated[float, Meta(ge=0.1, le=3)]
    jets: Colour
    own_jets: Share


class Streaks(Colours, frozen=True):
    """All of the look that the effects' kernels read."""

    bolts: Bolts
    plumes: Plumes
