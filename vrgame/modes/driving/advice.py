"""What a driver is told: the controls at first, and afterwards only what has gone wrong."""

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.workshop.stock import Job
from vrgame.content.workshop.vehicle import Vehicle
from vrgame.frame.device import Kind
from vrgame.frame.snapshot import TICK
from vrgame.modes.coach import Lesson
from vrgame.modes.driving.driver import context_of
from vrgame.modes.prompts import Prompts, Rows

TELLING = 5.0
"""Seconds for which each of a pilot's hints stands."""
LEARNT = 12.0
"""Seconds of driving after which the controls are no longer listed."""
MOVING = 0.5
"""M/s."""
UPSET, STUCK = 1.0, 4.0
"""Seconds on its side or under water, and of throttle to no avail, before a way out is offered."""
_BY_GAZE = _("Choose a speed, then look where to go")


class Advice:
    def __init__(self, prompts: Prompts) -> None:
        self._prompts, self._driven, self._trouble = prompts, 0.0, 0.0
        self._is_still = False

    def begin(self, vehicle: Vehicle, aloft: bool) -> None:
        """On sitting down, lifting off and landing, a pilot is told a few things in turn."""
        prompts, hints = self._prompts, []
        if aloft:
            hints = [prompts.hint(Lesson.STEER), prompts.hint(Lesson.SINK)]
        elif not vehicle.is_driven:
            if flight := vehicle.flight:
                hints = [tr(flight.verdict) if flight.faults else prompts.hint(Lesson.LIFT)]
            out = prompts.control("stand_up")
            hints.append(out and tr("{control} to get out").format(control=out))
        self._hints, self._told = list(filter(None, hints)), 0.0
        self._pilots, self._trouble = aloft or not vehicle.is_driven, 0.0

    def notice(self, speed: float, throttle: float, is_upset: bool) -> None:
        """For each tick."""
        self._told, self._is_still = self._told + TICK, speed < MOVING
        self._driven += TICK * (speed > MOVING and not self._pilots)
        rate = 1 / UPSET if is_upset else (abs(throttle) > 0.5 and speed < MOVING) / STUCK
        self._trouble = self._trouble + rate * TICK if rate else 0.0

    def legend(self, vehicle: Vehicle, tracked: bool, has_console: bool) -> Rows:
        """What a console has is left to it."""
        if self._driven > LEARNT or self._prompts.presence.steers_by_gaze:
            return ()
        flies = vehicle.flight is not None and not vehicle.flight.faults
        rows = [
            (tr("Drive", "rover"), self._control("drive", vehicle, 1)),
            (tr("Brake"), self._control("drive", vehicle, -1)),
            (tr("Steer"), self._control("steer", vehicle)),
        ]
        topics = {
            tr("Park"): "parking" * vehicle.rolls,
            tr("Hold to jump"): "hop" * (Job.ROAD_WHEEL in vehicle.jobs),
            tr("Lift off"): "rise" * flies,
            tr("Camera"): "camera" * (not tracked),
            tr("Get out"): "stand_up" if vehicle.flight else "jump",
        }
        rows += [
            (topic, self._control(action, vehicle))
            for topic, action in topics.items()
            if action and not has_console
        ]
        if vehicle.steering_wheel is not None and self._prompts.presence.hands:
            rows.insert(3, (tr("Hold the wheel"), tr("Grip", "control")))
        return tuple([row for row in rows if row[1]])

    def hint(self, vehicle: Vehicle, charge: float | None, stowed: bool, in_bay: bool) -> str:
        presence = self._prompts.presence
        if stowed:
            if control := self._control("recover", vehicle) * vehicle.is_driven:
                return tr("Clamped in the hold: {control} lowers the ramp").format(control=control)
            return tr("Clamped in the hold until the ramp is lowered")
        if self._pilots:
            return "".join(self._hints[int(self._told / TELLING) :][:1])
        if in_bay and self._is_still and (control := self._control("recover", vehicle)):
            return tr("{control} raises the ramp").format(control=control)
        if self._trouble >= 1 and vehicle.rolls:
            if control := self._control("recover", vehicle):
                return tr("{control} rights your rover").format(control=control)
            return tr("You can right your rover from the menu")
        if Job.ROAD_WHEEL in vehicle.jobs and not charge:
            return tr("It needs a battery") if charge is None else tr("The battery is flat")
        if self._driven > LEARNT:
            return ""
        if presence.steers_by_gaze:
            return tr(_BY_GAZE)
        if presence.in_use.kind is Kind.WHEEL and not self._has_pedals():
            return tr("Bind your pedals to Drive, in Options, Controls, Bindings")
        return ""

    def _control(self, action: str, vehicle: Vehicle, way: int = 0) -> str:
        return self._prompts.control(action, way or action == "rise", context_of(vehicle))

    def _has_pedals(self) -> bool:
        layouts = map(self._prompts.layouts.of, self._prompts.presence.joysticks)
        return any(each[name].has_axis for each in layouts for name in ("drive", "thrust"))
