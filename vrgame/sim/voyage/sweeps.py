"""Carries the frame round the near body: in an orbit, or with its ground."""

import math

from vrgame.content.ephemeris import STAR
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import (
    IDENTITY,
    Quat,
    conjugate,
    from_spin,
    multiply,
    normalise,
    quat,
    rotate,
    unrotate,
)
from vrgame.maths.vector import (
    UP,
    ZERO,
    Vec,
    add,
    along,
    cross,
    length,
    lerp,
    scale,
    smoothstep,
    store,
    sub,
    unit,
    vec,
)
from vrgame.sim.flight.attitude import at_most
from vrgame.sim.voyage.bearings import turn_between
from vrgame.sim.voyage.home import home_pose, is_in_orbit, reach_of
from vrgame.sim.voyage.surroundings import (
    clearance_of,
)
from vrgame.sim.voyage.tables import Voyage

SWEEP_EASE, SLIDE_EASE = 0.7, 0.8
"""Seconds."""
RIGHTING = math.radians(6.0)
"""How fast the frame comes upright beside home's ships, or over the ground."""
FASTEST_SWEEP = math.radians(12.0)
"""However fast the date runs, a world goes round the ship no faster."""
STEADY_VIEW = (10.0, 40.0)
"""Between these rates of time, the frame stops turning with its orbit."""
STILL = 1e-3
"""A speed, in m/s, that counts as none."""


@shared
def hug_ground(frame: Row, turn: Quat, day: Vec, resting: bool, moved: bool) -> None:
    """Keep +Y up at the ship. While that is still, the ground does not move by a bit."""
    ship, level_from_body = vec(frame["ship"]), quat(frame["level_from_body"])
    level, place = quat(frame["stars_from_level"]), vec(frame["place"])
    slide = add(vec(frame["velocity"]), cross(sub(vec(frame["sweep"]), day), place))
    slide = scale(slide, 1.0 - TICK / SLIDE_EASE) if length(slide) > 50 * STILL else ZERO
    slide = ZERO if resting else slide
    over = along(sub(ship, vec(frame["centre"])), unrotate(level, slide), TICK)
    lean = turn_between(unit(over), UP)
    if not resting and (moved or length(slide) > 0.0 or length(lean) > 1e-9):
        righting = from_spin(at_most(lean, RIGHTING * TICK), 1.0)
        level_from_body = normalise(multiply(righting, level_from_body))
        over = rotate(righting, over)
        store(frame["level_from_body"], level_from_body)
        store(frame["centre"], sub(ship, over))
    turned = multiply(turn, conjugate(level_from_body))
    store(frame["stars_from_level"], turned)
    store(frame["place"], rotate(turned, over))
    store(frame["velocity"], rotate(turned, unrotate(level, slide)))
    store(frame["sweep"], day)
    store(frame["spin"], ZERO)


@shared
def sweep_round(voyage: Voyage, pace: float) -> None:
    """Carry home round its orbit and, in just the same way, a frame that is off the ground."""
    frame, home = voyage.frame[0], voyage.home[0]
    held = 1.0 - smoothstep(STEADY_VIEW[0], STEADY_VIEW[1], pace)
    if frame["regime"] != Regime.SURFACE.value:
        sweep, seconds = vec(frame["sweep"]), swept(frame["sweep"], pace) * TICK
        place, turn = vec(frame["place"]), from_spin(sweep, held * seconds)
        # Beside home the ship keeps its place among the others, while the view is held still too.
        offset = sub(place, home_pose(home, IDENTITY)[0])
        reach = reach_of(home, voyage.bodies[home["body"]])
        is_beside = is_in_orbit(home) and length(offset) < reach
        offset = offset if is_beside and frame["near"] == home["body"] else ZERO
        place = rotate(from_spin(sweep, seconds), sub(place, offset))
        store(frame["place"], add(place, rotate(turn, offset)))
        store(frame["stars_from_level"], normalise(multiply(turn, frame["stars_from_level"])))
    seconds = swept(home["sweep"], pace) * TICK
    store(home["upright"], spun(home["upright"], vec(home["sweep"]), seconds))
    store(home["turn"], spun(home["turn"], vec(home["sweep"]), held * seconds))


@shared
def match_sweep(voyage: Voyage, day: Vec, homely: float) -> None:
    """Ease the sweep towards an orbit, home's orbit, or the turning of the ground."""
    frame, distance = voyage.frame[0], length(vec(voyage.frame[0]["place"]))
    near, wanted = frame["near"], ZERO
    if frame["regime"] == Regime.ORBIT.value:
        wanted = scale(vec(frame["axis"]), math.sqrt(voyage.bodies[near]["pull"] / distance**3))
    elif near != STAR:
        ceiling = voyage.bounds[near]["ceiling"]
        wanted = scale(day, smoothstep(6.0 * ceiling, 2.0 * ceiling, clearance_of(voyage)))
    if homely > 0.0 and frame["regime"] != Regime.ENTRY.value:
        wanted = lerp(vec(voyage.home[0]["sweep"]), wanted, 1.0 - homely)
        store(frame["axis"], unit(vec(voyage.home[0]["sweep"])))
    sweep = lerp(vec(frame["sweep"]), wanted, TICK / SWEEP_EASE)
    store(frame["sweep"], sweep if length(sub(sweep, wanted)) * distance > STILL else wanted)


@shared
def swept(sweep: Table, pace: float) -> float:
    """How many times faster than in life an orbit is flown."""
    return min(pace, FASTEST_SWEEP / max(length(vec(sweep)), 1e-12))


@shared
def spun(turn: Table, spin: Vec, seconds: float) -> Quat:
    return normalise(multiply(from_spin(spin, seconds), quat(turn)))
