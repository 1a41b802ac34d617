"""The Sun and the planets, as their files describe them."""

from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import Colour, Degrees, Format, Positive, Section, Share, Shelf, Text
from vrgame.content.library import find

Latitude = Annotated[float, Meta(ge=-90, le=90)]


Storm = tuple[Latitude, Degrees, Annotated[float, Meta(ge=0.5, le=20)]]
"""Latitude, longitude and radius, in degrees."""
Belt = tuple[Latitude, Share]
Band = tuple[Latitude, Colour]


class Air(Section, frozen=True):
    scale_height: Annotated[float, Meta(ge=100, le=1e6)]
    """The climb over which it thins by a factor of e."""
    scattering: Colour
    """The optical depth of the gas, straight up."""
    haze: Share
    """That of its dust and droplets."""


class Weather(Section, frozen=True):
    belts: Annotated[tuple[Belt, ...], Meta(min_length=1, max_length=64)]
    """How thick the cloud is at each latitude; at 0.5 it covers half the sky."""
    storms: Annotated[tuple[Storm, ...], Meta(max_length=64)] = ()
    streak: Annotated[float, Meta(ge=1, le=20)] = 1.0
    """How far the wind draws clouds out from west to east."""
    seed: Annotated[int, Meta(ge=0, le=2**31)] = 0


class Planet(Section, frozen=True):
    """It circles the Sun in the plane of the ecliptic."""

    distance: Positive
    year: Positive
    air: Air
    weather: Weather
    bands: Annotated[tuple[Band, ...], Meta(max_length=64)] = ()
    """A giant's colour at each latitude. A planet with none has Earth's land and sea."""


class Body(Section, frozen=True):
    format: Format
    title: Text
    radius: Positive
    mass: Annotated[float, Meta(gt=0, le=1e33)]
    day: Positive
    """Seconds for one turn against the stars."""
    pole: tuple[Degrees, Latitude]
    """The right ascension and declination of its north pole."""
    planet: Planet | None = None


def load_body(name: str) -> Body:
    return reading.read(find(Shelf.BODY, name), Body)


def load_planet(name: str) -> Planet:
    planet = load_body(name).planet
    if planet is None:
        raise ValueError(f"a level is set above a planet, and {name!r} is not one")
    return planet
