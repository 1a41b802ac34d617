"""One kind of pointer for head gaze, controller rays and the mouse."""

from enum import Enum, auto

from msgspec import Struct

from vrgame.frame.input import Button, FrameInput, Handedness
from vrgame.maths.pose import Pose
from vrgame.maths.vector import clamp

DWELL_DELAY = 0.2
DWELL_FILL = 0.7
MOUSE_REST = 3.0
"""Seconds for which a mouse that has stopped moving still outranks the head."""

_TRIGGERS = {Handedness.LEFT: Button.LEFT_TRIGGER, Handedness.RIGHT: Button.RIGHT_TRIGGER}


class Source(Enum):
    GAZE = auto()
    HAND = auto()
    MOUSE = auto()


class Pointer(Struct, frozen=True):
    source: Source
    ray: Pose
    clicked: bool
    hand: Handedness | None = None


class Pointers:
    """Lists what the player may be pointing with, likeliest first."""

    def __init__(self) -> None:
        self._mouse: Pose | None = None
        self._mouse_moved = -MOUSE_REST

    def read(self, frame: FrameInput, seconds: float) -> list[Pointer]:
        """`seconds` is any clock that never runs backwards."""
        pointers = [
            Pointer(Source.HAND, h.seat_from_aim, _TRIGGERS[h.which] in frame.pressed, h.which)
            for h in sorted(frame.hands, key=lambda hand: hand.which is Handedness.LEFT)
        ]
        if frame.mouse_ray and self._mouse_in_use(frame, frame.mouse_ray, seconds):
            pointers.append(
                Pointer(Source.MOUSE, frame.mouse_ray, Button.MOUSE_LEFT in frame.pressed)
            )
        if frame.tracked and not pointers:
            pointers.append(Pointer(Source.GAZE, frame.head, False))
        return sorted(pointers, key=lambda pointer: not pointer.clicked)

    def _mouse_in_use(self, frame: FrameInput, ray: Pose, seconds: float) -> bool:
        # The ray turns with the head, so only its place in the view says that the mouse moved.
        in_view, before = frame.head.inverse() @ ray, self._mouse
        self._mouse = in_view
        turn = zip(in_view.orientation, (before or in_view).orientation, strict=True)
        if any(abs(a - b) > 1e-4 for a, b in turn) or Button.MOUSE_LEFT in frame.pressed:
            self._mouse_moved = seconds
        return not frame.tracked or seconds - self._mouse_moved < MOUSE_REST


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
