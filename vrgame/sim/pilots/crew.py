"""What each pilot has been told, and what they are doing about it."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from vrgame.content.fields import Side
from vrgame.content.level_sections import MAX_ATTACKS, PLAYER, Formation, Group
from vrgame.frame.snapshot import NOBODY, TICK_RATE
from vrgame.maths.kernels import Table
from vrgame.maths.noise import scramble
from vrgame.maths.quaternion import rotate
from vrgame.sim.pilots.attention import EVERY_TICK
from vrgame.sim.pilots.rolls import Rolls, new_rolls
from vrgame.sim.roster import Roster
from vrgame.sim.state import PLAYER_ROW, State

FARTHEST_STATION = 400.0
"""Metres from the hull of the ship that is escorted."""
FIRST_LAUNCH_TICKS = 30 * TICK_RATE
"""Pilots' first warheads are spread over this time, so that a battle opens with no one volley."""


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
        ("row", "i4"),
        ("pace", "i4"),  # ticks from one thought to the next
        ("declared", "i4"),  # the row among whose hunters it is counted, or NOBODY
        ("seed", "i4"),
        ("skill", "f8"),
        ("attack", "i4", MAX_ATTACKS),  # groups, or NOBODY
        ("leader", "i4"),  # the row that it escorts; it moves on when that ship is gone
        ("leaders_end", "i4"),
        ("wingman", "i4"),  # it takes the player's orders
        ("duty", "i4"),  # the last of them that it heard
        ("wing", "i4"),  # the first row of its squadron
        ("wing_size", "i4"),
        ("mob", "i4"),  # this and the next are the difficulty's `hunters` and `allure`
        ("allure", "f8"),
        ("station", "f8", 3),  # in the leader's space
        ("waypoint", "i4"),  # indexes `Crew.waypoints`
        ("route_end", "i4"),
        ("lane", "f8", 3),  # its offset from the group's route
        ("throttle", "f8"),
        ("depart", "i4"),
        ("mode", "i4"),
        ("until", "i4"),  # the tick at which the mode ends
        ("target", "i4"),
        ("part", "i4"),
        ("heading", "f8", 3),  # while it extends, evades or flees
        ("dodge", "f8", 3),  # the way clear of a collision; longer the more urgent
        ("bank", "f8"),  # that it holds, to the left, when it is not turning hard
        ("next_evade", "i4"),
        ("has_fled", "i4"),
        ("torpedo", "i4"),  # the slot of the one that it is chasing, or NOBODY
        ("ordnance", "i4"),
        ("launch", "i4"),  # this and the next two are what it asks of the ship
        ("release", "i4"),
        ("bus", "i4"),
        ("next_launch", "i4"),
        ("next_decoy", "i4"),
    ]
)


class Crew(NamedTuple):
    pilots: Table
    controls: Table
    """A row for each pilot."""
    turns: Table
    """For each pilot, `turns_of` them: a tick looks through these, not through the wide rows."""
    waypoints: Table
    rolls: Rolls
    thinkers: Table
    """Scratch: the pilots who thought in this tick."""


def new_crew(pilots: Table, controls: Table, waypoints: Table, rolls: Rolls) -> Crew:
    turns, thinkers = np.full(len(pilots), EVERY_TICK, np.int32), np.zeros(len(pilots), np.int64)
    return Crew(pilots, controls, turns, waypoints, rolls, thinkers)


def new_pilots(rows: Table, seed: int) -> Table:
    """Pilots with no orders."""
    pilots = np.zeros(len(rows), PILOT)
    pilots["row"], pilots["seed"] = rows, [scramble(seed + 2, row) for row in rows.tolist()]
    pilots["attack"] = pilots["target"] = pilots["part"] = NOBODY
    pilots["declared"] = pilots["torpedo"] = NOBODY
    pilots["pace"], pilots["wing"], pilots["wing_size"] = 1, rows, 1
    pilots["next_launch"] = pilots["seed"] % FIRST_LAUNCH_TICKS
    return pilots


def brief_crew(roster: Roster, state: State) -> Crew:
    """A pilot for every ship but the player's and the rocks, with the orders of its group."""
    pilots = new_pilots(np.arange(roster.crewed), int(state.clock[0]["seed"]))
    pilots["mob"], pilots["allure"] = roster.handicap.hunters, roster.handicap.allure
    waypoints: list[tuple[float, float, float]] = []
    for group, rows in zip(roster.groups[: roster.index[PLAYER]], roster.rows, strict=False):
        own, positions = pilots[rows], state.ships["position"][rows]
        own["skill"], own["throttle"], own["depart"] = group.skill, group.throttle, group.depart
        own["attack"][:, : len(group.attack)] = [roster.index[name] for name in group.attack]
        own["waypoint"], own["route_end"] = len(waypoints), len(waypoints) + len(group.route)
        own["lane"], own["ordnance"] = positions - group.position, group.ordnance
        own["wing"] -= np.arange(group.count) % group.squadron
        own["wing_size"] = group.squadron
        own["wingman"] = group.escort == PLAYER and group.side is Side.FRIENDLY
        waypoints += group.route
        if group.escort:
            _assign_escorts(state, own, group, roster.rows[roster.index[group.escort]])
    others = slice(PLAYER_ROW + 1, roster.crewed)
    route = np.array(waypoints, float).reshape(-1, 3)
    return new_crew(pilots[others], state.controls[others], route, new_rolls(roster.crewed))


def _assign_escorts(state: State, pilots: Table, group: Group, leaders: slice) -> None:
    """A cloud follows the first of the leaders. In a wall each squadron follows the nearest."""
    places = state.ships["position"]
    pilots["leader"], pilots["leaders_end"] = leaders.start, leaders.stop
    size = group.squadron if group.formation is Formation.WALL else group.count
    for first in range(0, group.count, size):
        wing = pilots[first : first + size]
        if group.formation is Formation.WALL:
            gaps = np.linalg.norm(places[leaders] - places[wing[0]["row"]], axis=1)
            wing["leader"] += gaps.argmin()
        wing["station"] = _stations(state, wing[0]["leader"], places[wing["row"]])


def _stations(state: State, row: int, positions: Table) -> Table:
    """Escorts keep the places in which they start, drawn in if those are far off."""
    leader = state.ships[row]
    axes = np.array([rotate(leader["orientation"], axis) for axis in np.eye(3)])
    stations = (positions - leader["position"]) @ axes.T
    reach = state.fleet.kinds[leader["kind"]]["radius"] + FARTHEST_STATION
    distances = np.linalg.norm(stations, axis=1, keepdims=True)
    return np.asarray(stations * reach / np.maximum(distances, reach))
