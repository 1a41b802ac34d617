"""The cockpit, worked through the simulator's mouse and keys as its manual says."""

import pytest

from tests.app.rig import group, level
from tests.frontend.test_simulator import Developer
from vrgame.content.cockpit import SEAT_FROM_KNOB, STICK, Knob
from vrgame.frame.input import Button
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import FORWARD


@pytest.fixture
def desk(play):
    player, developer = play(level(group("far", "raider", "enemy", (0, 0, -5000)))), Developer()

    def do(frames=2, at=None, **given):
        for _ in range(frames):
            frame, given = developer.do(at=at, **given), {}
            player.wait(0, *frame.held, tracked=True, head=frame.head, hands=frame.hands)

    return player, do


@pytest.mark.parametrize("notches", [14, 18])
def test_both_hands_reach_their_handles_at_once_and_the_mouse_then_moves_each(desk, notches):
    player, do = desk
    do(press=[Button.BACKSLASH], looking=True, motion=(0, 260))
    do(60, at=STICK.handle_at(1), wheel=notches)
    do(press=[Button.N])
    do(press=[Button.LEFT_BRACKET])
    do(motion=(0, -200))
    do(press=[Button.RIGHT_BRACKET])
    do(40, motion=(120, 0))
    assert player.report["position"][2] < -5
    assert rotate(player.report["orientation"], FORWARD)[0] > 0.1


def test_rolling_the_wheel_presses_the_button_under_the_cursor_once(desk):
    player, do = desk
    button, decoys = SEAT_FROM_KNOB[Knob.DECOY].position, player.latest.player.decoys
    do(press=[Button.H], looking=True, motion=(0, 260))
    do(40, at=button, wheel=11)
    assert player.latest.player.decoys == decoys - 1
