"""Where the worlds and their sites are, as seen from a level."""

import numpy as np

from vrgame.content.ephemeris import STAR, between, stars_from_body
from vrgame.content.sites import Site, sites_on
from vrgame.content.system import System
from vrgame.frame.commands import Destination
from vrgame.frame.sky import Sky
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import Quat, rotate, unrotate
from vrgame.maths.vector import Vec, dot, store, sub


class Whereabouts:
    def __init__(self, system: System) -> None:
        self._bodies, self._places = system.table, np.zeros((len(system.bodies), 3))

    def around(self, sky: Sky, point: Vec) -> Table:
        """Each body from a point of the level, along the stars' axes, until the next call."""
        from_near = unrotate(sky.level_from_stars, sub(point, sky.level_from_body.position))
        _locate(self._bodies, sky.near, sky.date, from_near, self._places)
        return self._places


def turn_of(system: System, body: int, date: float) -> Quat:
    """`stars_from_body`."""
    return _turn(system.table, body, date)


def warm_up(system: System) -> None:
    turn_of(system, 0, 0.0)
    _locate(system.table, 0, 0.0, (0.0, 0.0, 0.0), np.zeros((len(system.bodies), 3)))


def is_sunlit(system: System, site: Site, date: float) -> bool:
    up = rotate(turn_of(system, site.body, date), site.body_from_site.position)
    return dot(up, between(system.table, site.body, STAR, date)) > 0


def site_at(system: System, destination: Destination | None) -> Site | None:
    """The one whose berth it is."""
    if destination is None or destination.spot is None:
        return None
    sites = sites_on(system, destination.body)
    return next((site for site in sites if site.berth == destination.spot), None)


@direct_kernel
def _locate(bodies: Table, near: int, date: float, point: Vec, places: Table) -> None:
    for body in range(len(bodies)):
        store(places[body], sub(between(bodies, near, body, date), point))


@direct_kernel
def _turn(bodies: Table, body: int, date: float) -> Quat:
    return stars_from_body(bodies[body], date)
