"""Stars, planets and moons, as their files describe them."""

from enum import Enum
from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import (
    AtmosphereName,
    Degrees,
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

Drift = Annotated[float, Meta(ge=-1e7, le=1e7)]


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
    year: Positive
    """Seconds for one orbit against the stars."""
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


class Body(Section, frozen=True):
    format: Format
    title: Text
    character: Character
    radius: Positive
    mass: Annotated[float, Meta(gt=0, le=1e33)]
    day: Positive | None = None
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

    @property
    def solid(self) -> bool:
        return self.character not in (Character.STAR, Character.GIANT)


def load_body(name: str) -> Body:
    return reading.read(find(Shelf.BODY, name), Body)
