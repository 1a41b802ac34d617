"""A pilot's hands, for tests that work the cockpit."""

import math

from tests.app.novice import Novice, push_towards
from vrgame.content.cockpit import FULL, FULL_TILT, SEAT_FROM_KNOB, STICK, THROTTLE
from vrgame.frame.grip import GRIP_FROM_FIST, fingertip_of
from vrgame.frame.input import Button, Hand, Handedness
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_degrees
from vrgame.maths.vector import FORWARD, ZERO, add, angle_between, sub, within_cone

LEFT, RIGHT = Handedness
LAP = {LEFT: (-0.17, -0.66, -0.2), RIGHT: (0.17, -0.66, -0.2)}
GRIPS = Button.LEFT_GRIP, Button.RIGHT_GRIP
BOWED = Pose(orientation=from_degrees((-35, 0, 0)))


def hand(which, at=None, angles=ZERO, by=ZERO, **more):
    """Its fist is `by` from `at`, or from the lap. With no `angles` it is level, thumb up."""
    fist = Pose(add(at or LAP[which], by), from_degrees(angles))
    grip = fist @ GRIP_FROM_FIST.inverse()
    return Hand(which, fist, seat_from_grip=grip, fingertip=fingertip_of(which, grip), **more)


def pointing(which, tip, angles=(-20, 0, 0), **more):
    return hand(which, sub(tip, hand(which, ZERO, angles).fingertip), angles, **more)


def over(knob, height, x=0.0, y=0.0):
    return SEAT_FROM_KNOB[knob].apply((x, y, height))


class Gripper(Novice):
    """Reaches for the stick and the throttle, and never touches a thumbstick."""

    def __init__(self, player):
        super().__init__(player, tracked=True, hands=(hand(LEFT), hand(RIGHT)))

    def choose(self, label):
        aim = Pose(LAP[RIGHT], facing(sub(self.player.game.menu.place_of(label), LAP[RIGHT])))
        for held in ((), (Button.RIGHT_TRIGGER,), ()):
            self.step(*held, hands=(hand(LEFT), Hand(RIGHT, aim)))

    def chase(self, lead, in_range):
        self.turn_head(within_cone(lead, FORWARD, math.radians(18)))
        holding = self.player.game.sortie.piloting.cockpit.handling.on_stick is not None
        right, up = (math.degrees(FULL_TILT) * push * holding for push in push_towards(lead))
        hands = (
            hand(LEFT, THROTTLE.handle_at(1), by=(0, 0, -FULL * holding)),
            hand(RIGHT, STICK.handle_at(1), (up, 0, -right)),
        )
        firing = in_range and angle_between(self.look, lead) < math.radians(4)
        self.step(*GRIPS, *[Button.RIGHT_TRIGGER] * firing, hands=hands)
