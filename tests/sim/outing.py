"""Expeditions for tests of landing and walking."""

import math

import numpy as np

from tests.sim.arena import arena, player
from vrgame.content.decks import deck_of
from vrgame.frame.commands import Device, Operate, Pace, Walk
from vrgame.frame.snapshot import NOBODY, TICK_RATE
from vrgame.maths.vector import ZERO
from vrgame.sim.landing.floors import pose_of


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


def step_outside(world, **more):
    wait(world, 0.1, operate(Device.SEAT), operate(Device.RAMP))
    assert go(world, *way_out(), beyond_ramp(), **more)
    return world
