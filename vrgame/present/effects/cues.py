"""Sets off the library's effects, by writing emissions to the log that the renderer reads."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from vrgame.content.particles import Library
from vrgame.frame.emissions import EMISSION, Emissions
from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import scramble
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import Vec, add, along, cross, length, store, sub, vec
from vrgame.present.effects.canvas import point_on

LOG_ROWS = 65_536
BEAT = 8
"""A stream is renewed every so many ticks."""
HORIZON = 1024
"""The ticks ahead for which a blast's shake can be booked."""


class Cue(IntEnum):
    """The effects that the game sets off. `IMPACT_ROCK` is `effects/impact-rock.toml`."""

    MUZZLE = 0
    MUZZLE_HEAVY = 1
    IMPACT_METAL = 2
    IMPACT_ROCK = 3
    IMPACT_GLASS = 4
    SHIELD = 5
    CRASH = 6
    EXPLOSION_SMALL = 7
    EXPLOSION_MEDIUM = 8
    EXPLOSION_LARGE = 9
    BREAK_UP = 10
    RUBBLE = 11
    FLAK = 12
    WARHEAD = 13
    LAUNCH = 14
    TRAIL_MISSILE = 15
    TRAIL_TORPEDO = 16
    TRAIL_DECOY = 17
    FIRE = 18
    FIRE_HULK = 19
    LEAK = 20
    THRUSTER = 21
    JET = 22
    THRUSTER_DUST = 23
    WARP_IN = 24
    WARP_OUT = 25
    METEOR = 26
    DOWNWASH = 27
    WHEEL_DUST = 28
    WHEEL_SPRAY = 29
    WHEEL_TURF = 30
    WHEEL_SMOKE = 31
    WHEEL_FROST = 32
    WHEEL_SPLASH = 33


CUES = tuple(cue.name.lower().replace("_", "-") for cue in Cue)


class Source(NamedTuple):
    """What an effect comes from."""

    at: Vec
    velocity: Vec
    axis: Vec
    size: float
    seed: int


class Cues(NamedTuple):
    """All that setting off an effect needs, in one tick."""

    emissions: Emissions
    tremors: Table
    """How hard blasts shake the cabin in each tick, round and round."""
    tick: int
    eye: Vec
    """Where the viewer last was."""
    player: Vec
    """Where the player's ship is: ticks may pass with no frame shown."""


def blank_emissions(library: Library) -> Emissions:
    # Filled, not merely zeroed, so that the system hands over its pages now and not in a battle.
    log = np.full(LOG_ROWS * EMISSION.itemsize, 0, np.uint8).view(EMISSION)
    return Emissions(*library, log, np.zeros(1, np.int64))


@shared
def remoteness(cues: Cues, at: Vec) -> float:
    return min(length(sub(at, cues.eye)), length(sub(at, cues.player)))


@shared
def burst(cues: Cues, cue: int, source: Source, delay: float) -> Row:
    """`source` is as it will be `delay` seconds from the tick's start. Returns the emission."""
    written, shake = cues.emissions.written, cues.emissions.effects[cue]["shake"]
    row = cues.emissions.log[written[0] % LOG_ROWS]
    written[0] += 1
    # The display runs up to a tick behind, and must show an effect as soon as it shows its cause.
    row["start"], row["span"] = (cues.tick - 1) * TICK + delay, 0.0
    row["effect"], row["seed"] = cue, source.seed & 0x7FFFFFFF
    row["size"], row["lit"] = source.size, 1.0
    store(row["position"], source.at)
    store(row["velocity"], source.velocity)
    store(row["axis"], source.axis)
    store(row["tint"], vec(cues.emissions.effects[cue]["tint"]))
    if shake > 0.0:
        when = (cues.tick + int(delay / TICK)) % HORIZON
        felt = shake * source.size / (length(sub(source.at, cues.player)) + source.size)
        cues.tremors[when] = max(cues.tremors[when], min(1.0, felt * felt))
    return row


@shared
def stream(cues: Cues, cue: int, source: Source, seconds: float) -> Row:
    """Its source is taken to keep its course for that long."""
    row = burst(cues, cue, source, 0.0)
    row["span"] = seconds
    return row


@shared
def stream_from(
    cues: Cues, cue: int, ship: Row, offset: Vec, axis: Vec, size: float, index: int
) -> Row:
    """For a beat, from a point of a ship. `index` tells it from the ship's other streams."""
    turn, seed = quat(ship["orientation"]), scramble(ship["handle"], index)
    velocity = add(ship["velocity"], rotate(turn, cross(vec(ship["spin"]), offset)))
    at = along(point_on(ship, offset), velocity, -TICK)
    return stream(cues, cue, Source(at, velocity, rotate(turn, axis), size, seed), BEAT * TICK)
