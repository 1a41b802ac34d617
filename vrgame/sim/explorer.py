"""Plays the player's part in an expedition's objectives, by the `Command`s that a person sends."""

import math

from vrgame.content.decks import Deck, deck_of
from vrgame.content.level_sections import Task
from vrgame.content.sites import site_of
from vrgame.frame.afoot import Walker
from vrgame.frame.commands import Command, Device, Operate, Pace, Plot, Walk
from vrgame.frame.discovery import Quest
from vrgame.frame.journey import Journey
from vrgame.frame.snapshot import NOBODY, TICK_RATE
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, rotate
from vrgame.maths.vector import UP, ZERO, Vec, add, length, sub, unit
from vrgame.sim.expedition import Expedition
from vrgame.sim.landing.floors import pose_of
from vrgame.sim.orders import PLAYER_SENDER
from vrgame.sim.state import PLAYER_ROW
from vrgame.sim.world import World

PAUSE = 2 * TICK_RATE
"""Ticks between presses, which leaves a watcher time to see what each did."""
REACHED = 0.4
STROLL = 200.0
"""The farthest site that it walks to."""
CLEAR = 10.0
"""Metres that it walks beyond the ramp's hinge, and keeps from the ship's side."""
STUCK = TICK_RATE // 2
"""Ticks of getting nowhere outside, after which it steps aside for as long."""


class Explorer:
    def __init__(self, world: World, expedition: Expedition) -> None:
        self._world, self._expedition = world, expedition
        self._deck = deck_of(world.level.player.ship)
        self._way: list[Vec] = []
        """Out from the seat, in the ship's space."""
        self._passed = 0
        """How many of its points lie behind."""
        self._pressed = self._stuck = self._aside = 0
        self._ramp = 0.0

    def commands(self) -> list[Command] | None:
        """None in the seat with no such objective, when there may be a fight to fly."""
        journey = self._expedition.journey()
        quest, walker = journey.discovery.quest, journey.walker
        if walker and self._deck:
            return self._afoot(journey, walker, self._deck)
        if not quest:
            return None
        if self._deck and self._steps_out(journey):
            self._way, self._passed = self._way_out(self._deck, quest), 0
            return self._press(Device.SEAT)
        subject, goal = journey.discovery.subject, quest.destination
        if journey.navigation.engaged or journey.discovery.scan is not None or not goal:
            self._pressed = self._world.tick
            return []
        if quest.task is Task.SCAN and subject == goal.body:
            return self._press(Device.SCANNER)
        return [Plot(PLAYER_SENDER, self._world.tick, goal, engage=True)] if self._ready() else []

    def _steps_out(self, journey: Journey) -> bool:
        quest, landing = journey.discovery.quest, journey.landing
        if not (quest and quest.destination and quest.task in (Task.WALK, Task.VISIT)):
            return False
        here = self._expedition.navigator.sky.near == quest.destination.body
        near = quest.site is None or length(self._site(quest.site)) < STROLL
        return here and near and landing.resting and landing.carrier == NOBODY

    def _way_out(self, deck: Deck, quest: Quest) -> list[Vec]:
        behind = add(deck.way_out[-1], (0.0, 0.0, CLEAR))
        if quest.site is None:
            return [*deck.way_out, behind]
        site = self._site(quest.site)
        side = math.copysign(self._world.fleet.tables.kinds[0]["half"][0] + CLEAR / 2, site[0])
        round_hull = [(side, 0.0, behind[2]), (side, 0.0, site[2])] if site[2] < behind[2] else []
        return [*deck.way_out, behind, *round_hull, site]

    def _afoot(self, journey: Journey, walker: Walker, deck: Deck) -> list[Command]:
        outward, hinge = self._steps_out(journey), len(deck.way_out)
        open_wide, self._ramp = 0.0 < journey.hatches.ramp == self._ramp, journey.hatches.ramp
        stop = Walk(PLAYER_SENDER, self._world.tick)
        if outward and self._passed == hinge - 1 and not open_wide:
            return [stop, *([] if self._ramp else self._press(Device.RAMP))]
        if not outward and not self._passed:
            return [stop, *self._press(Device.SEAT)]
        index = min(self._passed, len(self._way) - 1) if outward else self._passed - 1
        x, _, z = sub(self._walker_from_ship(walker).apply(self._way[index]), walker.feet)
        if math.hypot(x, z) < REACHED * (1 if index < hinge else 4):
            self._passed = min(self._passed + 1, len(self._way)) if outward else index
            return []
        return [self._stride(walker, unit((x, 0.0, z)))]

    def _stride(self, walker: Walker, way: Vec) -> Walk:
        inside = walker.room != NOBODY
        self._stuck = self._stuck + 1 if length(walker.velocity) < 0.5 and not inside else 0
        if self._stuck > STUCK:
            self._stuck, self._aside = 0, self._world.tick + 2 * STUCK
        way = rotate(about(UP, math.pi / 2), way) if self._world.tick < self._aside else way
        return Walk(PLAYER_SENDER, self._world.tick, way, Pace.WALK if inside else Pace.RUN)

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
