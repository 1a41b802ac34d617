"""Where the autopilot parks to show a world or its rings at their best."""

import math

from vrgame.content.ephemeris import STAR
from vrgame.frame.commands import Errand
from vrgame.maths.kernels import shared
from vrgame.maths.vector import (
    Vec,
    along,
    angle_between,
    clamp,
    cross,
    dot,
    scale,
    store,
    sub,
    unit,
    vec,
)
from vrgame.sim.voyage.bearings import level_with, pitched
from vrgame.sim.voyage.surroundings import pole_of
from vrgame.sim.voyage.tables import Voyage

PHASES = (math.radians(40.0), math.radians(58.0))
"""From the Sun to the ship, as the world sees them: most of it is lit, and its edge has shadows."""
ABOVE_RINGS = math.sin(math.radians(20.0))
STATION = (0.96, 0.035)
"""Out from the centre and up from the rings, in their outer radii."""
GLANCE = (0.2, -0.01)
"""Tangents of the nose's angle from the planet: towards the Sun, and down at the rings."""
NEAR_ENOUGH = 0.015
"""Of the distance from the world."""


@shared
def choose_viewpoint(voyage: Voyage) -> None:
    """Aim the course at the good view that is the least way round from where the ship is."""
    course, target = voyage.course[0], voyage.course[0]["body"]
    body, centre = voyage.bodies[target], vec(voyage.sights[target]["offset"])
    side, pole = unit(sub(vec(voyage.frame[0]["place"]), centre)), pole_of(body)
    sunward, rings = unit(sub(vec(voyage.sights[STAR]["offset"]), centre)), body["rings"][1]
    if rings > 0.0:
        pole = scale(pole, math.copysign(1.0, dot(pole, sunward)))
        noon = level_with(sunward, pole)
        dusk = cross(pole, noon)
        hour = math.atan2(dot(side, dusk), dot(side, noon))
        hour = math.copysign(clamp(abs(hour), PHASES[0], PHASES[1]), hour)
        outward = along(scale(noon, math.cos(hour)), dusk, math.sin(hour))
        side = pitched(outward, pole, ABOVE_RINGS)
    elif target != STAR:
        side = at_phase(side, sunward, PHASES[0], PHASES[1])
    gate = scale(side, voyage.bounds[target]["view"])
    goal, facing, tolerance = gate, scale(side, -1.0), NEAR_ENOUGH * voyage.bounds[target]["view"]
    if course["errand"] == Errand.RINGS.value:
        outward = level_with(side, pole)
        goal = along(scale(outward, STATION[0] * rings), pole, STATION[1] * rings)
        aside = level_with(level_with(sunward, pole), outward)
        facing = unit(along(along(scale(outward, -1.0), aside, GLANCE[0]), pole, GLANCE[1]))
        tolerance = 0.06 * STATION[1] * rings
    store(course["gate"], gate)
    store(course["goal"], goal)
    store(course["facing"], facing)
    store(course["upward"], pole)
    course["tolerance"] = tolerance


@shared
def at_phase(side: Vec, sunward: Vec, least: float, most: float) -> Vec:
    """The direction nearest to `side` whose angle from the Sun is within a range."""
    phase = clamp(angle_between(side, sunward), least, most)
    return pitched(level_with(side, sunward), sunward, math.cos(phase))
