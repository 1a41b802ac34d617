"""Carriers launch the ships that are stowed in them, one at a time from each hangar."""

import numpy as np

from vrgame.content.fleet import Fleet
from vrgame.content.hulls import is_fitted
from vrgame.frame.snapshot import SLOTS, TICK_RATE
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import multiply, quat, rotate
from vrgame.maths.vector import FORWARD, add, along, store, vec
from vrgame.sim.contact.proxies import TANGLED
from vrgame.sim.pilots.crew import Mode
from vrgame.sim.roster import Roster
from vrgame.sim.state import PLAYER_ROW, State, is_flying

CLEARING_TICKS = 3 * TICK_RATE
"""A pilot flies straight for this long after the launch."""

BAY = np.dtype(
    [
        ("carrier", "i8"),
        ("mount", "i8"),
        ("hangar", "i8"),  # the first bay that shares this mount, which keeps its time
        ("interval", "i8"),
        ("next", "i8"),  # this and the next are the rows that it has yet to launch
        ("end", "i8"),
        ("ready", "i8"),
    ]
)
"""The share of one group that waits in one hangar."""


def new_bays(roster: Roster, fleet: Fleet) -> Table:
    bays: list[tuple[int, ...]] = []
    firsts: dict[tuple[int, int], int] = {}
    for group, rows in zip(roster.groups, roster.rows, strict=True):
        hangars = _hangars(roster, fleet, group.hangar) if group.hangar else []
        for n, (row, mount, interval) in enumerate(hangars):
            first, end = (rows.start + group.count * i // len(hangars) for i in (n, n + 1))
            hangar = firsts.setdefault((row, mount), len(bays))
            bays.append((row, mount, hangar, interval, first, end, 0))
    return np.array(bays, BAY)


@direct_kernel
def work_hangars(state: State, bays: Table, pilots: Table) -> None:
    """What is still aboard is lost with the carrier or the hangar, and leaves with the carrier."""
    clock = state.clock[0]
    for bay in bays:
        if bay["next"] == bay["end"] or not state.systems[bay["next"]]["stowed"]:
            continue
        carrier, departed = state.ships[bay["carrier"]], state.systems[bay["carrier"]]["departed"]
        whole = is_fitted(state.fleet, carrier, state.parts, bay["mount"])
        if departed or carrier["hull"] == 0.0 or (is_flying(carrier) and not whole):
            for row in range(bay["next"], bay["end"]):
                state.systems[row]["stowed"], state.systems[row]["departed"] = False, departed
                state.ships[row]["hull"] *= departed
            bay["next"] = bay["end"]
        elif is_flying(carrier) and clock["tick"] >= bays[bay["hangar"]]["ready"]:
            _launch(state, bay, pilots[bay["next"] - PLAYER_ROW - 1])
            bays[bay["hangar"]]["ready"] = clock["tick"] + bay["interval"]
            bay["next"] += 1


@shared
def _launch(state: State, bay: Row, pilot: Row) -> None:
    carrier, row, kinds = state.ships[bay["carrier"]], bay["next"], state.fleet.kinds
    ship, systems, turn = state.ships[row], state.systems[row], quat(carrier["orientation"])
    mount = state.fleet.mounts[kinds[carrier["kind"]]["first_mount"] + bay["mount"]]
    orientation = multiply(turn, quat(mount["orientation"]))
    nose = rotate(orientation, FORWARD)
    store(ship["position"], add(vec(carrier["position"]), rotate(turn, vec(mount["position"]))))
    store(ship["orientation"], orientation)
    store(ship["velocity"], along(vec(carrier["velocity"]), nose, kinds[ship["kind"]]["cruise"]))
    ship["handle"], systems["stowed"], systems["tangled"] = SLOTS + row, False, TANGLED
    pilot["mode"], pilot["until"] = Mode.EXTEND.value, state.clock[0]["tick"] + CLEARING_TICKS
    store(pilot["heading"], nose)


def _hangars(roster: Roster, fleet: Fleet, name: str) -> list[tuple[int, int, int]]:
    """The row, the mount and the interval in ticks of every hangar that a group has."""
    index = roster.index[name]
    parts = fleet.assemblies[roster.level.ship_names.index(roster.groups[index].ship)].parts
    return [
        (row, mount, round(fitted.part.hangar.interval * TICK_RATE))
        for row in range(roster.rows[index].start, roster.rows[index].stop)
        for mount, fitted in enumerate(parts)
        if fitted.part.hangar
    ]
