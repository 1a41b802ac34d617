"""`Command`s: the only way in which anyone changes the world."""

from enum import IntEnum, IntFlag

from msgspec import Struct

from vrgame.content.workshop.patches import Delta
from vrgame.maths.pose import Pose
from vrgame.maths.vector import FORWARD, ZERO, Vec


class Order(Struct, frozen=True, tag=True, array_like=True, gc=False):
    sender: int
    tick: int


class Fly(Order, frozen=True):
    """The position of a pilot's controls. It holds until the next one."""

    move: Vec = ZERO
    """Along the ship's axes, each from -1 to 1: full ahead is (0, 0, -1)."""
    turn: Vec = ZERO
    """Shares of the top rates of pitch up, yaw left and roll left."""
    aim: Vec = FORWARD
    """Where the guns should point, in the ship's space; they stop at their gimbal."""
    boost: bool = False
    fire: bool = False


class Pick(IntEnum):
    AHEAD = 0
    NEAREST_ENEMY = 1
    ATTACKER = 2
    NEXT_SUBSYSTEM = 3
    OBJECTIVE = 4


class Target(Order, frozen=True):
    pick: Pick
    look: Vec = FORWARD
    """What "ahead" means, in the ship's space."""


class Select(Order, frozen=True):
    """Target one ship, by its handle."""

    ship: int


class Aid(IntEnum):
    HOLD_THROTTLE = 0
    MATCH_SPEED = 1
    DRIFT = 2


class Toggle(Order, frozen=True):
    aid: Aid


class Configure(Order, frozen=True):
    """The pilot's settings that change how the ship behaves."""

    stabilisers: bool
    auto_aim: float
    fixed_guns: bool


class Store(IntEnum):
    WARHEAD = 0
    """A missile or a torpedo, whichever the ship carries."""
    DECOY = 1


class Launch(Order, frozen=True):
    store: Store


class Bus(IntEnum):
    BALANCED = 0
    ENGINES = 1
    WEAPONS = 2
    SHIELDS = 3


class Divert(Order, frozen=True):
    """Give one system most of the power."""

    bus: Bus


class Duty(IntEnum):
    COVER_ME = 0
    ATTACK_MY_TARGET = 1
    FORM_UP = 2


class Direct(Order, frozen=True):
    """An order to the sender's wingmen."""

    duty: Duty


class Device(IntEnum):
    """What a press works on an expedition. Each but the last two turns on and off."""

    WARP = 0
    AUTOPILOT = 1
    GEAR = 2
    RAMP = 3
    AIRLOCK = 4
    SCANNER = 5
    SEAT = 6
    """Stand up or, near it, sit down."""
    FASTER = 7
    SLOWER = 8


class Operate(Order, frozen=True):
    device: Device


class Errand(IntEnum):
    ORBIT = 0
    LAND = 1
    DOCK = 2
    """In the hangar of the level's carrier."""
    RINGS = 3
    """Orbit just above them."""


class Destination(Struct, frozen=True, array_like=True, gc=False):
    body: int
    errand: Errand = Errand.ORBIT
    spot: tuple[float, float] | None = None
    """The latitude and longitude to land near. Without it, somewhere in daylight."""


class Plot(Order, frozen=True):
    destination: Destination | None
    engage: bool = False


class Pace(IntEnum):
    WALK = 0
    RUN = 1
    SPRINT = 2
    CROUCH = 3


class Walk(Order, frozen=True):
    """What the legs do. Its vectors have the axes of the ship that `Walker.aboard` names, or
    else the level's. `move` and `pace` hold until the next one."""

    move: Vec = ZERO
    """At most 1 long."""
    pace: Pace = Pace.WALK
    jump: bool = False
    step: Vec = ZERO
    """Metres that a tracked head has moved in the room, which walls may cut short."""


class Teleport(Order, frozen=True):
    """Along an arc, thrown from `start` at `velocity`, both from the feet and in `Walk`'s axes."""

    start: Vec
    velocity: Vec


class Edit(Order, frozen=True):
    """Change the design of the yard that the sender is in, wholly or not at all."""

    delta: Delta


class Work(Order, frozen=True):
    """What the controls that are bound to parts ask of them. It holds until the next one."""

    parts: tuple[int, ...]
    signals: tuple[float, ...]


class Grab(Order, frozen=True):
    """Drag a point of a part, in its own space, to a place in the yard. Part -1 lets go."""

    part: int
    point: Vec = ZERO
    to: Pose = Pose()
    locked: bool = False
    """Hold the part at that pose's orientation too."""
    force: float = 0.0
    """The most, in newtons."""


class Shove(Order, frozen=True):
    part: int
    point: Vec
    impulse: Vec
    """Along the yard's axes."""


RATES = 60, 120, 180, 240, 360
ACCURACIES = 0.25, 0.5, 1.0, 2.0, 4.0
"""Any from the first to the last is taken."""


class Tuning(Struct, frozen=True, array_like=True, gc=False):
    rate: int = 60
    """Steps a second of the machines: one of `RATES`."""
    accuracy: float = 1.0
    """Multiplies the stiffness of constraints."""


class Tune(Order, frozen=True):
    tuning: Tuning


class SetHour(Order, frozen=True):
    """Make it this hour of the local day, from 0 to 24, at once."""

    hour: float


class Sit(Order, frozen=True):
    """In a construction's seat. Part -1 gets out."""

    part: int


class Steer(Order, frozen=True):
    """The position of a driver's controls. It holds until the next one, or the seat is left."""

    throttle: float = 0.0
    """From -1 to 1. Against the way that it rolls it brakes. A rover that is stopped so does not
    reverse until this has been let go."""
    steering: float = 0.0
    """From -1 to 1, to the right: a share of the lock that its speed allows."""
    brake: float = 0.0
    parking: bool = False
    jump: bool = False
    """The springs charge while it is held, and let go when it is."""
    lock: bool = False
    """Of every differential."""
    clutch: bool = False
    """Every clutch is open."""
    lights: bool = False
    """Every lamp that has no control, link or idle signal of its own is lit."""
    seat: int = -1
    """The part that it is driven from, or -1 for the one that the sender sits in."""


class Assists(IntFlag):
    """What makes a rover kinder than its bare tyres and springs. See docs/wheels.md."""

    STATIC_FRICTION = 1
    SMOOTHING = 2
    NARROW_STEERING = 4
    LOW_CENTRE = 8
    LANDING = 16
    TRACTION = 32
    REVERSE_GUARD = 64
    LEVELLING = 128
    DOWNFORCE = 256
    POISE = 512
    ALL = 1023


class Assist(Order, frozen=True):
    """Which `Assists` the rovers of the sender's yard have."""

    assists: int = Assists.ALL.value


class Recover(Order, frozen=True):
    """Stand the construction that the sender sits in, or sat in last, on its wheels and at rest:
    on the nearest firm ground that has room or, in a race's lap, at the last gate."""


class LineUp(Order, frozen=True):
    """Put the rover that the sender sits in on the race's grid, and count down."""


MOST_BRIEFED, LONGEST_WORDS, MOST_COUNTED = 16, 200, 1_000_000


class Brief(Order, frozen=True):
    """Give a script's objective, or change it. With no text, withdraw it."""

    name: str
    text: str = ""
    won: bool | None = None
    done: int = 0
    total: int = 0


class Announce(Order, frozen=True):
    """A script's line on the radio."""

    speaker: str
    text: str


class Decide(Order, frozen=True):
    """A script ends the level."""

    won: bool
    verdict: str


MOST_NOTES = 256
Note = bool | int | float | str


class Remember(Order, frozen=True):
    """Keep a script's value for a save. With none, forget it."""

    name: str
    value: Note | None = None


Scripted = Brief | Announce | Decide | Remember
Building = Edit | Work | Grab | Shove | Tune | SetHour | Sit | Steer | Assist | Recover | LineUp
Combat = Fly | Target | Select | Toggle | Configure | Launch | Divert | Direct
Command = Combat | Operate | Plot | Walk | Teleport | Building | Scripted
