"""`Soundscape`: what there is to hear in one frame. It knows no rule of the game."""

from enum import IntEnum

import numpy as np
from msgspec import Struct

from vrgame.frame.music import Music
from vrgame.frame.speech import Speech
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec


class Sound(IntEnum):
    OWN_GUN = 0
    FRIENDLY_GUN = 1
    ENEMY_GUN = 2
    TURRET = 3
    HIT_TICK = 4
    KILL = 5
    SHIELD_HIT = 6
    HULL_HIT = 7
    SMALL_EXPLOSION = 8
    LARGE_EXPLOSION = 9
    COLLISION = 10
    ARRIVAL = 11
    DEPARTURE = 12
    ENGINE = 13
    BOOST = 14
    JETS = 15
    CABIN = 16
    SMALL_SHIP = 17
    LARGE_SHIP = 18
    OVERHEAT = 19
    SHIELD_DOWN = 20
    BOUNDARY = 21
    TARGET_LOCK = 22
    RADIO = 23
    MENU_HOVER = 24
    MENU_CLICK = 25
    LAUNCH = 26
    DECOY = 27
    FLAK = 28
    HEAVY_GUN = 29
    LOCKING = 30
    LOCKED = 31
    INCOMING = 32
    POWER_SHIFT = 33
    ORDER = 34
    BOLT_PASS = 35
    FLY_BY = 36
    MISSILE = 37
    ROCK_HIT = 38
    RICOCHET = 39
    CANOPY_HIT = 40
    MEDIUM_EXPLOSION = 41
    ROCK_BREAK = 42
    ROCK_COLLISION = 43
    SCRAPE = 44
    ROCK_SCRAPE = 45
    TURBINE = 46
    THRUST = 47
    IGNITION = 48
    DECKS = 49
    HULL_GROAN = 50
    HANGAR = 51
    CANOPY_SEAL = 52
    CANOPY_CREAK = 53
    SHIELD_UP = 54
    SWITCH = 55
    HOLOGRAM_ON = 56
    HOLOGRAM_OFF = 57
    BUTTON = 58
    DETENT = 59
    GRIP = 60
    RELEASE = 61
    STEP_METAL = 62
    STEP_GRATING = 63
    STEP_MATTING = 64
    STEP_ROCK = 65
    STEP_SAND = 66
    STEP_ICE = 67
    STEP_GRASS = 68
    STEP_WATER = 69
    JUMP = 70
    LANDING = 71
    DOOR_OPEN = 72
    DOOR_SHUT = 73
    HYDRAULICS = 74
    LATCH = 75
    TOUCHDOWN = 76
    SEAT = 77
    WARP_START = 78
    WARP = 79
    WARP_DROP = 80
    ENTRY = 81
    WIND = 82
    CORE = 83
    SUIT = 84
    SCAN = 85
    DISCOVERY = 86
    PLACE = 87
    SNAP = 88
    ATTACH = 89
    DETACH = 90
    DESTROY = 91
    PAINT = 92
    FREEZE = 93
    UNFREEZE = 94
    UNDO = 95
    REDO = 96
    REFUSE = 97
    GRAB = 98
    SHOVE = 99
    SELECT = 100
    LINK = 101
    KNOCK_METAL = 102
    KNOCK_WOOD = 103
    KNOCK_SOFT = 104
    KNOCK_GLASS = 105
    MOTOR = 106
    SERVO = 107
    PISTON = 108
    GEARS = 109
    GEAR_SLIP = 110
    START_LIGHT = 111
    GATE = 112
    LAP = 113
    BEST_LAP = 114
    ROLL_ROAD = 115
    ROLL_METAL = 116
    ROLL_ROCK = 117
    ROLL_SAND = 118
    ROLL_GRASS = 119
    ROLL_ICE = 120
    ROLL_WATER = 121
    SKID = 122
    SLIDE = 123
    HUB_MOTOR = 124
    BRAKES = 125
    SLIPSTREAM = 126
    SPRING_CHARGE = 127
    SPRING_THUMP = 128
    SPRING_LEAP = 129

    @property
    def recipe(self) -> str:
        return self.name.lower().replace("_", "-")


class Anchor(IntEnum):
    SPACE = 0
    """Out in the level: its position is local, and it is fainter the farther it is."""
    CABIN = 1
    """Carried with the pilot: its position is in the seat's space."""
    MENU = 2
    """As `CABIN`, but heard while the flight is paused."""


class Path(IntEnum):
    """How a sound reaches the ear."""

    AIR = 0
    CONTACT = 1
    """Through solids that touch, which pass only its lows."""
    NONE = 2


class Room(IntEnum):
    """What reverberates round the listener."""

    OPEN = 0
    CABIN = 1
    BRIDGE = 2
    """The seat of a large ship."""
    HANGAR = 3
    DECK = 4
    """A room of a ship that can be walked in."""
    HOLD = 5


ONCE = -1
"""The holder of a cue that plays through once."""

CUE = np.dtype(
    [
        ("sound", "i8"),
        ("anchor", "i8"),
        ("holder", "i8"),  # a ship's handle: the sound loops while each frame repeats the cue
        ("position", "f8", 3),
        ("velocity", "f8", 3),
        ("gain", "f8"),
        ("pitch", "f8"),
        ("path", "i8"),
        ("blocked", "f8"),  # by things between it and the ear, from 0 to 1
    ]
)


class Flight(Struct, frozen=True):
    """What is heard from a seat. "Local" space is the `Scene`'s."""

    cues: Table
    origin: Vec
    """Where local space's origin is in the level's frame. It jumps in a rebase."""
    local_from_seat: Pose
    velocity: Vec
    room: Room = Room.CABIN


class Soundscape(Struct, frozen=True):
    flight: Flight | None = None
    """None fades out all but the menu, as in a pause."""
    menu: Sound | None = None
    music: Music | None = None
    speech: Speech | None = None
