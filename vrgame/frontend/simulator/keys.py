"""The keys that work the simulator, and how its help names them."""

from vrgame.content.language import marked as _
from vrgame.frame.input import Button, Handedness
from vrgame.frontend.controllers import Control
from vrgame.maths.vector import FORWARD, RIGHT, UP, scale

LEANS = {
    Button.I: FORWARD,
    Button.K: scale(FORWARD, -1.0),
    Button.PERIOD: RIGHT,
    Button.COMMA: scale(RIGHT, -1.0),
    Button.O: UP,
    Button.U: scale(UP, -1.0),
}
WAKES = {Button.Y: Handedness.LEFT, Button.H: Handedness.RIGHT}
SELECTS = {
    Button.LEFT_BRACKET: frozenset({Handedness.LEFT}),
    Button.RIGHT_BRACKET: frozenset({Handedness.RIGHT}),
    Button.BACKSLASH: frozenset(Handedness),
}
EYES, HELP = Button.SEMICOLON, Button.F1
FOCUS, TRACKING, RECENTRE, RUNTIME = Button.F5, Button.F6, Button.F7, Button.F8
KEPT_KEYS = frozenset({*LEANS, *WAKES, *SELECTS, EYES, HELP, FOCUS, TRACKING, RECENTRE, RUNTIME})
"""These never reach the game."""
WITH_CONTROL = frozenset({Button.Y})
"""But for these while Ctrl is held, to undo or redo."""

CONTROLS = {
    Button.MOUSE_LEFT: Control.TRIGGER,
    Button.MOUSE_RIGHT: Control.GRIP,
    Button.DIGIT_8: Control.PRIMARY,
    Button.DIGIT_9: Control.SECONDARY,
    Button.DIGIT_0: Control.STICK_CLICK,
}
THUMBSTICK, TURN, LATCH, REST = Button.J, Button.M, Button.N, Button.SLASH
HAND_KEYS = frozenset({*CONTROLS, THUMBSTICK, TURN, LATCH, REST})
"""Nor do these, while the mouse has a hand."""

GUIDE = (
    (_("Alt + mouse, wheel"), _("Turn and tilt the head")),
    ("I  K  ,  .  O  U", _("Lean forward, back, left, right, up, down")),
    ("Y  H", _("Wake the left or right hand, or put it to sleep")),
    ("[  ]  \\  ;", _("Give the mouse the left hand, the right, both or the eyes")),
    (_("Mouse, wheel"), _("Point the hand, and push it out or draw it back")),
    (_("Left button"), _("Trigger")),
    (_("Right button"), _("Grip: the mouse then leans the fist, and the wheel twists it")),
    ("N", _("Keep the grip closed, or open it")),
    (_("M + mouse, wheel"), _("Turn and roll the hand")),
    (_("J + mouse"), _("Thumbstick")),
    ("8  9  0", _("Lower button, upper button, thumbstick click")),
    ("/", _("Rest the hand")),
    ("F5  F6", _("Lose or regain the focus, and the tracking")),
    ("F7  F8", _("Recentre, and lose the runtime")),
)
