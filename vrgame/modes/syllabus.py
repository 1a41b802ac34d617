"""What the coach teaches on an expedition, and when."""

import math

from vrgame.content.level_sections import Task
from vrgame.content.sites import site_of
from vrgame.content.system import System
from vrgame.frame.commands import Command, Device, Fly, Operate, Plot, Teleport, Walk
from vrgame.frame.discovery import Quest
from vrgame.frame.journey import Journey
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, Snapshot, row_of
from vrgame.maths.vector import ZERO
from vrgame.modes.coach import Lesson

LOW = 400.0
"""Metres above the ground at which the gear is wanted."""
WALKABLE = 250.0
"""Metres from a landed ship, within which a site is walked to."""
_DEVICES = {
    Device.AUTOPILOT: Lesson.AUTOPILOT,
    Device.SCANNER: Lesson.SCAN,
    Device.GEAR: Lesson.GEAR,
    Device.RAMP: Lesson.RAMP,
    Device.WARP: Lesson.WARP,
    Device.FASTER: Lesson.TIME,
}
_BASICS = Lesson.GEAR, Lesson.SINK, Lesson.WALK, Lesson.TURN, Lesson.STAND
"""Only these are put before the way to an objective."""


class Exploring:
    lessons = (
        *(Lesson.GEAR, Lesson.SINK, Lesson.WALK, Lesson.TURN, Lesson.RAMP, Lesson.LEAVE),
        *(Lesson.SCAN, Lesson.MAP, Lesson.AUTOPILOT, Lesson.STAND, Lesson.WARP, Lesson.LIFT),
        Lesson.TIME,
    )

    def __init__(self, system: System) -> None:
        self._system = system

    def needed(self, latest: Snapshot) -> list[Lesson]:
        due = _due(latest, latest.journey) if latest.journey else []
        return [each for each in due if each in _BASICS] if self.next_step(latest) else due

    def next_step(self, latest: Snapshot) -> Lesson | None:
        if not ((journey := latest.journey) and (quest := journey.discovery.quest)):
            return None
        way, walker, goal = journey.navigation, journey.walker, quest.destination
        if way.engaged or _is_travelling(journey) or journey.discovery.scan is not None:
            return None
        if self._is_walked_to(quest, latest, journey):
            return _way_out(journey)
        if goal and quest.task is Task.SCAN and journey.discovery.subject == goal.body:
            return Lesson.SCAN
        if walker and walker.room == NOBODY:
            return Lesson.RETURN
        if not goal:
            return Lesson.SIT if walker else None
        return Lesson.AUTOPILOT if way.destination == goal and not walker else Lesson.COURSE

    def shown_by(self, command: Command) -> list[Lesson]:
        match command:
            case Operate(device=Device.SEAT):
                return [Lesson.STAND, Lesson.LEAVE]
            case Operate(device=device) if device in _DEVICES:
                return [_DEVICES[device]]
            case Plot():
                return [Lesson.MAP, *[Lesson.AUTOPILOT] * command.engage]
            case Fly() if command.move[1]:
                return [Lesson.LIFT if command.move[1] > 0 else Lesson.SINK]
            case Walk() if command.move != ZERO:
                return [Lesson.WALK]
            case Teleport():
                return [Lesson.WALK]
        return []

    def _is_walked_to(self, quest: Quest, latest: Snapshot, journey: Journey) -> bool:
        landed = journey.landing.resting and journey.landing.carrier == NOBODY
        here = quest.destination and quest.destination.body == latest.sky.near
        if not (landed and here and quest.task in (Task.WALK, Task.VISIT)):
            return False
        if quest.site is None:
            return True
        site = latest.sky.level_from_body @ site_of(self._system, quest.site).body_from_site
        ship = latest.ships[row_of(latest.ships, latest.player.ship)]
        return math.dist(site.position, ship["position"]) < WALKABLE


def _is_travelling(journey: Journey) -> bool:
    return journey.navigation.regime in (Regime.WARP, Regime.ENTRY)


def _way_out(journey: Journey) -> Lesson:
    if not journey.walker:
        return Lesson.LEAVE
    if journey.walker.room == NOBODY:
        return Lesson.SEEK
    return Lesson.DISEMBARK if journey.hatches.ramp else Lesson.RAMP


def _due(latest: Snapshot, journey: Journey) -> list[Lesson]:
    way, landing = journey.navigation, journey.landing
    if journey.walker:
        shut_in = landing.resting and _way_out(journey) is Lesson.RAMP
        return [Lesson.WALK, Lesson.TURN, *[Lesson.RAMP] * shut_in]
    travelling = _is_travelling(journey)
    hovering = way.regime is Regime.SURFACE and not (way.engaged or landing.resting)
    idle = not (way.engaged or travelling)
    adrift = idle and way.regime is Regime.ORBIT and not landing.resting
    due = {
        Lesson.GEAR: hovering and way.altitude < LOW and not landing.gear,
        Lesson.SINK: hovering,
        Lesson.LEAVE: landing.resting,
        Lesson.SCAN: not travelling and latest.sky.near not in journey.discovery.bodies,
        Lesson.MAP: idle and way.destination is None and journey.discovery.scan is None,
        Lesson.AUTOPILOT: idle and way.destination is not None and not landing.resting,
        Lesson.STAND: way.engaged and way.regime is Regime.WARP,
        Lesson.WARP: adrift and journey.discovery.scan is None,
        Lesson.LIFT: idle and landing.resting,
        Lesson.TIME: (adrift or landing.resting) and journey.discovery.scan is None,
    }
    return [lesson for lesson, is_due in due.items() if is_due]
