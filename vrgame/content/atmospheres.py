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
Oval = tuple[Latitude, Degrees, Annotated[float, Meta(ge=0.3, le=20)], Colour]
"""A giant's lasting storm: latitude, longitude and half its height, in degrees; and its colour."""
Depth = Annotated[float, Meta(ge=0, le=50)]
Depths = tuple[Depth, Depth, Depth]
Tint = tuple[
    Annotated[float, Meta(ge=0, le=8)],
    Annotated[float, Meta(ge=0, le=8)],
    Annotated[float, Meta(ge=0, le=8)],
]

WHITE, NONE = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)


class Air(Section, frozen=True):
    density: Annotated[float, Meta(gt=0, le=1000)]
    """At the body's radius, in kg/m³."""
    scale_height: Annotated[float, Meta(ge=100, le=1e6)]
    """The climb over which it thins by a factor of e."""
    scattering: Depths
    """The optical depth of the gas, straight up."""
    haze: Depth
    """That of its dust and droplets."""
    haze_height: Annotated[float, Meta(ge=0.1, le=1)] = 0.45
    """Their scale height, as a share of the gas's."""
    haze_colour: Tint = WHITE
    aureole: Tint = WHITE
    """Their colour near the sun."""
    rescattered: tuple[Share, Share, Share] = (0.004, 0.026, 0.052)
    """The radiance that scattering more than once gives it by day, in suns."""
    absorbed: Depths = NONE
    """The optical depth that this light passes on its way to the ground."""
    ozone: Depths = NONE
    """The optical depth of a high shell that only absorbs."""
    airglow: Share = 0.0


class Weather(Section, frozen=True):
    belts: Annotated[tuple[Belt, ...], Meta(min_length=1, max_length=64)]
    """How thick the cloud is at each latitude; at 0.5 it covers half the sky."""
    storms: Annotated[tuple[Storm, ...], Meta(max_length=64)] = ()
    streak: Annotated[float, Meta(ge=1, le=20)] = 1.0
    """How far the wind draws clouds out from west to east."""
    seed: Annotated[int, Meta(ge=0, le=2**31)] = 0
    colour: Tint = WHITE
    veiled: bool = False
    """There are no clouds to fly through: the pattern only mottles a thick haze."""


class Winds(Section, frozen=True):
    """What stirs a giant's bands."""

    eddies: Share = 0.3
    ovals: Annotated[tuple[Oval, ...], Meta(max_length=32)] = ()
    polygon: Annotated[int, Meta(ge=0, le=12)] = 0
    """The number of sides of the jet round its north pole."""
    seed: Annotated[int, Meta(ge=0, le=2**31)] = 0


class Atmosphere(Section, frozen=True):
    format: Format
    air: Air
    weather: Weather | None = None
    bands: Annotated[tuple[Band, ...], Meta(max_length=64)] = ()
    """A giant's colour at each latitude."""
    winds: Winds = Winds()


def load_atmosphere(name: str) -> Atmosphere:
    return reading.read(find(Shelf.ATMOSPHERE, name), Atmosphere)
