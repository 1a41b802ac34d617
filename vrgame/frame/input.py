"""`FrameInput`: the only way in for time and for what the player does."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose


class Button(StrEnum):
    """Keys are named for their place on a US keyboard, whatever the layout."""

    W = auto()
    A = auto()
    S = auto()
    D = auto()
    Q = auto()
    E = auto()
    R = auto()
    T = auto()
    F = auto()
    G = auto()
    Z = auto()
    X = auto()
    C = auto()
    P = auto()
    V = auto()
    L = auto()
    DIGIT_1 = auto()
    DIGIT_2 = auto()
    DIGIT_3 = auto()
    DIGIT_4 = auto()
    DIGIT_5 = auto()
    DIGIT_6 = auto()
    DIGIT_7 = auto()
    F3 = auto()
    SPACE = auto()
    CONTROL = auto()
    SHIFT = auto()
    ESCAPE = auto()
    ENTER = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    MOUSE_LEFT = auto()
    MOUSE_RIGHT = auto()
    LEFT_TRIGGER = auto()
    LEFT_GRIP = auto()
    LEFT_STICK = auto()
    LEFT_PRIMARY = auto()
    """X on Touch, A on Index."""
    RIGHT_TRIGGER = auto()
    RIGHT_GRIP = auto()
    RIGHT_STICK = auto()
    RIGHT_PRIMARY = auto()
    RIGHT_SECONDARY = auto()
    MENU = auto()
    """Whichever controller button opens the menu."""


class Handedness(Enum):
    LEFT = auto()
    RIGHT = auto()


class View(Struct, frozen=True, gc=False):
    seat_from_eye: Pose
    frustum: Frustum


class Hand(Struct, frozen=True, gc=False):
    which: Handedness
    seat_from_aim: Pose
    """Its ray runs along -Z."""
    stick: tuple[float, float] = (0.0, 0.0)
    """Right and forward, from -1 to 1."""


class FrameInput(Struct, frozen=True, kw_only=True):
    """The seat's origin is where a pilot's eyes rest: +Y up, -Z through the windscreen."""

    time: float
    """When this frame will be shown, in seconds from any start. It may repeat or jump."""
    views: tuple[View, ...]
    head: Pose = Pose()
    tracked: bool = False
    """The head is the player's own, so the game must never move it."""
    hands: tuple[Hand, ...] = ()
    """Only those that are awake and located."""
    held: frozenset[Button] = frozenset()
    pressed: frozenset[Button] = frozenset()
    """Went down since the last frame, even if already up again."""
    mouse_motion: tuple[float, float] = (0.0, 0.0)
    """Raw counts right and down, while the mouse is captured."""
    mouse_ray: Pose | None = None
    """Through the cursor, in the seat's space, while the mouse is free and over the window."""
    focused: bool = True
    """False when the headset is off, a system menu is open or the window has lost focus."""
    interrupted: bool = False
    """The display changed under the player this frame, as when the runtime dies."""
    closing: bool = False
