"""`Place`: where and when a level is, and what it looks down on when it starts."""

import dataclasses
import datetime
import math
from functools import cache
from typing import Annotated

from msgspec import Meta

from vrgame.content.fields import (
    Degrees,
    FieldError,
    Latitude,
    MapName,
    Name,
    Positive,
    Section,
    SystemName,
)
from vrgame.content.system import Laying, System, load_system
from vrgame.errors import unknown

LOWEST_ORBIT = 20_000.0
"""Below this a level stands over the ground, and its altitude counts from the ground."""


class Place(Section, frozen=True):
    """The defaults fly from Italy over Greece and the Nile to the Red Sea, on a June afternoon."""

    system: SystemName = "sol"
    body: Name = "earth"
    altitude: Annotated[float, Meta(ge=0, le=1e9)] = 400_000.0
    radius: Positive | None = None
    """Of the play area, if there is one."""
    latitude: Latitude = 40.5
    longitude: Degrees = 16.0
    """East."""
    heading: Degrees = 123.0
    """Of the orbit and of the level's -Z, clockwise from north."""
    hour: Annotated[float, Meta(ge=0, le=24)] = 14.2
    """Solar time on the ground below."""
    date: datetime.date = datetime.date(2046, 6, 6)
    """The level starts at the moment nearest to it at which that ground has that hour."""
    map: MapName | None = None
    """It is laid into the ground here, in the level's own axes."""
    day: Annotated[float, Meta(ge=120, le=1e6)] | None = None
    """Seconds in which a day and a night pass on its ground. Without it, the body's own."""

    def __post_init__(self) -> None:
        worlds = load_system(self.system).names[1:]
        if self.body not in worlds:
            raise FieldError(("place", "body"), unknown("planet or moon", self.body, worlds))
        if self.map and not load_system(self.system).bodies[self.row].solid:
            raise FieldError(("place", "map"), f"{self.body!r} has no ground")
        if self.map and self.altitude:
            raise FieldError(("place", "map"), "it needs 'altitude = 0'")

    @property
    def worlds(self) -> System:
        """Its system, with its map laid. Whatever asks about the ground must use this."""
        system = load_system(self.system)
        if not self.map:
            return system
        latitude, longitude, heading = map(
            math.radians, (self.latitude, self.longitude, self.heading)
        )
        return _with_map(system, Laying(self.map, self.row, (latitude, longitude, heading)))

    @property
    def row(self) -> int:
        """Of its body, in its system."""
        return load_system(self.system).names.index(self.body)


@cache
def _with_map(system: System, laying: Laying) -> System:
    return dataclasses.replace(system, laying=laying)
