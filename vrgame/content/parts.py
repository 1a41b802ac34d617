"""Parts, and the ships that are assembled from them, as their files describe them."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import (
    Amount,
    Angles,
    Format,
    ModelName,
    Name,
    PartName,
    Point,
    Positive,
    Section,
    Share,
    Shelf,
    Text,
)
from vrgame.content.library import find

MAX_BOLT_LIFE = 20.0
MAX_SECTIONS = 4

Pitch = Annotated[float, Meta(ge=-90, le=90)]
TurnRate = Annotated[float, Meta(gt=0, le=720)]
Rounds = Annotated[int, Meta(ge=1, le=64)]
Blast = Annotated[float, Meta(gt=0, le=500)]
"""The radius of a burst."""
Interval = Annotated[float, Meta(ge=0.1, le=600)]
"""Seconds."""


class Thruster(Section, frozen=True):
    """Pushes along the part's -Z. The nozzle's mouth is at the part's origin."""

    force: Positive
    radius: Positive


class Gun(Section, frozen=True):
    """Fires along the part's -Z from the part's origin, or from its turret's muzzle."""

    damage: Positive
    speed: Positive
    rate: Annotated[float, Meta(ge=0.01, le=60)]
    range: Positive
    gimbal: Annotated[float, Meta(ge=0, le=90)] = 0.0
    heat: Share = 0.0
    """What a shot adds to the heat of the pilot's guns, which stop at 1."""
    cooling: Amount = 0.25
    """Heat lost in a second."""

    def __post_init__(self) -> None:
        if self.range > self.speed * MAX_BOLT_LIFE:
            raise ValueError(f"a bolt must cover its range within {MAX_BOLT_LIFE:.0f} s")


class Turret(Section, frozen=True):
    """Turns `head` about the part's +Y, and raises `barrel` about a point `pivot` above it."""

    head: ModelName
    barrel: ModelName
    pivot: Amount
    muzzle: Amount
    """From the pivot to the barrel's end."""
    slew: TurnRate = 60.0
    """Degrees a second."""
    traverse: Annotated[float, Meta(ge=0, le=180)] = 180.0
    """How far it turns to either side of the part's -Z."""
    elevation: tuple[Pitch, Pitch] = (-5.0, 85.0)
    heavy: bool = False
    """It fires only at the ship that its captain has chosen."""

    def __post_init__(self) -> None:
        if self.elevation[0] > self.elevation[1]:
            raise ValueError("'elevation' is the lowest angle, then the highest")


class Launcher(Section, frozen=True):
    """Lets go of missiles or torpedoes from the part's origin."""

    rounds: Rounds
    damage: Positive
    speed: Annotated[float, Meta(ge=10, le=2000)]
    agility: Positive
    """The acceleration with which a round steers, in m/s²."""
    range: Annotated[float, Meta(gt=0, le=20_000)]
    blast: Blast
    lock: Interval
    reload: Interval
    health: Positive = 30.0
    """Of a torpedo in flight."""


class Decoys(Section, frozen=True):
    """Thrown along the part's -Z."""

    rounds: Rounds
    chance: Share
    """That one draws off each missile that is after the ship."""
    reload: Interval


class Flak(Section, frozen=True):
    """Shells that a turret fires besides its bolts, at its gun's speed and range."""

    damage: Positive
    """At the centre of a burst."""
    blast: Blast
    reload: Interval
    """From one burst to the next shot."""


class Hangar(Section, frozen=True):
    """Launches small craft from the part's origin, along its -Z."""

    interval: Interval


class Doctrine(IntEnum):
    """What a class of ship does beyond what its role implies."""

    STANDARD = 0
    INTERCEPT = 1
    """Hunt torpedoes and bombers first."""
    SCREEN = 2
    """As an escort, keep between the leader and the leader's foe."""


class Shield(Section, frozen=True):
    capacity: Positive
    recharge: Amount
    """Points a second, once `delay` seconds have passed without a hit."""
    delay: Amount = 3.0


class Helm(Section, frozen=True):
    """The flight computer's limits."""

    cruise: Positive
    boost: Positive
    turn: tuple[TurnRate, TurnRate, TurnRate] = (60.0, 60.0, 100.0)
    """Degrees a second of pitch, yaw and roll."""
    response: Positive = 0.18
    """The least seconds in which it reaches those rates, however strong the thrusters."""
    surge: Annotated[float, Meta(ge=1, le=10)] = 2.0
    """A boost multiplies the thrusters' force by this."""
    reserve: Positive = 6.0
    """Seconds of boost."""
    refill: Positive = 9.0
    """Seconds to fill the reserve from empty."""


class Seat(Section, frozen=True):
    """The pilot's eyes are at the part's origin. They see `interior` in place of the model."""

    interior: ModelName
    controls: bool = True
    """Whether the game fits its stick, throttle and switchboard in there."""


class Leg(Section, frozen=True):
    """Of the landing gear. It reaches along the part's -Y."""

    strut: ModelName
    """Drawn with its origin at the sole of the foot."""
    length: Positive
    """From the part's origin to the sole, down and with no weight on it."""
    travel: Positive
    """How far it can be pressed in."""


class Part(Section, frozen=True):
    format: Format
    title: Text
    mass: Positive
    model: ModelName | None = None
    sections: Annotated[tuple[ModelName, ...], Meta(max_length=MAX_SECTIONS)] = ()
    """What `model` breaks into when the ship dies, each in that model's space."""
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
    missiles: Launcher | None = None
    torpedoes: Launcher | None = None
    decoys: Decoys | None = None
    flak: Flak | None = None
    hangar: Hangar | None = None
    leg: Leg | None = None
    generator: bool = False
    """It stands outside the ship's shield, which weakens as these are shot off."""
    doctrine: Doctrine = Doctrine.STANDARD

    def __post_init__(self) -> None:
        if self.flak and not (self.gun and self.turret):
            raise ValueError("'flak' needs a 'gun' and a 'turret' to fire it")
        if self.missiles and self.torpedoes:
            raise ValueError("give only one of missiles and torpedoes")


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
    ROCK = 4
    """An asteroid: neutral, unpiloted, and on no instrument."""


class Ship(Section, frozen=True):
    format: Format
    title: Text
    role: Role
    part: Annotated[tuple[Placement, ...], Meta(min_length=1, max_length=256)]


def load_part(name: str) -> Part:
    return reading.read(find(Shelf.PART, name), Part)


def load_ship(name: str) -> Ship:
    return reading.read(find(Shelf.SHIP, name), Ship)


def parts_of(ship: str) -> list[Part]:
    """One of each kind of part that a ship is made from."""
    return [load_part(name) for name in sorted({placed.part for placed in load_ship(ship).part})]
