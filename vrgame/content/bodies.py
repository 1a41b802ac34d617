"""Stars, planets and moons, as their files describe them."""

import math
from enum import Enum
from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.atmospheres import load_atmosphere
from vrgame.content.fields import (
    Amount,
    AtmosphereName,
    Degrees,
    FieldError,
    Format,
    Latitude,
    Name,
    Positive,
    Section,
    Share,
    Shelf,
    SurfaceName,
    Text,
)
from vrgame.content.library import find

GRAVITATION = 6.6743e-11
SOLID_RADII, GAS_RADII = (5e4, 2e7), (5e6, 1e11)
DENSITIES = 100, 30_000

Drift = Annotated[float, Meta(ge=-1e7, le=1e7)]
RingBand = tuple[Positive, Annotated[float, Meta(ge=0, le=10)], tuple[Share, Share, Share]]
"""A distance from the body's centre, the optical depth there, and the albedo."""


class Plane(Enum):
    ECLIPTIC = "ecliptic"
    EQUATOR = "equator"
    """That of the body which it goes round."""


class Character(Enum):
    STAR = "star"
    GIANT = "giant"
    ROCK = "rock"
    ICE = "ice"
    DESERT = "desert"
    OCEAN = "ocean"
    LAVA = "lava"


class Light(Section, frozen=True):
    """A star's, measured against the Sun's."""

    colour: tuple[Share, Share, Share] = (1.0, 1.0, 1.0)
    luminosity: Annotated[float, Meta(ge=1e-4, le=1e4)] = 1.0


class Orbit(Section, frozen=True):
    """Kepler's elements at noon on 1 January 2000. The last three angles are longitudes."""

    around: Name
    distance: Positive
    """The semi-major axis."""
    year: Amount = 0.0
    """Seconds for one orbit against the stars. Left out, its `System` finds it from the masses."""
    plane: Plane = Plane.ECLIPTIC
    eccentricity: Annotated[float, Meta(ge=0, le=0.9)] = 0.0
    inclination: Annotated[float, Meta(ge=0, le=180)] = 0.0
    node: Degrees = 0.0
    periapsis: Degrees = 0.0
    longitude: Degrees = 0.0
    drift: tuple[Drift, Drift] = (0.0, 0.0)
    """Of the node and the periapsis, in degrees a century."""


class Rings(Section, frozen=True):
    inner: Positive
    outer: Positive
    """Metres from the body's centre."""
    bands: Annotated[tuple[RingBand, ...], Meta(max_length=128)] = ()
    """With none, they are invented."""


class Body(Section, frozen=True):
    format: Format
    title: Text
    character: Character
    radius: Positive
    mass: Annotated[float, Meta(gt=0, le=1e33)]
    day: Annotated[float, Meta(ge=3600, le=1e13)] | None = None
    """Seconds for one turn against the stars. Without it, one face stays towards its planet."""
    pole: tuple[Degrees, Latitude] = (0.0, 90.0)
    """The right ascension and declination of the pole above which it turns anticlockwise."""
    meridian: Degrees = 0.0
    """How far it has turned at the epoch, from where its equator rises through the stars'."""
    note: Text = ""
    """One sentence of fact, for the chart table."""
    surface: SurfaceName | None = None
    """Without one, a solid body has the surface that is named as its character is."""
    seed: Annotated[int, Meta(ge=0, le=2**31)] = 0
    atmosphere: AtmosphereName | None = None
    orbit: Orbit | None = None
    """Only the star has none."""
    rings: Rings | None = None
    light: Light = Light()

    def __post_init__(self) -> None:
        star = self.character is Character.STAR
        if star == bool(self.orbit):
            raise FieldError(("orbit",), "a star has none" if star else "only a star has none")
        low, high = SOLID_RADII if self.solid else GAS_RADII
        if not low <= self.radius <= high:
            limits = f"from {low:,.0f} to {high:,.0f} m"
            raise FieldError(("radius",), f"{limits} for a body that is {self.character.value}")
        density = self.mass / (4 / 3 * math.pi * self.radius**3)
        if not star and not DENSITIES[0] <= density <= DENSITIES[1]:
            limits = f"{DENSITIES[0]} to {DENSITIES[1]:,}"
            raise FieldError(("mass",), f"makes it {density:,.0f} kg/m³; the limits are {limits}")
        if self.rings and not self.radius < self.rings.inner < self.rings.outer < 20 * self.radius:
            cause = "they run from 'inner', above the body's radius, out to under 20 radii"
            raise FieldError(("rings",), cause)
        if self.surface and not self.solid:
            raise FieldError(("surface",), f"a {self.character.value} has none")
        banded = bool(self.atmosphere and load_atmosphere(self.atmosphere).bands)
        if banded != (self.character is Character.GIANT):
            cause = "only a giant's has bands" if banded else "a giant needs one with bands"
            raise FieldError(("atmosphere",), cause)
        if star and self.atmosphere:
            raise FieldError(("atmosphere",), "a star has none")

    @property
    def solid(self) -> bool:
        return self.character not in (Character.STAR, Character.GIANT)


def hill_radius(body: Body, parent: Body) -> float:
    """How far from a body its own pull outdoes the tide of its parent, at their nearest."""
    assert body.orbit
    nearest = body.orbit.distance * (1 - body.orbit.eccentricity)
    return nearest * math.cbrt(body.mass / (3 * parent.mass))


def natural_year(body: Body, parent: Body) -> float:
    """By Kepler's third law."""
    assert body.orbit
    return math.tau * math.sqrt(body.orbit.distance**3 / (GRAVITATION * (body.mass + parent.mass)))


def load_body(name: str) -> Body:
    return reading.read(find(Shelf.BODY, name), Body)
