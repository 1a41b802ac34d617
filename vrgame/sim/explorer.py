"""Plays the player's part in an expedition's objectives, by the `Command`s that a person sends."""

import math
from dataclasses import dataclass

from vrgame.content.decks import deck_of
from vrgame.content.level_sections import Task
from vrgame.content.sites import site_of
from vrgame.frame.afoot import Walker
from vrgame.frame.commands import Command, Destination, Device, Errand, Operate, Pace, Plot, Walk
from vrgame.frame.discovery import Quest
from vrgame.frame.journey import Journey
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, TICK_RATE
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, rotate
from vrgame.maths.vector import UP, ZERO, Vec, add, length, sub, unit
from vrgame.sim.expedition import Expedition
from vrgame.sim.orders import PLAYER_SENDER
from vrgame.sim.poses import pose_of
from vrgame.sim.state import PLAYER_ROW
from vrgame.sim.voyage.console import is_outside
from vrgame.sim.voyage.home import SIGHT
from vrgame.sim.world import World

PAUSE = 2 * TICK_RATE
"""Ticks between presses, which leaves a watcher time to see what each did."""
REACHED = 0.4
STROLL = 200.0
"""The farthest site that it walks to, unless the ship could land no nearer."""
CLEAR = 10.0
"""Metres that it walks beyond the ramp's hinge, and keeps from the ship's side."""
STUCK, HEADWAY = TICK_RATE, 0.5
"""Outside, it steps aside after so many ticks in which it has not come so many metres nearer."""
DETOURS = 3
"""After so many, it gives up a point on the way out, or has itself fetched on the way back."""


@dataclass
class Leg:
    """How the walk to one point is going."""

    point: int = NOBODY
    nearest: float = math.inf
    stuck: int = 0
    detours: int = 0
    aside: int = 0
    """Ticks of the detour that are left."""

    def steer(self, way: Vec) -> Vec:
        """Each detour is longer than the last, and to the other side."""
        if self.aside:
            self.aside -= 1
            return rotate(about(UP, math.pi / 2 * (-1) ** self.detours), unit(way))
        self.stuck += 1
        if length(way) < self.nearest - HEADWAY:
            self.nearest, self.stuck = length(way), 0
        elif self.stuck > STUCK * (self.detours + 1):
            self.stuck, self.detours = 0, self.detours + 1
            self.aside = STUCK * self.detours
        return unit(way)


class Explorer:
    def __init__(self, world: World, expedition: Expedition) -> None:
        self._world, self._expedition = world, expedition
        deck = deck_of(world.level.player.ship)
        self._aisle = deck.way_out if deck else ()
        self._home = Destination(world.level.place.row, Errand.DOCK)
        self._way: list[Vec] = []
        """Out from the seat, in the ship's space."""
        self._passed = 0
        """How many of its points lie behind."""
        self._pressed, self._ramp = 0, 0.0
        self._leg = Leg()

    def commands(self) -> list[Command] | None:
        """None in the seat, if there is a fight to fly or no such objective."""
        journey = self._expedition.journey()
        quest, walker = journey.discovery.quest, journey.walker
        if walker:
            return self._afoot(journey, walker)
        is_wanted = bool(self._world.script.wanted_groups())
        if is_wanted and self._is_home(journey):
            return None
        if not quest:
            return self._plot(journey, self._home) if is_wanted else None
        if self._steps_out(journey):
            self._way, self._passed = self._way_out(quest), 0
            return self._press(Device.SEAT)
        subject, goal = journey.discovery.subject, quest.destination
        if journey.navigation.engaged or journey.discovery.scan is not None or not goal:
            self._pressed = self._world.tick
            return []
        if quest.task is Task.SCAN and subject == goal.body:
            return self._press(Device.SCANNER)
        return self._plot(journey, goal)

    def _is_home(self, journey: Journey) -> bool:
        """Where the level's other ships are."""
        distance = self._expedition.navigator.voyage.home[0]["distance"]
        return bool(distance < SIGHT) and journey.navigation.regime is not Regime.WARP

    def _plot(self, journey: Journey, goal: Destination) -> list[Command]:
        is_due = not journey.navigation.engaged and self._ready()
        return [Plot(PLAYER_SENDER, self._world.tick, goal, engage=True)] if is_due else []

    def _steps_out(self, journey: Journey) -> bool:
        quest, landing = journey.discovery.quest, journey.landing
        if not (quest and quest.destination and quest.task in (Task.WALK, Task.VISIT)):
            return False
        here = self._expedition.navigator.sky.near == quest.destination.body
        near = quest.site is None or length(self._site(quest.site)) < STROLL
        flown = (
            journey.navigation.destination == quest.destination and not journey.navigation.engaged
        )
        return here and (near or flown) and landing.resting and landing.carrier == NOBODY

    def _way_out(self, quest: Quest) -> list[Vec]:
        half = self._world.fleet.tables.kinds[0]["half"].tolist()
        behind = add(
            self._aisle[-1] if self._aisle else (-half[0], 0.0, half[2]), (0.0, 0.0, CLEAR)
        )
        if quest.site is None:
            return [*self._aisle, behind]
        site = self._site(quest.site)
        side = math.copysign(half[0] + CLEAR / 2, site[0])
        round_hull = [(side, 0.0, behind[2]), (side, 0.0, site[2])] if site[2] < behind[2] else []
        return [*self._aisle, behind, *round_hull, site]

    def _afoot(self, journey: Journey, walker: Walker) -> list[Command]:
        outward, hinge = self._steps_out(journey), len(self._aisle)
        open_wide, self._ramp = 0.0 < journey.hatches.ramp == self._ramp, journey.hatches.ramp
        stop = Walk(PLAYER_SENDER, self._world.tick)
        if outward and self._passed == hinge - 1 and not open_wide:
            return [stop, *([] if self._ramp else self._press(Device.RAMP))]
        if not outward and not self._passed:
            return [stop, *self._press(Device.SEAT)]
        index = min(self._passed, len(self._way) - 1) if outward else self._passed - 1
        x, _, z = sub(self._walker_from_ship(walker).apply(self._way[index]), walker.feet)
        is_there = math.hypot(x, z) < REACHED * (1 if index < hinge else 4)
        self._leg = self._leg if self._leg.point == index else Leg(index)
        is_lost = self._leg.detours > DETOURS
        is_under_ship = index < hinge and is_there and is_outside(walker)
        if not outward and (is_lost or is_under_ship):
            self._passed, self._leg = 0, Leg()
            return [stop, *[Operate(PLAYER_SENDER, self._world.tick, Device.SEAT)] * 2]
        if is_there or is_lost:
            self._passed = min(self._passed + 1, len(self._way)) if outward else index
            self._leg = Leg()
            return []
        if walker.room != NOBODY:
            return [Walk(PLAYER_SENDER, self._world.tick, unit((x, 0.0, z)), Pace.WALK)]
        return [Walk(PLAYER_SENDER, self._world.tick, self._leg.steer((x, 0.0, z)), Pace.RUN)]

    def _walker_from_ship(self, walker: Walker) -> Pose:
        return self._level_from_ship() if walker.aboard == NOBODY else Pose()

    def _level_from_ship(self) -> Pose:
        return pose_of(self._world.state.ships[PLAYER_ROW])

    def _site(self, key: int) -> Vec:
        """In the ship's space."""
        navigator = self._expedition.navigator
        level_from_site = (
            navigator.sky.level_from_body @ site_of(navigator.system, key).body_from_site
        )
        return (self._level_from_ship().inverse() @ level_from_site).apply(ZERO)

    def _press(self, device: Device) -> list[Command]:
        return [Operate(PLAYER_SENDER, self._world.tick, device)] if self._ready() else []

    def _ready(self) -> bool:
        ready = self._world.tick >= self._pressed + PAUSE
        self._pressed = self._world.tick if ready else self._pressed
        return ready
