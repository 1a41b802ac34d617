"""The dust that the player's lift thrusters raise from a world's ground, in its colour."""

from collections.abc import Callable

import numpy as np

from vrgame.content.fleet import Assembly
from vrgame.content.system import System
from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import clearance, relief_of
from vrgame.frame.emissions import Emissions
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, TICK, Snapshot, row_of
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat
from vrgame.maths.vector import UP, ZERO, Vec, along, length, lerp, unit, vec
from vrgame.present.effects.cues import BEAT, Cue, Cues, Source, stream
from vrgame.present.layers import Layer

HIGHEST = 28.0
"""Metres from the ground within which a thruster raises any."""
SIZES = (3.0, 8.5)
"""Of the effect, at the faintest wash and at the fullest."""
FULL_PUSH = 0.08
"""The share of its force at which a thruster raises all that it can."""
PALER = 0.55
"""The power of the ground's albedo that gives its dust's, which is paler in the air."""
SPRAY = (0.8, 0.85, 0.9)
_NO_TREMORS = np.zeros(0)


class Downwash(Layer):
    def __init__(self, system: System, ship: Assembly, emissions: Callable[[], Emissions]) -> None:
        self._system, self._emissions = system, emissions
        poses = (fitted.ship_from_part for fitted in ship.parts if fitted.part.thruster)
        self._nozzles = [pose.position for pose in poses if pose.forward[1] > 0.9]

    def notice(self, snapshot: Snapshot) -> None:
        """Each thruster has its turn once a beat."""
        journey, near = snapshot.journey, snapshot.sky.near
        if not journey or journey.navigation.regime is not Regime.SURFACE:
            return
        row = row_of(snapshot.ships, snapshot.player.ship)
        if row == NOBODY or journey.navigation.altitude > 2 * HIGHEST:
            return
        ship = snapshot.ships[row]
        push = min(1.0, float(ship["thrust"][1]) / FULL_PUSH)
        if push <= 0.0 or not self._system.bodies[near].solid:
            return
        pose = Pose(vec(ship["position"]), quat(ship["orientation"]))
        cues = Cues(self._emissions(), _NO_TREMORS, snapshot.tick, pose.position, pose.position)
        for index in range(snapshot.tick % BEAT, len(self._nozzles), BEAT):
            self._blow(cues, snapshot, pose.apply(self._nozzles[index]), push, index)

    def _blow(self, cues: Cues, snapshot: Snapshot, nozzle: Vec, push: float, seed: int) -> None:
        relief = relief_of(self._system, snapshot.sky.near)
        point = snapshot.sky.level_from_body.inverse().apply(nozzle)
        height = clearance(relief, point)
        if (wash := push * (1.0 - height / HIGHEST)) <= 0.0:
            return
        ground = cover(relief, unit(point), length(point) - relief.radius - height, 0.0, SIZES[1])
        size = SIZES[0] + (SIZES[1] - SIZES[0]) * min(wash, 1.0)
        source = Source(along(nozzle, UP, -height), ZERO, UP, size, seed)
        emission = stream(cues, Cue.DOWNWASH.value, source, BEAT * TICK)
        dust = np.power(ground.albedo, PALER)
        emission["tint"] = lerp(vec(dust), SPRAY, ground.wet)
