"""Keeps the level's other ships at home while the frame leaves, and brings them back into sight."""

import math

import numpy as np

from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, SLOTS
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, conjugate, multiply, normalise, quat, rotate, unrotate
from vrgame.maths.vector import UP, Vec, add, length, scale, store, sub, vec
from vrgame.sim.broadphase import END
from vrgame.sim.state import PLAYER_ROW, State, is_flying, is_rock
from vrgame.sim.voyage.home import FAR_OFF, SIGHT, is_in_orbit
from vrgame.sim.voyage.tables import Voyage

ABSENCE = np.dtype([("absent", "i8")])
"""A row for each ship: it is out of the world only because the player is far away."""
UNMOVED = 1e-4
"""Home's ships are left alone until they are this many metres out, at a kilometre from it."""
SHED = 0.5
"""Once the drive has spun up this far, what has been fired is left behind."""


@direct_kernel
def tend_neighbours(voyage: Voyage, state: State, absences: Table, rounds: Table) -> bool:
    """Say whether home has moved in the level."""
    frame, home = voyage.frame[0], voyage.home[0]
    if frame["drive"] > SHED or frame["regime"] == Regime.ENTRY.value:
        state.clock[0]["bolts"] = 0
        for shot in rounds:
            shot["life"] = 0.0
    axes = quat(frame["level_from_body"])
    axes = conjugate(quat(frame["stars_from_level"])) if is_in_orbit(home) else axes
    upright = multiply(axes, quat(home["upright"]))
    position = add(vec(frame["centre"]), scale(rotate(upright, UP), home["radius"]))
    orientation, ship = multiply(axes, quat(home["turn"])), vec(frame["ship"])
    home["distance"] = length(sub(position, ship)) if frame["near"] == home["body"] else math.inf
    present = home["distance"] < SIGHT
    for row in range(PLAYER_ROW + 1, len(state.ships)):
        _attend(state.ships[row], state.systems[row], absences[row], row, present)
    if not present:
        store(home["turn"], quat(home["upright"]))
        return False
    turn = normalise(multiply(orientation, conjugate(quat(home["orientation"]))))
    out = length(sub(position, vec(home["position"]))) + 2000.0 * length(turn[:3])
    if out > UNMOVED:
        _shift(state, vec(home["position"]), turn, position)
        store(home["position"], position)
        store(home["orientation"], orientation)
    _find_nearest(state, home, ship)
    return out > UNMOVED


@shared
def _attend(ship: Row, systems: Row, absence: Row, row: int, present: bool) -> None:
    """To the script, a ship that is absent is one that waits in a hangar."""
    if present and absence["absent"]:
        ship["handle"], systems["stowed"], absence["absent"] = SLOTS + row, False, False
    elif not present and is_flying(ship):
        ship["handle"], systems["stowed"], absence["absent"] = NOBODY, True, True


@shared
def _shift(state: State, old: Vec, turn: Quat, new: Vec) -> None:
    """Those that have yet to arrive move too."""
    for row in range(PLAYER_ROW + 1, len(state.ships)):
        ship = state.ships[row]
        store(ship["position"], add(new, rotate(turn, sub(vec(ship["position"]), old))))
        store(ship["velocity"], rotate(turn, vec(ship["velocity"])))
        store(ship["orientation"], multiply(turn, quat(ship["orientation"])))
        if is_rock(state.fleet.kinds[ship["kind"]]):
            state.clock[0]["rock_entries"] = END  # so that the broad phase enters them afresh


@shared
def _find_nearest(state: State, home: Row, place: Vec) -> None:
    kinds, least = state.fleet.kinds, math.inf
    store(home["neighbour"], FAR_OFF)
    for row in range(PLAYER_ROW + 1, len(state.ships)):
        ship = state.ships[row]
        bulk = kinds[ship["kind"]]["radius"] + kinds[state.ships[PLAYER_ROW]["kind"]]["radius"]
        gap = length(sub(vec(ship["position"]), place)) - bulk
        if is_flying(ship) and gap < least:
            offset = sub(vec(ship["position"]), vec(home["position"]))
            store(home["neighbour"], unrotate(quat(home["orientation"]), offset))
            least, home["bulk"] = gap, bulk
