"""Measurements of a rover. Each takes the `Assists` that are off."""

import math

import numpy as np

from tests.workshop.plots import Paved, Slope
from tests.workshop.rovers import PLATE, Driver, rover
from tests.workshop.sketches import Sketch
from vrgame.content.footing import Footing
from vrgame.content.workshop.arranging import corners
from vrgame.frame.snapshot import TICK
from vrgame.maths.quaternion import unrotate
from vrgame.sim.machines.plot import SEA_AIR, Flat, Plot
from vrgame.sim.machines.surfaces import SURFACES

TALL = (500.0, 2.2)
"""Ballast that makes a rover top-heavy."""


def settled(sketch: Sketch, plot: Plot | None = None, off: int = 0, rate: int = 60) -> Driver:
    return Driver(sketch, plot, off, rate).drive(0.3, brake=1)


def on_ground(plot: Plot, x: float, z: float, **build) -> Sketch:
    ground = max(-plot.gap((x + i, 0.0, z + j)) for i in (-1, 1) for j in (-1.5, 1.5))
    return rover((x, ground, z), **build)


def turning_circle(off: int = 0, axles=(-1.2, 1.2), lock: float = 30.0) -> float:
    """The radius that the rear of it runs on at 2 m/s, over that of its geometry."""
    sketch = rover(axles=axles, steering=lock)
    driver, rear = settled(sketch, off=off), [z for z in axles if z > 0]
    line, places = sum(rear) / len(rear), []
    for _ in range(15):
        driver.drive(0.2, steering=1, throttle=float(np.clip((2 - driver.speed) / 4, 0.01, 1)))
        body = driver.pose @ sketch.pose(PLATE).inverse()
        places.append(body.apply((0.0, 0.0, line))[::2])
    points = np.array(places[5:])
    fit = np.linalg.lstsq(np.c_[2 * points, np.ones(len(points))], (points**2).sum(1), rcond=None)[
        0
    ]
    half_track = np.ptp(settled(sketch).wheels["point"][:, 0]) / 2
    geometry = (line - min(axles)) / math.tan(math.radians(lock)) + half_track
    return math.sqrt(fit[2] + fit[0] ** 2 + fit[1] ** 2) / geometry


def creep(seconds: float, off: int = 0, heading: float = 0.0, *, awake: bool = False) -> float:
    """Metres that it moves on 20 degrees, parked, once it has settled."""
    driver = Driver(rover(), Slope(20, heading), off).drive(1.5, parking=True)
    start = driver.place
    for _ in driver.ticks(seconds, parking=True):
        if awake:
            driver.yard.rig.wake(0)
    return float(np.linalg.norm(driver.place - start))


def stopping(footing: Footing, off: int = 0, speed: float = 20.0) -> tuple[float, float]:
    """Metres to stop in, and those of theory: its speed squared over twice its grip times g."""
    driver = settled(rover(), Flat(footing=footing), off).launch((0, 0, -speed))
    start = driver.place
    for _ in driver.ticks(60, brake=1):
        if driver.speed < 0.02:
            break
    return math.dist(driver.place, start), speed**2 / (2 * SURFACES[footing].grip * 9.81)


def full_lock(
    off: int = 0, speed: float = 70.0, seconds: float = 3.0, ballast=None, throttle: float = 1.0
) -> tuple[float, float, float]:
    """On a road, one way and then the other: the most tilt and the most slide, in degrees, and the
    mean acceleration of the turn in m/s²."""
    sketch = rover(ballast=ballast, power=60 if speed > 40 else 6)
    driver = settled(sketch, Flat(footing=Footing.ROAD, air=SEA_AIR), off).launch((0, 0, -speed))
    tilt, slide, turns, way = 0.0, 0.0, [], np.zeros(3)
    for steering in 1, -1:
        for tick in driver.ticks(seconds / 2, steering=steering, throttle=throttle):
            body = driver.yard.rig.bodies[0]
            before, way = way, body["velocity"] / (driver.speed + 1e-9)
            x, _, z = unrotate(body["orientation"].tolist(), body["velocity"].tolist())
            tilt = max(tilt, math.degrees(math.acos(min(driver.uprightness, 1.0))))
            slide = max(slide, math.degrees(math.atan2(abs(x), -z)) * (driver.speed > 8))
            if tick * TICK > 0.5:
                turns.append(abs(np.cross(before, way)[1]) / TICK * driver.speed)
    return tilt, slide, float(np.mean(turns))


def ride(sketch: Sketch, plot: Plot, speed: float, off: int = 0, seconds: float = 2.0):
    """The share of the time that a wheel is in the air, and the greatest change in one's load from
    a tick to the next (of all but a hundredth), as a share of its mean."""
    driver = Driver(sketch, plot, off).drive(1, brake=1).launch((0, 0, -speed)).drive(0.7)
    loads = np.array([driver.wheels["load"] for _ in driver.ticks(seconds)])
    jolt = np.percentile(abs(np.diff(loads, axis=0)), 99) / loads.mean()
    return float((loads == 0).mean()), float(jolt)


def hop(off: int = 0, seconds: float = 2.0):
    return ride(rover(), Paved(), 50.0, off, seconds)


def drop(off: int = 0, height: float = 5.0, rate: int = 60, **build) -> tuple[float, float, float]:
    """The least gap under its plate, its greatest deceleration in g, and how high it rebounds."""
    driver = Driver(rover((0.0, height, 0.0), **build), off=off, rate=rate)
    gap, jolt, fall, rebound = math.inf, 0.0, 0.0, 0.0
    rest = driver.place[1] - height
    for _ in driver.ticks(math.sqrt(2 * height / 9.81) + 0.8):
        now = driver.yard.rig.bodies["velocity"][0, 1]
        jolt, fall = max(jolt, (now - fall) / TICK / 9.81), now
        gap = min(gap, corners(driver.yard.works().live.parts[[PLATE]])[:, 1].min())
        rebound = max(rebound, (driver.place[1] - rest) * (now > 0))
    return float(gap), float(jolt), float(rebound)


def leap(off: int = 0, gravity: float = 9.81, held: float = 1.0) -> float:
    """How high a jump is."""
    driver = settled(rover(), Flat(gravity), off)
    rest = driver.place[1]
    driver.drive(held, jump=True).drive(0.15)
    for _ in driver.ticks(60):
        if driver.yard.rig.bodies["velocity"][0, 1] <= 0:
            break
    return float(driver.place[1] - rest)


def sprint(gravity: float, off: int = 0, seconds: float = 3.0) -> float:
    """Its speed after so long."""
    return settled(rover(), Flat(gravity), off).drive(seconds, throttle=1).speed


def sag(gravity: float, off: int = 0, ballast=None) -> float:
    """Metres by which it stands lower than it was built."""
    driver = Driver(rover(ballast=ballast), Flat(gravity), off).drive(2, parking=True)
    return float(driver.wheels["travel"].mean())


def overrun(off: int = 0) -> float:
    """Its speed backwards, a second after the throttle has stopped it."""
    driver = settled(rover(), off=off).launch((0, 0, -5)).drive(1.5, throttle=-1)
    return float(driver.yard.rig.bodies["velocity"][0, 2])


def tumble(off: int = 0) -> float:
    """The degrees of tilt at which it lands, when it leaves the ground pitching at 0.6 rad/s."""
    driver = Driver(rover((0.0, 0.5, 0.0)), off=off).drive(TICK).launch((0, 8, -15))
    driver.yard.rig.push(0, (0, 0, 0), tuple(driver.yard.rig.masses["inertia"][0] @ (-0.6, 0, 0)))
    return math.degrees(math.acos(min(driver.drive(1.5).uprightness, 1.0)))
