"""Turns a globe by a hand, a ray, the mouse or the gaze, and lets it spin on."""

import math

from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.maths.globe import latitude_and_longitude
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import (
    Quat,
    about,
    from_degrees,
    from_spin,
    multiply,
    normalise,
    rotate,
)
from vrgame.maths.vector import (
    RIGHT,
    UP,
    ZERO,
    Vec,
    along,
    cross,
    dot,
    length,
    lerp,
    scale,
    sub,
    unit,
)
from vrgame.ui.pointer import TRIGGERS

IDLE = 0.15
"""Radians a second, about its own pole, to which it settles."""
SETTLING = 3.0
FASTEST = 8.0
GRASP = 0.12
"""Metres from its surface, within which a hand can take hold of it."""
RADIANS_A_COUNT = 0.006
GAZE_DELAY = 0.5
GAZE_RATE = 1.0
"""Radians a second at which a look at its edge rolls that side to the front."""
GAZE_REST = 0.45
"""Radii from its middle, within which a look leaves it alone."""
UPRIGHT = from_degrees((18, 0, -12))

_GRIPS = {Handedness.LEFT: Button.LEFT_GRIP, Handedness.RIGHT: Button.RIGHT_GRIP}


class Turning:
    def __init__(self, centre: Vec) -> None:
        self.orientation: Quat = UPRIGHT
        self.looked_at = False
        self.holding: frozenset[Button] = frozenset()
        """The buttons by which it is held."""
        self._centre, self._spin, self._looked = centre, ZERO, 0.0
        self._hand: Handedness | None = None
        self._hold: Vec | None = None
        self._by_ray = False

    def read(self, frame: FrameInput, radius: float, elapsed: float, gazes: bool) -> None:
        """It is turned by `coast`, so that it spins when nobody is there."""
        look, self.looked_at = self._under(frame.gaze, radius)
        self._looked = self._looked + elapsed if self.looked_at else 0.0
        self.holding &= frame.held
        if not self.holding and self.looked_at and Button.MOUSE_LEFT in frame.pressed:
            self.holding, self._hand = frozenset({Button.MOUSE_LEFT}), None
        if elapsed <= 0:
            return
        if Button.MOUSE_LEFT in self.holding:
            right, down = frame.mouse_motion
            self._drive(scale((down, right, 0.0), RADIANS_A_COUNT), elapsed)
        elif (hold := self._held(frame, radius)) is not None:
            self._drive(cross(self._hold or hold, hold), elapsed)
            self._hold = hold
        else:
            self._hold = None
            roll = cross(look, unit(sub(frame.gaze.position, self._centre)))
            if gazes and self._looked > GAZE_DELAY and length(roll) > GAZE_REST:
                self._spin = lerp(self._spin, scale(roll, GAZE_RATE), min(3 * elapsed, 1.0))

    def let_go(self) -> None:
        self.holding, self._hold, self.looked_at = frozenset(), None, False

    def present(self, up: Vec) -> None:
        """Bring a place on it to the front."""
        latitude, longitude = latitude_and_longitude(up)
        self.orientation = multiply(about(RIGHT, latitude - 0.3), about(UP, -longitude - 0.4))
        self._spin = ZERO

    def coast(self, elapsed: float) -> None:
        if not (self.holding or self._hold):
            idle = scale(rotate(self.orientation, UP), IDLE)
            self._spin = lerp(self._spin, idle, 1 - math.exp(-elapsed / SETTLING))
            self._turn(scale(self._spin, elapsed))

    def _drive(self, angles: Vec, elapsed: float) -> None:
        """It follows at once, and keeps the pace of the last few frames when it is let go."""
        self._turn(angles)
        pace = scale(angles, min(1 / elapsed, FASTEST / max(length(angles), 1e-9)))
        self._spin = lerp(self._spin, pace, min(15 * elapsed, 1.0))

    def _turn(self, angles: Vec) -> None:
        self.orientation = normalise(multiply(from_spin(angles, 1.0), self.orientation))

    def _held(self, frame: FrameInput, radius: float) -> Vec | None:
        """The way from its middle to where a hand has hold of it, or is brushing it."""
        for hand in frame.hands:
            buttons = frame.pressed & {_GRIPS[hand.which], TRIGGERS[hand.which]}
            near = length(sub(_palm(hand), self._centre)) < radius + GRASP
            if buttons and (near or self._under(hand.seat_from_aim, radius)[1]):
                self.holding, self._hand, self._by_ray = buttons, hand.which, not near
                self._hold = None
        for hand in frame.hands:
            if self.holding and hand.which is self._hand:
                by_ray = self._under(hand.seat_from_aim, radius)[0]
                return by_ray if self._by_ray else unit(sub(_palm(hand), self._centre))
        for hand in frame.hands:
            if hand.fingertip and length(sub(hand.fingertip, self._centre)) < radius:
                return unit(sub(hand.fingertip, self._centre))
        return None

    def _under(self, ray: Pose, radius: float) -> tuple[Vec, bool]:
        """The way from its middle to where a ray meets or passes it, and whether it meets it."""
        start, way = sub(ray.position, self._centre), ray.forward
        closest = along(start, way, -dot(start, way))
        inside = radius * radius - dot(closest, closest)
        hit = along(closest, way, -math.sqrt(max(inside, 0.0)))
        return unit(hit), inside > 0 and dot(start, way) < 0


def _palm(hand: Hand) -> Vec:
    return (hand.seat_from_grip or hand.seat_from_aim).position
