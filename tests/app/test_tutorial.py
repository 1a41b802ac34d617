"""The tutorial through a pointer, and the ways into it."""

import pytest

from tests.app.learners import card, finish_the_rover, on_keys, on_stick
from tests.app.mechanics import AtDesk, InHeadset
from vrgame.content.level import load_level
from vrgame.content.settings import load_settings
from vrgame.frame.input import Button
from vrgame.ui.travel.waymarks import Waymarks

pytestmark = pytest.mark.usefixtures("unlit")
TUTORIAL = load_level("tutorial")


@pytest.mark.parametrize(("who", "legs"), [(AtDesk, on_keys), (InHeadset, on_stick)])
def test_doing_what_each_card_says_finishes_the_rover(play, who, legs):
    mechanic = who(play(TUTORIAL))

    def no_other_coach_speaks():
        assert not mechanic.building.showing.advice and not card(mechanic.player).mistake

    finish_the_rover(mechanic, legs(mechanic), no_other_coach_speaks)
    mechanic.wait(0.3)
    assert card(mechanic.player).title == "2. Drive it"


def test_a_new_game_opens_with_the_controls_and_the_tutorial_is_one_press_away(play):
    player = play(load_level("picket"))
    player.game.open_main_menu()
    player.click("Rovers")
    assert player.labels[:4] == ["Tutorial", "Proving ground", "Island", "Race track"]
    for label in "Back", "Workshop", load_level("workshop").level.title:
        player.click(label)
    assert player.title == "Getting started"
    assert {("Walk", "W A S D"), ("Parts", "Q"), ("Accelerate", "W")} <= {
        *player.game.menu.page.table
    }
    player.click("Start the tutorial")
    assert player.title is None and card(player).text.startswith("Walk to the rover")


def test_getting_started_can_be_put_away_for_good_and_never_holds_up_a_timed_game(play, home):
    def introduced(**plan):
        player = play(load_level("workshop"), **plan)
        player.game.introduce()
        return player

    assert introduced(seconds=5.0).title is None
    introduced().click("Don't show this again")
    assert introduced().title is None and not load_settings().interface.getting_started


def test_the_far_ship_is_marked_only_once_the_tools_are_put_away(play, monkeypatch):
    player, drawn, draw = play(TUTORIAL), [], Waymarks.draw
    monkeypatch.setattr(Waymarks, "draw", lambda *given: drawn.append(draw(*given)) or drawn[-1])
    player.wait(0.2, rate=10)
    assert player.game.sortie.building.bench.active and not any(drawn)
    player.press(Button.B)
    player.wait(0.2, rate=10)
    assert any(drawn)
