"""Bolts: launching them, and sweeping each one's path against the ships' real shapes."""

from vrgame.content.hulls import centre_of, strike, sweep
from vrgame.frame.snapshot import NOBODY, TICK, TICK_RATE, Happening
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere
from vrgame.maths.rays import MISS, enter_sphere
from vrgame.maths.vector import Vec, add, along, dot, length, scale, store, sub, unit, vec
from vrgame.sim.broadphase import ships_near
from vrgame.sim.events import report
from vrgame.sim.screening import screen_bolts
from vrgame.sim.state import State, is_craft, is_flying
from vrgame.sim.weapons.damage import harm

SCATTER = 0.002
"""Radians."""
GRAZE = 0.65
"""A bolt this share of a small craft's radius from its centre hits it: wings are thin end on."""
SPLASH = 1.4
"""A bolt that lands this many of a part's radii from its centre harms the part."""


@shared
def reload_ticks(rate: float) -> int:
    return max(int(TICK_RATE / rate + 0.5), 1)


@shared
def launch(state: State, gun: Row, muzzle: Vec, direction: Vec) -> None:
    """Fire a row of `State.guns` or `State.turrets`. The bolt keeps its ship's velocity."""
    clock, ship, index = state.clock[0], state.ships[gun["row"]], gun["mount"]
    mount = state.fleet.mounts[state.fleet.kinds[ship["kind"]]["first_mount"] + index]
    gun["ready"] = clock["tick"] + reload_ticks(mount["rate"])
    event = report(state.events, clock, Happening.SHOT.value, ship, mount["damage"])
    direction = unit(along(direction, on_sphere(event["seed"], index), SCATTER))
    event["part"] = index
    store(event["position"], muzzle)
    store(event["normal"], direction)

    bolt = state.bolts[clock["bolts"]]
    clock["bolts"] += 1
    store(bolt["position"], muzzle)
    store(bolt["drift"], vec(ship["velocity"]))
    store(bolt["velocity"], along(vec(ship["velocity"]), direction, mount["bolt_speed"]))
    bolt["age"], bolt["life"] = 0.0, mount["range"] / mount["bolt_speed"]
    bolt["damage"] = mount["damage"] * state.systems[gun["row"]]["weapons"]
    bolt["side"], bolt["shooter"] = ship["side"], ship["handle"]


@direct_kernel
def fly_bolts(state: State) -> None:
    """Catch the bolts up with the ships, which have already moved."""
    screen_bolts(state)
    bolts, clock, suspects = state.bolts, state.clock[0], state.screen.suspects
    for index in range(clock["bolts"] - 1, -1, -1):
        bolt = bolts[index]
        bolt["age"] += TICK
        if bolt["age"] > bolt["life"] or (suspects[index] and _lands(state, bolt)):
            clock["bolts"] -= 1
            bolts[index] = bolts[clock["bolts"]]
        else:
            store(bolt["position"], along(vec(bolt["position"]), vec(bolt["velocity"]), TICK))


@shared
def _lands(state: State, bolt: Row) -> bool:
    start, velocity = vec(bolt["position"]), vec(bolt["velocity"])
    end = along(start, velocity, TICK)
    soonest, struck, mount, point, normal = 1.0, NOBODY, NOBODY, start, start
    for i in range(ships_near(state, start, end, 0.0, len(state.found))):
        ship = state.ships[state.found[i]]
        kind = state.fleet.kinds[ship["kind"]]
        # Fire passes through the small craft of its own side, so wingmen never block a shot.
        friend = ship["side"] == bolt["side"] and is_craft(kind)
        if is_flying(ship) and not friend and ship["handle"] != bolt["shooter"]:
            moved = scale(vec(ship["velocity"]), TICK)
            relative, path = add(start, moved), sub(scale(velocity, TICK), moved)
            if enter_sphere(relative, path, vec(ship["position"]), kind["radius"]) <= soonest:
                t, where, at, facing = _impact(state, ship, relative, path)
                if t <= soonest:
                    soonest, struck, mount, point, normal = t, state.found[i], where, at, facing
    if struck != NOBODY:
        _hit(state, bolt, struck, mount, point, normal)
    return struck != NOBODY


@shared
def _impact(state: State, ship: Row, start: Vec, path: Vec) -> tuple[float, int, Vec, Vec]:
    """When a path strikes a ship (or `MISS`), then the mount, the point and the normal."""
    kind, centre = state.fleet.kinds[ship["kind"]], vec(ship["position"])
    t, mount, normal = sweep(state.fleet, ship, state.parts, start, path, 0.0, NOBODY, 1.0)
    if t != MISS or not is_craft(kind):
        return t, mount, along(start, path, t), normal
    t = enter_sphere(start, path, centre, GRAZE * kind["radius"])
    if t > 1.0:
        return MISS, NOBODY, start, normal
    near = along(start, path, t)
    inward = sub(centre, near)
    depth, mount, normal = strike(state.fleet, ship, state.parts, near, inward)
    return t, mount, along(near, inward, min(depth, 1.0)), normal


@shared
def _hit(state: State, bolt: Row, row: int, mount: int, point: Vec, normal: Vec) -> None:
    ship = state.ships[row]
    mount = _part_near(state, ship, point, mount)
    what = Happening.SHIELD_HIT.value if ship["shield"] > 0.0 else Happening.HULL_HIT.value
    event = report(state.events, state.clock[0], what, ship, bolt["damage"])
    event["other"], event["part"] = bolt["shooter"], mount
    store(event["position"], point)
    back = unit(scale(vec(bolt["velocity"]), -1.0))
    store(event["normal"], normal if dot(normal, normal) > 0.0 else back)
    if ship["side"] != bolt["side"]:
        state.systems[row]["attacker"] = bolt["shooter"]
        harm(state, row, mount, bolt["damage"], bolt["shooter"])


@shared
def _part_near(state: State, ship: Row, point: Vec, struck: int) -> int:
    """The mount struck, unless it has no health of its own and one close by has."""
    kind, first = state.fleet.kinds[ship["kind"]], ship["first_part"]
    if struck != NOBODY and state.parts[first + struck]["health"] > 0.0:
        return struck
    for index in range(kind["mounts"]):
        if state.parts[first + index]["health"] > 0.0:
            reach = SPLASH * state.fleet.mounts[kind["first_mount"] + index]["radius"]
            if length(sub(point, centre_of(state.fleet, ship, index))) <= reach:
                return index
    return struck
