"""Judges a patch of ground as a place for a ship to stand."""

import math

import numpy as np

from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import FOOTSTEP, Relief, height
from vrgame.content.terrain.rocks import rocks_near
from vrgame.maths.vector import Vec, cross, perpendicular, scale, unit

FAIR_SLOPE, STEEPEST_SLOPE = 0.2, 0.4
"""Rise over run: what will do, and the most that a ship is set down on."""
FOOTPRINT = 12.0
"""From the middle of the ship, the ground that must be clear of boulders."""
BOULDER = 0.9
"""The radius of a rock that it will not land over."""
UNEVEN = 0.9
"""Ground that strays so many metres from the plane of the feet is as bad as a fair slope."""
GOLDEN_ANGLE = math.pi * (3.0 - math.sqrt(5.0))
SOUNDED = np.repeat((FOOTPRINT, 1.6 * FOOTPRINT), (5, 11))
"""How far out the ground is sounded, at the feet and at the ramp's tip: often enough that no
cliff's edge slips between."""

_TURNS = GOLDEN_ANGLE * np.arange(len(SOUNDED))
_OFFSETS = np.column_stack([SOUNDED * np.cos(_TURNS), SOUNDED * np.sin(_TURNS)])
_PLANE = np.column_stack([np.ones(len(SOUNDED)), _OFFSETS])
_AT_FEET = _PLANE @ np.linalg.pinv(_PLANE * (SOUNDED == FOOTPRINT)[:, None])
"""From the heights that are sounded, to those of the plane that a ship would stand on."""


def sound(relief: Relief, up: Vec) -> tuple[float, float]:
    """The ground's height, and its flaw: its slope, and more if it is rough, rocky or not firm."""
    ground, east = height(relief, up, FOOTSTEP), perpendicular(up)
    ups = (up + _OFFSETS @ (east, cross(up, east)) / relief.radius).tolist()
    rises = np.array([height(relief, unit((x, y, z)), FOOTSTEP) for x, y, z in ups]) - ground
    slope = float(np.abs(rises / SOUNDED).max())
    bumps = FAIR_SLOPE * float(np.abs(_AT_FEET @ rises - rises).max()) / UNEVEN
    made_of = cover(relief, up, ground, slope, FOOTSTEP)
    flaw = max(slope, bumps) + 10.0 * (made_of.wet > 0.1 or made_of.glow > 0.05)
    if flaw <= STEEPEST_SLOPE:
        middle = scale(up, relief.radius + ground)
        flaw += STEEPEST_SLOPE * len(rocks_near(relief, middle, FOOTPRINT, BOULDER))
    return ground, flaw
