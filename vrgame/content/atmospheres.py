"""A world's air and weather, as their file describes them."""

from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import Colour, Degrees, Format, Latitude, Section, Share, Shelf
from vrgame.content.library import find

Storm = tuple[Latitude, Degrees, Annotated[float, Meta(ge=0.5, le=20)]]
"""Latitude, longitude and radius, in degrees."""
Belt = tuple[Latitude, Share]
Band = tuple[Latitude, Colour]


class Air(Section, frozen=True):
    density: Annotated[float, Meta(gt=0, le=1000)]
    """At the body's radius, in kg/m³."""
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


class Atmosphere(Section, frozen=True):
    format: Format
    air: Air
    weather: Weather
    bands: Annotated[tuple[Band, ...], Meta(max_length=64)] = ()
    """A giant's colour at each latitude."""


def load_atmosphere(name: str) -> Atmosphere:
    return reading.read(find(Shelf.ATMOSPHERE, name), Atmosphere)
