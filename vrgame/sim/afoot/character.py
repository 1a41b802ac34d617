"""The character controller: it works with any up, any gravity and any scenery."""

from typing import NamedTuple

from vrgame.frame.commands import Pace
from vrgame.frame.snapshot import TICK
from vrgame.maths.vector import ZERO, Vec, add, along, dot, length, scale, sub
from vrgame.sim.afoot.legs import Legs, along_wall, level, wall_of
from vrgame.sim.afoot.stance import CROUCHING, STANDING, Stance, Surroundings
from vrgame.sim.flight.attitude import at_most

SPEEDS = {Pace.WALK: 1.8, Pace.RUN: 4.0, Pace.SPRINT: 6.5, Pace.CROUCH: 1.2}
GRIP, STEERING = 30.0, 4.0
"""Acceleration on the ground, and off it."""
STOOPING, LEAP, FASTEST_FALL = 3.5, 3.2, 55.0
"""All in m/s."""
DRIFT, JETS = 2.0, 1.6
"""After this many seconds off the ground, a suit's jets make a weaker gravity up to this."""
SCRAMBLE = 2.5
"""Seconds of sliding after which one may jump, so that no gully is a trap."""


class Intent(NamedTuple):
    move: Vec = ZERO
    pace: Pace = Pace.WALK
    jump: bool = False
    step: Vec = ZERO
    """Metres to go at once, which add nothing to the velocity."""


def advance(stance: Stance, intent: Intent, around: Surroundings) -> Stance:
    """One tick later."""
    height = _stooped(stance, intent.pace, around)
    legs, up = Legs(around, height), around.up
    stance = stance._replace(height=height, landed=0.0, stepped=ZERO)
    if intent.step != ZERO:
        stance = legs.shifted(stance, level(intent.step, up))
    pace = Pace.CROUCH if height < (STANDING + CROUCHING) / 2 else intent.pace
    wanted = scale(level(intent.move, up), SPEEDS[pace])
    across, rise = level(stance.velocity, up), dot(stance.velocity, up)
    if not stance.aloft:
        across, rise = add(across, at_most(sub(wanted, across), GRIP * TICK)), 0.0
    elif wanted != ZERO:
        steered = at_most(sub(wanted, across), STEERING * TICK)
        across = add(across, along_wall(steered, wall_of(stance.slope, up)))
    is_trapped = stance.slope != ZERO and stance.aloft >= SCRAMBLE
    if intent.jump and (is_trapped or not stance.aloft):
        stance, rise = stance._replace(aloft=0.0), LEAP
    elif not stance.aloft:
        return legs.walked(stance, across if length(across) > 1e-6 else ZERO)
    gravity = around.gravity if stance.aloft < DRIFT else max(around.gravity, JETS)
    return legs.flown(stance, along(across, up, max(rise - gravity * TICK, -FASTEST_FALL)))


def _stooped(stance: Stance, pace: Pace, around: Surroundings) -> float:
    if pace is Pace.CROUCH:
        return max(stance.height - STOOPING * TICK, CROUCHING)
    if stance.height == STANDING:
        return STANDING
    taller = min(stance.height + STOOPING * TICK, STANDING)
    has_room = Legs(around, stance.height).has_room(stance.feet, taller - stance.height)
    return taller if has_room else stance.height
