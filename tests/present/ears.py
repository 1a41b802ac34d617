"""A pilot who listens to a real world, at one frame a tick."""

import numpy as np

from tests.sim.arena import group, shooting_range, ticks
from vrgame.content.fields import Side
from vrgame.content.rules import Hearing
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import TICK, row_of
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import add, vec
from vrgame.present.haptics import Haptics
from vrgame.present.headlights import Headlights
from vrgame.present.sounds.soundtrack import Soundtrack

LEVEL = [0, 0, 0]
CARRIER = group("carrier", "carrier", (0, 0, 0), side="friendly", rotation=LEVEL)
ABOVE_THE_DECK = {"position": [0, 36, 100]}
SKIDDING = (0, -0.3, -0.15)


class Ears:
    def __init__(self, *groups, mode=Hearing.ARCADE, **player):
        self.world = shooting_range(*groups, player={"rotation": LEVEL, **player})
        self.ships, first = self.world.state.ships, self.world.snapshot()
        tables = self.world.fleet.tables
        kind = tables.kinds[self.ships[0]["kind"]]
        self._seat = vec(tables.mounts[kind["first_mount"] + kind["seat"]]["position"])
        self.headlights, self._haptics = Headlights([1.0] * 64, first), Haptics()
        self.soundtrack = Soundtrack(self.world.fleet, FloatingOrigin(1e9), first, self.headlights)
        self.soundtrack.hear(mode)

    def listen(self, seconds, *commands):
        """Fly on, and keep each tick's snapshot, cues, room and pulses."""
        self.snapshots, self.cues, self.rooms, self.pulses = [], [], [], []
        for now in ticks(self.world, seconds, *commands):
            self.soundtrack.notice(now)
            turn, time = quat(now.ships[0]["orientation"]), now.tick * TICK
            seat = Pose(add(vec(now.ships[0]["position"]), rotate(turn, self._seat)), turn)
            viewer = row_of(now.ships, now.player.ship)
            moment = Moment(time, 0.0, now, now.ships, now.parts, viewer, seat)
            flight = self.soundtrack.flight(moment)
            self.snapshots.append(now)
            self.cues.append(flight.cues.copy())
            self.rooms.append(flight.room)
            self.pulses.append(self._haptics.feel(flight, time))
        return self

    def heard(self, *sounds):
        cues = np.concatenate(self.cues)
        return cues[np.isin(cues["sound"], sounds)]

    def paths(self, *sounds):
        return set(self.heard(*sounds)["path"].tolist())

    def when(self, sound):
        """The ticks of the last listening, counted from 0, in which it was cued."""
        return [tick for tick, cues in enumerate(self.cues) if sound in cues["sound"]]

    def shoot(self, position, velocity, damage=7.0):
        """An enemy's bolt, from the last ship of the level."""
        clock = self.world.state.clock[0]
        bolt = self.world.state.bolts[clock["bolts"]]
        clock["bolts"] += 1
        bolt["position"], bolt["velocity"], bolt["damage"] = position, velocity, damage
        bolt["age"], bolt["life"] = 0.0, 5.0
        bolt["side"], bolt["shooter"] = Side.ENEMY, self.ships[-1]["handle"]
