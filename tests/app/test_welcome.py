"""A first run opens the welcome, and anyone can get through it."""

from functools import partial

import pytest

from tests.app.arms import Gripper
from tests.app.novice import Gazer, OneHanded
from tests.app.ruler import Print, text_faults
from vrgame.content.level import load_level
from vrgame.content.settings import MainHand, load_settings
from vrgame.frame.input import Button, Grasp, Handedness


@pytest.fixture
def start(play):
    def start(faults=(), **given):
        player = play(load_level("picket"))
        player.game.greet(faults)
        player.wait(0, **given)
        return player

    return start


def test_it_is_shown_once_even_to_one_who_quits_in_it_and_never_by_play(play, start):
    assert play(load_level("picket")).title is None
    assert start().title == "Welcome"
    assert start().title == "Perigee"


def test_skipping_leads_to_the_main_menu_by_way_of_any_faults(start):
    player = start(["settings.toml: a fault"])
    for label in ("Next", "Skip"):
        player.click(label)
    assert player.title == "Your settings"
    player.click("Back")
    assert player.title == "Perigee" and "Back" not in player.labels


def test_the_options_open_it_again_and_get_the_player_back(play):
    player = play(load_level("picket"))
    player.press(Button.ESCAPE)
    for label in ("Options", "Comfort", "Welcome", "Next", "Back", "Next", "Next", "Done"):
        player.click(label)
    assert player.title == "Options"
    player.click("Back")
    assert player.title == "Paused"


@pytest.mark.parametrize(
    ("down", "right", "accept"),
    [
        (Button.DOWN, Button.RIGHT, Button.ENTER),
        (Button.PAD_DOWN, Button.PAD_RIGHT, Button.PAD_ACCEPT),
    ],
    ids=["keys", "gamepad"],
)
def test_at_a_desk(start, down, right, accept):
    player, titles = start(), []
    for buttons in ([down, right, down, down], [down, down], []):
        titles.append(player.title)
        for button in (*buttons, accept):
            player.press(button)
    assert [*titles, player.title] == ["Welcome", "Comfort", "Controls", "Perigee"]
    assert load_settings().interface.text_size == player.game.menu.palette.text_size == 1.1


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        (Gazer, "where you look"),
        (OneHanded, "R trigger"),
        (partial(OneHanded, grasp=Grasp.SIMPLE), "where you look"),
        (Gripper, "stick and throttle"),
    ],
)
def test_in_a_headset(start, kind, told):
    novice = kind(player := start(tracked=True))

    def choose(label):
        novice.stare((0.0, 0.2, -1.0), 0.1)
        novice.choose(label)

    for label in ("Next", "Recentre", "Main hand", "Next", "Next"):
        choose(label)
    assert told in " ".join(Print(player.game.menu.draw()).lines)
    assert text_faults(player.game.menu.draw()) == []
    choose("Done")
    assert player.title == "Perigee" and "Recentre" in player.labels
    assert any(feedback.recentre for feedback in player.frontend.feedback)
    assert load_settings().controls.hand is MainHand.LEFT


def test_the_controls_shown_are_those_of_the_device_that_is_taken_up(start):
    player = start(tracked=True)
    for _ in range(3):
        player.click("Next", tracked=True)
    assert "Mouse" in Print(player.game.menu.draw()).lines
    OneHanded(player, Handedness.LEFT).step()
    assert "L trigger" in Print(player.game.menu.draw()).lines
