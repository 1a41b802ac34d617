"""Which keys and buttons do what in the pilot's seat, and how the game names them."""

from vrgame.frame.commands import Aid, Pick
from vrgame.frame.input import Button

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
SHIFT = Button.LEFT_GRIP
"""While it is held, the right stick rises and rolls, and `SHIFTED` applies."""

PRESSES: dict[Button, Pick | Aid] = {
    Button.T: Pick.AHEAD,
    Button.MOUSE_RIGHT: Pick.AHEAD,
    Button.RIGHT_GRIP: Pick.AHEAD,
    Button.R: Pick.NEAREST_ENEMY,
    Button.RIGHT_PRIMARY: Pick.NEAREST_ENEMY,
    Button.F: Pick.ATTACKER,
    Button.RIGHT_STICK: Pick.ATTACKER,
    Button.G: Pick.NEXT_SUBSYSTEM,
    Button.RIGHT_SECONDARY: Pick.NEXT_SUBSYSTEM,
    Button.Z: Aid.HOLD_THROTTLE,
    Button.LEFT_STICK: Aid.HOLD_THROTTLE,
    Button.X: Aid.MATCH_SPEED,
    Button.LEFT_PRIMARY: Aid.MATCH_SPEED,
    Button.C: Aid.DRIFT,
}
SHIFTED: dict[Button, Pick | Aid] = PRESSES | {
    Button.LEFT_STICK: Aid.DRIFT,
    Button.RIGHT_GRIP: Pick.NEXT_SUBSYSTEM,
}

KEYBOARD_GUIDE = (
    ("Steer and aim", "Mouse"),
    ("Move", "W A S D"),
    ("Rise, sink", "Space, Ctrl"),
    ("Boost", "Shift"),
    ("Fire", "Left button"),
    ("Roll (stabilisers off)", "Q, E"),
    ("Look round", "Hold Alt"),
    ("Target ahead", "T"),
    ("Nearest enemy", "R"),
    ("My attacker", "F"),
    ("Next subsystem", "G"),
    ("Hold throttle", "Z"),
    ("Match speed", "X"),
    ("Drift", "C"),
)
CONTROLLER_GUIDE = (
    ("Aim", "Your head"),
    ("Steer", "R stick"),
    ("Move", "L stick"),
    ("Rise, roll", "L grip, R stick"),
    ("Boost", "L trigger"),
    ("Fire", "R trigger"),
    ("Drift", "L grip, L click"),
    ("Target ahead", "R grip"),
    ("Nearest enemy", "R button"),
    ("My attacker", "R click"),
    ("Next subsystem", "Both grips"),
    ("Hold throttle", "L click"),
    ("Match speed", "L button"),
)
