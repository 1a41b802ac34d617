"""The flight of missiles, torpedoes and decoys."""

from vrgame.content.hulls import centre_of, sweep
from vrgame.frame.snapshot import NOBODY, TICK, Munition, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, shared
from vrgame.maths.rays import enter_sphere, lead
from vrgame.maths.vector import Vec, add, along, dot, length, scale, store, sub, unit, vec
from vrgame.sim.broadphase import ships_near
from vrgame.sim.flight.attitude import at_most
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.ordnance.bursts import blast, report_burst
from vrgame.sim.ordnance.flak import work_flak
from vrgame.sim.ordnance.interception import intercept_torpedoes
from vrgame.sim.ordnance.launchers import work_launchers
from vrgame.sim.state import State, is_craft, is_flying

FUSE = 4.0
"""A warhead bursts this many metres outside a small craft's bounding sphere."""
WARNING = 500.0
"""The distance at which a pilot notices a missile."""
BLIND_AFTER = 1.0
"""Seconds of flight after which a missile that has overshot its target loses it."""


@direct_kernel
def work_ordnance(state: State, arsenal: Arsenal) -> None:
    """Catch the rounds up with the ships, which have already moved, and then let more go."""
    tally = arsenal.tally[0]
    tally["torpedoes"] = 0
    for slot in range(tally["rounds"]):
        shot = arsenal.rounds[slot]
        if shot["life"] > 0.0:
            _fly(state, arsenal, shot)
            if shot["life"] > 0.0 and shot["what"] == Munition.TORPEDO.value:
                arsenal.torpedoes[tally["torpedoes"]] = slot
                tally["torpedoes"] += 1
    intercept_torpedoes(state, arsenal)
    work_flak(state, arsenal)
    work_launchers(state, arsenal)
    _show(arsenal)


@shared
def _fly(state: State, arsenal: Arsenal, shot: Row) -> None:
    armament, armed = arsenal.armaments[shot["kind"]], shot["what"] != Munition.DECOY.value
    shot["age"] += TICK
    if armed:
        velocity = vec(shot["velocity"])
        wanted = scale(_way(state, arsenal, shot, armament["speed"]), armament["speed"])
        change = at_most(sub(wanted, velocity), armament["agility"] * TICK)
        store(shot["velocity"], add(velocity, change))
    if armed and _strikes(state, shot, armament):
        shot["life"] = 0.0
        return
    store(shot["position"], along(vec(shot["position"]), vec(shot["velocity"]), TICK))
    if shot["age"] > shot["life"]:
        shot["life"] = 0.0
        if armed:
            report_burst(state, shot["shooter"], vec(shot["position"]), armament["blast"])


@shared
def _way(state: State, arsenal: Arsenal, shot: Row, speed: float) -> Vec:
    """Towards where it will meet its target or its lure, or else straight on."""
    position, velocity = vec(shot["position"]), vec(shot["velocity"])
    row = row_of(state.ships, shot["target"])
    if row != NOBODY:
        target = state.ships[row]
        offset = sub(centre_of(state.fleet, target, shot["part"]), position)
        missile = shot["what"] == Munition.MISSILE.value
        if missile and length(offset) < WARNING and row < len(arsenal.racks):
            arsenal.racks[row]["warned_at"] = state.clock[0]["tick"]
        if not missile or shot["age"] < BLIND_AFTER or dot(offset, velocity) > 0.0:
            return unit(lead(offset, vec(target["velocity"]), speed))
    elif shot["lure"] != NOBODY:
        decoy = arsenal.rounds[shot["lure"]]
        offset = sub(vec(decoy["position"]), position)
        burning = decoy["life"] > 0.0 and decoy["what"] == Munition.DECOY.value
        if burning and dot(offset, velocity) > 0.0:
            return unit(lead(offset, vec(decoy["velocity"]), speed))
    shot["target"] = shot["lure"] = NOBODY
    return unit(velocity)


@shared
def _strikes(state: State, shot: Row, armament: Row) -> bool:
    """Burst on the first ship in its path, if there is one. Only its target sets off the fuse."""
    start, velocity = vec(shot["position"]), vec(shot["velocity"])
    soonest, struck, point, normal = 1.0, NOBODY, start, start
    for i in range(ships_near(state, start, along(start, velocity, TICK), FUSE, len(state.found))):
        ship = state.ships[state.found[i]]
        kind = state.fleet.kinds[ship["kind"]]
        friend = ship["side"] == shot["side"] and is_craft(kind)
        if not is_flying(ship) or friend or ship["handle"] == shot["shooter"]:
            continue
        moved = scale(vec(ship["velocity"]), TICK)
        relative, path = add(start, moved), sub(scale(velocity, TICK), moved)
        if is_craft(kind) and ship["handle"] == shot["target"]:
            t = enter_sphere(relative, path, vec(ship["position"]), kind["radius"] + FUSE)
            facing = unit(sub(relative, vec(ship["position"])))
        else:
            t, _, facing = sweep(state.fleet, ship, state.parts, relative, path, 0.0, NOBODY, 1.0)
        if t <= soonest:
            soonest, struck, point = t, state.found[i], along(relative, path, t)
            normal = facing if length(facing) > 0.0 else unit(scale(path, -1.0))
    if struck != NOBODY:
        _detonate(state, shot, armament, struck, point, normal)
    return struck != NOBODY


@shared
def _detonate(state: State, shot: Row, armament: Row, row: int, point: Vec, normal: Vec) -> None:
    """The harm falls on the part that it was sent against, if that is within the blast."""
    ship, mount = state.ships[row], NOBODY
    event = report_burst(state, shot["shooter"], point, armament["blast"])
    store(event["velocity"], vec(ship["velocity"]))
    store(event["normal"], normal)
    if ship["handle"] == shot["target"] and shot["part"] != NOBODY:
        built = state.fleet.mounts[state.fleet.kinds[ship["kind"]]["first_mount"] + shot["part"]]
        gap = length(sub(centre_of(state.fleet, ship, shot["part"]), point))
        mount = shot["part"] if gap <= armament["blast"] + built["radius"] else NOBODY
    if ship["side"] != shot["side"]:
        blast(state, row, mount, armament["damage"], shot["shooter"], point, normal)


@shared
def _show(arsenal: Arsenal) -> None:
    tally, count, end = arsenal.tally[0], 0, 0
    for slot in range(tally["rounds"]):
        shot = arsenal.rounds[slot]
        if shot["life"] > 0.0:
            shown = arsenal.shown[count]
            shown["what"], shown["seed"], shown["age"] = shot["what"], shot["seed"], shot["age"]
            shown["side"], shown["shooter"] = shot["side"], shot["shooter"]
            shown["target"] = shot["target"]
            store(shown["position"], vec(shot["position"]))
            store(shown["velocity"], vec(shot["velocity"]))
            count, end = count + 1, slot + 1
    tally["shown"], tally["rounds"] = count, end
