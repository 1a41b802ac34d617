"""A board of switches for a headset with few buttons or none, and driving by gaze from it."""

import math
from enum import Enum
from functools import partial

from msgspec import structs

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.workshop.stock import Job
from vrgame.content.workshop.vehicle import Vehicle
from vrgame.frame.commands import Steer
from vrgame.frame.input import Button, FrameInput
from vrgame.maths.quaternion import pitch_and_yaw
from vrgame.maths.vector import clamp
from vrgame.modes.driving import easing
from vrgame.modes.driving.driver import Wish
from vrgame.ui.board import Board
from vrgame.ui.instruments.ride import console_sheet
from vrgame.ui.page import Choice, Page
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Quads

DEAD_ZONE, FULL_LOCK = math.radians(3), math.radians(28)
"""Of the head's turn."""
GLANCE = math.radians(60), math.radians(-16)
"""A head that is turned farther aside, or down, is looking at something, and steers no more."""
GAIN = 0.6
"""Throttle for each m/s that is lacking."""
CORNERING = 0.55
"""The share of its speed that it gives up at full lock."""
CHARGING = 1.2
"""Seconds for which the board holds a jump."""


class Pace(Enum):
    BACK = _("Reverse", "pace"), -2.5
    STOP = _("Stop"), 0.0
    SLOW = _("Slow"), 4.0
    CRUISE = _("Cruise"), 10.0
    FAST = _("Fast"), 20.0


class Console:
    def __init__(self, vehicle: Vehicle, palette: Palette, by_gaze: bool) -> None:
        self.vehicle, self.palette, self.by_gaze = vehicle, palette, by_gaze
        self._pace: Pace | None = None
        self._found, self._struck = Steer(0, 0), list[str]()
        self._clock = self._steering = self._charging = 0.0
        self._taken: frozenset[Button] = frozenset()
        self.board = Board(console_sheet(), self._page, palette)
        self.board.show()

    def stop(self) -> None:
        self._pace = self._pace and Pace.STOP

    def yield_pace(self) -> None:
        """To any other control."""
        self._pace = None

    def read(
        self, frame: FrameInput, found: Steer, speed: float, dwells: bool, seconds: float
    ) -> tuple[Wish, FrameInput]:
        """`speed` is ahead. Gives what is left of the frame, too."""
        board, self._found, self._struck = self.board, found, []
        self._clock, self._charging = self._clock + seconds, self._charging - seconds
        board.keep_true(self._clock)
        self._taken &= frame.held
        if is_read := board.is_under(frame.gaze):
            self._taken |= board.operate(frame, self._clock, dwells)
        else:
            board.ignore(self._clock)
        wish = Wish(
            *self._drive(frame, is_read, speed, seconds),
            held=frozenset(["hop"] * (self._charging > 0)),
            struck=tuple(self._struck),
            pulses=board.menu.pulses if is_read else (),
            sound=board.menu.take_sound(),
        )
        taken = self._taken
        return wish, structs.replace(frame, held=frame.held - taken, pressed=frame.pressed - taken)

    def draw(self) -> Quads:
        return self.board.menu.draw()

    def _drive(
        self, frame: FrameInput, is_read: bool, speed: float, seconds: float
    ) -> tuple[float | None, float | None, float]:
        """Steering, throttle and brake."""
        if self._pace is None:
            return None, None, 0.0
        pitch, left = pitch_and_yaw(frame.head.forward)
        share = clamp((abs(left) - DEAD_ZONE) / (FULL_LOCK - DEAD_ZONE), 0.0, 1.0)
        is_steered = not is_read and abs(left) < GLANCE[0] and pitch > GLANCE[1]
        wanted = math.copysign(share, -left) * (is_steered and self._pace is not Pace.STOP)
        self._steering = easing.eased(self._steering, wanted, easing.KEYED_STEERING, seconds)
        goal = self._pace.value[1] * (1 - CORNERING * abs(self._steering))
        way = math.copysign(1.0, goal)
        if not goal or speed * way < -0.3:
            return self._steering, None, 0.7
        lacking = (goal - speed) * way * GAIN
        return self._steering, way * clamp(lacking, 0.0, 1.0), clamp(-lacking - 0.5, 0.0, 0.5)

    def _page(self) -> Page:
        found, jobs, rolls = self._found, self.vehicle.jobs, self.vehicle.rolls

        def key(label: str, action: str, lit: bool = False) -> Choice:
            return Choice(label, partial(self._strike, action), lit=lit)

        paces = tuple(
            Choice(tr(pace.value[0]), partial(setattr, self, "_pace", pace), lit=pace is self._pace)
            for pace in Pace
        )
        switches = (
            *[key(tr("Park"), "parking", found.parking)] * rolls,
            *[key(tr("Jump"), "hop")] * (Job.ROAD_WHEEL in jobs),
            *[key(tr("Lock", "differential"), "lock", found.lock)] * rolls,
            *[key(tr("Lights"), "headlights", found.lights)] * (Job.LIGHT in jobs),
        )
        ways_out = (
            *[key(tr("Right it"), "recover")] * rolls,
            key(tr("Get out"), "stand_up"),
            key(tr("Menu"), "pause"),
        )
        rows = paces * (self.by_gaze and self.vehicle.is_driven), switches, ways_out
        return Page("", keys=tuple(filter(None, rows)))

    def _strike(self, action: str) -> None:
        if action == "hop":
            self._charging = CHARGING
        elif action in ("parking", "recover"):
            self.stop()
        self._struck.append(action)
