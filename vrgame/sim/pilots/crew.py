"""What each pilot has been told, and what they are doing about it."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from vrgame.content.level import MAX_ATTACKS
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Table
from vrgame.maths.noise import scramble
from vrgame.maths.quaternion import rotate
from vrgame.sim.roster import Roster
from vrgame.sim.state import PLAYER_ROW, State

FARTHEST_STATION = 400.0
"""Metres from the hull of the ship that is escorted."""


class Mode(IntEnum):
    DUTY = 0
    """With nobody to fight: keep station, fly the route, or wait."""
    ATTACK = 1
    EXTEND = 2
    """Break off, and run out far enough to turn for another pass."""
    EVADE = 3
    FLEE = 4


PILOT = np.dtype(
    [
        ("row", "i8"),
        ("seed", "i8"),
        ("skill", "f8"),
        ("attack", "i8", MAX_ATTACKS),  # groups, or NOBODY
        ("leader", "i8"),  # the row that it escorts; it moves on when that ship is gone
        ("leaders_end", "i8"),
        ("station", "f8", 3),  # in the leader's space
        ("waypoint", "i8"),  # indexes `Crew.waypoints`
        ("route_end", "i8"),
        ("lane", "f8", 3),  # its offset from the group's route
        ("throttle", "f8"),
        ("depart", "i8"),
        ("mode", "i8"),
        ("until", "i8"),  # the tick at which the mode ends
        ("target", "i8"),
        ("part", "i8"),
        ("heading", "f8", 3),  # while it extends, evades or flees
        ("dodge", "f8", 3),  # the way clear of a collision; longer the more urgent
        ("next_evade", "i8"),
        ("has_fled", "i8"),
    ]
)


class Crew(NamedTuple):
    pilots: Table
    controls: Table
    """A row for each pilot."""
    waypoints: Table


def new_pilots(rows: Table, seed: int) -> Table:
    """Pilots with no orders."""
    pilots = np.zeros(len(rows), PILOT)
    pilots["row"], pilots["seed"] = rows, [scramble(seed + 2, row) for row in rows.tolist()]
    pilots["attack"] = pilots["target"] = pilots["part"] = NOBODY
    return pilots


def brief_crew(roster: Roster, state: State) -> Crew:
    """A pilot for every ship but the player's, with the orders of its group."""
    pilots = new_pilots(np.arange(len(state.ships)), int(state.clock[0]["seed"]))
    waypoints: list[tuple[float, float, float]] = []
    for group, rows in zip(roster.level.group, roster.rows, strict=False):
        own, positions = pilots[rows], state.ships["position"][rows]
        own["skill"], own["throttle"], own["depart"] = group.skill, group.throttle, group.depart
        own["attack"][:, : len(group.attack)] = [roster.index[name] for name in group.attack]
        own["waypoint"], own["route_end"] = len(waypoints), len(waypoints) + len(group.route)
        own["lane"] = positions - group.position
        waypoints += group.route
        if group.escort:
            leaders = roster.rows[roster.index[group.escort]]
            own["leader"], own["leaders_end"] = leaders.start, leaders.stop
            own["station"] = _stations(state, leaders.start, positions)
    others = slice(PLAYER_ROW + 1, None)
    return Crew(pilots[others], state.controls[others], np.array(waypoints, float).reshape(-1, 3))


def _stations(state: State, row: int, positions: Table) -> Table:
    """Escorts keep the places in which they start, drawn in if those are far off."""
    leader = state.ships[row]
    axes = np.array([rotate(leader["orientation"], axis) for axis in np.eye(3)])
    stations = (positions - leader["position"]) @ axes.T
    reach = state.fleet.kinds[leader["kind"]]["radius"] + FARTHEST_STATION
    distances = np.linalg.norm(stations, axis=1, keepdims=True)
    return np.asarray(stations * reach / np.maximum(distances, reach))
