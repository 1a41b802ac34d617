"""The smoke that ordnance leaves: lengths of ribbon that stay where they were laid, and thin."""

from typing import NamedTuple

import numpy as np

from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.vector import (
    Vec,
    along,
    clamp,
    cross,
    dot,
    length,
    lerp,
    smoothstep,
    store,
    sub,
    vec,
)
from vrgame.present.effects.canvas import Canvas, away, fill, in_view, next_speck
from vrgame.present.effects.memory import RING, Tick, push, remoteness

SECONDS = 4.5
MAX_LENGTHS = 8192
PENS, PROBES = 2048, 16
"""The size of the table of trails being laid, and how far from its place one may be."""
QUICKEST, SLOWEST, COARSENING = 0.1, 1.2, 1 / 700
"""Seconds of straight flight in one length: near the viewer, far off, and for each metre away."""
KINK, KINK_RANGE = 0.035, 600.0
"""Radians that a course may leave its length by, and the metres over which as much is added."""
RADII = (3.6, 6.5, 2.2)
"""Of each `Munition`'s smoke, once it has spread."""
THINNEST = 0.0011
"""The angle of that under which a trail has faded from sight."""
GRAIN = 16.0
"""The smoke's pattern repeats every so many radii."""

LENGTH = np.dtype(
    [
        ("head", "f8", 3),
        ("tail", "f8", 3),
        ("head_time", "f8"),
        ("tail_time", "f8"),
        ("radius", "f8"),
        ("metres", "f8"),  # of its trail before it
    ]
)
PEN = np.dtype([("seed", "i8"), ("seen", "f8"), ("length", "i8")])
"""A thing in flight, when it was last seen, and the length that it is drawing out."""


class Trails(NamedTuple):
    lengths: Table
    ring: Table
    pens: Table


def blank_trails() -> Trails:
    pens = np.zeros(PENS, PEN)
    pens["seen"] = -np.inf
    return Trails(np.zeros(MAX_LENGTHS, LENGTH), np.zeros(1, RING), pens)


@shared
def lay_trails(trails: Trails, ordnance: Table, tick: Tick) -> None:
    ring, now = trails.ring[0], tick.now
    while ring["first"] < ring["end"]:
        if now - trails.lengths[ring["first"] % MAX_LENGTHS]["head_time"] < SECONDS:
            break
        ring["first"] += 1
    for flying in ordnance:
        pen, at = _pen_for(trails.pens, flying["seed"], now), vec(flying["position"])
        laid = trails.lengths[pen["length"]]
        if pen["seed"] != flying["seed"] or _is_idle(pen, now):
            start = along(at, vec(flying["velocity"]), -min(flying["age"], TICK))
            laid = _begin(trails, pen, start, now, 1000.0 * uniform(flying["seed"], 0))
        elif _is_done(laid, vec(flying["velocity"]), remoteness(tick, at), now):
            metres = laid["metres"] + length(sub(vec(laid["head"]), vec(laid["tail"])))
            laid = _begin(trails, pen, vec(laid["head"]), now, metres)
        pen["seed"], pen["seen"] = flying["seed"], now
        store(laid["head"], at)
        laid["head_time"], laid["radius"] = now, RADII[flying["what"]]


@shared
def show_trails(canvas: Canvas, trails: Trails, time: float) -> None:
    sight, used = canvas.sight, canvas.used[0]
    for index in range(trails.ring[0]["first"], trails.ring[0]["end"]):
        laid = trails.lengths[index % MAX_LENGTHS]
        head, tail, radius = vec(laid["head"]), vec(laid["tail"]), laid["radius"]
        distance = away(sight, head)
        if radius < THINNEST * distance:
            continue
        span = length(sub(tail, head))
        if not in_view(sight, head, distance, span + radius):
            continue
        # The display is behind the tick, and smoke must not run ahead of its missile.
        reached = min(1.0, (time - laid["tail_time"]) / (laid["head_time"] - laid["tail_time"]))
        if reached > 0.0:
            head = lerp(tail, head, reached)
            ages = (
                max(0.0, time - laid["head_time"]) / SECONDS,
                (time - laid["tail_time"]) / SECONDS,
            )
            grain = laid["metres"] / (GRAIN * radius) % 1.0
            seen = smoothstep(THINNEST, 2.0 * THINNEST, radius / distance)
            pattern = seen, grain + reached * span / (GRAIN * radius), grain
            row, local = next_speck(canvas.sprites, used), sub(head, canvas.origin)
            fill(row, Shape.TRAIL, local, radius, sub(tail, head), pattern, ages[0], ages[1])


@shared
def _is_done(laid: Row, velocity: Vec, distance: float, now: float) -> bool:
    chord = sub(vec(laid["head"]), vec(laid["tail"]))
    aside, kink = cross(chord, velocity), KINK * (1.0 + distance / KINK_RANGE)
    bent = dot(aside, aside) > kink * kink * dot(chord, chord) * dot(velocity, velocity)
    return bent or now - laid["tail_time"] > clamp(COARSENING * distance, QUICKEST, SLOWEST)


@shared
def _is_idle(pen: Row, now: float) -> bool:
    return bool(now - pen["seen"] > 1.5 * TICK)


@shared
def _pen_for(pens: Table, seed: int, now: float) -> Row:
    """The pen that this seed had in the last tick, or else the one that has lain longest."""
    place = oldest = scramble(seed, 0) % PENS
    for step in range(PROBES):
        pen = pens[(place + step) % PENS]
        if pen["seed"] == seed and not _is_idle(pen, now):
            return pen
        if pen["seen"] < pens[oldest]["seen"]:
            oldest = (place + step) % PENS
    return pens[oldest]


@shared
def _begin(trails: Trails, pen: Row, tail: Vec, now: float, metres: float) -> Row:
    pen["length"] = push(trails.ring[0], MAX_LENGTHS)
    laid = trails.lengths[pen["length"]]
    store(laid["tail"], tail)
    laid["tail_time"], laid["metres"] = now - TICK, metres
    return laid
