import math

from pytest import approx

from vrgame.content.settings import Controls
from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.modes.cockpit.answers import Answers
from vrgame.modes.driving.rim import CENTRE, STOP, Grips, Rim

LEFT, RIGHT = Handedness
RIM = Rim(Pose((0, -0.33, -0.42), from_degrees((-20, 0, 0))), 0.16, math.radians(100))
GRIPS = {LEFT: Button.LEFT_GRIP, RIGHT: Button.RIGHT_GRIP}


def on_rim(degrees, aside=0.0):
    turn = math.radians(degrees)
    return RIM.pose.apply((RIM.radius * math.sin(turn) + aside, RIM.radius * math.cos(turn), 0))


class Driver:
    def __init__(self):
        self.grips, self.answers, self.held, self.steering = Grips(), Answers(), frozenset(), 0.0

    def hold(self, fists, rim=RIM):
        held = frozenset(GRIPS[which] for which in fists)
        hands = tuple(Hand(which, Pose(), seat_from_grip=Pose(at)) for which, at in fists.items())
        frame = FrameInput(time=0, views=(), hands=hands, held=held, pressed=held - self.held)
        self.left = self.grips.read(frame, rim, self.steering, Controls(), self.answers)
        self.held, self.steering = held, self.grips.steering or 0.0
        return self.grips.steering


def test_a_hand_takes_the_rim_only_near_it_and_its_glove_goes_round_with_it():
    driver = Driver()
    assert driver.hold({RIGHT: on_rim(90, 0.2)}) is None and driver.left.held
    driver.hold({})
    assert driver.hold({RIGHT: on_rim(60)}) == 0 and not driver.left.held
    assert driver.hold({RIGHT: on_rim(110)}) == approx(0.5)
    assert driver.grips.holder(RIGHT, RIM).position == approx(on_rim(110))
    assert driver.hold({}) is None and driver.grips.holder(RIGHT, RIM) is None


def test_two_hands_turn_it_by_the_line_between_them_and_either_may_let_go():
    driver = Driver()
    driver.hold({LEFT: on_rim(-90), RIGHT: on_rim(90)})
    assert driver.hold({LEFT: on_rim(-130, 0.08), RIGHT: on_rim(50, 0.08)}) == approx(-0.4)
    assert driver.hold({LEFT: on_rim(-130)}) == approx(-0.4)
    assert driver.hold({LEFT: on_rim(-100)}) == approx(-0.1)
    assert driver.grips.holder(LEFT, RIM).position == approx(on_rim(-100))


def test_the_stop_and_the_centre_are_each_felt_once_and_the_centre_is_where_it_was():
    driver = Driver()
    steering = [driver.hold({RIGHT: on_rim(at)}) for at in (0, 60, 110, 130, 60, -1, 1, -1, 0)]
    assert max(steering) == 1 and steering[-1] == approx(0, abs=1e-9)
    assert [pulse.strength for pulse in driver.answers.pulses[1:]] == [STOP[1], CENTRE[1]]


def test_a_rover_that_tilts_under_still_hands_does_not_steer():
    driver, tilted = (
        Driver(),
        RIM._replace(pose=Pose(orientation=from_degrees((8, 0, 15))) @ RIM.pose),
    )
    driver.hold({RIGHT: on_rim(90)})
    assert driver.hold({RIGHT: on_rim(90)}, tilted) == approx(0)
