"""The Sun and the planets, as their files describe them."""

from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import Degrees, Format, Positive, Section, Shelf, Text
from vrgame.content.library import find

Latitude = Annotated[float, Meta(ge=-90, le=90)]


class SolarOrbit(Section, frozen=True):
    """A circle about the Sun, in the plane of the ecliptic."""

    radius: Positive
    period: Positive


class Body(Section, frozen=True):
    format: Format
    title: Text
    radius: Positive
    mass: Annotated[float, Meta(gt=0, le=1e33)]
    day: Positive
    """Seconds for one turn against the stars."""
    pole: tuple[Degrees, Latitude]
    """The right ascension and declination of its north pole."""
    orbit: SolarOrbit | None = None


def load_body(name: str) -> Body:
    return reading.read(find(Shelf.BODY, name), Body)
