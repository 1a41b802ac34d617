"""Copies out of a world what the rest of the game may know."""

import numpy as np

from vrgame.frame.commands import Bus, Duty
from vrgame.frame.snapshot import SLOTS, TICK, Boundary, Player, Snapshot, Touch
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import Quat, quat
from vrgame.maths.vector import Vec, vec
from vrgame.sim.expedition import Expedition
from vrgame.sim.frames import Orbit
from vrgame.sim.mission.script import Progress
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.roster import Roster
from vrgame.sim.state import PLAYER_ROW, State, is_flying

_BOUNDARIES, _BUSES, _DUTIES = tuple(Boundary), tuple(Bus), tuple(Duty)


class _Source:
    """A table as bytes: numpy copies a structured array field by field, many times slower."""

    def __init__(self, table: Table) -> None:
        self._bytes = table.view(np.uint8).data
        self._layout, self._width = table.dtype, table.itemsize

    def copy(self, rows: int) -> Table:
        return np.frombuffer(bytearray(self._bytes[: rows * self._width]), self._layout)


class Snapshots:
    def __init__(self, roster: Roster, state: State, arsenal: Arsenal, wingmen: Table) -> None:
        """`wingmen` are their rows."""
        counts, own = (state.clock, arsenal.tally), (state.systems, arsenal.racks)
        self._gauges = (*counts, state.ships, *own, wingmen)
        tables = state.ships, state.parts, state.bolts, state.events, arsenal.shown
        self._sources = [_Source(table) for table in tables]
        self._ships, self._parts = len(state.ships), len(state.parts)
        self._titles = tuple(group.label for group in roster.groups)
        self._orbit = Orbit(roster.level.place)

    def take(
        self, progress: Progress, touches: tuple[Touch, ...], expedition: Expedition | None
    ) -> Snapshot:
        counts, helm, stores, (boundary, bus, duty), wingmen = _read(*self._gauges)
        tick, flying, told, shown = counts
        holding, throttle, matching, drifting = helm
        ships, parts, bolts, events, ordnance = self._sources
        player = Player(
            SLOTS + PLAYER_ROW,
            throttle if holding else None,
            matching,
            drifting,
            _BOUNDARIES[boundary],
            *stores,
            _BUSES[bus],
            _DUTIES[duty],
            wingmen,
            touches,
        )
        return Snapshot(
            tick,
            ships.copy(self._ships),
            parts.copy(self._parts),
            bolts.copy(flying),
            events.copy(told),
            self._titles,
            player,
            progress.goals,
            progress.message,
            progress.outcome,
            progress.verdict,
            expedition.navigator.sky if expedition else self._orbit.sky(tick * TICK),
            ordnance.copy(shown),
            expedition.journey() if expedition else None,
        )


@direct_kernel
def sight_ship(ships: Table, kinds: Table, handle: int) -> tuple[float, Vec, Quat]:
    """The share of its hull that a ship has left, or 0 if it is gone, then its pose."""
    ship = ships[handle % SLOTS]
    share = ship["hull"] / kinds[ship["kind"]]["hull"] if ship["handle"] == handle else 0.0
    return share, vec(ship["position"]), quat(ship["orientation"])


@direct_kernel
def _read(
    clocks: Table, tallies: Table, ships: Table, systems: Table, racks: Table, wingmen: Table
) -> tuple[
    tuple[int, int, int, int],
    tuple[bool, float, bool, bool],
    tuple[int, int, int, float],
    tuple[int, int, int],
    int,
]:
    """All of this costs less than Python's reading two fields of a row."""
    clock, own, rack, left = clocks[0], systems[PLAYER_ROW], racks[PLAYER_ROW], 0
    for row in wingmen:
        left += is_flying(ships[row])
    return (
        (clock["tick"], clock["bolts"], clock["events"], tallies[0]["shown"]),
        (own["holding"] != 0, own["throttle"], own["matching"] != 0, own["drifting"] != 0),
        (own["kills"], rack["warheads"], rack["decoys"], rack["lock"]),
        (own["boundary"], own["bus"], own["duty"]),
        left,
    )
