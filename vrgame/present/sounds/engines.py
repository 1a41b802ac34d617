"""The sounds that last: the viewer's own ship, and the engines of the nearest others."""

import numpy as np

from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.sound import Anchor, Sound
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import uniform
from vrgame.maths.vector import Vec, along, clamp, dot, length, smoothstep, store, sub, vec
from vrgame.present.sounds.cues import in_cabin, in_space
from vrgame.present.sounds.events import LARGE

NEAREST = 4
HELD_CUES = NEAREST + 4
"""The most that `cue_engines` writes."""
EARSHOT = 700.0
"""Metres from a ship's hull, beyond which its engines are not heard."""
ASTERN: Vec = (0.0, -0.5, 4.0)
UNDERFOOT: Vec = (0.0, -0.6, -0.2)

NEAR_SHIP = np.dtype([("row", "i8"), ("gap", "f8")])


@direct_kernel
def cue_engines(
    cues: Table,
    count: int,
    ships: Table,
    kinds: Table,
    viewer: int,
    ear: Vec,
    origin: Vec,
    lag: float,
    nearest: Table,
) -> int:
    """Then brings every cue in space from the level's frame to local space, at the display time."""
    for index in range(count):
        cue = cues[index]
        store(cue["position"], along(vec(cue["position"]), vec(cue["velocity"]), -lag))
    if viewer != NOBODY:
        count = _own(cues, count, ships[viewer], kinds[ships[viewer]["kind"]])
    _find_nearest(ships, kinds, viewer, ear, nearest)
    for near in nearest:
        if near["row"] != NOBODY:
            ship = ships[near["row"]]
            count = _passing(cues, count, ship, kinds[ship["kind"]], near["gap"])
    for index in range(count):
        if cues[index]["anchor"] == Anchor.SPACE.value:
            store(cues[index]["position"], sub(vec(cues[index]["position"]), origin))
    return count


@shared
def _effort(ship: Row, kind: Row) -> float:
    """From 0 to 1. Cruising takes no thrust in a vacuum, yet it should not sound like rest."""
    pace = length(vec(ship["velocity"])) / max(kind["cruise"], 1.0)
    return clamp(0.55 * min(pace, 1.0) + 0.6 * max(-ship["thrust"][2], 0.0), 0.0, 1.0)


@shared
def _own(cues: Table, count: int, ship: Row, kind: Row) -> int:
    me, effort = ship["handle"], _effort(ship, kind)
    thrust, torque = vec(ship["thrust"]), vec(ship["torque"])
    beyond = length(vec(ship["velocity"])) / max(kind["cruise"], 1.0) - 1.0
    # A ship that is braking from a boost is still fast, but its afterburner is out.
    boost = clamp(max(-thrust[2] - 1.0, beyond * 0.7 if thrust[2] < 0.1 else 0.0), 0.0, 1.0)
    jets = min(length((thrust[0], thrust[1], max(thrust[2], 0.0))) + length(torque), 1.0)
    # A jet is heard where its gas leaves: on the side away from the push.
    nozzle = (2.0 * (torque[1] - thrust[0]), -2.0 * (torque[0] + thrust[1]), -1.5)
    pitch = 0.75 + 0.4 * effort + 0.2 * boost
    count = in_cabin(cues, count, Sound.CABIN.value, me, UNDERFOOT, 1.0, 1.0)
    count = in_cabin(cues, count, Sound.ENGINE.value, me, ASTERN, 0.25 + 0.75 * effort, pitch)
    count = in_cabin(cues, count, Sound.BOOST.value, me, ASTERN, boost, 0.8 + 0.3 * boost)
    return in_cabin(cues, count, Sound.JETS.value, me, nozzle, jets, 0.9 + 0.2 * jets)


@shared
def _find_nearest(ships: Table, kinds: Table, viewer: int, ear: Vec, nearest: Table) -> None:
    for near in nearest:
        near["row"], near["gap"] = NOBODY, EARSHOT
    farthest = nearest[0]
    for row in range(len(ships)):
        ship = ships[row]
        kind, offset = kinds[ship["kind"]], sub(vec(ship["position"]), ear)
        if dot(offset, offset) >= (farthest["gap"] + kind["radius"]) ** 2:
            continue
        gap = length(offset) - kind["radius"]
        running = ship["handle"] != NOBODY and kind["role"] != Role.ROCK.value
        if running and row != viewer and gap < farthest["gap"]:
            farthest["row"], farthest["gap"] = row, gap
            for near in nearest:
                if near["gap"] > farthest["gap"]:
                    farthest = near


@shared
def _passing(cues: Table, count: int, ship: Row, kind: Row, gap: float) -> int:
    sound = Sound.LARGE_SHIP.value if kind["radius"] >= LARGE else Sound.SMALL_SHIP.value
    effort = _effort(ship, kind)
    gain = (0.6 + 0.4 * effort) * (1.0 - smoothstep(0.0, EARSHOT, gap))
    # Each is tuned a little apart, or a formation would sound like one ship.
    pitch = 0.8 + 0.2 * effort + 0.15 * uniform(ship["handle"], 0)
    motion = vec(ship["position"]), vec(ship["velocity"])
    return in_space(cues, count, sound, ship["handle"], motion, gain, pitch)
