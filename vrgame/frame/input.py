"""`FrameInput`: the only way in for time and for what the player does."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from vrgame.frame.device import Device
from vrgame.frame.view import View
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec


class Button(StrEnum):
    """Keys are named for their place on a US keyboard, whatever the layout."""

    A = auto()
    B = auto()
    C = auto()
    D = auto()
    E = auto()
    F = auto()
    G = auto()
    H = auto()
    I = auto()  # noqa: E741
    J = auto()
    K = auto()
    L = auto()
    M = auto()
    N = auto()
    O = auto()  # noqa: E741
    P = auto()
    Q = auto()
    R = auto()
    S = auto()
    T = auto()
    U = auto()
    V = auto()
    W = auto()
    X = auto()
    Y = auto()
    Z = auto()
    DIGIT_0 = auto()
    DIGIT_1 = auto()
    DIGIT_2 = auto()
    DIGIT_3 = auto()
    DIGIT_4 = auto()
    DIGIT_5 = auto()
    DIGIT_6 = auto()
    DIGIT_7 = auto()
    DIGIT_8 = auto()
    DIGIT_9 = auto()
    F1 = auto()
    F2 = auto()
    F3 = auto()
    F4 = auto()
    F5 = auto()
    F6 = auto()
    F7 = auto()
    F8 = auto()
    F9 = auto()
    F10 = auto()
    F11 = auto()
    F12 = auto()
    MINUS = auto()
    EQUAL = auto()
    LEFT_BRACKET = auto()
    RIGHT_BRACKET = auto()
    BACKSLASH = auto()
    SEMICOLON = auto()
    APOSTROPHE = auto()
    GRAVE_ACCENT = auto()
    COMMA = auto()
    PERIOD = auto()
    SLASH = auto()
    TAB = auto()
    BACKSPACE = auto()
    INSERT = auto()
    DELETE = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    KP_0 = auto()
    KP_1 = auto()
    KP_2 = auto()
    KP_3 = auto()
    KP_4 = auto()
    KP_5 = auto()
    KP_6 = auto()
    KP_7 = auto()
    KP_8 = auto()
    KP_9 = auto()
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
    MOUSE_BACK = auto()
    MOUSE_FORWARD = auto()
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
    PAD_UP = auto()
    """This and the rest are what any gamepad or stick says to a menu, and fly nothing."""
    PAD_DOWN = auto()
    PAD_LEFT = auto()
    PAD_RIGHT = auto()
    PAD_ACCEPT = auto()
    PAD_BACK = auto()
    PAD_NEXT = auto()
    PAD_PREVIOUS = auto()


class Handedness(Enum):
    LEFT = auto()
    RIGHT = auto()


class Grasp(Enum):
    """What a hand is tracked by, which says what buttons it has."""

    TOUCH = auto()
    INDEX = auto()
    VIVE = auto()
    WMR = auto()
    SIMPLE = auto()
    BARE = auto()
    """No controller: a pinch is its trigger, and a fist its grip."""


class Hand(Struct, frozen=True, gc=False):
    which: Handedness
    seat_from_aim: Pose
    """Its ray runs along -Z."""
    stick: tuple[float, float] = (0.0, 0.0)
    """Right and forward, from -1 to 1."""
    grasp: Grasp = Grasp.TOUCH
    seat_from_grip: Pose | None = None
    """OpenXR's grip: in the fist, -Z from the little finger to the thumb, and +X to the right."""
    fingertip: Vec | None = None
    """Of the index finger, where it is or would be if it pointed."""
    curls: tuple[float, float, float, float, float] = (0.0, 0.0, 0.0, 0.0, 0.0)
    """From the thumb to the little finger, from 0 (straight) to 1 (closed)."""


class FrameInput(Struct, frozen=True, kw_only=True):
    """The seat's origin is where a pilot's eyes rest: +Y up, -Z through the windscreen."""

    time: float
    """When this frame will be shown, in seconds from any start. It may repeat or jump."""
    views: tuple[View, ...]
    head: Pose = Pose()
    eyes: Pose | None = None
    """Where they look, if they are tracked."""
    tracked: bool = False
    """The head is the player's own, so the game must never move it."""
    hands: tuple[Hand, ...] = ()
    """Only those that are awake and located."""
    joysticks: tuple[Device, ...] = ()
    """Gamepads, sticks, throttles, pedals and wheels."""
    held: frozenset[Button] = frozenset()
    pressed: frozenset[Button] = frozenset()
    """Went down since the last frame, even if already up again."""
    mouse_motion: tuple[float, float] = (0.0, 0.0)
    """Raw counts right and down, while the mouse is captured."""
    mouse_ray: Pose | None = None
    """Through the cursor, in the seat's space, while the mouse is free and over the window."""
    scroll: float = 0.0
    """Notches of the mouse's wheel, away from the player."""
    typed: str = ""
    """Characters, in the keyboard's own layout."""
    focused: bool = True
    """False when the headset is off, a system menu is open or the window has lost focus."""
    interrupted: bool = False
    """The display changed under the player this frame, as when the runtime dies."""
    closing: bool = False

    @property
    def gaze(self) -> Pose:
        return self.eyes or self.head
