"""The kernels that sort a scene's `built` rows into the calls that draw them."""

from enum import IntEnum

import numpy as np

from vrgame.frame.building import Mark
from vrgame.frame.scene import Style
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import multiply, quat
from vrgame.maths.vector import Vec, length, store, sub, vec
from vrgame.render.cascades import RADII, in_cube, pick_casters
from vrgame.render.culling import head_and_pixel, outside, sides_of
from vrgame.render.draws import Draws, count_groups, counts_to_starts, store_with, write_command
from vrgame.render.meshes import Meshes, coarsest_level
from vrgame.render.parts.calls import Call
from vrgame.render.parts.worklight import aim_worklight

SMALLEST = 0.15
"""The radius, in pixels, below which a part is left out."""
COARSEST = 1.2
"""Pixels. A level of detail that strayed further would take the teeth off gears at hand."""
MOST_THROUGH = 48
"""Where more parts than this are picked out, none shows through others: all would be a glare."""
PICKS_EACH = 5 + len(RADII)

SHAPED = np.dtype(
    [
        ("place", "f4", 4),  # in the world, then its `Mark`; or in a cascade's cube, then its scale
        ("orientation", "f4", 4),
        ("inner", "f4", 4),
        ("ratio", "f4", 4),  # its last is a caster's cascade, or a mark's `Showing`
        ("coat", "f4", 4),
        ("finish", "f4", 4),
        ("glow", "f4", 4),
    ]
)
"""A row of `BUILT` as its vertex shader gets it."""


class Showing(IntEnum):
    """Of a mark."""

    ON_PART = 0
    THROUGH = 1
    GHOST = 2


_PANES = len(Call)
"""A further group of `Call.GLASS`: only the panes of a part that is otherwise solid."""
GROUPS = _PANES + 1
COMMANDS_A_LEVEL = 3
"""The most in one call."""


@direct_kernel
def pick_parts(
    built: Table,
    meshes: Meshes,
    seat: Vec,
    frames: Table,
    coarseness: float,
    cascades: Table,
    sunlit: bool,
    worklight: Table,
    picks: Table,
) -> int:
    """Aim the work light, and count the picks."""
    frame, levels, picked = frames[0], len(meshes.levels), 0
    lit, light, singled = aim_worklight(worklight, built, seat), worklight[0], 0
    # A software rasteriser is spared the little sun that comes into a hangar.
    if sunlit and not (lit and cascades[0]["plain_cabin"]):
        for i in range(pick_casters(built, meshes, cascades[0], seat, picks)):
            pick = picks[i]
            if _casts(built[pick["instance"]]):
                group = Call.SUN.value * levels + pick["group"]
                picked = _note(picks, picked, pick["instance"], group, pick["cascade"])
    left, right = sides_of(frame, 0), sides_of(frame, 1)
    head, pixel = head_and_pixel(frame)
    half = 1.0 * light["cubes"][0][3]
    blur = coarseness * 2.0 * half / light["texels"]
    for i in range(len(built)):
        singled += built[i]["mark"] >= Mark.POINTED.value
    for i in range(len(built)):
        part = built[i]
        mesh, at = meshes.models[part["model"]], sub(vec(part["position"]), seat)
        reach, away = mesh["reach"] * part["scale"], length(sub(at, head))
        error = min(coarseness, COARSEST) * pixel * max(away - reach, 0.0) / part["scale"]
        level = coarsest_level(mesh, meshes.levels, error)
        if lit and _casts(part) and away - reach < 1.5 * half:
            rough = coarsest_level(mesh, meshes.levels, min(blur, 2.0 * error))
            picked = _note(picks, picked, i, Call.WORKLIGHT.value * levels + rough, 0)
        if min(outside(left, at), outside(right, at)) > reach or reach < SMALLEST * pixel * away:
            continue
        showing, marks = Showing.GHOST.value, Call.MARKS.value * levels + level
        if part["style"] == Style.SOLID.value:
            showing, clear = Showing.ON_PART.value, part["finish"][2] > 0.0
            picked = _note(picks, picked, i, clear * Call.GLASS.value * levels + level, 0)
            if not clear and meshes.levels[level]["glass"]:
                picked = _note(picks, picked, i, _PANES * levels + level, 0)
        if part["mark"]:
            picked = _note(picks, picked, i, marks, showing)
        if part["mark"] >= Mark.POINTED.value and singled <= MOST_THROUGH:
            picked = _note(picks, picked, i, marks, Showing.THROUGH.value)
    return picked


@shared
def _casts(part: Row) -> bool:
    opaque = part["style"] == Style.SOLID.value and part["finish"][2] == 0.0
    return bool(opaque and part["glow"][3] <= 0.0)


@shared
def _note(picks: Table, picked: int, row: int, group: int, detail: int) -> int:
    pick = picks[picked]
    pick["instance"], pick["group"], pick["cascade"] = row, group, detail
    return picked + 1


@direct_kernel
def list_parts(
    built: Table,
    levels: Table,
    seat: Vec,
    views: int,
    cascades: Table,
    worklight: Table,
    draws: Draws,
    picked: int,
    written: Table,
) -> None:
    """Fill the draws, and put the number of each call's commands in `written`."""
    count_groups(draws, picked)
    _write_commands(draws, levels, views, written)
    counts_to_starts(draws.counts, 0)
    for i in range(picked):
        pick = draws.picks[i]
        part, call = built[pick["instance"]], pick["group"] // len(levels)
        row, at = draws.rows[draws.counts[pick["group"]]], sub(vec(part["position"]), seat)
        draws.counts[pick["group"]] += 1
        turn, last, detail = quat(part["orientation"]), 1.0 * part["mark"], pick["cascade"]
        if call == Call.SUN.value or call == Call.WORKLIGHT.value:
            fitted = cascades[0] if call == Call.SUN.value else worklight[0]
            at, last = in_cube(at, fitted, detail), 1.0 / fitted["cubes"][detail][3]
            turn = multiply(quat(fitted["turns"][detail]), turn)
        else:
            store(row["coat"], quat(part["coat"]))
            store(row["finish"], quat(part["finish"]))
            store(row["glow"], quat(part["glow"]))
        store_with(row["place"], at, last)
        store(row["orientation"], turn)
        store(row["inner"], quat(part["inner"]))
        store_with(row["ratio"], vec(part["ratio"]), detail if call else part["ratio"][3])


@shared
def _write_commands(draws: Draws, levels: Table, views: int, written: Table) -> None:
    for call in range(len(written)):
        written[call] = 0
    first = 0
    for group in range(len(draws.counts)):
        count = draws.counts[group]
        if count == 0:
            continue
        kind, level = group // len(levels), levels[group % len(levels)]
        call = min(kind, Call.GLASS.value)
        each = 1 if call == Call.SUN.value or call == Call.WORKLIGHT.value else views
        for glass in range(kind == _PANES, 1 + (call >= Call.MARKS.value)):
            if level["glass"] if glass else level["solid"]:
                command = draws.commands[call * COMMANDS_A_LEVEL * len(levels) + written[call]]
                write_command(command, level, glass > 0, first, count * each)
                written[call] += 1
        first += count
