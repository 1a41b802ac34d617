"""Deals each solid world its sites, and stands them on dry, gentle ground."""

import math
import zlib
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from vrgame.content.finds import MOST_SITES, Find, SiteKind, site_kinds
from vrgame.content.system import System
from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import FOOTSTEP, Relief, height, relief_of
from vrgame.content.terrain.soundings import FAIR_SLOPE, sound
from vrgame.maths.globe import direction_of, latitude_and_longitude, standing_at
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, multiply, rotate
from vrgame.maths.vector import (
    RIGHT,
    UP,
    Vec,
    along,
    angle_between,
    cross,
    length,
    perpendicular,
    scale,
    unit,
)

ENOUGH, MOST = 4, MOST_SITES
"""Sites on one world."""
BERTH = 45.0
"""Metres from a site to where a ship should land for it."""
GENTLE = 0.12
"""Rise over run."""
HIGHEST_LATITUDE = math.radians(55)
"""Nearer a pole, a site might have no daylight for years."""
REGIONS, TRIES = 16, 10
"""How many parts of a world are weighed for a site, and how many places are tried in each."""
SKYLINE = (2_500.0, 9_000.0)
STRAY = 60.0
"""Metres farther from the middle of its region that a site may be put with each try."""
BEYOND = 8_000.0
"""Metres past the horizon from which a site may yet be seen, if the land between is low."""
_STRIDE, _COARSE = 6.0, 500.0


class Site(NamedTuple):
    key: int
    """`body * MOST`, plus its place among that body's."""
    name: str
    """Its body's, its kind's and its own. A mod may change its key, but not this."""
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
    relief = relief_of(system, body)
    return tuple(
        Site(body * MOST + n, name, kind, find, *_settle(relief, _seed(system, name), find))
        for n, (name, kind, find) in enumerate(_deal(system, system.names[body]))
    )


def _seed(system: System, name: str) -> int:
    """By name alone, so that a mod which adds a site moves no other."""
    return scramble(zlib.crc32(f"{system.title}/{name}".encode()) >> 1, 0)


def _deal(system: System, body: str) -> list[tuple[str, SiteKind, Find]]:
    """Its own, and then one of each other kind until it has enough."""
    offers = [
        (f"{body}/{name}/{find.title}", kind, find)
        for name, kind in site_kinds().items()
        for find in kind.site
    ]
    dealt = [(name, kind, find) for name, kind, find in offers if find.body == body]
    for name, kind, find in sorted(offers, key=lambda offer: _seed(system, offer[0])):
        is_new = all(kind is not had for _, had, _ in dealt)
        if find.body is None and is_new and len(dealt) < ENOUGH:
            dealt.append((name, kind, find))
    return dealt[:MOST]


def _settle(relief: Relief, seed: int, find: Find) -> tuple[Pose, tuple[float, float]]:
    """The first place that is good, for the site and for a ship beside it, or else the best."""
    best: tuple[float, Pose, Vec] | None = None
    for attempt, place in enumerate(_candidates(relief, seed, find)):
        turn = standing_at(*place, math.tau * uniform(seed, -attempt))
        up, right, back = (rotate(turn, axis) for axis in (UP, RIGHT, (0.0, 0.0, 1.0)))
        berth = unit(along(up, back, BERTH / relief.radius))
        ground, rightward, backward, peril = _lie(relief, up, right, back)
        fault = math.hypot(rightward, backward) + peril
        if best is None or fault < best[0]:
            below, flaw = sound(relief, berth)
            fault = max(fault, abs(below - ground) / BERTH, flaw * GENTLE / FAIR_SLOPE)
        if best is None or fault < best[0]:
            normal = unit(along(along(up, right, -rightward), back, -backward))
            lean = about(unit(cross(up, normal)), angle_between(up, normal))
            best = fault, Pose(scale(up, relief.radius + ground), multiply(lean, turn)), berth
        if fault < GENTLE:
            break
    assert best is not None
    return best[1], latitude_and_longitude(best[2])


def _candidates(relief: Relief, seed: int, find: Find) -> Iterator[tuple[float, float]]:
    """Ever farther round its true place or, if it has none, round each of several by their view."""
    draws = (2 * uniform(seed, n) - 1 for n in count(1))
    if find.at:
        regions, tries = [(math.radians(find.at[0]), math.radians(find.at[1]))], TRIES * REGIONS
    else:
        regions, tries = [], TRIES
        for _ in range(REGIONS):
            regions.append(
                (math.asin(next(draws) * math.sin(HIGHEST_LATITUDE)), next(draws) * math.pi)
            )
        regions.sort(key=lambda region: -_view(relief, direction_of(*region)))
    for latitude, longitude in regions:
        for attempt in range(tries):
            stray = attempt * STRAY / relief.radius
            yield latitude + next(draws) * stray, longitude + next(draws) * stray


def _view(relief: Relief, up: Vec) -> float:
    """How far the skyline rises above the level, summed over four ways."""
    right = perpendicular(up)
    ground, ways = height(relief, up, _COARSE), (right, cross(up, right))

    def rise(way: Vec, metres: float) -> float:
        there = height(relief, unit(along(up, way, metres / relief.radius)), _COARSE)
        return (there - ground) / abs(metres) - abs(metres) / (2 * relief.radius)

    skyline = (max(rise(w, side * far) for far in SKYLINE) for w in ways for side in (-1, 1))
    return sum(max(each, 0.0) for each in skyline)


def _lie(relief: Relief, up: Vec, right: Vec, back: Vec) -> tuple[float, float, float, float]:
    """The ground's height, its slopes along two directions, and how wet or molten it is."""
    ground = height(relief, up, FOOTSTEP)
    rightward, backward = (
        (height(relief, unit(along(up, way, _STRIDE / relief.radius)), FOOTSTEP) - ground) / _STRIDE
        for way in (right, back)
    )
    made_of = cover(relief, up, ground, math.hypot(rightward, backward), FOOTSTEP)
    return ground, rightward, backward, 10.0 * (made_of.wet + made_of.glow)
