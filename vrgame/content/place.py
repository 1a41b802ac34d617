"""`Place`: where and when a level is, and what it looks down on when it starts."""

import datetime
from typing import Annotated

from msgspec import Meta

from vrgame.content.fields import (
    Degrees,
    FieldError,
    Latitude,
    Name,
    Positive,
    Section,
    SystemName,
)
from vrgame.content.system import load_system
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

    def __post_init__(self) -> None:
        worlds = load_system(self.system).names[1:]
        if self.body not in worlds:
            raise FieldError(("place", "body"), unknown("planet or moon", self.body, worlds))

    @property
    def row(self) -> int:
        """Of its body, in its system."""
        return load_system(self.system).names.index(self.body)
