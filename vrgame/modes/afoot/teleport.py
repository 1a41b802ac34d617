"""Teleporting: push forward to aim an arc, and let go to be there."""

from vrgame.frame.afoot import Arc
from vrgame.frame.input import FrameInput, Hand
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, multiply
from vrgame.maths.vector import RIGHT, Vec, scale, sub
from vrgame.modes.afoot.ground import Ground

THROWS = 8.5, 6.5, 5.0, 3.8, 2.8, 1.8
"""Metres a second. Indoors a full throw mostly meets a wall, and a weaker one lands before it."""
AIMING, LET_GO = 0.45, 0.1
LOFT = 0.2
"""Radians by which a throw from the head is aimed above where it looks."""
SHOULDER = 0.14, -0.25, -0.1

Throw = tuple[Vec, Vec]
"""A `Teleport`'s start and velocity."""


class Teleporter:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self.arc: Arc | None = None
        self.hand: Hand | None = None
        """What it is aimed with, unless that is the head."""
        self._throw: Throw | None = None

    def cancel(self) -> None:
        self.arc = self._throw = None

    def aim(
        self, push: float, frame: FrameInput, walker_from_seat: Pose, feet: Vec
    ) -> Throw | None:
        """Returns a throw as the stick is let go, if what was last shown can be stood on."""
        if self.arc is None:
            if push < AIMING:
                return None
            pushed = (hand for hand in frame.hands if hand.stick[1] > AIMING)
            self.hand = max(pushed, key=lambda hand: hand.stick[1], default=None)
        if push < LET_GO:
            throw = self._throw if self.arc and self.arc.valid else None
            self.cancel()
            return throw
        if ray := self._ray(frame):
            self._throw, self.arc = self._best(walker_from_seat @ ray, feet)
        else:
            self.cancel()
        return None

    def _best(self, ray: Pose, feet: Vec) -> tuple[Throw, Arc]:
        """The strongest throw that lands well or, failing all, the full one."""
        tried = []
        for speed in THROWS:
            throw = sub(ray.position, feet), scale(ray.forward, speed)
            tried.append((throw, self._ground.aim(*throw)))
            if tried[-1][1].valid:
                return tried[-1]
        return tried[0]

    def _ray(self, frame: FrameInput) -> Pose | None:
        """None if the hand has gone to sleep."""
        if self.hand is None:
            head = frame.head
            return Pose(head.apply(SHOULDER), multiply(head.orientation, about(RIGHT, LOFT)))
        return next((h.seat_from_aim for h in frame.hands if h.which is self.hand.which), None)
