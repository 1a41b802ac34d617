"""Where a flight is seen from: the seat or, on a flat screen, a camera outside."""

import math

from msgspec import structs

from vrgame.content.camera import Camera
from vrgame.content.fleet import Fleet
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.view import View
from vrgame.frontend.eyes import RESTING_PITCH
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, conjugate, from_angles, multiply
from vrgame.present.boom import Boom

GLANCE = math.radians(150), math.radians(60)
"""How far the head turns aside, and up or down, for a look axis at its end."""
GLANCING = 0.12
"""The time constant with which it follows that axis."""
_RESTING = Pose(orientation=from_angles(RESTING_PITCH, 0.0, 0.0))


class Vantage:
    def __init__(self, fleet: Fleet, first: Moment) -> None:
        self._boom = Boom(fleet, first)
        self._camera, self._swing = Camera.COCKPIT, Pose().orientation
        self._glance = 0.0, 0.0

    @property
    def seated(self) -> bool:
        return self._camera is Camera.COCKPIT

    @property
    def swing(self) -> Quat:
        """How far a look round has swung a camera that is outside."""
        return self._swing

    def follow(self, look: tuple[float, float], seconds: float) -> None:
        """`look` is right and up, each from -1 to 1."""
        if look != self._glance:
            share = 1 - math.exp(-seconds / GLANCING)
            x, y = (was + (to - was) * share for was, to in zip(self._glance, look, strict=True))
            self._glance = look if math.dist((x, y), look) < 1e-3 else (x, y)

    def take(self, frame: FrameInput, chosen: Camera, flying: bool) -> FrameInput:
        """The frame with its head where this puts it. A tracked one is never moved."""
        self._camera = Camera.COCKPIT if frame.tracked else chosen
        if frame.tracked or not flying or (self.seated and self._glance == (0, 0)):
            return frame
        right, up = self._glance
        aside = multiply(from_angles(0.0, -right * GLANCE[0], 0.0), frame.head.orientation)
        head = Pose(frame.head.position, multiply(aside, from_angles(up * GLANCE[1], 0.0, 0.0)))
        if not self.seated:
            # Looking round swings the camera round the ship, and the instruments stay in view.
            self._swing = multiply(head.orientation, conjugate(_RESTING.orientation))
            head = _RESTING
        views = tuple(View(head, view.frustum) for view in frame.views)
        return structs.replace(frame, head=head, views=views)

    def shown(self, moment: Moment) -> Moment:
        return moment if self.seated else self._boom.shown(moment, self._camera, self._swing)
