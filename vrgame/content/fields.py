"""The kinds of value that data files are made of, each with its limits."""

from enum import Enum, IntEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct


class Section(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table in a data file. `__post_init__` may raise `FieldError` or `ValueError`."""


class FieldError(Exception):
    """A fault that only a whole file shows, such as a name that nothing defines."""

    def __init__(self, place: tuple[str | int, ...], cause: str) -> None:
        super().__init__(cause)
        self.place = place


class Shelf(Enum):
    """A kind of data that is found by name; the value is its folder."""

    LEVEL = "levels"
    SHIP = "ships"
    PART = "parts"
    MODEL = "models"
    DECK = "decks"
    HANGAR = "hangars"
    SYSTEM = "systems"
    BODY = "bodies"
    ATMOSPHERE = "atmospheres"
    SURFACE = "surfaces"
    SITE = "sites"
    MAP = "maps"
    LOOK = "looks"
    SOUND = "audio"
    MUSIC = "audio/music"
    INSTRUMENT = "audio/music/instruments"
    EFFECT = "effects"
    HEADSET = "headsets"
    STOCK = "workshop/parts"
    MATERIAL = "workshop/materials"
    BLUEPRINT = "blueprints"


class Side(IntEnum):
    FRIENDLY = 0
    NEUTRAL = 1
    ENEMY = 2


Format = Literal[1]
Text = Annotated[str, Meta(max_length=200)]
Name = Annotated[str, Meta(min_length=1, max_length=64, extra={"name": True})]
"""An identifier, read without regard to letter case or surrounding spaces."""
PartName = Annotated[Name, Meta(extra={"shelf": Shelf.PART})]
ModelName = Annotated[Name, Meta(extra={"shelf": Shelf.MODEL})]
BodyName = Annotated[Name, Meta(extra={"shelf": Shelf.BODY})]
SystemName = Annotated[Name, Meta(extra={"shelf": Shelf.SYSTEM})]
AtmosphereName = Annotated[Name, Meta(extra={"shelf": Shelf.ATMOSPHERE})]
SurfaceName = Annotated[Name, Meta(extra={"shelf": Shelf.SURFACE})]
MapName = Annotated[Name, Meta(extra={"shelf": Shelf.MAP})]
EffectName = Annotated[Name, Meta(extra={"shelf": Shelf.EFFECT})]

Share = Annotated[float, Meta(ge=0, le=1)]
Amount = Annotated[float, Meta(ge=0, le=1e13)]
Positive = Annotated[float, Meta(gt=0, le=1e13)]
Coordinate = Annotated[float, Meta(ge=-1e13, le=1e13)]
Degrees = Annotated[float, Meta(ge=-360, le=360)]
Latitude = Annotated[float, Meta(ge=-90, le=90)]
Point = tuple[Coordinate, Coordinate, Coordinate]
Angles = tuple[Degrees, Degrees, Degrees]
"""[pitch up, yaw left, roll left]."""
Colour = tuple[Amount, Amount, Amount]
"""Linear red, green and blue."""
