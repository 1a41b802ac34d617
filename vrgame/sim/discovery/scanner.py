"""Which body the scanner can reach."""

import math

from vrgame.content.ephemeris import STAR, between
from vrgame.frame.sky import Sky
from vrgame.maths.kernels import Table, kernel
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import Vec, length, sub

RANGE, STAR_RANGE = 12.0, 60.0
"""Radii from a body's centre."""


def measure(bodies: Table, sky: Sky, ship: Vec, shares: Table) -> None:
    """Fill `shares` with each body's distance from the ship, as a share of the scanner's range."""
    from_near = unrotate(sky.level_from_stars, sub(ship, sky.level_from_body.position))
    _measure(bodies, int(sky.near), float(sky.date), from_near, shares)


@kernel
def _measure(bodies: Table, near: int, date: float, ship: Vec, shares: Table) -> None:
    planet = near if near == STAR or bodies[near]["parent"] == STAR else bodies[near]["parent"]
    for body in range(len(bodies)):
        shares[body] = math.inf
        if body in (STAR, planet) or bodies[body]["parent"] == planet:
            reach = bodies[body]["radius"] * (STAR_RANGE if body == STAR else RANGE)
            shares[body] = length(sub(between(bodies, near, body, date), ship)) / reach
