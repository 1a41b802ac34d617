"""A star system: its file, and the table of its bodies that kernels read."""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

import numpy as np
from msgspec import Meta

from vrgame import folders
from vrgame.content import reading
from vrgame.content.atmospheres import Atmosphere, load_atmosphere
from vrgame.content.bodies import Body, Orbit, Plane, load_body
from vrgame.content.ephemeris import BODY, EQUINOX
from vrgame.content.fields import BodyName, Format, Section, Shelf, Text
from vrgame.content.library import find
from vrgame.content.surfaces import Surface, load_surface
from vrgame.maths.kernels import Row, Table
from vrgame.maths.quaternion import about, multiply
from vrgame.maths.vector import UP

GRAVITATION = 6.6743e-11
CENTURY = 36_525 * 86_400
STARS_FROM_ECLIPTIC = about(EQUINOX, math.radians(23.4393))
MOST_BODIES = 64


class SystemFile(Section, frozen=True):
    format: Format
    title: Text
    bodies: Annotated[tuple[BodyName, ...], Meta(min_length=2, max_length=MOST_BODIES)]
    """The star first, and each of the others after the one that it goes round."""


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

    def surface(self, index: int) -> Surface:
        body = self.bodies[index]
        return load_surface(body.surface or body.character.value)


def load_system(name: str) -> System:
    return _load_system(name, folders.home())


@cache
def _load_system(name: str, home: Path) -> System:
    file = reading.read(find(Shelf.SYSTEM, name), SystemFile)
    return compile_system(file.title, {each: load_body(each) for each in file.bodies})


def compile_system(title: str, bodies: dict[str, Body]) -> System:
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
    return System(title, names, tuple(bodies.values()), airs, table, (None,) * len(names))


def _fill_orbit(row: Row, orbit: Orbit, parent: Row) -> None:
    on_ecliptic = orbit.plane is Plane.ECLIPTIC
    row["stars_from_plane"] = STARS_FROM_ECLIPTIC if on_ecliptic else parent["stars_from_equator"]
    row["distance"], row["eccentricity"] = orbit.distance, orbit.eccentricity
    row["inclination"] = math.radians(orbit.inclination)
    row["node"] = np.radians((orbit.node, orbit.drift[0] / CENTURY))
    row["periapsis"] = np.radians((orbit.periapsis, orbit.drift[1] / CENTURY))
    row["longitude"] = math.radians(orbit.longitude), math.tau / orbit.year
