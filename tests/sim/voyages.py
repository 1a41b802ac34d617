"""Voyages for tests: through a whole world, or of the frame alone in a compiled loop."""

import math
from copy import deepcopy
from functools import cache
from typing import NamedTuple

import numba

from tests.sim.arena import arena, group, player
from vrgame.content.ephemeris import between
from vrgame.content.place import Place
from vrgame.content.system import load_system
from vrgame.frame.commands import Destination, Errand, Plot
from vrgame.frame.navigation import Regime, Stage
from vrgame.frame.snapshot import TICK, TICK_RATE
from vrgame.maths.kernels import KERNELS
from vrgame.maths.quaternion import IDENTITY, conjugate, multiply, rotate, unrotate
from vrgame.maths.vector import UP, ZERO, dot, length, lerp, sub, vec
from vrgame.sim.voyage.motion import carry
from vrgame.sim.voyage.setting_out import new_voyage

CARRIER = group("carrier", "carrier", (0, 0, 0), side="friendly", spread=0)


def alone(*groups, place=None, objective=(), **start):
    level = {"place": place or {}, "player": {"ship": "wayfarer", **start}, "objective": objective}
    return arena(*groups, kind="expedition", **level)


def by_carrier(*groups, position=(0, 6, -900), **start):
    return alone(CARRIER, *groups, position=list(position), **start)


def navigator(world):
    return world.expedition.navigator


def navigation(world):
    return navigator(world).navigation


def near(world):
    return navigator(world).system.names[navigator(world).sky.near]


def plot(world, body, errand=Errand.ORBIT, spot=None, engage=True):
    return Plot(0, 0, Destination(navigator(world).system.names.index(body), errand, spot), engage)


def attitude(world):
    """The ship's, among the stars."""
    stars_from_level = conjugate(navigator(world).sky.level_from_stars)
    return multiply(stars_from_level, player(world)["orientation"].tolist())


def in_ship(world, point):
    """The offset to a point of the level, along the ship's axes."""
    return unrotate(player(world)["orientation"].tolist(), sub(point, player(world)["position"]))


def degrees_between(a, b):
    return math.degrees(2 * math.asin(min(length(multiply(a, conjugate(b))[:3]), 1.0)))


class Log(NamedTuple):
    seconds: float
    turning: float
    """The fastest, in degrees a second."""
    glowing: float
    touchdown: float
    lowest: float
    """Of its altitudes while the frame moved it."""
    regimes: list


def travel(world, *commands, limit=200, until=None, watch=lambda: None):
    """Step until the autopilot is done, or else `until` holds."""
    done = until or (lambda: not navigation(world).engaged)
    before, turning, glowing, touchdown, regimes = attitude(world), 0.0, 0, 0.0, []
    lowest = math.inf
    for tick in range(limit * TICK_RATE):
        world.step(commands if tick == 0 else ())
        now, shown = attitude(world), navigation(world)
        turning, before = max(turning, degrees_between(now, before) * TICK_RATE), now
        touchdown = max(touchdown, world.expedition.undercarriage.landing.touchdown)
        lowest = lowest if shown.regime is Regime.SURFACE else min(lowest, shown.altitude)
        glowing += shown.heat > 0.3
        regimes += [] if regimes[-1:] == [shown.regime] else [shown.regime]
        watch()
        if done():
            return Log(tick * TICK, turning, glowing * TICK, touchdown, lowest, regimes)
    raise AssertionError(f"still under way after {limit} s: {navigation(world)}")


class Passage(NamedTuple):
    seconds: float
    closest: float
    """To any body's centre, in its radii."""
    crossed_rings: bool
    turning: float
    overshoot: float
    """How much nearer to the destination it came than it ended, as a share."""


def sail(voyage, body, errand=Errand.ORBIT, rate=1, limit=200):
    """The game's own kernel, on the frame alone. The ship is at rest in it."""
    voyage.course.fill(0)
    voyage.course[["body", "errand", "stage"]] = body, errand, Stage.CRUISE
    voyage.frame[["regime", "rate"]] = Regime.WARP, rate
    return Passage(*_compiled()(voyage, limit * TICK_RATE))


@cache
def _orbits(system):
    place = Place(system=system, body=load_system(system).names[1])
    voyage, orbits = new_voyage(place, ZERO), []
    for body in range(len(voyage.bodies)):
        sail(voyage, body, rate=10_000)
        for _ in range(3 * TICK_RATE):
            carry(voyage, ZERO, IDENTITY, 0.0, 0.0, False)
        orbits.append(deepcopy(voyage))
    return orbits


def orbiting(body, system="sol"):
    """A voyage that the autopilot has parked at a body."""
    return deepcopy(_orbits(system)[body])


@cache
def _compiled():
    voyage = new_voyage(Place(), ZERO)
    carry(voyage, ZERO, IDENTITY, 0.0, 0.0, False)
    (kernel,) = (each for each in KERNELS if each.py_func is carry.__wrapped__)
    # By its address, or all of it would be compiled again into the loop.
    called = numba.types.FunctionType(kernel.nopython_signatures[0])
    loop = numba.njit((called, numba.typeof(voyage), numba.int64), _nrt=False)(_loop)
    return lambda *arguments: loop(kernel, *arguments)


def _loop(step, voyage, limit):
    frame, course, bodies = voyage.frame[0], voyage.course[0], voyage.bodies
    closest = least = last = math.inf
    crossed, turning, ticks = False, 0.0, 0
    while course["stage"] != Stage.IDLE.value and ticks < limit:
        was_near, was, q = frame["near"], vec(frame["place"]), frame["stars_from_level"]
        turn = q[0], q[1], q[2], q[3]
        step(voyage, ZERO, IDENTITY, 0.0, 0.0, False)
        ticks, place, body = ticks + 1, vec(frame["place"]), bodies[frame["near"]]
        x, y, z, _ = multiply(frame["stars_from_level"], conjugate(turn))
        turning = max(turning, math.degrees(2 * length((x, y, z))) * TICK_RATE)
        closest = min(closest, length(place) / body["radius"])
        # Where every body is comes from the ephemeris, not from what the autopilot has sighted.
        if ticks % 3 == 0:
            other = ticks // 3 % len(bodies)
            offset = between(bodies, frame["near"], other, frame["date"])
            closest = min(closest, length(sub(offset, place)) / bodies[other]["radius"])
        if was_near == frame["near"] and body["rings"][1] > 0.0:
            pole = rotate(body["stars_from_equator"], UP)
            a, b = dot(was, pole), dot(place, pole)
            crossed |= a * b < 0.0 and length(lerp(was, place, a / (a - b))) < body["rings"][1]
        if frame["near"] == course["body"]:
            last = length(place)
            least = min(least, last) if was_near == frame["near"] else last
    return ticks * TICK, closest, crossed, turning, 1.0 - least / last
