"""Expeditions for tests of landing and walking."""

import math
from functools import cache

import numpy as np
from msgspec import to_builtins

from tests.sim.arena import arena, player
from vrgame.content.decks import deck_of
from vrgame.content.system import load_system
from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import FOOTSTEP, clearance, height, relief_of
from vrgame.frame.commands import Device, Operate, Pace, Walk
from vrgame.frame.snapshot import NOBODY, TICK_RATE
from vrgame.maths.globe import standing_at
from vrgame.maths.noise import uniform
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP, ZERO, angle_between, unit
from vrgame.sim.afoot.wanderer import Where
from vrgame.sim.poses import pose_of

_SOUNDINGS = np.array([(x, z, 1.0) for x in (0, -10, 10, -20, 20) for z in (0, -10, 10, -20, 20)])


def in_orbit(*groups, ship="wayfarer", **start):
    return arena(*groups, kind="expedition", player={"ship": ship, **start})


def over(body="moon", altitude=0, latitude=8, longitude=31, ship="wayfarer", **start):
    place = {"body": body, "altitude": altitude, "latitude": latitude, "longitude": longitude}
    return arena(kind="expedition", place=place, player={"ship": ship, **start})


def parked(*place, **more):
    return over(*place, landed=True, **more)


def operate(device):
    return Operate(0, 0, device)


def walk(move=ZERO, pace=Pace.RUN, **more):
    return Walk(0, 0, tuple(map(float, move)), pace, **more)


def journey(world):
    return world.expedition.journey()


def walker(world):
    return world.expedition.crewman.walker


def landing(world):
    return world.expedition.undercarriage.landing


def wait(world, seconds, *commands, until=lambda: False):
    """Whether it ended early."""
    for tick in range(round(seconds * TICK_RATE)):
        world.step(commands if tick == 0 else ())
        if until():
            return True
    return False


def level_from_walker(world):
    aboard = walker(world).aboard
    ships = world.state.ships
    return None if aboard == NOBODY else pose_of(ships[ships["handle"] == aboard][0])


def feet_in_level(world):
    pose, feet = level_from_walker(world), walker(world).feet
    return pose.apply(feet) if pose else feet


def feet_in_ship(world):
    return pose_of(player(world)).inverse().apply(feet_in_level(world))


def go(world, *points, pace=Pace.RUN, watch=lambda: None, patience=8):
    """Walk through points of the ship's space, and say whether the last was reached."""
    for point in points:
        for _ in range(patience * TICK_RATE):
            goal, pose = pose_of(player(world)).apply(point), level_from_walker(world)
            way = np.subtract(pose.inverse().apply(goal) if pose else goal, walker(world).feet)
            if (distance := math.hypot(way[0], way[2])) < 0.25:
                break
            world.step([walk((way[0] / distance, 0, way[2] / distance), pace)])
            watch()
        else:
            return False
    wait(world, 0.3, walk())
    return True


def way_out():
    return deck_of("wayfarer").way_out


def beyond_ramp(metres=8):
    x, y, z = way_out()[-1]
    return x, y, z + metres


def put(world, feet, where=Where.ABOARD):
    world.expedition.crewman._wanderer.put(where, tuple(map(float, feet)))
    world.step(())


def step_outside(world, **more):
    """From the top of the ramp, to save the walk there."""
    wait(world, 2.7, operate(Device.RAMP))
    put(world, way_out()[-1])
    assert go(world, beyond_ramp(), **more)
    return world


def notice(world):
    return journey(world).navigation.notice


def gap_under(world, point):
    """The height over the ground of a point in the level."""
    sky, system = world.expedition.navigator.sky, world.expedition.navigator.system
    return clearance(relief_of(system, sky.near), sky.level_from_body.inverse().apply(point))


def tilt(world):
    return math.degrees(angle_between(rotate(player(world)["orientation"], UP), UP))


@cache
def spot(body, lowest=0.0, steepest=3.0, *, wet=False):
    """A body, altitude, latitude and longitude with smooth ground of a slope, in degrees."""
    system = load_system("sol")
    relief = relief_of(system, system.names.index(body))
    for n in range(20_000):
        latitude, longitude = 100 * uniform(n, 0) - 50, 360 * uniform(n, 1) - 180
        turn = standing_at(math.radians(latitude), math.radians(longitude), 0.0)
        ups = [unit(rotate(turn, (x, relief.radius, z))) for x, z, _ in _SOUNDINGS.tolist()]
        heights = np.array([height(relief, up, FOOTSTEP) for up in ups])
        plane = np.linalg.lstsq(_SOUNDINGS, heights)[0]
        is_smooth = np.abs(_SOUNDINGS @ plane - heights).max() < 0.35 + lowest / 30
        is_sloped = lowest <= math.degrees(math.atan(math.hypot(*plane[:2]))) <= steepest
        is_wet = cover(relief, ups[0], heights[0], 0.0, FOOTSTEP).wet > 0.5
        if is_smooth and is_sloped and is_wet == wet:
            return body, 0, latitude, longitude
    raise AssertionError(f"{body} has no such ground")


def look_alike(one, other):
    """A yard's tables are compared as bytes."""

    def plain(value):
        return value.tobytes() if isinstance(value, np.ndarray) else str.__str__(value)

    first, second = (to_builtins(journey(each), enc_hook=plain) for each in (one, other))
    return first == second


def goes_on_alike(world, make, *commands, seconds=1.0):
    """Whether a new world, given this one's state, shows the same and then does the same."""
    twin = make()
    twin.restore(world.capture())
    is_alike = look_alike(twin, world)
    for each in (world, twin):
        wait(each, seconds, *commands)
    return is_alike and look_alike(twin, world) and twin.state_hash() == world.state_hash()
