"""Stops a flying ship's hull at the ground."""

import math

from vrgame.frame.snapshot import NOBODY, TICK, Happening
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import Vec, along, dot, length, scale, sub
from vrgame.sim.contact.bounces import RESTITUTION
from vrgame.sim.contact.knocks import FELT, damage_of
from vrgame.sim.events import report
from vrgame.sim.flight.attitude import at_most
from vrgame.sim.landing.chassis import Chassis
from vrgame.sim.landing.floors import Floor
from vrgame.sim.landing.suspension import Settling
from vrgame.sim.state import PLAYER_ROW, State
from vrgame.sim.weapons.damage import harm

STRIDE, MOST_STRIDES = 2.0, 256
"""A tick's path is tried at points this many metres apart, so that no ridge is jumped."""
FRICTION = 0.5


def strike(state: State, floor: Floor, chassis: Chassis, end: Settling, gear: float) -> None:
    """If the player's ship went under the floor on its way to `end`, bounce it off."""
    ship, level_from_floor, velocity = (
        state.ships[PLAYER_ROW],
        floor.level_from_floor(),
        end.velocity,
    )
    strides = min(math.ceil(length(velocity) * TICK / STRIDE), MOST_STRIDES) or 1
    for left in reversed(range(strides)):
        position = along(end.position, velocity, -TICK * left / strides)
        if floor.gap(position) > 3 * chassis.radius:
            continue
        points = chassis.hard_points(gear)
        gap, point = floor.lowest(points, Pose(position, end.orientation))
        if gap < 0.0:
            break
    else:
        return
    normal, up = floor.normal(point, 1.0), floor.up(point)
    position = along(position, normal, -gap * dot(normal, up))
    # On a curved slope, that may have left it a little under, or put another corner there.
    position = along(
        position, up, max(-floor.lowest(points, Pose(position, end.orientation))[0], 0)
    )
    closing = max(-dot(velocity, normal), 0.0)
    sliding = along(velocity, normal, -dot(velocity, normal))
    rebound = closing * (1.0 + RESTITUTION if closing >= FELT else 1.0)
    change = sub(scale(normal, rebound), at_most(sliding, FRICTION * closing))
    axes = level_from_floor.orientation
    ship["position"] = level_from_floor.apply(position)
    ship["velocity"] += rotate(axes, change)
    hurt(state, closing, length(change), level_from_floor.apply(point), rotate(axes, normal))


def hurt(state: State, closing: float, change: float, point: Vec, normal: Vec) -> None:
    """Report and deal a knock from the ground, as if from another ship."""
    if closing >= FELT:
        ship = state.ships[PLAYER_ROW]
        event = report(state.events, state.clock[0], Happening.COLLISION.value, ship, closing)
        event["position"], event["normal"] = point, normal
        harm(state, PLAYER_ROW, NOBODY, damage_of(state.fleet.kinds[ship["kind"]], change), NOBODY)
