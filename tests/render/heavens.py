"""Skies from anywhere in the Solar System, in a level that has the stars' axes."""

import numpy as np

from tests.render.props import looking, scene
from vrgame.content.ephemeris import STAR, between, stars_from_body
from vrgame.content.system import load_system
from vrgame.frame.sky import Sky
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, rotate
from vrgame.maths.vector import ZERO, add, angle_between, scale, sub, unit

SUMMER = 1.465e9
"""June 2046, when the Sun is high over the north face of Saturn's rings."""


def row(name):
    return load_system("sol").names.index(name)


def radius(name):
    return load_system("sol").bodies[row(name)].radius


def offset(start, end, date=SUMMER):
    return between(load_system("sol").table, row(start), row(end), date)


def turn(name, date=SUMMER):
    return stars_from_body(load_system("sol").table[row(name)], date)


def sunward(name, date=SUMMER):
    return unit(offset(name, "sun", date))


def sky_at(name, place, date=SUMMER):
    """`place` is from the body's centre."""
    centre, near = sub(ZERO, place), row(name)
    sun = add(centre, between(load_system("sol").table, near, STAR, date))
    return Sky(sun, IDENTITY, Pose(centre, turn(name, date)), near, date)


def facing_body(name, side, radii, degrees, date=SUMMER):
    """A scene that looks at a body from so many radii away, on one side."""
    sky = sky_at(name, scale(unit(side), radii * radius(name)), date)
    return scene(view=looking(scale(side, -1.0), degrees=degrees), sky=sky)


def in_rings(metres, hour_angle, height=0.0):
    """A place from Saturn's centre, so many radians round from its noon."""
    pole, sun = np.array(rotate(turn("saturn"), (0, 1, 0))), np.array(sunward("saturn"))
    noon = np.array(unit(sun - pole * (sun @ pole)))
    outward = noon * np.cos(hour_angle) + np.cross(pole, noon) * np.sin(hour_angle)
    return tuple((outward * metres + pole * height).tolist())


def lined_up(planet, moon, side, start=SUMMER):
    """When in an orbit a moon is most nearly sunward (1) of its planet, or behind it (-1)."""

    def astray(date):
        return angle_between(offset(planet, moon, date), scale(sunward(planet, date), side))

    date, span = start, load_system("sol").bodies[row(moon)].orbit.year
    for _ in range(4):
        date, span = min(date + np.linspace(-0.5, 0.5, 21) * span, key=astray), span / 8
    return float(date)
