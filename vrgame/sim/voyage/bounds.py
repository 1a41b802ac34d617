"""How near a ship comes to each body of a system, for each purpose."""

import math

import numpy as np

from vrgame.content.ephemeris import STAR
from vrgame.content.place import LOWEST_ORBIT, Place
from vrgame.maths.kernels import Row, Table
from vrgame.sim.voyage.tables import BOUNDS

THIN_AIR = 1e-4
"""The density, in kg/m³, at which an entry starts."""
LOWEST_CEILING = 1.5 * LOWEST_ORBIT
GIANT_FLOOR = 10_000.0
"""Above the cloud tops."""
STAR_FLOOR, STAR_BERTH, STAR_VIEW = 2.0, 6.0, 12.0
BERTH, VIEW = 1.6, 2.8
"""These five are in radii of the body."""
RING_BERTH, RING_VIEW = 1.2, 2.1
"""In outer radii of its rings."""
LEAST_DOMAIN = 30.0
"""In radii. A small moon's true sphere of influence barely clears its ground."""


def bounds_of(bodies: Table, place: Place) -> Table:
    bounds = np.zeros(len(bodies), BOUNDS)
    radius = bodies[STAR]["radius"]
    bounds[STAR] = math.inf, STAR_FLOOR * radius, 0.0, STAR_BERTH * radius, STAR_VIEW * radius
    for row in range(STAR + 1, len(bodies)):
        body, own = bodies[row], bounds[row]
        radius, rings = body["radius"], body["rings"][1]
        own["floor"] = 0.0 if body["solid"] else GIANT_FLOOR
        air = body["scale_height"] * math.log(max(body["air_density"] / THIN_AIR, 1.0))
        own["ceiling"] = max(air, LOWEST_CEILING)
        own["berth"] = max(BERTH * radius, RING_BERTH * rings)
        own["view"] = max(VIEW * radius, RING_VIEW * rings)
        own["domain"] = max(_domain(bodies, row), 1.5 * own["view"])
    if place.altitude >= LOWEST_ORBIT:
        # However low a level has put its orbit, that is no entry.
        bounds[place.row]["ceiling"] = min(bounds[place.row]["ceiling"], 0.7 * place.altitude)
    return bounds


def _domain(bodies: Table, row: int) -> float:
    body = bodies[row]
    influence = body["distance"] * (body["pull"] / bodies[body["parent"]]["pull"]) ** 0.4
    nearest = body["distance"] * (1.0 - body["eccentricity"])
    own = min(max(influence, LEAST_DOMAIN * body["radius"]), 0.3 * nearest)
    return max([float(own), *(1.5 * _farthest(moon) for moon in bodies[bodies["parent"] == row])])


def _farthest(body: Row) -> float:
    return float(body["distance"] * (1.0 + body["eccentricity"]))
