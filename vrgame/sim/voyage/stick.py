"""The autopilot's hands: it flies the ship on its thrusters through the pilot's own controls."""

import math

from vrgame.maths.direct import direct_kernel
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.vector import UP, Vec, length, scale, store, vec
from vrgame.sim.flight.attitude import at_most
from vrgame.sim.flight.helm import SIDEWAYS
from vrgame.sim.state import PLAYER_ROW, State
from vrgame.sim.voyage.bearings import turn_between, turn_to_face

TURNING, LEVELLING = math.radians(14.0), math.radians(8.0)
"""The fastest that it turns the ship to face a way, and only to bring it level."""
GAIN = 1.2
BRAKING, CLOSING = 7.0, 0.8
"""It slows at no more than this many m/s², and covers this share of the last metres a second."""


@direct_kernel
def hold_course(state: State, velocity: Vec, nose: Vec, roof: Vec) -> None:
    """Set the controls, for a ship without stabilisers. A `nose` of zero keeps the heading."""
    ship, controls = state.ships[PLAYER_ROW], state.controls[PLAYER_ROW]
    systems, kind = state.systems[PLAYER_ROW], state.fleet.kinds[ship["kind"]]
    systems["drifting"] = systems["holding"] = systems["matching"] = controls["boost"] = False
    orientation, rates = quat(ship["orientation"]), vec(kind["turn"])
    if length(nose) > 0.0:
        spin = at_most(scale(turn_to_face(orientation, nose, roof), GAIN), TURNING)
    else:
        spin = at_most(scale(turn_between(rotate(orientation, UP), roof), GAIN), LEVELLING)
    pitch, yaw, roll = unrotate(orientation, spin)
    store(controls["turn"], (pitch / rates[0], yaw / rates[1], roll / rates[2]))
    x, y, z = scale(unrotate(orientation, velocity), 1.0 / (kind["cruise"] * systems["engines"]))
    x, y, z = x / SIDEWAYS, y / SIDEWAYS, max(z, z / SIDEWAYS)
    store(controls["move"], at_most((x, y, z), 1.0))


def closing(offset: Vec, fastest: float) -> Vec:
    """The velocity that takes a ship over an offset and stops it there."""
    return at_most(scale(offset, CLOSING), min(math.sqrt(2.0 * BRAKING * length(offset)), fastest))
