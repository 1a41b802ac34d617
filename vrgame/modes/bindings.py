"""Which keys and buttons do what in the pilot's seat, and how the game names them."""

from enum import Enum, auto

from vrgame.frame.commands import Aid, Bus, Duty, Pick, Store
from vrgame.frame.input import Button


class Cycle(Enum):
    """A controller has too few buttons to give each choice its own."""

    POWER = auto()
    ORDERS = auto()


class Switch(Enum):
    """It changes only what is shown, so it is no command."""

    HEADLIGHTS = auto()
    CAMERA = auto()


Order = Pick | Aid | Store | Bus | Duty | Cycle
Press = Order | Switch

AXES = {
    "strafe": (Button.A, Button.D),
    "rise": (Button.CONTROL, Button.SPACE),
    "back": (Button.W, Button.S),
    "pitch": (Button.DOWN, Button.UP),
    "yaw": (Button.RIGHT, Button.LEFT),
    "roll": (Button.E, Button.Q),
}
"""The negative and positive key of each: three of `Fly.move`, then three of `Fly.turn`."""

FIRE = frozenset({Button.MOUSE_LEFT, Button.RIGHT_TRIGGER})
BOOST = frozenset({Button.SHIFT, Button.LEFT_TRIGGER})
PAUSE = frozenset({Button.ESCAPE, Button.P, Button.MENU})
OVERLAY = Button.F3
SHIFT = Button.LEFT_GRIP
"""While it is held, the right stick rises and rolls, and `SHIFTED` applies."""

PRESSES: dict[Button, Press] = {
    Button.T: Pick.AHEAD,
    Button.RIGHT_GRIP: Pick.AHEAD,
    Button.R: Pick.NEAREST_ENEMY,
    Button.RIGHT_PRIMARY: Pick.NEAREST_ENEMY,
    Button.F: Pick.ATTACKER,
    Button.RIGHT_STICK: Pick.ATTACKER,
    Button.G: Pick.NEXT_SUBSYSTEM,
    Button.Z: Aid.HOLD_THROTTLE,
    Button.LEFT_STICK: Aid.HOLD_THROTTLE,
    Button.X: Aid.MATCH_SPEED,
    Button.LEFT_PRIMARY: Aid.MATCH_SPEED,
    Button.C: Aid.DRIFT,
    Button.MOUSE_RIGHT: Store.WARHEAD,
    Button.RIGHT_SECONDARY: Store.WARHEAD,
    Button.V: Store.DECOY,
    Button.L: Switch.HEADLIGHTS,
    Button.B: Switch.CAMERA,
    Button.DIGIT_1: Bus.ENGINES,
    Button.DIGIT_2: Bus.WEAPONS,
    Button.DIGIT_3: Bus.SHIELDS,
    Button.DIGIT_4: Bus.BALANCED,
    Button.DIGIT_5: Duty.ATTACK_MY_TARGET,
    Button.DIGIT_6: Duty.COVER_ME,
    Button.DIGIT_7: Duty.FORM_UP,
}
SHIFTED: dict[Button, Press] = PRESSES | {
    Button.LEFT_STICK: Aid.DRIFT,
    Button.LEFT_PRIMARY: Switch.HEADLIGHTS,
    Button.RIGHT_GRIP: Pick.NEXT_SUBSYSTEM,
    Button.RIGHT_SECONDARY: Store.DECOY,
    Button.RIGHT_PRIMARY: Cycle.POWER,
    Button.RIGHT_STICK: Cycle.ORDERS,
}

KEYBOARD_GUIDE = (
    ("Steer and aim", "Mouse"),
    ("Move", "W A S D"),
    ("Rise, sink", "Space, Ctrl"),
    ("Boost", "Shift"),
    ("Fire", "Left button"),
    ("Missile", "Right button"),
    ("Decoy", "V"),
    ("Roll (stabilisers off)", "Q, E"),
    ("Look round", "Hold Alt"),
    ("Drift", "C"),
    ("Target ahead", "T"),
    ("Nearest enemy", "R"),
    ("My attacker", "F"),
    ("Next subsystem", "G"),
    ("Hold throttle", "Z"),
    ("Match speed", "X"),
    ("Engines, guns, shields", "1 2 3"),
    ("Even power", "4"),
    ("Attack, cover, form up", "5 6 7"),
    ("Headlights", "L"),
)
CONTROLLER_GUIDE = (
    ("Aim", "Your head"),
    ("Steer", "R stick"),
    ("Move", "L stick"),
    ("Rise, roll", "L grip, R stick"),
    ("Boost", "L trigger"),
    ("Fire", "R trigger"),
    ("Missile", "R upper"),
    ("Decoy", "L grip, R upper"),
    ("Drift", "L grip, L click"),
    ("Target ahead", "R grip"),
    ("Nearest enemy", "R lower"),
    ("My attacker", "R click"),
    ("Next subsystem", "Both grips"),
    ("Hold throttle", "L click"),
    ("Match speed", "L lower"),
    ("Power", "L grip, R lower"),
    ("Wingmen", "L grip, R click"),
    ("Headlights", "L grip, L lower"),
)
