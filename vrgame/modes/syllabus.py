"""What the coach teaches on an expedition, and when."""

from vrgame.frame.commands import Command, Device, Operate, Plot, Teleport, Walk
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import Snapshot
from vrgame.maths.vector import ZERO
from vrgame.modes.coach import Lesson

LOW = 400.0
"""Metres above the ground at which the gear is wanted."""
_DEVICES = {
    Device.AUTOPILOT: Lesson.AUTOPILOT,
    Device.SCANNER: Lesson.SCAN,
    Device.GEAR: Lesson.GEAR,
    Device.RAMP: Lesson.RAMP,
    Device.WARP: Lesson.WARP,
}


class Exploring:
    lessons = (
        *(Lesson.GEAR, Lesson.WALK, Lesson.TURN, Lesson.RAMP, Lesson.LEAVE, Lesson.SCAN),
        *(Lesson.MAP, Lesson.AUTOPILOT, Lesson.STAND, Lesson.WARP),
    )

    def needed(self, latest: Snapshot) -> list[Lesson]:
        if not (journey := latest.journey):
            return []
        way, landing = journey.navigation, journey.landing
        if journey.walker:
            shut_in = landing.resting and not journey.hatches.ramp and journey.walker.room >= 0
            return [Lesson.WALK, Lesson.TURN, *[Lesson.RAMP] * shut_in]
        travelling = way.regime in (Regime.WARP, Regime.ENTRY)
        coming_down = way.regime is Regime.SURFACE and way.altitude < LOW and not way.engaged
        idle = not (way.engaged or travelling)
        due = {
            Lesson.GEAR: coming_down and not landing.gear,
            Lesson.LEAVE: landing.resting,
            Lesson.SCAN: not travelling and latest.sky.near not in journey.discovery.bodies,
            Lesson.MAP: idle and way.destination is None,
            Lesson.AUTOPILOT: idle and way.destination is not None and not landing.resting,
            Lesson.STAND: way.engaged and way.regime is Regime.WARP,
            Lesson.WARP: idle and way.regime is Regime.ORBIT and not landing.resting,
        }
        return [lesson for lesson, is_due in due.items() if is_due]

    def shown_by(self, command: Command) -> list[Lesson]:
        match command:
            case Operate(device=Device.SEAT):
                return [Lesson.STAND, Lesson.LEAVE]
            case Operate(device=device) if device in _DEVICES:
                return [_DEVICES[device]]
            case Plot():
                return [Lesson.MAP, *[Lesson.AUTOPILOT] * command.engage]
            case Walk() if command.move != ZERO:
                return [Lesson.WALK]
            case Teleport():
                return [Lesson.WALK]
        return []
