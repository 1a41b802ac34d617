"""Parts, and the ships that are assembled from them, as their files describe them."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import (
    Amount,
    Angles,
    Degrees,
    Format,
    ModelName,
    Name,
    PartName,
    Point,
    Positive,
    Section,
    Shelf,
    Text,
)
from vrgame.content.library import find


class Thruster(Section, frozen=True):
    """Pushes along the part's -Z. The nozzle's mouth is at the part's origin."""

    force: Positive
    radius: Positive


class Gun(Section, frozen=True):
    """Fires along the part's -Z from the part's origin, or from its turret's muzzle."""

    damage: Positive
    speed: Positive
    rate: Positive
    range: Positive
    gimbal: Degrees = 0.0


class Turret(Section, frozen=True):
    """Turns `head` about the part's +Y, and raises `barrel` about a point `pivot` above it."""

    head: ModelName
    barrel: ModelName
    pivot: Amount
    muzzle: Amount
    """From the pivot to the barrel's end."""


class Shield(Section, frozen=True):
    capacity: Positive
    recharge: Amount


class Helm(Section, frozen=True):
    """The flight computer's limits."""

    cruise: Positive
    boost: Positive


class Seat(Section, frozen=True):
    """The pilot's eyes are at the part's origin. They see `interior` in place of the model."""

    interior: ModelName


class Part(Section, frozen=True):
    format: Format
    title: Text
    mass: Positive
    model: ModelName | None = None
    hull: Amount = 0.0
    """What the part adds to the ship's hull points."""
    health: Amount = 0.0
    """Points of its own. A part that has them can be targeted and shot off."""
    thruster: Thruster | None = None
    gun: Gun | None = None
    turret: Turret | None = None
    shield: Shield | None = None
    helm: Helm | None = None
    seat: Seat | None = None


class Placement(Section, frozen=True):
    id: Name
    """Stable within the ship."""
    part: PartName
    position: Point = (0.0, 0.0, 0.0)
    rotation: Angles = (0.0, 0.0, 0.0)
    mirror: bool = False
    """Also place one across the ship's centre line, as `<id>-mirror`."""


class Role(IntEnum):
    FIGHTER = 0
    BOMBER = 1
    CAPITAL = 2
    FREIGHTER = 3


class Ship(Section, frozen=True):
    format: Format
    title: Text
    role: Role
    part: Annotated[tuple[Placement, ...], Meta(min_length=1, max_length=256)]


def load_part(name: str) -> Part:
    return reading.read(find(Shelf.PART, name), Part)


def load_ship(name: str) -> Ship:
    return reading.read(find(Shelf.SHIP, name), Ship)
