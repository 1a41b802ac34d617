"""How the flight computer helps a pilot who comes in to land, by easing the stick."""

import math

from vrgame.content.phrase import Phrase
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import ZERO, clamp, dot
from vrgame.sim.flight.helm import SIDEWAYS
from vrgame.sim.landing import refusals
from vrgame.sim.landing.chassis import Chassis
from vrgame.sim.landing.floors import Floor
from vrgame.sim.poses import pose_of
from vrgame.sim.state import PLAYER_ROW, State

TOUCHDOWN = 1.5
"""The speed at which a commanded descent meets the floor."""
FLARE = 0.2
"""The share of the lift thrusters that slows a descent. The rest is left for the ship's weight."""
STEEPEST = math.radians(25.0)
HOVER = 1.5
"""Metres kept under the feet over a place where the ship cannot stand."""
IN_VIEW, CLOSE = 200.0, 5.0
"""The heights from which such a place is noticed, and the pilot is told of it."""
TAXI = 12.0
"""The top speed in a hangar."""


def objection(chassis: Chassis, pose: Pose, floor: Floor) -> Phrase | None:
    """To standing there."""
    if not all(floor.bears(pose.apply(strut.root)) for strut in chassis.struts):
        return refusals.NO_GROUND
    if not floor.has_room(chassis.corners, pose):
        return refusals.NO_ROOM
    upright = dot(floor.normal(pose.position, chassis.radius / 2), floor.up(pose.position))
    return refusals.TOO_STEEP if upright < math.cos(STEEPEST) else None


class Approach:
    """The stick holds until the next command, so whoever eases it must `release` it again."""

    def __init__(self, state: State, chassis: Chassis) -> None:
        self._ship, self._systems = state.ships[PLAYER_ROW], state.systems[PLAYER_ROW]
        self._stick, self._turn = (state.controls[name][PLAYER_ROW] for name in ("move", "turn"))
        self._chassis = chassis
        self._cruise = float(state.fleet.kinds[self._ship["kind"]]["cruise"])
        self._held: list[float] | None = None

    def taxi(self, floor: Floor, *, settles: bool) -> None:
        """In a hangar the stick is slow, and at rest means at rest in the carrier."""
        if not (cruise := self._take()):
            return
        pose, move = pose_of(self._ship), self._stick.tolist()
        point = floor.level_from_floor().inverse().apply(pose.position)
        carried = unrotate(pose.orientation, floor.motion(point)[0])
        x, y, z = (carried[axis] + TAXI * move[axis] for axis in range(3))
        y -= TOUCHDOWN * (settles and tuple(move) == ZERO and not self._turn.any())
        slide = SIDEWAYS * cruise
        wanted = x / slide, y / slide, z / (slide if z > 0.0 else cruise)
        self._stick[:] = [clamp(share, -1.0, 1.0) for share in wanted]
        self._systems["holding"] = self._systems["matching"] = False

    def flare(self, floor: Floor, gear: float) -> Phrase | None:
        """Hold a descent to what can be stopped in time. Say why, if it stops short."""
        if self._stick[1] >= 0.0 or not (cruise := self._take()):
            return None
        level_from_ship = pose_of(self._ship)
        pose = floor.level_from_floor().inverse() @ level_from_ship
        height = min(floor.gap(pose.apply(strut.sole(1.0))) for strut in self._chassis.struts)
        why_not = objection(self._chassis, pose, floor) if height < IN_VIEW else None
        may_land = gear == 1.0 and not why_not
        room = max(height if may_land else height - HOVER, 0.0)
        braking = FLARE * float(self._systems["push"][1])
        sink = min(math.sqrt(2 * braking * room), 1.5 * room) + TOUCHDOWN * may_land
        carried = unrotate(level_from_ship.orientation, floor.motion(pose.position)[0])[1]
        self._stick[1] = max(self._stick[1], min((carried - sink) / (SIDEWAYS * cruise), 1.0))
        return why_not if height < CLOSE else None

    def release(self) -> None:
        if self._held:
            self._stick[:], self._held = self._held, None

    def _take(self) -> float:
        """Remember the stick, and return the cruising speed; 0 if it asks for no speed at all."""
        self._held = self._held or self._stick.tolist()
        return 0.0 if self._systems["drifting"] else self._cruise * float(self._systems["engines"])
