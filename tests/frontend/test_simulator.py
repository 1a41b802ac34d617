"""The mouse and keys as a wearer, and the simulated display's beat."""

import math
from types import SimpleNamespace

import pytest

from vrgame.content.settings import Simulator
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import Button, Grasp, Handedness
from vrgame.frontend.desk import STILL, DeskInput
from vrgame.frontend.simulator import pacing
from vrgame.frontend.simulator.headset import SimulatedHeadset
from vrgame.frontend.simulator.puppet import Puppet
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import length, unit

LEFT, RIGHT = Handedness
PLACE = (0.2, -0.4, -0.4)
"""0.6 m from the eye."""


class Developer:
    def __init__(self, headset="quest-3"):
        self.headset = SimulatedHeadset(Simulator(headset=headset))
        self.headset.take(Feedback(track_eyes=True, track_hands=True))
        self.puppet = Puppet(self.headset)

    def do(self, *held, press=(), at=None, motion=STILL, wheel=0, frames=1, looking=False):
        ray = at and Pose(orientation=facing(at))
        desk = DeskInput(frozenset(held), frozenset(press), motion, None, True, wheel, "", looking)
        for _ in range(frames):
            self.puppet.move(desk, ray, 1 / 90)
            frame = self.headset.frame(0.0, 1.0)
        return frame


def test_the_wheel_moves_the_fingertip_along_the_cursors_ray_without_jumping():
    developer = Developer()
    developer.do(press=[Button.H], at=PLACE, wheel=7)
    tips = [developer.do(at=PLACE).hands[0].fingertip for _ in range(30)]
    assert tips[-1] == pytest.approx(PLACE)
    assert all(unit(tip) == pytest.approx(unit(PLACE)) for tip in tips)
    assert max(map(math.dist, tips, tips[1:])) < 0.01
    (drawn_back,) = developer.do(at=PLACE, wheel=-7).hands
    assert drawn_back.seat_from_aim.position == pytest.approx((0.16, -0.25, -0.2))


def test_both_hands_mirror_each_other():
    developer = Developer()
    developer.do(press=[Button.BACKSLASH], wheel=7)
    left, right = developer.do(at=PLACE, frames=30).hands
    assert (left.fingertip, right.fingertip) == (
        pytest.approx((-0.2, -0.4, -0.4)),
        pytest.approx(PLACE),
    )


def test_a_latched_fist_stays_closed_and_leant_while_the_mouse_works_the_other_hand():
    developer = Developer()
    developer.do(press=[Button.BACKSLASH])
    before = developer.do(press=[Button.RIGHT_BRACKET]).hands[1]
    developer.do(press=[Button.N])
    developer.do(motion=(0, -100))
    assert developer.puppet.dragging
    developer.do(press=[Button.LEFT_BRACKET])
    frame = developer.do(Button.J, Button.MOUSE_LEFT, Button.DIGIT_8, motion=(500, 0))
    left, right = frame.hands
    assert frame.held == {Button.RIGHT_GRIP, Button.LEFT_TRIGGER, Button.LEFT_PRIMARY}
    assert (left.stick, right.stick, right.curls[2:]) == ((1, 0), (0, 0), (1, 1, 1))
    moved = right.seat_from_grip.position[2] - before.seat_from_grip.position[2]
    assert moved == pytest.approx(-0.04)
    assert right.seat_from_aim.forward[1] < -0.2
    assert developer.do().hands[0].stick == (0, 0)


def test_a_hand_turns_rests_and_sleeps():
    developer = Developer("vive")
    developer.do(press=[Button.Y])
    (hand,) = developer.do(Button.M, motion=(100, 0)).hands
    assert (hand.which, hand.grasp) == (LEFT, Grasp.VIVE)
    assert hand.seat_from_aim.forward[0] > 0.3
    frame = developer.do(Button.DIGIT_8, press=[Button.SLASH])
    assert (frame.hands[0].seat_from_aim.forward, frame.held) == ((0, 0, -1), set())
    assert not developer.do(press=[Button.Y]).hands
    assert not developer.puppet.has_mouse


@pytest.mark.parametrize(("headset", "tracked"), [("quest-pro-hands", True), ("index", False)])
def test_the_eyes_follow_the_cursor_where_they_are_tracked(headset, tracked):
    frame = Developer(headset).do(press=[Button.SEMICOLON], at=PLACE)
    assert frame.gaze.forward == pytest.approx(unit(PLACE) if tracked else (0, 0, -1))


def test_eyes_and_bare_hands_are_withheld_from_a_player_who_has_turned_them_off():
    developer = Developer("quest-pro-hands")
    assert developer.do(press=[Button.H]).hands[0].grasp is Grasp.BARE
    developer.headset.take(Feedback())
    frame = developer.do()
    assert (frame.hands, frame.eyes) == ((), None)


def test_keys_lose_and_regain_the_focus_and_the_tracking():
    developer = Developer()
    assert [developer.do(press=[Button.F5]).focused for _ in range(2)] == [False, True]
    developer.do(press=[Button.F6])
    assert length(developer.do(Button.O, frames=45).head.position) == 0
    assert developer.do(press=[Button.F6]).head.position == pytest.approx((0, 0.2, 0))


def test_frames_wait_for_the_displays_beat_and_a_late_one_skips_to_the_next(monkeypatch):
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(pacing, "time", clock)
    pacer, begun, shown = pacing.Pacer(), [], []
    for work in (0.002, 0.002, 0.025, 0.002):
        shown.append(pacer.wait(100))
        begun.append(clock.now)
        clock.now += work
    assert begun == pytest.approx([0, 0.01, 0.02, 0.045])
    assert shown == pytest.approx([0.01, 0.02, 0.03, 0.05])
