"""Missiles, torpedoes and decoys in flight, and the trails that they lay."""

import math

from vrgame.content.fleet import ROCKETS, SHARDS
from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import TICK, Munition
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import uniform
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import Vec, along, lerp, scale, smoothstep, unit, vec
from vrgame.present.effects.canvas import (
    Canvas,
    Piece,
    Stage,
    away,
    detail,
    far_glow,
    glow,
    in_view,
    light,
    prominence,
    solid,
    sprite,
)
from vrgame.present.effects.cues import Cue, Cues, Source, remoteness, stream

MODELS = tuple(range(len(SHARDS), len(SHARDS) + len(ROCKETS)))
STERNS = (1.2, 3.8, 0.0)
"""Metres from the middle of each `Munition` to its nozzle."""
NOZZLES = (0.35, 0.6)
"""The radii of their flames."""
HALOS = (0.02, 0.055, 0.03)
"""The least radius of each `Munition`'s glow, in radians."""
LEAST_HALOS = (2.0, 2.5)
"""And in metres."""
HALO_RANGE = 400.0
"""Nearer than this the glow draws in, so that the thing itself is seen."""
SMOKE = (3.6, 6.5, 2.2)
"""The size of each one's trail."""
NEAR_BEAT, FAR_BEAT = 4, 16
"""Ticks for which a course is taken to be straight."""
NEAR_RANGE, TRAIL_RANGE = 220.0, 600.0
"""In sizes of a trail: within which it has the quicker beat, and within which it is laid at all."""
MOTOR = (1.0, 0.75, 0.45)
FLARE = (1.0, 0.8, 0.55)
THROB = 1.2
"""Beats a second of a torpedo's glow, which tells it from everything else in a battle."""
SMALLEST = 0.0005
"""The angle of a flame's radius under which there is only the glow."""


@shared
def cue_trails(cues: Cues, ordnance: Table) -> None:
    for flying in ordnance:
        count = cues.tick + flying["seed"]
        if count % NEAR_BEAT != 0:
            continue
        what, velocity = flying["what"], vec(flying["velocity"])
        back = scale(unit(velocity), -1.0)
        at = along(along(vec(flying["position"]), velocity, -TICK), back, STERNS[what])
        sizes = remoteness(cues, at) / SMOKE[what]
        beat = NEAR_BEAT if sizes < NEAR_RANGE else FAR_BEAT
        if sizes < TRAIL_RANGE and count % beat == 0:
            source = Source(at, velocity, back, SMOKE[what], flying["seed"])
            stream(cues, Cue.TRAIL_MISSILE.value + what, source, beat * TICK)


@shared
def show_ordnance(canvas: Canvas, stage: Stage, ordnance: Table) -> None:
    for flying in ordnance:
        at = along(vec(flying["position"]), vec(flying["velocity"]), -stage.lag)
        distance, age = away(canvas.sight, at), flying["age"] - stage.lag
        if age > 0.0 and in_view(canvas.sight, at, distance, 40.0):
            halo = HALOS[flying["what"]] * prominence(canvas.sight, distance) * distance
            halo *= min(1.0, distance / HALO_RANGE)
            if flying["what"] == Munition.DECOY:
                _decoy(canvas, at, halo, age)
            else:
                _rocket(canvas, stage, flying, at, halo, age)


@shared
def _rocket(canvas: Canvas, stage: Stage, flying: Row, at: Vec, halo: float, age: float) -> None:
    what, livery = flying["what"], stage.liveries[flying["side"]]
    ahead, radius, lit = unit(vec(flying["velocity"])), NOZZLES[what], smoothstep(0.0, 0.25, age)
    stern, colour = along(at, ahead, -STERNS[what]), lerp(MOTOR, vec(livery["engine"]), 0.5)
    flame = aura = scale(colour, 32.0 * lit)
    halo = max(halo, LEAST_HALOS[what])
    if what == Munition.TORPEDO:
        aura = scale(vec(livery["bolt"]), lit * (35.0 + 10.0 * math.sin(math.tau * THROB * age)))
    close = smoothstep(
        SMALLEST, 1.5 * SMALLEST, canvas.sight.acuity * radius / away(canvas.sight, at)
    )
    if close == 0.0:
        far_glow(canvas, stern, halo, aura)
        return
    solid(canvas, MODELS[what], Piece(at, facing(ahead), close), livery, 0, 0.0)
    plume, seed = scale(ahead, -26.0 * radius * lit * close), uniform(flying["seed"], 0)
    sprite(canvas, Shape.PLUME, stern, 1.5 * radius, plume, flame, 1.0, seed)
    glow(canvas, stern, halo, aura)
    light(canvas, along(stern, ahead, -3.0 * radius), 8.0 * radius, 60.0 * radius, flame)


@shared
def _decoy(canvas: Canvas, at: Vec, halo: float, age: float) -> None:
    """A flare that burns down."""
    flare = scale(FLARE, 40.0 * smoothstep(0.0, 0.1, age) / (1.0 + 0.3 * age * age))
    if detail(canvas.sight, at, 1.0, 60.0) < 2.0 * SMALLEST:
        far_glow(canvas, at, max(halo, 4.0), flare)
        return
    glow(canvas, at, max(halo, 4.0), flare)
    light(canvas, at, 8.0, 60.0, scale(flare, 2.0))
