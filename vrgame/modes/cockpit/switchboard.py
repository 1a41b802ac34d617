"""Fingers, or a mouse, on the switchboard and in the dashboard's holograms."""

import math

from vrgame.content.cockpit import DIAL_STEP, EXTENTS, FACES, SEAT_FROM_KNOB, Knob
from vrgame.frame.commands import Aid, Bus, Pick, Store
from vrgame.frame.input import Handedness
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat
from vrgame.maths.vector import Vec, along, angle_between, dot, smoothstep, sub
from vrgame.modes.bindings import Press, Switch
from vrgame.modes.cockpit.answers import Answers, Feel
from vrgame.modes.cockpit.stick import Wrist
from vrgame.ui.emitters import CENTRE_EMITTER, LEFT_EMITTER, RIGHT_EMITTER, above

HEED = math.radians(38)
"""The board answers only to a pilot who faces within this of it: hands often rest just there."""
NEAR, CLOSE = 0.13, 0.07
"""Metres within which a knob lights up, and within which the glove has come to point."""
WITHDRAWN = 0.045
"""The height over the board to which a finger must rise before it can press."""
HUB = 0.026
"""The dial's own radius. Beyond it are its legends."""
WRIST_STEP = math.radians(25)
"""For each of the dial's detents."""
INSIDE, OUTSIDE = 0.11, 0.14
"""Metres from the middle of a hologram."""

_FLIP, _PUSH = Feel(Sound.SWITCH, 0.6, 0.025), Feel(Sound.BUTTON, 0.5, 0.035)
_TURN, _TOUCH = Feel(Sound.DETENT, 0.45, 0.015), Feel(Sound.MENU_CLICK, 0.25, 0.08)
_PRESSES: dict[Knob, tuple[Feel, Press]] = {
    Knob.HEADLIGHTS: (_FLIP, Switch.HEADLIGHTS),
    Knob.STABILISERS: (_FLIP, Switch.STABILISERS),
    Knob.DRIFT: (_FLIP, Aid.DRIFT),
    Knob.MATCH_SPEED: (_FLIP, Aid.MATCH_SPEED),
    Knob.TARGET: (_PUSH, Pick.NEAREST_ENEMY),
    Knob.MISSILE: (_PUSH, Store.WARHEAD),
    Knob.DECOY: (_PUSH, Store.DECOY),
}
HOLOGRAMS = {
    above(LEFT_EMITTER): Pick.NEXT_SUBSYSTEM,
    above(CENTRE_EMITTER): Pick.OBJECTIVE,
    above(RIGHT_EMITTER): Pick.ATTACKER,
}
_PLACES = tuple(pose.position for pose in SEAT_FROM_KNOB)
_KNOB_FROM_SEAT = tuple(pose.inverse() for pose in SEAT_FROM_KNOB)
_KNOBS, DIAL = tuple(Knob), _PLACES[Knob.POWER]


def is_heeded(look: Pose) -> bool:
    ahead = look.forward
    return ahead[1] < 0 and any(
        angle_between(ahead, sub(face.position, look.position)) < HEED for face in FACES
    )


def nearest_knob(point: Vec) -> tuple[Knob, float]:
    """And how far it is. Of two that are near, the one that the point is over."""
    (least, first), (_, second) = sorted([(math.dist(point, _PLACES[k]), k) for k in _KNOBS])[:2]
    return second if least < NEAR and _is_over(second, point) else first, least


def under_look(look: Pose) -> tuple[Knob, Vec] | None:
    """The knob that a ray meets, and where."""
    ahead = look.forward
    for knob, pose in zip(_KNOBS, SEAT_FROM_KNOB, strict=True):
        inward = pose.forward
        if (rate := dot(ahead, inward)) > 0:
            met = along(look.position, ahead, dot(sub(pose.position, look.position), inward) / rate)
            if _is_over(knob, met):
                return knob, met
    return None


def work(knob: Knob, point: Vec, hand: Handedness | None, bus: Bus, answers: Answers) -> None:
    """Touch a knob at `point`. The dial goes to the legend that is touched, or else on by one."""
    if knob is not Knob.POWER:
        feel, press = _PRESSES[knob]
        answers.give(hand, feel, _PLACES[knob], press)
        return
    x, y, _ = _KNOB_FROM_SEAT[knob].apply(point)
    touched = _bus_at(math.atan2(x, y) / DIAL_STEP + (len(Bus) - 1) / 2)
    answers.give(
        hand, _TURN, DIAL, touched if math.hypot(x, y) > HUB else Bus((bus + 1) % len(Bus))
    )


class Finger:
    def __init__(self, which: Handedness) -> None:
        self._which = which
        self.lift()

    def lift(self) -> None:
        """It must come at a knob or a hologram afresh, from outside."""
        self.near: Knob | None = None
        self.pushing, self.pointing = False, 0.0
        self._poised = self._outside = False

    def move(self, tip: Vec, heeded: bool, bus: Bus, answers: Answers) -> None:
        self._touch_holograms(tip, answers)
        if not heeded:
            self.near, self.pushing, self.pointing, self._poised = None, False, 0.0, False
            return
        knob, distance = nearest_knob(tip)
        self.near = knob if distance < NEAR else None
        self.pointing = smoothstep(NEAR, CLOSE, distance)
        height = _KNOB_FROM_SEAT[knob].apply(tip)[2]
        on_it = height < EXTENTS[knob][2] and _is_over(knob, tip)
        if on_it and self._poised:
            work(knob, tip, self._which, bus, answers)
        self.pushing = on_it and (self._poised or self.pushing)
        self._poised = height > WITHDRAWN or (self._poised and height > 0 and not on_it)

    def _touch_holograms(self, tip: Vec, answers: Answers) -> None:
        distance, middle = min([(math.dist(tip, middle), middle) for middle in HOLOGRAMS])
        if self._outside and distance < INSIDE:
            answers.give(self._which, _TOUCH, middle, HOLOGRAMS[middle])
        self._outside = distance > (INSIDE if self._outside else OUTSIDE)


class DialGrip:
    """A hand that has the dial, and turns it by its wrist."""

    def __init__(self, which: Handedness, seat_from_grip: Quat, bus: Bus) -> None:
        self._which, self._wrist = which, Wrist(seat_from_grip)
        self._first = self._bus = bus

    def follow(self, seat_from_grip: Quat, answers: Answers) -> None:
        clockwise = dot(self._wrist.turned(seat_from_grip), SEAT_FROM_KNOB[Knob.POWER].forward)
        steps = self._first + clockwise / WRIST_STEP
        # Well past halfway, so that it does not rattle between two detents.
        if abs(steps - self._bus) > 0.7 and _bus_at(steps) is not self._bus:
            self._bus = _bus_at(steps)
            answers.give(self._which, _TURN, DIAL, self._bus)


def _is_over(knob: Knob, point: Vec) -> bool:
    x, y, _ = _KNOB_FROM_SEAT[knob].apply(point)
    return abs(x) < EXTENTS[knob][0] and abs(y) < EXTENTS[knob][1]


def _bus_at(steps: float) -> Bus:
    return Bus(min(max(round(steps), 0), len(Bus) - 1))
