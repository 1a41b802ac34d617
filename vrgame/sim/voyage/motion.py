"""Moves the level's frame through one tick, and the player's ship with it.

The frame is swept round the near body, and has a velocity and a spin about the ship besides. All
three are eased towards what is wanted, so that no change of regime or of body shows as a jolt.
"""

import math

from vrgame.content.ephemeris import STAR, between, stars_from_body
from vrgame.frame.commands import Errand
from vrgame.frame.navigation import Regime, Stage
from vrgame.frame.snapshot import TICK
from vrgame.maths.direct import direct_kernel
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
    clamp,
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
from vrgame.sim.flight.attitude import GENTLE, at_most
from vrgame.sim.voyage.air import density_at, heat_of, kept_by_drag
from vrgame.sim.voyage.bearings import turn_between
from vrgame.sim.voyage.by_hand import follow_pilot
from vrgame.sim.voyage.guidance import Wish, guide
from vrgame.sim.voyage.home import FAR_OFF, home_pose, is_in_orbit, reach_of
from vrgame.sim.voyage.pace import hurry_of, quicken
from vrgame.sim.voyage.regimes import aim_orbit, review
from vrgame.sim.voyage.surroundings import (
    clearance_of,
    look_round,
    nearer_body,
    room_from_others,
    warp_limit,
)
from vrgame.sim.voyage.tables import Voyage
from vrgame.sim.voyage.viewpoints import choose_viewpoint

SPIN_UP, SPIN_DOWN = 2.0, 1.2
VELOCITY_EASE, SWEEP_EASE, SPIN_EASE, HEAT_EASE, SLIDE_EASE = 0.3, 0.7, 0.3, 0.4, 0.8
"""These seven are in seconds."""
TURN_GAIN = 1.1
"""Rad/s for each radian that is left to turn."""
RIGHTING = math.radians(6.0)
"""How fast the frame comes upright beside home's ships, or over the ground."""
FASTEST_SWEEP = math.radians(12.0)
"""However fast the date runs, a world goes round the ship no faster."""
STEADY_VIEW = (10.0, 40.0)
"""Between these rates of time, the frame stops turning with its orbit."""
STILL = 1e-3
"""A speed, in m/s, that counts as none."""
LOWEST = 30.0
"""The clearance below which only thrusters take a ship."""


@direct_kernel
def carry(
    voyage: Voyage, position: Vec, orientation: Quat, spin: float, ground: float, resting: bool
) -> int:
    """Follow a ship that has moved in the level, over ground of a height. Returns the `News`."""
    frame, home = voyage.frame[0], voyage.home[0]
    grounded, level = frame["regime"] == Regime.SURFACE.value, quat(frame["stars_from_level"])
    moved = rotate(level, sub(position, vec(frame["ship"])))
    store(frame["place"], add(vec(frame["place"]), moved))
    store(frame["ship"], position)
    frame["ground"], attitude = ground, multiply(level, orientation)
    pace = _pass_time(voyage, attitude)
    body = voyage.bodies[frame["near"]]
    turn = stars_from_body(body, frame["date"])
    day = scale(rotate(turn, UP), body["meridian"][1])
    if grounded:
        _hug_ground(frame, turn, day, resting, length(moved) > 0.0)
    _sweep(frame, home, pace, not grounded)

    at_home = frame["near"] == home["body"]
    home_place, home_turn = home_pose(home, turn)
    to_home = sub(home_place, vec(frame["place"])) if at_home else FAR_OFF
    neighbour = add(to_home, rotate(home_turn, vec(home["neighbour"])))
    reach = reach_of(home, body)
    homely = smoothstep(2.0 * reach, reach, length(to_home)) if is_in_orbit(home) else 0.0
    wish = _wish(voyage, attitude, turn, (home_place, home_turn), neighbour, homely)
    speed = min(wish.speed, warp_limit(voyage, wish.way, neighbour)) * wish.effort
    if not grounded:
        _drive(voyage, scale(wish.way, speed))
        _turn(voyage, wish.turn, spin)
        _match(voyage, day, homely)
        level = quat(frame["stars_from_level"])
        store(frame["level_from_body"], multiply(conjugate(level), turn))
        store(frame["centre"], sub(position, unrotate(level, vec(frame["place"]))))
    _warm(frame, body)
    return review(voyage, attitude, neighbour, wish.there, resting)


@shared
def _pass_time(voyage: Voyage, attitude: Quat) -> float:
    """Advance the date, sight the bodies, and hand the frame over if it has left a domain."""
    frame = voyage.frame[0]
    pace = quicken(voyage)
    frame["date"] += pace * TICK
    look_round(voyage, frame["date"])
    frame["leeway"], old, new = room_from_others(voyage), frame["near"], nearer_body(voyage)
    if new == old or frame["regime"] == Regime.SURFACE.value:
        return pace
    # The sights are a tick ahead of the ship, and the new body has moved in that tick.
    offset = vec(voyage.sights[new]["offset"])
    before = between(voyage.bodies, old, new, frame["date"] - pace * TICK)
    swept = scale(cross(vec(frame["sweep"]), vec(frame["place"])), _swept(frame["sweep"], pace))
    change = along(swept, sub(offset, before), -1.0 / TICK)
    store(frame["velocity"], along(vec(frame["velocity"]), change, 1.0 / hurry_of(frame)))
    store(frame["place"], sub(vec(frame["place"]), before))
    store(frame["sweep"], ZERO)
    for sight in voyage.sights:
        store(sight["offset"], sub(vec(sight["offset"]), offset))
    frame["near"], frame["ground"] = new, 0.0
    aim_orbit(frame, attitude)
    if frame["regime"] == Regime.ORBIT.value:
        frame["rate"] = 1
    return pace


@shared
def _hug_ground(frame: Row, turn: Quat, day: Vec, resting: bool, moved: bool) -> None:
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
def _sweep(frame: Row, home: Row, pace: float, free: bool) -> None:
    """Carry home round its orbit and, in just the same way, a frame that is `free` round its."""
    held = 1.0 - smoothstep(STEADY_VIEW[0], STEADY_VIEW[1], pace)
    seconds = _swept(home["sweep"], pace) * TICK
    store(home["upright"], _spun(home["upright"], vec(home["sweep"]), seconds))
    store(home["turn"], _spun(home["turn"], vec(home["sweep"]), held * seconds))
    if free:
        sweep, seconds = vec(frame["sweep"]), _swept(frame["sweep"], pace) * TICK
        store(frame["place"], rotate(from_spin(sweep, seconds), vec(frame["place"])))
        store(frame["stars_from_level"], _spun(frame["stars_from_level"], sweep, held * seconds))


@shared
def _wish(
    voyage: Voyage, ship: Quat, turn: Quat, home: tuple[Vec, Quat], neighbour: Vec, homely: float
) -> Wish:
    frame, course = voyage.frame[0], voyage.course[0]
    if course["stage"] != Stage.CRUISE.value and course["stage"] != Stage.APPROACH.value:
        return follow_pilot(voyage, ship, rotate(home[1], UP) if homely == 1.0 else ZERO)
    origin, axes, errand = ZERO, IDENTITY, course["errand"]
    here = frame["near"] == course["body"]
    course["charted"] = course["charted"] != 0 and here
    if not course["charted"]:
        choose_viewpoint(voyage)
        course["charted"] = here and (errand == Errand.ORBIT.value or errand == Errand.RINGS.value)
    elif errand == Errand.LAND.value:
        axes = turn
    elif errand == Errand.DOCK.value:
        origin, axes = home
    return guide(voyage, origin, axes, ship, neighbour, hurry_of(frame))


@shared
def _drive(voyage: Voyage, wanted: Vec) -> None:
    frame, clearance = voyage.frame[0], clearance_of(voyage)
    seconds, place = hurry_of(frame) * TICK, vec(frame["place"])
    if frame["regime"] == Regime.WARP.value:
        wanted = scale(wanted, smoothstep(0.0, 1.0, frame["drive"]))
    velocity = lerp(vec(frame["velocity"]), wanted, seconds / VELOCITY_EASE)
    if frame["regime"] == Regime.ENTRY.value:
        density = density_at(voyage.bodies[frame["near"]], length(place))
        velocity = scale(velocity, kept_by_drag(density, length(velocity), seconds))
    velocity = at_most(velocity, 0.25 * frame["room"] / seconds)
    store(frame["velocity"], velocity if length(velocity) + length(wanted) > STILL else ZERO)
    lift = max(LOWEST - clearance, 0.0) * (1.0 if clearance < 0.0 else seconds)
    store(frame["place"], along(along(place, vec(frame["velocity"]), seconds), unit(place), lift))


@shared
def _turn(voyage: Voyage, turn: Vec, ship_spin: float) -> None:
    """Whatever the autopilot turns the ship by comes out of the frame's allowance."""
    frame = voyage.frame[0]
    most = RIGHTING if frame["regime"] == Regime.ORBIT.value else GENTLE
    own = ship_spin if voyage.course[0]["stage"] != Stage.IDLE.value else 0.0
    spin = lerp(vec(frame["spin"]), at_most(scale(turn, TURN_GAIN), most), TICK / SPIN_EASE)
    spin = at_most(spin, max(GENTLE - own, 0.0)) if length(spin) + length(turn) > 1e-6 else ZERO
    store(frame["spin"], spin)
    store(frame["stars_from_level"], _spun(frame["stars_from_level"], spin, TICK))


@shared
def _match(voyage: Voyage, day: Vec, homely: float) -> None:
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
def _warm(frame: Row, body: Row) -> None:
    """Spin the drive up or down, and heat the hull or let it cool."""
    warping, heat = frame["regime"] == Regime.WARP.value, 0.0
    frame["drive"] = clamp(frame["drive"] + TICK / (SPIN_UP if warping else -SPIN_DOWN), 0.0, 1.0)
    if frame["regime"] == Regime.ENTRY.value:
        density = density_at(body, length(vec(frame["place"])))
        heat = heat_of(density, length(vec(frame["velocity"])))
    frame["heat"] += (heat - frame["heat"]) * TICK / HEAT_EASE
    frame["heat"] *= frame["heat"] + heat > 1e-3


@shared
def _swept(sweep: Table, pace: float) -> float:
    """How many times faster than in life an orbit is flown."""
    return min(pace, FASTEST_SWEEP / max(length(vec(sweep)), 1e-12))


@shared
def _spun(turn: Table, spin: Vec, seconds: float) -> Quat:
    return normalise(multiply(from_spin(spin, seconds), quat(turn)))
