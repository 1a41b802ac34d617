"""The player's target: the four ways to pick one, and what follows when it is gone."""

import math
from collections.abc import Sequence

import numpy as np

from vrgame.content.fields import Side
from vrgame.content.hulls import centre_of, outward_of
from vrgame.frame.commands import Pick
from vrgame.frame.snapshot import NOBODY, TICK_RATE, row_of
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import FORWARD, Vec, angle_between, dot, sub
from vrgame.sim.state import PLAYER_ROW, State, are_foes, is_craft

AHEAD = math.radians(20.0)
"""What lies within this angle of the look is ahead."""
FOE_FIRST = math.radians(8.0)
"""Anything but a foe counts as this much farther from the look."""
REPEAT_TICKS = 2 * TICK_RATE
"""A press this soon after the last goes on down the list."""
WANTED = 0.3
"""A ship that an objective names counts as this share of its distance."""


def pick(state: State, how: Pick, look: Vec) -> None:
    """Select the best candidate or, on a repeated press, the next. With none, keep the target."""
    ship = state.ships[PLAYER_ROW]
    look = rotate(ship["orientation"].tolist(), look)
    present = row_of(state.ships, ship["target"])
    if how is Pick.NEXT_SUBSYSTEM and present != NOBODY and _subsystems(state, present):
        ship["target_part"] = _after(_subsystems(state, present), ship["target_part"])
        return
    rows = _candidates(state, how, look)
    if rows:
        cycling = rows[0] == present or _is_repeat(state, how)
        row = _after(rows, present) if cycling else rows[0]
        _select(state, row, look, how is Pick.NEXT_SUBSYSTEM)
        systems = state.systems[PLAYER_ROW]
        systems["picked"], systems["picked_at"] = how, state.clock[0]["tick"]


def keep_target(state: State, wanted: Sequence[int]) -> None:
    """Follow a lost target with the next worth shooting; `wanted` are the objectives' groups."""
    ship = state.ships[PLAYER_ROW]
    row, part = row_of(state.ships, ship["target"]), ship["target_part"]
    if row != NOBODY and (part == NOBODY or part in _subsystems(state, row)):
        return
    look = rotate(ship["orientation"].tolist(), FORWARD)
    if row == NOBODY:
        weights = np.where(np.isin(state.ships["group"], wanted), WANTED, 1.0)
        foes = _ranked(_foes(state), _distances(state) * weights)
        row = foes[0] if foes else NOBODY
    if row == NOBODY:
        ship["target"] = ship["target_part"] = NOBODY
        state.systems[PLAYER_ROW]["matching"] = False
    else:
        _select(state, row, look, False)


def _candidates(state: State, how: Pick, look: Vec) -> list[int]:
    ships, foes, distances = state.ships, _foes(state), _distances(state)
    match how:
        case Pick.AHEAD:
            distances = np.maximum(distances, 1e-6)
            offsets = ships["position"] - ships[PLAYER_ROW]["position"]
            to_centre = np.arccos(np.clip(offsets @ look / distances, -1.0, 1.0))
            # Half its radius is a fair guess at how much of the view a long ship fills.
            size = np.arctan2(state.fleet.kinds["radius"][ships["kind"]] / 2, distances)
            angles = np.maximum(to_centre - size, to_centre / 4)
            ahead = (ships["handle"] != NOBODY) & (angles <= AHEAD)
            ahead[PLAYER_ROW] = False
            return _ranked(ahead, angles + np.where(foes, 0.0, FOE_FIRST))
        case Pick.NEAREST_ENEMY:
            return _ranked(foes, distances)
        case Pick.ATTACKER:
            struck_last = ships["handle"] == state.systems[PLAYER_ROW]["attacker"]
            hunting = ships["target"] == ships[PLAYER_ROW]["handle"]
            return _ranked(foes & (struck_last | hunting), np.where(struck_last, 0.0, distances))
        case Pick.NEXT_SUBSYSTEM:
            before = np.cumsum(np.append(0, state.parts["health"] > 0.0))
            ends = ships["first_part"] + state.fleet.kinds["mounts"][ships["kind"]]
            whole = before[ends] > before[ships["first_part"]]
            return _ranked(foes & whole, distances)


def _is_repeat(state: State, how: Pick) -> bool:
    systems = state.systems[PLAYER_ROW]
    recent = state.clock[0]["tick"] - systems["picked_at"] < REPEAT_TICKS
    return bool(recent and systems["picked"] == how)


def _select(state: State, row: int, look: Vec, wants_part: bool) -> None:
    """A large foe is fought part by part, so the open part nearest the look is selected too."""
    ship, target = state.ships[PLAYER_ROW], state.ships[row]
    large = not is_craft(state.fleet.kinds[target["kind"]])
    by_parts = wants_part or (large and are_foes(ship["side"], target["side"]))

    def off_look(mount: int) -> tuple[bool, float]:
        offset = sub(centre_of(state.fleet, target, mount), ship["position"])
        hidden = dot(offset, outward_of(state.fleet, target, mount)) > 0.0
        return hidden, angle_between(look, offset)

    ship["target"] = target["handle"]
    ship["target_part"] = min(
        _subsystems(state, row) if by_parts else (), key=off_look, default=NOBODY
    )


def _subsystems(state: State, row: int) -> list[int]:
    ship = state.ships[row]
    health = state.parts["health"][ship["first_part"] :][
        : state.fleet.kinds[ship["kind"]]["mounts"]
    ]
    return list(np.flatnonzero(health > 0.0).tolist())


def _foes(state: State) -> Table:
    ships = state.ships
    return np.asarray((ships["handle"] != NOBODY) & (ships["side"] == Side.ENEMY))


def _distances(state: State) -> Table:
    positions = state.ships["position"]
    return np.asarray(np.linalg.norm(positions - positions[PLAYER_ROW], axis=1))


def _ranked(chosen: Table, costs: Table) -> list[int]:
    rows = np.flatnonzero(chosen)
    return list(rows[np.argsort(costs[rows], kind="stable")].tolist())


def _after(items: list[int], present: int) -> int:
    return items[(items.index(present) + 1) % len(items)] if present in items else items[0]
