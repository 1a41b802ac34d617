"""What a bolt has struck, on which its sight and its sound must agree."""

from enum import IntEnum

from vrgame.content.fleet import Tables
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY, row_of
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import add, length, sub, vec

CANOPY = 2.0
"""Metres round a seat."""


class Surface(IntEnum):
    METAL = 0
    ROCK = 1
    GLASS = 2


@shared
def surface_struck(fleet: Tables, ships: Table, hit: Row) -> int:
    kind, row = fleet.kinds[hit["kind"]], row_of(ships, hit["ship"])
    if kind["role"] == Role.ROCK.value:
        return Surface.ROCK.value
    if kind["seat"] >= 0 and row != NOBODY:
        ship, seat = ships[row], fleet.mounts[kind["first_mount"] + kind["seat"]]
        eyes = add(vec(ship["position"]), rotate(quat(ship["orientation"]), vec(seat["position"])))
        if length(sub(eyes, vec(hit["position"]))) < CANOPY:
            return Surface.GLASS.value
    return Surface.METAL.value
