"""What flies near: the engines of ships and missiles, and the rush of a ship or bolt going by."""

import math

import numpy as np

from vrgame.content.fleet import Tables
from vrgame.content.hulls import sweep
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY, TICK, Munition
from vrgame.frame.sound import ONCE, Path, Sound
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import uniform
from vrgame.maths.rays import MISS
from vrgame.maths.vector import Vec, add, along, dot, length, scale, smoothstep, sub, vec
from vrgame.present.sounds.airframe import effort_of
from vrgame.present.sounds.cues import Sheet, Source, in_space, path_from
from vrgame.present.sounds.paths import ADRIFT
from vrgame.present.sounds.sizes import depth_of, is_large

NEAREST, MISSILES = 4, 2
TRAFFIC_CUES = NEAREST + MISSILES + 1
"""The most that `cue_ships` and `cue_missiles` write between them."""
EARSHOT, MISSILE_EARSHOT = 700.0, 400.0
"""Metres beyond which engines are not heard."""
FLY_BY_PEAK, BOLT_PEAK = 0.35, 0.08
"""Seconds from the start of each sound to its loudest."""
FLY_BY_GAP, BOLT_GAP = 70.0, 25.0
"""The widest miss that is heard, in metres."""
RUSHING = 50.0, 220.0
"""The speeds of passing at which a fly-by is first heard, and at which it is at its loudest."""
AGAIN = 2.0
"""Seconds before the same ship makes another."""
SWEEP = 80.0
"""The fastest that a rush moves past the ear. Doppler would hurry a faster one's peak."""
GRAZED = 2.0
"""A bolt that comes within these metres of the hull is left to sound as a hit."""

NEAR = np.dtype([("row", "i8"), ("gap", "f8")])


@shared
def cue_ships(
    sheet: Sheet, kinds: Table, ships: Table, nearest: Table, passed: Table, now: float
) -> None:
    """`passed` holds when each row last flew by. Only one may start to in a frame."""
    me, ear, may_pass = sheet.listener[0]["ship"], vec(sheet.listener[0]["ear"]), True
    farthest = _emptied(nearest, EARSHOT)
    for row in range(len(ships)):
        ship = ships[row]
        kind, offset = kinds[ship["kind"]], sub(vec(ship["position"]), ear)
        if dot(offset, offset) >= (EARSHOT + kind["radius"]) ** 2:
            continue
        running = ship["handle"] not in (NOBODY, me) and kind["role"] != Role.ROCK.value
        if running and path_from(sheet, ship["handle"]) != Path.NONE.value:
            farthest = _ranked(nearest, farthest, row, length(offset) - kind["radius"])
            if may_pass and now >= passed[row] + AGAIN and _flies_by(sheet, ship, kind):
                passed[row], may_pass = now, False
    for near in nearest:
        if near["row"] != NOBODY:
            ship = ships[near["row"]]
            _cue_engine(sheet, ship, kinds[ship["kind"]], near["gap"])


@shared
def cue_missiles(sheet: Sheet, ordnance: Table, nearest: Table) -> None:
    farthest, ear = _emptied(nearest, MISSILE_EARSHOT), vec(sheet.listener[0]["ear"])
    for row in range(len(ordnance)):
        if ordnance[row]["what"] != Munition.DECOY.value:
            gap = length(sub(vec(ordnance[row]["position"]), ear))
            farthest = _ranked(nearest, farthest, row, gap)
    for near in nearest:
        if near["row"] != NOBODY:
            flying = ordnance[near["row"]]
            source = Source(vec(flying["position"]), vec(flying["velocity"]), ADRIFT)
            gain = smoothstep(MISSILE_EARSHOT, 0.0, near["gap"])
            pitch = 0.7 if flying["what"] == Munition.TORPEDO.value else 1.0
            in_space(sheet, Sound.MISSILE.value, abs(flying["seed"]), source, gain, pitch)


@shared
def cue_near_miss(sheet: Sheet, fleet: Tables, bolts: Table, own: Row, parts: Table) -> None:
    """Of the bolts that will be at their closest when the sound peaks, the one that comes nearest.

    A bolt flies straight, so it is due in one tick only, and nothing need be remembered.
    """
    listener, least, chosen = sheet.listener[0], BOLT_GAP, NOBODY
    for row in range(len(bolts)):
        bolt = bolts[row]
        seconds, miss, moving = _approach(listener, bolt)
        due = abs(seconds - BOLT_PEAK) <= TICK / 2 and bolt["age"] + seconds < bolt["life"]
        if due and length(miss) < least and bolt["shooter"] != own["handle"]:
            start = vec(bolt["position"])
            if sweep(fleet, own, parts, start, moving, GRAZED, NOBODY)[0] == MISS:
                least, chosen = length(miss), row
    if chosen != NOBODY:
        seconds, miss, moving = _approach(listener, bolts[chosen])
        gain = math.sqrt(1.0 - least / BOLT_GAP)
        in_space(
            sheet, Sound.BOLT_PASS.value, ONCE, _rush(listener, seconds, miss, moving), gain, 1.0
        )


@shared
def _emptied(nearest: Table, earshot: float) -> Row:
    for near in nearest:
        near["row"], near["gap"] = NOBODY, earshot
    return nearest[0]


@shared
def _ranked(nearest: Table, farthest: Row, row: int, gap: float) -> Row:
    """Let a row take the place of the farthest if it is nearer. Returns the farthest left."""
    if gap < farthest["gap"]:
        farthest["row"], farthest["gap"] = row, gap
        for near in nearest:
            if near["gap"] > farthest["gap"]:
                farthest = near
    return farthest


@shared
def _cue_engine(sheet: Sheet, ship: Row, kind: Row, gap: float) -> None:
    effort = effort_of(ship, kind)
    gain = (0.6 + 0.4 * effort) * smoothstep(EARSHOT, 0.0, gap)
    # Each is tuned a little apart, or a formation would sound like one ship.
    pitch = 0.8 + 0.2 * effort + 0.15 * uniform(ship["handle"], 0)
    sound = Sound.LARGE_SHIP.value
    if not is_large(kind):
        sound, pitch = Sound.SMALL_SHIP.value, pitch * depth_of(kind["radius"])
    source = Source(vec(ship["position"]), vec(ship["velocity"]), ship["handle"])
    in_space(sheet, sound, ship["handle"], source, gain, pitch)


@shared
def _flies_by(sheet: Sheet, ship: Row, kind: Row) -> bool:
    """Cue its rush if that would now peak as it passes."""
    seconds, miss, moving = _approach(sheet.listener[0], ship)
    if not 0.0 < seconds < 2.0 * FLY_BY_PEAK:
        return False
    pitch, gap = depth_of(kind["radius"]), length(miss) - kind["radius"]
    gain = smoothstep(*RUSHING, length(moving)) * smoothstep(FLY_BY_GAP, 0.0, gap)
    due = gain > 0.0 and 0.5 < seconds * pitch / FLY_BY_PEAK <= 1.0
    if due:
        source = _rush(sheet.listener[0], seconds, miss, moving)
        in_space(sheet, Sound.FLY_BY.value, ONCE, source, math.sqrt(gain), pitch)
    return due


@shared
def _approach(listener: Row, thing: Row) -> tuple[float, Vec, Vec]:
    """Seconds until it is closest to the ear, its offset then, and its velocity past the ear."""
    offset = sub(vec(thing["position"]), vec(listener["ear"]))
    moving = sub(vec(thing["velocity"]), vec(listener["velocity"]))
    seconds = -dot(offset, moving) / (dot(moving, moving) + 1e-9)
    return seconds, along(offset, moving, seconds), moving


@shared
def _rush(listener: Row, seconds: float, miss: Vec, moving: Vec) -> Source:
    """A source that passes through the same closest point at the same time, more slowly."""
    moving = scale(moving, min(SWEEP / length(moving), 1.0))
    position = along(add(vec(listener["ear"]), miss), moving, -seconds)
    return Source(position, add(vec(listener["velocity"]), moving), ADRIFT)
