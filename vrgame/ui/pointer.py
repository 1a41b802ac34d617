"""One kind of pointer for gaze, controller rays, fingertips and the mouse."""

from enum import Enum, auto

from msgspec import Struct

from vrgame.frame.input import Button, FrameInput, Grasp, Hand, Handedness
from vrgame.maths.pose import Pose
from vrgame.maths.vector import clamp
from vrgame.ui.panel import Panel, Spot

DWELL_DELAY = 0.2
DWELL_FILL = 0.7
MOUSE_REST = 3.0
"""Seconds for which a mouse that has stopped moving still outranks the head."""
HOVER = 0.07
"""Metres from a panel, on either side, within which a hand points with its fingertip."""
LIFT = 0.01
"""How far a fingertip must draw back before it can press again."""
SPAN = 40.0
"""Degrees from a panel's middle, beyond which there is nothing to point at."""

TRIGGERS = {Handedness.LEFT: Button.LEFT_TRIGGER, Handedness.RIGHT: Button.RIGHT_TRIGGER}


class Source(Enum):
    GAZE = auto()
    HAND = auto()
    FINGER = auto()
    MOUSE = auto()


class Pointer(Struct, frozen=True):
    source: Source
    ray: Pose
    spot: Spot | None
    """Where it is on the panel."""
    clicked: bool = False
    held: bool = False
    hand: Handedness | None = None


class Pointers:
    """Lists what the player may be pointing at a panel with, likeliest first."""

    def __init__(self) -> None:
        self._mouse: Pose | None = None
        self._mouse_moved = -MOUSE_REST
        self._lifted: set[Handedness] = set()
        self._pressing: set[Handedness] = set()

    def read(self, frame: FrameInput, panel: Panel, seconds: float) -> list[Pointer]:
        """`seconds` is any clock that never runs backwards."""

        def along(source: Source, ray: Pose, key: Button, hand: Handedness | None) -> Pointer:
            spot = _near(panel.hit(ray))
            return Pointer(source, ray, spot, key in frame.pressed, key in frame.held, hand)

        pointers = [
            self._finger(hand, panel)
            or along(Source.HAND, hand.seat_from_aim, TRIGGERS[hand.which], hand.which)
            for hand in sorted(frame.hands, key=lambda hand: hand.which is Handedness.LEFT)
        ]
        if frame.mouse_ray and self._mouse_in_use(frame, frame.mouse_ray, seconds):
            pointers.append(along(Source.MOUSE, frame.mouse_ray, Button.MOUSE_LEFT, None))
        # Bare hands are there whenever the cameras see them, so they never silence the gaze.
        if frame.tracked and len(pointers) == sum(h.grasp is Grasp.BARE for h in frame.hands):
            pointers.append(Pointer(Source.GAZE, frame.gaze, _near(panel.hit(frame.gaze))))
        return sorted(pointers, key=lambda pointer: not (pointer.clicked or pointer.held))

    def _finger(self, hand: Hand, panel: Panel) -> Pointer | None:
        """It presses by passing through the panel from the front."""
        which = hand.which
        spot, height = panel.under(hand.fingertip) if hand.fingertip else (None, HOVER)
        if abs(height) >= HOVER or not _near(spot):
            self._lifted.discard(which)
            self._pressing.discard(which)
            return None
        clicked = height <= 0 and which in self._lifted
        if clicked:
            self._lifted.remove(which)
            self._pressing.add(which)
        elif height > LIFT:
            self._lifted.add(which)
            self._pressing.discard(which)
        held = which in self._pressing
        return Pointer(Source.FINGER, hand.seat_from_aim, spot, clicked, held, which)

    def _mouse_in_use(self, frame: FrameInput, ray: Pose, seconds: float) -> bool:
        # The ray turns with the head, so only its place in the view says that the mouse moved.
        in_view, before = frame.head.inverse() @ ray, self._mouse
        self._mouse = in_view
        turn = zip(in_view.orientation, (before or in_view).orientation, strict=True)
        if any(abs(a - b) > 1e-4 for a, b in turn) or Button.MOUSE_LEFT in frame.pressed:
            self._mouse_moved = seconds
        return not frame.tracked or seconds - self._mouse_moved < MOUSE_REST


def _near(spot: Spot | None) -> Spot | None:
    return spot if spot and max(map(abs, spot)) < SPAN else None


class Dwell:
    """Turns a gaze that rests on one thing into a click."""

    def __init__(self) -> None:
        self._on: object = self
        self._since: float | None = None

    def progress(self, on: object | None, seconds: float) -> float:
        """From 0 to 1. What is under the gaze when it is first asked must be left first."""
        if on != self._on:
            self._since = None if self._on is self or on is None else seconds
            self._on = on
        if self._since is None:
            return 0.0
        return clamp((seconds - self._since - DWELL_DELAY) / DWELL_FILL, 0.0, 1.0)

    def again(self, seconds: float) -> None:
        """Start to fill once more, with no need to look away."""
        self._since = seconds - DWELL_DELAY
