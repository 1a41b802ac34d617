"""From launch, through the menu, to a first kill within a minute, by each way of playing."""

import pytest

from tests.app.arms import Gripper
from tests.app.desk import seated
from tests.app.novice import DUEL, AtTheDesk, Gazer, OneHanded, OnTheSofa
from tests.frontend.virtual import VirtualPad
from vrgame.frame.input import Grasp, Handedness


def test_by_gaze_alone_and_on_through_the_debrief_to_another_try(play):
    novice = Gazer(player := play(DUEL))
    assert novice.first_kill() < 60
    novice.fight(lambda: player.title, 10)
    assert player.title == "Mission won"
    novice.stare((0.0, 0.3, -1.0), 0.6)
    novice.choose("Fly again")
    novice.fight(lambda: False, 1)
    assert (player.title, player.latest.player.kills) == (None, 0)
    assert player.ship("velocity") != (0, 0, 0)


@pytest.mark.parametrize("which", Handedness)
@pytest.mark.parametrize("grasp", Grasp)
def test_by_one_controller_or_one_bare_hand(play, which, grasp):
    assert OneHanded(play(DUEL), which, grasp).first_kill() < 60


def test_by_gamepad(play, plug):
    pad = plug(VirtualPad())
    assert OnTheSofa(seated(play, loaded=DUEL), pad).first_kill() < 60


def test_by_keyboard_and_mouse(play):
    assert AtTheDesk(play(DUEL)).first_kill() < 60


def test_by_gripped_stick_and_throttle(play):
    assert Gripper(play(DUEL)).first_kill() < 60
