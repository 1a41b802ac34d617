"""The kinds of part that a builder can take from the catalogue, as their files describe them.

A part's origin is the middle of its box. Whatever turns or slides does so on the part's Y; whatever
faces somewhere, such as a seat, a lamp, a thruster's push or a gun, faces -Z.
"""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta

from vrgame.content.fields import (
    Amount,
    Angles,
    Format,
    ModelName,
    Name,
    Point,
    Positive,
    Section,
    Shelf,
    Text,
)
from vrgame.content.parts import Gun

MOST_SLIDERS = 4
SMALLEST, LARGEST = 0.01, 20.0
"""Of a part's sides, in metres."""

Side = Annotated[float, Meta(ge=SMALLEST, le=LARGEST)]
Size = tuple[Side, Side, Side]
MaterialName = Annotated[Name, Meta(extra={"shelf": Shelf.MATERIAL})]


class Category(IntEnum):
    STRUCTURE = 0
    CONNECTORS = 1
    GEARS = 2
    POWER = 3
    CONTROLS = 4
    FLIGHT = 5


class Job(IntEnum):
    """What a part does, and the sliders that it must have.

    Each is one solid thing, which acts on its own attachments: a motor turns whatever is joined to
    it by a rotary attachment on its Y.
    """

    NONE = 0
    AXLE = 1
    WHEEL = 2
    MOTOR = 3
    """torque, speed"""
    SERVO = 4
    """torque, speed, angle"""
    PISTON = 5
    """force, speed, stroke"""
    SPRING = 6
    """stiffness, damping, stroke"""
    BRAKE = 7
    """torque"""
    CLUTCH = 8
    """torque"""
    DIFFERENTIAL = 9
    """Of its two rotary attachments. Its signal locks it."""
    BATTERY = 10
    LIGHT = 11
    """brightness"""
    SEAT = 12
    STEERING = 13
    SWITCH = 14
    LEVER = 15
    THRUSTER = 16
    """force"""
    GYROSCOPE = 17
    """torque"""
    GUN = 18
    DRUM = 19
    """A link from it to a hook is a cable, which it winds in as it turns on its Y."""
    HOOK = 20


class Joint(IntEnum):
    """The type of an attachment. It turns or slides on its anchors' Y."""

    FIXED = 0
    ROTARY = 1
    LINEAR = 2
    BOTH = 3
    BALL = 4


class Form(IntEnum):
    BOX = 0
    CYLINDER = 1
    """On Y."""
    WEDGE = 2
    """Full height at +Z, and an edge at the bottom of -Z."""
    BALL = 3


class Solid(Section, frozen=True):
    """A convex piece, to collide and to be pointed at. Both keys are shares of the part's size."""

    form: Form = Form.BOX
    size: tuple[Positive, Positive, Positive] = (1.0, 1.0, 1.0)
    at: Point = (0.0, 0.0, 0.0)


class Socket(Section, frozen=True):
    """A place for an axle, a rod or a ball, along the socket's Y. `at` is in shares of the size."""

    at: Point = (0.0, 0.0, 0.0)
    turn: Angles = (0.0, 0.0, 0.0)
    joint: Joint = Joint.FIXED
    """What an attachment there starts as."""


class Slider(Section, frozen=True):
    """In metres, newtons, seconds, degrees and turns a minute, as `unit` says."""

    name: Name
    title: Text
    unit: Text
    least: float
    most: float
    default: float


class Cut(IntEnum):
    SPUR = 0
    BEVEL = 1
    WORM = 2
    RACK = 3
    """It runs along its Y, with its teeth on +Z."""


class Gear(Section, frozen=True):
    cut: Cut
    teeth: Annotated[int, Meta(ge=1, le=256)] = 1
    """A worm's starts."""
    module: Positive = 0.0125
    """Pitch diameter for each tooth. Only like modules engage."""
    strength: Positive = 50_000.0
    """The force on its teeth beyond which they slip."""


class Motion(IntEnum):
    STRETCH = 0
    """Its model runs up its Y from its origin, and is drawn out as far as its part has pushed."""
    TILT = 1
    """About its X, by the signal."""
    STEER = 2
    """About its Z, by the signal."""


class Moving(Section, frozen=True):
    """A second model, only to be seen: a rod, a coil, a handle. It is never resized."""

    model: ModelName
    motion: Motion
    at: Point = (0.0, 0.0, 0.0)
    """Its origin, in shares of the size."""
    turn: Angles = (0.0, 0.0, 0.0)
    angle: float = 30.0
    """At a signal of 1."""


class Stock(Section, frozen=True):
    format: Format
    title: Text
    about: Text
    """One line for the catalogue."""
    category: Category
    model: ModelName
    size: Size
    """As it comes, and as its model is made."""
    least: Size | None = None
    most: Size | None = None
    """It can be resized along each axis on which these differ."""
    border: tuple[Amount, Amount, Amount] = (0.01, 0.01, 0.01)
    """So many metres at both ends of each axis keep their shape when it is resized."""
    moving: Moving | None = None
    material: MaterialName = "steel"
    mass: Positive | None = None
    """Of a machine, whose material sets only its look and friction."""
    fill: Annotated[float, Meta(gt=0, le=1)] = 1.0
    """The share of its box that is material."""
    solid: Annotated[tuple[Solid, ...], Meta(min_length=1, max_length=8)] = (Solid(),)
    socket: Annotated[tuple[Socket, ...], Meta(max_length=8)] = ()
    job: Job = Job.NONE
    slider: Annotated[tuple[Slider, ...], Meta(max_length=MOST_SLIDERS)] = ()
    gear: Gear | None = None
    gun: Gun | None = None
    eye: Point = (0.0, 0.0, 0.0)
    """Of whoever sits in a seat."""
    capacity: Positive = 1.0
    """A battery's, in joules."""

    def slot(self, slider: str) -> int:
        """Where a slider's value is among a part's `settings`."""
        return [each.name for each in self.slider].index(slider)
