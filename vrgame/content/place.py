"""`Place`: where in the solar system a level is, and what it looks down on when it starts."""

from typing import Annotated

from msgspec import Meta

from vrgame.content.bodies import Latitude, load_planet
from vrgame.content.fields import BodyName, Degrees, Positive, Section


class Place(Section, frozen=True):
    """The defaults fly from Italy over Greece and the Nile to the Red Sea, on a June afternoon."""

    body: BodyName = "earth"
    altitude: Annotated[float, Meta(ge=20_000, le=1e9)] = 400_000.0
    radius: Positive | None = None
    """Of the play area, if there is one."""
    latitude: Latitude = 40.5
    longitude: Degrees = 16.0
    """East."""
    heading: Degrees = 123.0
    """Of the orbit and of the level's -Z, clockwise from north."""
    hour: Annotated[float, Meta(ge=0, le=24)] = 14.2
    """Solar time on the ground below."""
    season: Degrees = 75.0
    """The Sun's longitude along the ecliptic: at Earth, 0 in March and 90 in June."""

    def __post_init__(self) -> None:
        load_planet(self.body)
