"""Moves the level's frame through one tick, and the player's ship with it.

The frame is swept round the near body, and has a velocity and a spin about the ship besides. All
three are eased towards what is wanted, so that no change of regime or of body shows as a jolt.
"""

from vrgame.content.ephemeris import between, stars_from_body
from vrgame.frame.commands import Errand
from vrgame.frame.navigation import Regime, Stage
from vrgame.frame.snapshot import TICK
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, shared
from vrgame.maths.quaternion import (
    IDENTITY,
    Quat,
    conjugate,
    multiply,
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
from vrgame.sim.voyage.sweeps import (
    RIGHTING,
    STILL,
    hug_ground,
    match_sweep,
    spun,
    sweep_round,
    swept,
)
from vrgame.sim.voyage.tables import Voyage
from vrgame.sim.voyage.viewpoints import choose_viewpoint

SPIN_UP, SPIN_DOWN = 2.0, 1.2
VELOCITY_EASE, SPIN_EASE, HEAT_EASE = 0.3, 0.3, 0.4
"""These five are in seconds."""
TURN_GAIN = 1.1
"""Rad/s for each radian that is left to turn."""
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
        hug_ground(frame, turn, day, resting, length(moved) > 0.0)
    sweep_round(voyage, pace)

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
        match_sweep(voyage, day, homely)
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
    carried = scale(cross(vec(frame["sweep"]), vec(frame["place"])), swept(frame["sweep"], pace))
    change = along(carried, sub(offset, before), -1.0 / TICK)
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
    store(frame["stars_from_level"], spun(frame["stars_from_level"], spin, TICK))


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
