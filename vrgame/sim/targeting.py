"""The player's target: the ways to pick one, and what follows when it is gone."""

import math
from collections.abc import Sequence

import numpy as np

from vrgame.content.fields import Side
from vrgame.content.hulls import centre_of, outward_of
from vrgame.frame.commands import Pick
from vrgame.frame.snapshot import NOBODY, SLOTS, TICK_RATE, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import FORWARD, Vec, angle_between, dot, length, sub, vec
from vrgame.sim.state import PLAYER_ROW, State, are_foes, is_craft, is_flying, is_rock

AHEAD = math.radians(20.0)
"""What lies within this angle of the look is ahead."""
FOE_FIRST = math.radians(8.0)
"""Anything but a foe counts as this much farther from the look."""
REPEAT_TICKS = 2 * TICK_RATE
"""A press this soon after the last goes on down the list."""
WANTED = 0.3
"""A ship that an objective names counts as this share of its distance."""
PROTECTED = 1e9
"""Metres added to an objective's ship that is no foe, so that it comes after those that are."""


def pick(state: State, how: Pick, look: Vec, objectives: Sequence[int]) -> None:
    """Select the best candidate or, on a repeated press, the next. With none, keep the target.

    `objectives` are the groups that the player is now asked to attack or protect.
    """
    ship = state.ships[PLAYER_ROW]
    look = rotate(ship["orientation"].tolist(), look)
    present = row_of(state.ships, ship["target"])
    if how is Pick.NEXT_SUBSYSTEM and present != NOBODY and _subsystems(state, present):
        ship["target_part"] = _after(_subsystems(state, present), ship["target_part"])
        return
    systems, tick = state.systems[PLAYER_ROW], state.clock[0]["tick"]
    groups = np.array(objectives if how is Pick.OBJECTIVE else (), np.int64)
    best, following = _rank(state, how.value, vec(look), groups, present)
    if best != NOBODY:
        # A look that has moved on to another ship starts the list afresh.
        same = systems["picked"] == how and (
            how is not Pick.AHEAD or systems["picked_best"] == best
        )
        cycling = best == present or (same and tick - systems["picked_at"] < REPEAT_TICKS)
        _select(state, following if cycling else best, look, how is Pick.NEXT_SUBSYSTEM)
        systems["picked"], systems["picked_at"], systems["picked_best"] = how, tick, best


def select(state: State, handle: int) -> None:
    """Any handle may be given. Unless it is of another ship that flies, keep the target."""
    ships = state.ships
    row = row_of(ships, handle) if 0 <= handle < 1 << 63 and handle % SLOTS < len(ships) else NOBODY
    if row in (NOBODY, PLAYER_ROW) or is_rock(state.fleet.kinds[ships[row]["kind"]]):
        return
    if is_flying(ships[row]):
        _select(state, row, rotate(ships[PLAYER_ROW]["orientation"].tolist(), FORWARD), False)


def keep_target(state: State, wanted: Sequence[int]) -> None:
    """Follow a lost target with the next worth shooting; `wanted` are the objectives' groups."""
    ship = state.ships[PLAYER_ROW]
    row, part = row_of(state.ships, ship["target"]), ship["target_part"]
    if row != NOBODY and (
        part == NOBODY or state.parts[state.ships[row]["first_part"] + part]["health"] > 0.0
    ):
        return
    look = rotate(ship["orientation"].tolist(), FORWARD)
    if row == NOBODY:
        groups = np.array(wanted, np.int64)
        row = _rank(state, Pick.NEAREST_ENEMY.value, look, groups, NOBODY)[0]
    if row == NOBODY:
        ship["target"] = ship["target_part"] = NOBODY
        state.systems[PLAYER_ROW]["matching"] = False
    else:
        _select(state, row, look, False)


@direct_kernel
def _rank(state: State, how: int, look: Vec, wanted: Table, present: int) -> tuple[int, int]:
    """The best row, and the one after `present` in the list, which wraps. Ties go by row."""
    best = following = (math.inf, NOBODY)
    held = (math.inf if present == NOBODY else _cost(state, how, look, wanted, present), present)
    for row in range(PLAYER_ROW + 1, len(state.ships)):
        entry = (_cost(state, how, look, wanted, row), row)
        if entry < best:
            best = entry
        if held < entry < following:
            following = entry
    return best[1], best[1] if following[1] == NOBODY else following[1]


@shared
def _cost(state: State, how: int, look: Vec, wanted: Table, row: int) -> float:
    """Infinite for a ship that this way of picking passes over."""
    player, ship = state.ships[PLAYER_ROW], state.ships[row]
    kind, foe = state.fleet.kinds[ship["kind"]], ship["side"] == Side.ENEMY.value
    if not is_flying(ship) or is_rock(kind):
        return math.inf
    offset = sub(vec(ship["position"]), vec(player["position"]))
    distance = length(offset)
    if how == Pick.AHEAD.value:
        # Half its radius is a fair guess at how much of the view a long ship fills.
        to_centre = angle_between(look, offset)
        angle = max(to_centre - math.atan2(kind["radius"] / 2, distance), to_centre / 4)
        return angle + (0.0 if foe else FOE_FIRST) if angle <= AHEAD else math.inf
    named = False
    for group in wanted:
        named = named or group == ship["group"]
    if how == Pick.OBJECTIVE.value:
        return distance + (0.0 if foe else PROTECTED) if named else math.inf
    if not foe or (how == Pick.NEXT_SUBSYSTEM.value and not _has_subsystems(state, ship, kind)):
        return math.inf
    if how == Pick.ATTACKER.value:
        if ship["handle"] == state.systems[PLAYER_ROW]["attacker"]:
            return 0.0
        return distance if ship["target"] == player["handle"] else math.inf
    return distance * WANTED if named else distance


@shared
def _has_subsystems(state: State, ship: Row, kind: Row) -> bool:
    health = 0.0
    for index in range(kind["mounts"]):
        health += state.parts[ship["first_part"] + index]["health"]
    return health > 0.0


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


def _after(items: list[int], present: int) -> int:
    return items[(items.index(present) + 1) % len(items)] if present in items else items[0]
