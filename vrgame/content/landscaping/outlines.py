"""Where a spot is against one of a map's forms, and the waves that it has there."""

import math

from vrgame.content.landscaping.layout import DUNES, MOGULS, RIDGES
from vrgame.content.terrain.waves import noise, shown
from vrgame.maths.addresses import outlined
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import clamp

Bearing = tuple[float, float, float, float]
"""How far it is outside the outline, to the right and ahead; and the form's own height there."""

FAR = 1e9
STRIDE = 12
"""Nodes that are passed over at one look."""
EASE_OUT = 3.0
"""Metres over which a bank levels off."""
RAGGED_WIDTH = 4.0
"""Of the bays of an outline, as a multiple of their depth."""
MEAN_WAVE = 0.4
WINDWARD = 0.66
"""The share of a dune that is its gentle side."""


@outlined
def mottle(x: float, z: float, width: float, finest: float, seed: int) -> float:
    """Three octaves of noise, mostly within 1 of 0."""
    total, share = 0.0, 1.0
    for octave in range(3):
        if width > finest:
            total += (
                share * shown(width, finest) * noise((x / width, 0.3, z / width), seed + octave)
            )
        x, z, width, share = 0.8 * x + 0.6 * z, 0.8 * z - 0.6 * x, width / 2.6, 0.42 * share
    return total


@shared
def _from(row: Row, x: float, z: float) -> tuple[float, float]:
    """To the right of something that has a place and a way, and ahead of it."""
    east, south, way = x - row["at"][0], z - row["at"][1], row["way"]
    return south * way[0] - east * way[1], east * way[0] + south * way[1]


@outlined
def against(plan: Row, index: int, x: float, z: float, finest: float) -> Bearing:
    form = plan["forms"][index]
    outside, right, ahead, own = (
        _against_path(plan, form, x, z) if form["nodes"] else _against_area(form, x, z)
    )
    ragged = form["ragged"]
    if ragged > 0.0 and min(form["bleed"], 0.0) - form["reach"] < outside < form["reach"]:
        outside += ragged * clamp(mottle(x, z, RAGGED_WIDTH * ragged, finest, index), -1.0, 1.0)
    return outside, right, ahead, own


@shared
def _against_area(form: Row, x: float, z: float) -> Bearing:
    (right, ahead), corner = _from(form, x, z), form["corner"]
    wide, long = abs(right) - form["half"][0] + corner, abs(ahead) - form["half"][1] + corner
    outside = math.hypot(max(wide, 0.0), max(long, 0.0)) + min(max(wide, long), 0.0) - corner
    return outside, right, ahead, form["slope"] * clamp(ahead, -form["half"][1], form["half"][1])


@shared
def _against_path(plan: Row, form: Row, x: float, z: float) -> Bearing:
    """Where two parts of a path are near, the height is a blend of theirs, so there is no step."""
    nodes, first, last = plan["nodes"], form["first"], form["first"] + form["nodes"] - 1
    within = form["half"][0] + abs(form["offset"]) + form["reach"] + STRIDE * form["step"]
    outside, right, ahead, heights, weights = FAR, 0.0, 0.0, 0.0, 1e-30
    for start in range(first, last + 1, STRIDE):
        if (x - nodes[start]["at"][0]) ** 2 + (z - nodes[start]["at"][1]) ** 2 > within**2:
            continue
        for index in range(start, min(start + STRIDE, last + 1)):
            one, other = nodes[index], nodes[min(index + 1, last)]
            (aside, past), (next_aside, short) = _from(one, x, z), _from(other, x, z)
            is_beyond = (index == first and past < 0.0) or (index == last and past >= 0.0)
            if not (is_beyond or short < 0.0 <= past):
                continue
            t = 0.0 if is_beyond else past / (past - short)
            # From the arc and not from its tangents, or a banked bend would be rippled.
            bend = one["way"][0] * other["way"][1] - one["way"][1] * other["way"][0]
            aside += t * (next_aside - aside - 0.5 * (1.0 - t) * bend * form["step"])
            away = math.hypot(aside - form["offset"], past if is_beyond else 0.0) - form["half"][0]
            bank = one["bank"] + t * (other["bank"] - one["bank"])
            height = one["height"] + t * (other["height"] - one["height"])
            weight = max(form["reach"] - away, 0.0) ** 2 / (max(away, 0.0) ** 2 + 0.01)
            weight *= 1e-4 if is_beyond else 1.0
            heights += weight * (height - bank * _levelled(aside, form["banked"]))
            weights += weight
            if away < outside:
                outside, right, ahead = away, aside, (index - first + t) * form["step"]
    return outside, right, ahead, heights / weights


@shared
def _levelled(aside: float, banked: float) -> float:
    over = clamp(abs(aside) - banked, 0.0, EASE_OUT)
    return math.copysign(min(abs(aside), banked) + over - over * over / (2 * EASE_OUT), aside)


@outlined
def waves_at(form: Row, right: float, ahead: float, finest: float) -> float:
    """From 0 to 1, but about 0 for rough ground."""
    length, kind = form["wave_length"], form["waves"]
    if kind == RIDGES:
        wave = 0.5 - 0.5 * math.cos(math.tau * ahead / length)
    elif kind == MOGULS:
        wave = 0.5 + 0.5 * math.sin(math.tau * ahead / length) * math.sin(math.tau * right / length)
    elif kind == DUNES:
        phase = ahead / length + 0.75 * noise((0.55 * right / length, 0.3, 0.4 * ahead / length), 5)
        phase -= math.floor(phase)
        up = min(phase / WINDWARD, (1.0 - phase) / (1.0 - WINDWARD))
        tall = 0.7 + 0.45 * noise((0.7 * right / length, 0.6, 0.7 * ahead / length), 6)
        wave = tall * up * up * (2.6 - 1.6 * up)
    else:
        return mottle(right, ahead, length, finest, 7)
    return MEAN_WAVE + (wave - MEAN_WAVE) * shown(length, finest)
