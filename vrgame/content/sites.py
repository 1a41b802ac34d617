"""Deals each solid world its sites, and stands them on dry, gentle ground."""

import math
import zlib
from functools import cache
from typing import NamedTuple

from vrgame.content.finds import Find, SiteKind, site_kinds
from vrgame.content.system import System
from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import FOOTSTEP, Relief, height, relief_of
from vrgame.maths.globe import latitude_and_longitude, standing_at
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, multiply, rotate
from vrgame.maths.vector import UP, Vec, along, angle_between, cross, length, scale, unit

ENOUGH, MOST = 4, 8
"""Sites on one world."""
BERTH = 45.0
"""Metres from a site to where a ship should land for it."""
GENTLE = 0.12
"""Rise over run."""
HIGHEST_LATITUDE = math.radians(55)
"""Nearer a pole, a site might have no daylight for years."""
TRIES = 120
STRAY = 60.0
"""Metres farther from its true place that a site may be put with each try."""
BEYOND = 8_000.0
"""Metres past the horizon from which a site may yet be seen, if the land between is low."""
_STRIDE = 6.0


class Site(NamedTuple):
    key: int
    """`body * MOST`, plus its place among that body's."""
    kind: SiteKind
    find: Find
    body_from_site: Pose
    """On the ground, and leaning with it."""
    berth: tuple[float, float]
    """A latitude and longitude."""

    @property
    def body(self) -> int:
        return self.key // MOST


def site_of(system: System, key: int) -> Site:
    return sites_on(system, key // MOST)[key % MOST]


def is_over_horizon(site: Site, eye: Vec) -> bool:
    """From a point in its body's axes, were there no hills."""
    ground, high = length(site.body_from_site.position), length(eye)
    dip = math.acos(min(ground / high, 1.0)) + BEYOND / ground
    return angle_between(eye, site.body_from_site.position) < dip


@cache
def sites_on(system: System, body: int) -> tuple[Site, ...]:
    if not system.bodies[body].solid:
        return ()
    name, relief = system.names[body], relief_of(system, body)
    seed = zlib.crc32(f"{system.title}/{name}".encode()) >> 1
    return tuple(
        Site(body * MOST + n, kind, find, *_settle(relief, scramble(seed, n), find))
        for n, (kind, find) in enumerate(_deal(name, seed))
    )


def _deal(body: str, seed: int) -> list[tuple[SiteKind, Find]]:
    """Its own, and then one of each other kind until it has enough."""
    kinds = site_kinds()
    dealt = [(kind, find) for kind in kinds for find in kind.site if find.body == body]
    for n, kind in sorted(enumerate(kinds), key=lambda each: scramble(seed, each[0])):
        stock = [find for find in kind.site if find.body is None]
        if stock and len(dealt) < ENOUGH and all(kind is not had for had, _ in dealt):
            dealt.append((kind, stock[scramble(seed + 1, n) % len(stock)]))
    return dealt[:MOST]


def _settle(relief: Relief, seed: int, find: Find) -> tuple[Pose, tuple[float, float]]:
    """The first place that is good, for the site and for a ship beside it, or else the best."""
    best: tuple[float, Pose, Vec] | None = None
    for attempt in range(TRIES):
        own = scramble(seed, attempt)
        turn = standing_at(*_candidate(relief, own, find, attempt), math.tau * uniform(own, 2))
        up, right, back = (rotate(turn, axis) for axis in (UP, (1, 0, 0), (0, 0, 1)))
        berth = unit(along(up, back, BERTH / relief.radius))
        ground, rightward, backward, peril = _sound(relief, up, right, back)
        below, *slopes, more = _sound(relief, berth, right, back)
        walk = abs(below - ground) / BERTH
        fault = max(math.hypot(rightward, backward), math.hypot(*slopes), walk) + peril + more
        if best is None or fault < best[0]:
            normal = unit(along(along(up, right, -rightward), back, -backward))
            lean = about(unit(cross(up, normal)), angle_between(up, normal))
            best = fault, Pose(scale(up, relief.radius + ground), multiply(lean, turn)), berth
        if fault < GENTLE:
            break
    assert best is not None
    return best[1], latitude_and_longitude(best[2])


def _candidate(relief: Relief, seed: int, find: Find, attempt: int) -> tuple[float, float]:
    first, second = 2 * uniform(seed, 0) - 1, 2 * uniform(seed, 1) - 1
    if find.at is None:
        return math.asin(first * math.sin(HIGHEST_LATITUDE)), second * math.pi
    stray = attempt * STRAY / relief.radius
    latitude, longitude = map(math.radians, find.at)
    return latitude + first * stray, longitude + second * stray


def _sound(relief: Relief, up: Vec, right: Vec, back: Vec) -> tuple[float, float, float, float]:
    """The ground's height, its slopes along two directions, and how wet or molten it is."""
    ground = height(relief, up, FOOTSTEP)
    rightward, backward = (
        (height(relief, unit(along(up, way, _STRIDE / relief.radius)), FOOTSTEP) - ground) / _STRIDE
        for way in (right, back)
    )
    made_of = cover(relief, up, ground, math.hypot(rightward, backward), FOOTSTEP)
    return ground, rightward, backward, 10.0 * (made_of.wet + made_of.glow)
