"""Where someone stands who has left a construction's seat."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Protocol

from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, rotate
from vrgame.maths.vector import Vec, along, dot, scale, sub
from vrgame.sim.afoot.legs import STEEPEST
from vrgame.sim.afoot.stance import RADIUS, STANDING, STEP, body_of
from vrgame.sim.contact.rapier.scenery import Fixture, Scenery
from vrgame.sim.contact.rapier.shapes import capsule

BESIDE, BEHIND = (90, -90, 45, -45, 0), (135, -135, 180)
"""Degrees to the left of ahead."""
NEAR = 0.9, 1.3, 1.8, 2.4, 3.2, 4.5, 7.0
FAR = 11.0, 16.0, 24.0, 36.0, 55.0, 80.0, 120.0, 180.0
"""Metres from the seat. The far ones are for what is huge, or out at sea."""
ELBOWS = 0.08
"""Metres to spare between a walker and any part."""
CHEST = 1.2
_HANDY = [*product(NEAR, BESIDE), *product(NEAR, BEHIND)]
_REMOTE = [*product(FAR, BESIDE + BEHIND)]


class Footings(Protocol):
    def up(self, point: Vec) -> Vec: ...

    def gap(self, point: Vec) -> float: ...

    def bears(self, point: Vec) -> bool: ...


class Parts(Protocol):
    def near(self, point: Vec, reach: float, *, own: bool) -> Sequence[Fixture]:
        """At least all within reach; without `own`, none of the seat's construction."""


class Alighting:
    """All in the floor's space. `land` gives what is solid round a point, but for parts."""

    def __init__(
        self, seat: Vec, floor: Footings, land: Callable[[Vec], Scenery], parts: Parts
    ) -> None:
        self._seat, self._floor, self._land, self._parts = seat, floor, land, parts
        self._up = floor.up(seat)

    def spot(self, ahead: Vec) -> Vec:
        """Beside or in front if it can be, and then on this side of any wall if it can be."""
        walled_off = None
        for feet in filter(None, map(self._stood, self._round(ahead, _HANDY))):
            if self._is_in_sight(feet):
                return feet
            walled_off = walled_off or feet
        farther = filter(None, map(self._stood, self._round(ahead, _REMOTE)))
        aside = next(self._round(ahead, _REMOTE))
        return walled_off or next(farther, None) or along(aside, self._up, -self._floor.gap(aside))

    def _round(self, ahead: Vec, places: Sequence[tuple[float, int]]) -> Iterator[Vec]:
        for metres, degrees in places:
            yield along(self._seat, rotate(about(self._up, math.radians(degrees)), ahead), metres)

    def _stood(self, point: Vec) -> Vec | None:
        """On the floor there, or on a deck or a ramp that is no higher than the seat."""
        up, gap = self._up, self._floor.gap(point)
        feet, drop = along(point, up, -gap), max(gap, STEP)
        if not self._floor.bears(feet):
            return None
        land = self._land(feet)
        hit = land.ray(along(feet, up, drop), scale(up, -drop - STEP))
        if not hit or dot(hit.normal, up) < STEEPEST:
            return None
        is_free = not land.overlaps(body_of(up, STANDING), Pose(hit.point))
        return hit.point if is_free and self._is_clear_of_parts(hit.point) else None

    def _is_clear_of_parts(self, feet: Vec) -> bool:
        """Down to the soles, since a walker would step up on to a low one."""
        up = self._up
        parts = self._parts.near(along(feet, up, STANDING / 2), STANDING, own=True)
        body = capsule(scale(up, ELBOWS), scale(up, STANDING - RADIUS), RADIUS + ELBOWS)
        return not (parts and Scenery(feet, parts).overlaps(body, Pose(feet)))

    def _is_in_sight(self, feet: Vec) -> bool:
        seat = self._seat
        eyes = along(seat, self._up, max(STEP - self._floor.gap(seat), STEP))
        chest = along(feet, self._up, CHEST)
        path, parts = sub(chest, eyes), self._parts.near(eyes, math.dist(eyes, chest), own=False)
        sceneries = [self._land(feet), *([Scenery(eyes, parts)] if parts else [])]
        return not any(each.ray(eyes, path) for each in sceneries)
