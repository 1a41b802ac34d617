"""A star system: its file, and the table of its bodies that kernels read."""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, field
from msgspec.structs import replace

from vrgame import folders
from vrgame.content import reading
from vrgame.content.atmospheres import Atmosphere, load_atmosphere
from vrgame.content.bodies import GRAVITATION, Body, Orbit, Plane, load_body, natural_year
from vrgame.content.ephemeris import BODY, EQUINOX
from vrgame.content.family import check_family
from vrgame.content.fields import BodyName, FieldError, Format, Section, Shelf, Text
from vrgame.content.genesis import generate
from vrgame.content.library import find
from vrgame.content.maps import NARROWEST, check_picture, read_picture
from vrgame.content.surfaces import Makings, load_surface
from vrgame.errors import BadInputError, unknown
from vrgame.maths.kernels import Row, Table
from vrgame.maths.quaternion import about, multiply
from vrgame.maths.vector import UP

CENTURY = 36_525 * 86_400
STARS_FROM_ECLIPTIC = about(EQUINOX, math.radians(23.4393))
MOST_BODIES = 64


FileName = Annotated[str, Meta(min_length=1, max_length=200)]


class SystemFile(Section, frozen=True):
    format: Format
    title: Text = ""
    """Without one, it is its star's."""
    bodies: Annotated[tuple[BodyName, ...], Meta(max_length=MOST_BODIES)] = ()
    """The star first, and each of the others after the one that it goes round."""
    seed: Annotated[int, Meta(ge=0, le=2**31)] | None = None
    """Makes the bodies, in place of a list of them."""
    pictures: dict[str, FileName] = field(default_factory=dict)
    """For a body, the file beside this one that is its map."""

    def __post_init__(self) -> None:
        if self.seed is not None and self.bodies:
            raise FieldError(("seed",), "give a seed or a list of bodies, but not both")
        if self.seed is None and len(self.bodies) < 2:
            raise FieldError(("bodies",), "list a star and at least one planet, or give a seed")
        for index, name in enumerate(self.bodies):
            if name in self.bodies[:index]:
                raise FieldError(("bodies", index), f"'{name}' is listed twice")


class Laying(NamedTuple):
    """Where a map lies."""

    name: str
    body: int
    angles: tuple[float, float, float]
    """Its latitude, longitude and heading, in radians."""


@dataclass(frozen=True, eq=False)
class System:
    """Everywhere else, a body is an index into these."""

    title: str
    names: tuple[str, ...]
    bodies: tuple[Body, ...]
    atmospheres: tuple[Atmosphere | None, ...]
    table: Table
    """`BODY` rows."""
    pictures: tuple[Path | None, ...]
    """The map that colours a body, if the system's file names one."""
    laying: Laying | None = None

    def makings(self, index: int) -> Makings:
        body = self.bodies[index]
        surface = load_surface(body.surface or body.character.value)
        gravity = GRAVITATION * body.mass / body.radius**2
        return Makings(body.radius, gravity, body.seed, surface, self.pictures[index])


def load_system(name: str) -> System:
    return _load_system(name, folders.home())


@cache
def _load_system(name: str, home: Path) -> System:
    return read_system(find(Shelf.SYSTEM, name))


def read_system(path: Path) -> System:
    text = reading.read_text(path)
    file = reading.parse(text, SystemFile, str(path))
    listed = {name: load_body(name) for name in file.bodies}
    bodies = listed if file.seed is None else generate(file.seed)
    try:
        check_family(bodies)
        pictures = {name: _picture(path, file, name, bodies) for name in file.pictures}
    except FieldError as error:
        raise BadInputError(reading.locate(error, text, str(path))) from None
    return compile_system(file.title or next(iter(bodies.values())).title, bodies, pictures)


def check_system(path: Path) -> None:
    """Also reads what the game would leave until it is needed."""
    system = read_system(path)
    for index, (body, picture) in enumerate(zip(system.bodies, system.pictures, strict=True)):
        if body.solid:
            system.makings(index)
        if picture:
            read_picture(picture, NARROWEST)


def _picture(path: Path, file: SystemFile, name: str, bodies: dict[str, Body]) -> Path:
    place, typed, worlds = ("pictures", name), file.pictures[name], list(bodies)[1:]
    if name not in worlds:
        raise FieldError(place, unknown("planet or moon", name, worlds))
    if PureWindowsPath(typed).name != typed:
        raise FieldError(place, "name a file that is beside this one, with no folder")
    try:
        check_picture(path.parent / typed)
    except BadInputError as error:
        raise FieldError(place, str(error)) from None
    return path.parent / typed


def compile_system(
    title: str, bodies: dict[str, Body], pictures: dict[str, Path] | None = None
) -> System:
    bodies = {name: _with_year(body, bodies) for name, body in bodies.items()}
    names, table = tuple(bodies), np.zeros(len(bodies), BODY)
    airs = tuple(load_atmosphere(b.atmosphere) if b.atmosphere else None for b in bodies.values())
    for row, body, atmosphere in zip(table, bodies.values(), airs, strict=True):
        row["parent"], row["solid"], row["locked"] = -1, body.solid, body.day is None
        row["radius"], row["pull"] = body.radius, GRAVITATION * body.mass
        if atmosphere:
            row["air_density"] = atmosphere.air.density
            row["scale_height"] = atmosphere.air.scale_height
        if body.rings:
            row["rings"] = body.rings.inner, body.rings.outer
        ascension, declination = map(math.radians, body.pole)
        row["stars_from_equator"] = multiply(
            about(UP, ascension + math.pi / 2), about(EQUINOX, math.pi / 2 - declination)
        )
        if body.orbit:
            row["parent"] = names.index(body.orbit.around)
            _fill_orbit(row, body.orbit, table[row["parent"]])
        spin = math.tau / body.day if body.day else row["longitude"][1]
        row["meridian"] = math.radians(body.meridian), spin
    return System(
        title, names, tuple(bodies.values()), airs, table, tuple(map((pictures or {}).get, names))
    )


def _with_year(body: Body, bodies: dict[str, Body]) -> Body:
    if not body.orbit or body.orbit.year:
        return body
    year = natural_year(body, bodies[body.orbit.around])
    return replace(body, orbit=replace(body.orbit, year=year))


def _fill_orbit(row: Row, orbit: Orbit, parent: Row) -> None:
    on_ecliptic = orbit.plane is Plane.ECLIPTIC
    row["stars_from_plane"] = STARS_FROM_ECLIPTIC if on_ecliptic else parent["stars_from_equator"]
    row["distance"], row["eccentricity"] = orbit.distance, orbit.eccentricity
    row["inclination"] = math.radians(orbit.inclination)
    row["node"] = np.radians((orbit.node, orbit.drift[0] / CENTURY))
    row["periapsis"] = np.radians((orbit.periapsis, orbit.drift[1] / CENTURY))
    row["longitude"] = math.radians(orbit.longitude), math.tau / orbit.year
