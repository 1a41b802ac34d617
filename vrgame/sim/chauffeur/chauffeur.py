"""`Chauffeur`: drives whatever the player sits in along a line, by `Steer` and `Recover` alone."""

import cmath
import math
from collections.abc import Sequence

import numpy as np

from vrgame.content.racing.route import Route, flat
from vrgame.frame.commands import Command, Recover, Steer
from vrgame.frame.snapshot import TICK_RATE
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP, clamp
from vrgame.sim.chauffeur.hands import Hands
from vrgame.sim.chauffeur.pace import speeds_along
from vrgame.sim.orders import PLAYER_SENDER

NEAREST, LOOKING = 4.0, 0.55
"""It aims so many metres along the line, and so many seconds more."""
RECKLESS = 1.1
"""It slows when the way back to the line asks for this much of its grip."""
ARRIVED = 2.5
LOST = 15.0
"""Metres from where it was on the line, beyond which it looks along the whole of it."""
CRAWL = 0.5
STUCK, BACKING, OVERTURNED = 2 * TICK_RATE, 2 * TICK_RATE, TICK_RATE
MOST_BACKINGS, HEADWAY = 3, 12.0
"""After so many, without coming so many metres further, it has itself recovered."""


class Chauffeur:
    def __init__(
        self,
        points: Sequence[Sequence[float]] | Table,
        closed: bool = False,
        top: float = 8.0,
        grip: float = math.inf,
    ) -> None:
        """From one [x, z] of the yard to the next, joining where the line is nearest. It keeps
        under `top` m/s, and under `grip` m/s² as well as what it feels that the rover has."""
        self._route, self._top, self._grip = Route(points, closed), top, grip
        self._speeds, self._hands = speeds_along(self._route), Hands()
        self.metres: float | None = None
        """How far along it has come."""
        self.arrived = False
        """At the end of an open line, and still."""
        self._start_afresh()

    def commands(self, works: Works, tick: int) -> list[Command]:
        """For each tick. None unless the player sits in something that is not frozen."""
        if works.seat == STILL or works.body_of[works.seat] == STILL:
            return []
        seat, body, route = (
            works.pose(works.seat),
            works.bodies[works.body_of[works.seat]],
            self._route,
        )
        spot, ahead, velocity = map(flat, (seat.position, seat.forward, body["velocity"].tolist()))
        ahead /= abs(ahead) or 1.0
        speed, metres = (velocity * ahead.conjugate()).real, self._follow(spot)
        is_upright = rotate(seat.orientation, UP)[1] > 0.4
        left = math.inf if route.closed else max(route.length - metres, abs(route.spots[-1] - spot))
        if left < ARRIVED and is_upright:
            self.arrived = abs(velocity) < CRAWL
            return [Steer(PLAYER_SENDER, tick, brake=1.0, parking=self.arrived)]
        self.arrived = False
        if self._is_hopeless(abs(velocity), metres, is_upright):
            self._start_afresh()
            return [Recover(PLAYER_SENDER, tick)]
        aim = (route.at(metres + NEAREST + LOOKING * abs(speed)) - spot) * ahead.conjugate()
        if self._backing:
            self._backing -= 1
            return [self._pedals(tick, speed, -3.0, -math.copysign(1.0, aim.imag))]
        # Pure pursuit (Coulter, 1992). What is behind is turned to as if it were abeam.
        angle = clamp(cmath.phase(aim), -math.pi / 2, math.pi / 2)
        bend = 2 * math.sin(angle) / clamp(abs(aim), 1.0, 2 * NEAREST + LOOKING * abs(speed))
        grip = min(self._hands.grip, self._grip)
        wanted = self._speeds.item(route.index(metres + 0.2 * abs(speed))) * math.sqrt(grip)
        wanted = max(wanted, min(math.sqrt(left), 3.0))
        wanted = min(wanted, self._top, math.sqrt(RECKLESS * grip / max(abs(bend), 1e-6)))
        turning, is_braking = -float(body["spin"][1]), works.controls.brake > 0.1
        steering = self._hands.steering(bend, speed, turning, is_braking)
        return [self._pedals(tick, speed, wanted, steering)]

    def _start_afresh(self) -> None:
        self._furthest = -math.inf
        self._stuck = self._backing = self._backings = 0

    def _follow(self, spot: complex) -> float:
        route, before = self._route, self.metres
        if before is None or abs(route.at(before) - spot) > LOST:
            self.metres, self._furthest = route.nearest(spot), min(self._furthest, 0.0)
        else:
            self.metres = route.nearest(spot, before - 4.0, before + 8.0)
        return self.metres

    def _is_hopeless(self, speed: float, metres: float, is_upright: bool) -> bool:
        if metres > self._furthest + HEADWAY:
            self._furthest, self._backings = metres, 0
        is_stuck = not is_upright or (speed < CRAWL and not self._backing)
        self._stuck = self._stuck + 1 if is_stuck else 0
        if not is_upright:
            return self._stuck > OVERTURNED * (1 if speed < 4 * CRAWL else 4)
        if self._stuck > STUCK:
            self._stuck, self._backing, self._backings = 0, BACKING, self._backings + 1
        return self._backings > MOST_BACKINGS

    def _pedals(self, tick: int, speed: float, wanted: float, steering: float) -> Steer:
        way = math.copysign(1.0, wanted)
        if speed * way < -CRAWL:
            return Steer(PLAYER_SENDER, tick, brake=1.0)
        short = (wanted - speed) * way
        throttle, brake = np.clip([0.6 * short, -0.6 * short - 0.2], 0.0, 1.0).tolist()
        return Steer(PLAYER_SENDER, tick, way * throttle, steering, brake)
