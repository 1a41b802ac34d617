"""Effects that no event causes: a level's showings, meteors, and dust blown off asteroids."""

import math
from collections.abc import Sequence

import numpy as np

from vrgame.content.level_sections import Showing
from vrgame.frame.snapshot import TICK, TICK_RATE
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import FORWARD, ZERO, add, along, length, scale, sub, unit, vec
from vrgame.present.effects.cues import BEAT, CUES, Cue, Cues, Source, burst, remoteness, stream

METEOR_TICKS, METEOR_SECONDS = 4 * TICK_RATE, 0.9
METEOR_SPEED = 45_000.0
METEOR_DEPTH = 0.78
"""How far down to the ground they burn."""
STALL = 300.0
"""Metres within which a labelled showing plays, so that far ones do not crowd its label."""
WASH = 70.0
"""Metres from a rock within which the player's thrust raises its dust."""

SHOWING = np.dtype(
    [
        *((name, "i8") for name in ("cue", "ticks")),
        *((name, "f8") for name in ("size", "speed")),  # a size of 0 is the effect's own
        ("labelled", "?"),
        *((name, "f8", 3) for name in ("position", "axis")),
    ]
)


def effect_names(showings: Sequence[Showing]) -> tuple[str, ...]:
    """The game's own, in the order of `Cue`, and then any others that a level shows."""
    return tuple(dict.fromkeys((*CUES, *(each.effect for each in showings))))


def schedule(showings: Sequence[Showing]) -> Table:
    names, rows = effect_names(showings), np.zeros(len(showings), SHOWING)
    for index, each in enumerate(showings):
        timing = names.index(each.effect), BEAT * round(each.every / (BEAT * TICK))
        axis = rotate(from_degrees(each.rotation), FORWARD)
        rows[index] = *timing, each.size or 0.0, each.speed, bool(each.label), each.position, axis
    return rows


@shared
def cue_showings(cues: Cues, showings: Table) -> None:
    for index in range(len(showings)):
        showing, ticks = showings[index], cues.tick - 1
        effect, into = cues.emissions.effects[showing["cue"]], ticks % showing["ticks"]
        if into % BEAT != 0 or (into > 0 and not effect["stream"]):
            continue
        axis, seed = vec(showing["axis"]), scramble(index, ticks // showing["ticks"])
        velocity, size = scale(axis, showing["speed"]), showing["size"] or effect["size"]
        if showing["labelled"] and remoteness(cues, vec(showing["position"])) > STALL + 5.0 * size:
            continue
        at = along(vec(showing["position"]), velocity, into * TICK)
        row = burst(cues, showing["cue"], Source(at, velocity, axis, size, seed), 0.0)
        row["span"] = effect["stream"] * BEAT * TICK


@shared
def cue_meteor(cues: Cues, altitude: float) -> None:
    """One in each few seconds, somewhere in the air below."""
    seed, depth = cues.tick // METEOR_TICKS, METEOR_DEPTH * altitude
    if altitude == 0.0 or cues.tick % METEOR_TICKS != scramble(seed, 0) % METEOR_TICKS:
        return
    bearing, course = math.tau * uniform(seed, 1), math.tau * uniform(seed, 2)
    out = depth * (0.3 + 1.5 * uniform(seed, 3))
    at = add(cues.player, (out * math.cos(bearing), -depth, out * math.sin(bearing)))
    ahead = unit((math.cos(course), -0.4, math.sin(course)))
    size = cues.emissions.effects[Cue.METEOR.value]["size"] * (0.6 + 0.8 * uniform(seed, 4))
    source = Source(at, scale(ahead, METEOR_SPEED), ahead, size, seed)
    stream(cues, Cue.METEOR.value, source, METEOR_SECONDS)


@shared
def cue_dust(cues: Cues, rock: Row, kind: Row, thrust: float) -> None:
    """`thrust` is the share of its own that the player's ship is using."""
    offset, radius = sub(cues.player, vec(rock["position"])), length(kind["half"]) / math.sqrt(3.0)
    if thrust > 0.1 and length(offset) < radius + WASH:
        wash = min(1.0, thrust) * min(1.0, 1.0 - (length(offset) - radius) / WASH)
        normal, size = unit(offset), min(radius, 12.0) * math.sqrt(wash)
        at = along(vec(rock["position"]), normal, radius)
        source = Source(at, ZERO, normal, size, rock["handle"])
        stream(cues, Cue.THRUSTER_DUST.value, source, BEAT * TICK)
