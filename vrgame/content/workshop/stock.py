"""The kinds of part that a builder can take from the catalogue, as their files describe them.

A part's origin is the middle of its box. Whatever turns or slides does so on the part's Y; whatever
faces somewhere, such as a seat, a lamp, a thruster's push or a gun, faces -Z.
"""

import math
from enum import IntEnum
from typing import Annotated

from msgspec import Meta

from vrgame.content.fields import (
    Amount,
    Angles,
    FieldError,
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
Setting = Annotated[float, Meta(ge=0, le=1e9)]
MaterialName = Annotated[Name, Meta(extra={"shelf": Shelf.MATERIAL})]


class Category(IntEnum):
    STRUCTURE = 0
    CONNECTORS = 1
    GEARS = 2
    POWER = 3
    CONTROLS = 4
    FLIGHT = 5
    WHEELS = 6


class Job(IntEnum):
    """What a part does.

    Each is one solid thing, which acts on its own attachments: a motor turns whatever is joined to
    it by a rotary attachment on its Y.
    """

    NONE = 0
    AXLE = 1
    WHEEL = 2
    MOTOR = 3
    SERVO = 4
    PISTON = 5
    SPRING = 6
    BRAKE = 7
    CLUTCH = 8
    DIFFERENTIAL = 9
    """Of its two rotary attachments. Its signal locks it."""
    BATTERY = 10
    LIGHT = 11
    SEAT = 12
    STEERING = 13
    SWITCH = 14
    LEVER = 15
    THRUSTER = 16
    GYROSCOPE = 17
    GUN = 18
    DRUM = 19
    """A link from it to a hook is a cable, which it winds in as it turns on its Y."""
    HOOK = 20
    ROAD_WHEEL = 21
    """Sprung, steered, driven and braked, all by itself. It is fixed on, with its Y as its axle."""


SLIDERS = {
    Job.MOTOR: ("torque", "speed"),
    Job.SERVO: ("torque", "speed", "angle"),
    Job.PISTON: ("force", "speed", "stroke"),
    Job.SPRING: ("stiffness", "damping", "stroke"),
    Job.BRAKE: ("torque",),
    Job.CLUTCH: ("torque",),
    Job.LIGHT: ("brightness",),
    Job.THRUSTER: ("force",),
    Job.GYROSCOPE: ("torque",),
    Job.ROAD_WHEEL: ("power", "strength", "steering", "friction"),
}
"""Those that a part must have for its job."""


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
    least: Setting
    most: Setting
    default: Setting

    def __post_init__(self) -> None:
        if self.least >= self.most:
            raise ValueError(f"'least' must be less than 'most', which is {self.most:g}")
        if not self.least <= self.default <= self.most:
            raise ValueError(f"'default' must be from {self.least:g} to {self.most:g}")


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


class Wheel(Section, frozen=True):
    """A road wheel's tyre, which is as tall as its part's X, and lies against its +Y face."""

    width: Side
    travel: Annotated[float, Meta(ge=0.02, le=2)]
    """Metres that it can rise from where it rests, and fall."""
    spun: ModelName | None = None
    """Drawn in place of the part's model while it turns too fast for the eye."""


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
    wheel: Wheel | None = None
    eye: Point = (0.0, 0.0, 0.0)
    """Of whoever sits in a seat."""
    capacity: Positive = 1.0
    """A battery's, in joules."""

    def __post_init__(self) -> None:
        self._check_sliders()
        self._check_sizes()
        if self.gear:
            self._check_gear(self.gear)
        if (self.job is Job.GUN) != (self.gun is not None):
            raise FieldError(("job",), "the job 'gun' and a [gun] table go together")
        if (self.job is Job.ROAD_WHEEL) != (self.wheel is not None):
            raise FieldError(("job",), "the job 'road_wheel' and a [wheel] table go together")

    @property
    def size_range(self) -> tuple[Size, Size]:
        """The least and the most."""
        return self.least or self.size, self.most or self.size

    def slot(self, slider: str) -> int:
        """Where a slider's value is among a part's `settings`."""
        return [each.name for each in self.slider].index(slider)

    def _check_sliders(self) -> None:
        names = [each.name for each in self.slider]
        for index, name in enumerate(names):
            if name in names[:index]:
                raise FieldError(("slider", index, "name"), f"another slider is named {name!r}")
        for name in SLIDERS.get(self.job, ()):
            if name not in names:
                cause = f"a {self.job.name.lower()} needs a slider named {name!r}"
                raise FieldError(("job",), cause)

    def _check_sizes(self) -> None:
        if (self.least is None) != (self.most is None):
            raise FieldError(("least" if self.least else "most",), "give both 'least' and 'most'")
        sides = zip(self.size_range[0], self.size, self.size_range[1], strict=True)
        for axis, (least, side, most) in enumerate(sides):
            if not least <= side <= most:
                cause = f"{side:g} is not from 'least' to 'most', {least:g} to {most:g}"
                raise FieldError(("size", axis), cause)

    def _check_gear(self, gear: Gear) -> None:
        if self.least != self.most:
            raise FieldError(("most",), "a gear cannot be resized")
        across = gear.teeth * gear.module
        is_round = all(math.isclose(side, across, rel_tol=1e-3) for side in self.size[::2])
        if gear.cut in (Cut.SPUR, Cut.BEVEL) and not is_round:
            cause = f"a gear's x and z are its teeth times its module, which is {across:g}"
            raise FieldError(("size",), cause)
