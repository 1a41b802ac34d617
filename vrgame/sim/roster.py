"""Gives every ship of a level its row, sizes the tables, and brings groups into the world."""

import math
from itertools import accumulate, pairwise

import numpy as np
from msgspec.structs import replace

from vrgame.content.fields import Side
from vrgame.content.fleet import Fleet, Tables
from vrgame.content.level import Level
from vrgame.content.level_sections import PLAYER, Group
from vrgame.content.rules import Aids
from vrgame.frame.snapshot import BOLT, EVENT, NOBODY, PART, SHIP, SLOTS, TICK_RATE, Happening
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table
from vrgame.maths.noise import scramble
from vrgame.maths.quaternion import IDENTITY, Quat, facing, from_degrees, quat, rotate
from vrgame.maths.vector import FORWARD, clamp, scale, store, sub
from vrgame.sim.broadphase import new_grid
from vrgame.sim.contact.proxies import TANGLED
from vrgame.sim.difficulty import HANDICAPS
from vrgame.sim.events import report
from vrgame.sim.fittings import allot_parts, list_guns
from vrgame.sim.flight.thrusters import rate_thrusters
from vrgame.sim.formations import places_of, strew_rocks
from vrgame.sim.ordnance.arsenal import most_events
from vrgame.sim.screening import new_screen
from vrgame.sim.state import CLOCK, CONTROLS, LONG_AGO, PLAYER_ROW, SYSTEMS, State
from vrgame.sim.weapons.bolts import reload_ticks

SEEDS = 1 << 31
EVENTS_A_SHIP = 3
"""Its arrival, a collision, and its death or departure."""


class Roster:
    """A level's groups, then the player's, then the rocks, and the rows that each one holds."""

    def __init__(self, level: Level) -> None:
        start = level.player
        player = Group(
            PLAYER,
            start.ship,
            side=Side.FRIENDLY,
            position=start.position,
            rotation=start.rotation,
            ordnance=start.ordnance,
        )
        self.level, self.handicap = level, HANDICAPS[level.difficulty]
        self.groups = (*map(self._handicapped, level.group), player, *level.rocks)
        self.index = {name: index for index, name in enumerate(level.group_names)}
        counts = (group.count for group in (*level.group, *level.rocks))
        rows = [slice(*ends) for ends in pairwise(accumulate(counts, initial=PLAYER_ROW + 1))]
        rows.insert(self.index[PLAYER], slice(PLAYER_ROW, PLAYER_ROW + 1))
        self.rows = tuple(rows)
        self.crewed = 1 + sum(group.count for group in level.group)
        """The rows from here on are the rocks of the level's fields."""
        self.ships = sum(group.count for group in self.groups)

    def heading(self, group: Group) -> Quat:
        if group.rotation is not None:
            return from_degrees(group.rotation)
        if group.route:
            return facing(sub(group.route[0], group.position))
        if group.side is Side.ENEMY:
            return facing(sub(self.level.player.position, group.position))
        return IDENTITY

    @property
    def loaded(self) -> Table:
        """For each ship but the rocks, whether its racks are full."""
        groups = (self.groups[self.index[PLAYER]], *self.level.group)
        return np.repeat([group.ordnance for group in groups], [group.count for group in groups])

    def _handicapped(self, group: Group) -> Group:
        shift = self.handicap.skill if group.side is Side.ENEMY else 0.0
        return replace(group, skill=clamp(group.skill + shift, 0.0, 1.0))


def new_state(roster: Roster, fleet: Fleet, seed: int) -> State:
    """Every ship waits in its row, where it will appear, until `bring_in` gives it a handle."""
    ships, tables = np.zeros(roster.ships, SHIP), fleet.tables
    for index, (group, rows) in enumerate(zip(roster.groups, roster.rows, strict=True)):
        ships["kind"][rows] = roster.level.ship_names.index(group.ship)
        _line_up(ships[rows], roster, index, scramble(seed % SEEDS, index))
    kinds = tables.kinds[ships["kind"]]
    strew_rocks(ships, kinds["radius"], roster.crewed, seed % SEEDS)
    ships["handle"] = ships["target"] = ships["target_part"] = NOBODY
    ships["hull"], ships["shield"], ships["boost"] = kinds["hull"], kinds["shield"], 1.0
    ships["aim"] = FORWARD

    parts = allot_parts(tables, ships)
    guns, turrets = list_guns(tables, ships)
    most_bolts = np.array([_most_bolts(tables, kind) for kind in tables.kinds])
    bolts = int(most_bolts[ships["kind"]].sum())
    # In one tick each bolt can land, and each gun fire and each part be lost: no table overflows.
    events = bolts + len(guns) + len(turrets) + parts + EVENTS_A_SHIP * len(ships)
    events += most_events(fleet, ships["kind"])
    state = State(
        tables,
        np.zeros(1, CLOCK),
        ships,
        np.zeros(len(ships), CONTROLS),
        np.zeros(len(ships), SYSTEMS),
        np.zeros(parts, PART),
        guns,
        turrets,
        np.zeros(bolts, BOLT),
        np.zeros(events, EVENT),
        new_grid(kinds["radius"]),
        new_screen(bolts),
        np.zeros(len(ships), np.int32),
        np.zeros(len(ships), np.int32),
        np.zeros(len(ships) + 1, np.int32),
    )
    state.clock["seed"], state.clock["radius"] = seed % SEEDS, roster.level.place.radius or math.inf
    state.controls["aim"] = FORWARD
    _switch_on(state, roster)
    return state


@direct_kernel
def bring_in(state: State, first: int, end: int, speed: float, stowed: bool) -> None:
    """Put a group's ships in the world, at a share of their cruising speed, or in its hangars."""
    fleet, clock = state.fleet, state.clock[0]
    for row in range(first, end):
        ship = state.ships[row]
        kind = fleet.kinds[ship["kind"]]
        ship["handle"], state.systems[row]["tangled"] = SLOTS + row, TANGLED
        nose = rotate(quat(ship["orientation"]), FORWARD)
        store(ship["velocity"], scale(nose, speed * kind["cruise"]))
        for index in range(kind["mounts"]):
            health = fleet.mounts[kind["first_mount"] + index]["health"]
            state.parts[ship["first_part"] + index]["health"] = health
        rate_thrusters(fleet, ship, state.parts, state.systems[row])
        if stowed:
            ship["handle"], state.systems[row]["stowed"] = NOBODY, True
        elif clock["tick"] > 0:
            report(state.events, clock, Happening.ARRIVAL.value, ship, kind["radius"])


def _line_up(ships: Row, roster: Roster, index: int, seed: int) -> None:
    group = roster.groups[index]
    ships["side"], ships["group"], ships["orientation"] = group.side, index, roster.heading(group)
    ships["number"] = np.arange(1, group.count + 1)
    ships["position"] = places_of(group, roster.heading(group), seed)


def _switch_on(state: State, roster: Roster) -> None:
    systems, defaults = state.systems, Aids()
    systems["hit_at"] = systems["picked_at"] = LONG_AGO
    systems["attacker"], systems["armour"] = NOBODY, 1.0
    systems["engines"] = systems["weapons"] = systems["shields"] = systems["generators"] = 1.0
    state.clock["attrition"] = systems["mending"] = roster.level.attrition
    systems["skill"] = np.array([group.skill for group in roster.groups])[state.ships["group"]]
    ends = np.searchsorted(state.guns["row"], np.arange(len(systems) + 1))
    systems["first_gun"], systems["guns_end"] = ends[:-1], ends[1:]
    player = systems[PLAYER_ROW]
    player["stabilisers"], player["auto_aim"] = defaults.stabilisers, defaults.auto_aim
    player["fixed_guns"], player["mending"] = defaults.fixed_guns, 1.0
    player["armour"] = roster.level.player.armour * roster.handicap.armour


def _most_bolts(tables: Tables, kind: Row) -> int:
    """How many bolts a ship can have in flight at once."""
    mounts = tables.mounts[kind["first_mount"] :][: kind["mounts"]]
    return sum(
        math.ceil(gun["range"] / gun["bolt_speed"] * TICK_RATE / reload_ticks(gun["rate"])) + 1
        for gun in mounts[mounts["damage"] > 0.0]
    )
